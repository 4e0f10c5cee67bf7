"""The actions of Business Club's buttons. `keyboards.py` lays the buttons out, and `taps.py` reads them."""

from enum import StrEnum, auto
from typing import Any

from bot.views.keyboards.buttons import Button
from bot.views.table_view import TableView

LOCK = "🔒"


class Action(StrEnum):
    GO = auto()  # to a field
    PASS = auto()
    PAGE = auto()
    EXTRACT = auto()
    PRODUCE = auto()
    SELL = auto()
    BORROW = auto()
    OWN = auto()  # a ready basket, by the companies that it leaves the player with
    DRAFT = auto()  # begins a basket, sale or deal
    SET = auto()  # a value of the draft
    PICK = auto()  # sets one, and closes its page
    RESIZE = auto()  # sets the size of a deal's lot, and its price in proportion
    CONFIRM = auto()
    TAKE = auto()  # a standing offer
    AGREE = auto()  # to the price that a computer has named
    UNPOST = auto()
    ACCEPT = auto()
    DECLINE = auto()
    WITHDRAW = auto()


def back(view: TableView[Any], page: str = "") -> Button:
    return view.move_button(view.t("button-back"), Action.PAGE, page)


def opens(view: TableView[Any], label: str, page: str) -> Button:
    """A button that leads to a page. The arrow tells it from one that makes a move."""
    return view.move_button(f"{label} ›", Action.PAGE, page)


def back_and_more(view: TableView[Any], parent: str, page: str, sheet: int, sheets: int) -> list[Button]:
    """The last row of a page that goes on over several sheets, which are named PAGE.SHEET."""
    row = [back(view, parent)]
    if sheets > 1:
        row.append(opens(view, view.t("bc-more"), f"{page}.{(sheet + 1) % sheets}"))
    return row
