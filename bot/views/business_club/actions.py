"""The actions of Business Club's buttons. `keyboards.py` makes the buttons, and `taps.py` reads them."""

from enum import StrEnum, auto
from typing import Any

from bot.views.buttons import Button
from bot.views.table_view import TableView


class Action(StrEnum):
    GO = auto()  # to a field
    PASS = auto()
    PAGE = auto()
    EXTRACT = auto()
    PRODUCE = auto()
    SELL = auto()
    BORROW = auto()
    BASKET = auto()  # a ready one
    DRAFT = auto()  # begins a basket, sale or deal
    SET = auto()  # a value of the draft
    PICK = auto()  # sets one, and closes its page
    DIGIT = auto()  # sets one digit of it
    CONFIRM = auto()
    TAKE = auto()  # a standing offer
    UNPOST = auto()
    ACCEPT = auto()
    DECLINE = auto()
    WITHDRAW = auto()


def back(view: TableView[Any], page: str = "") -> Button:
    return view.move_button(view.t("button-back"), Action.PAGE, page)
