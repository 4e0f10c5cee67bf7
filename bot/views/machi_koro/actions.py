"""The actions of Machi Koro's buttons. `keyboards.py` makes the buttons, and `taps.py` reads them."""

from enum import StrEnum, auto
from typing import Any

from bot.views.keyboards.buttons import Button, read_arg
from bot.views.table_view import TableView
from core.games.machi_koro.data import Card
from core.games.machi_koro.moves import Copy

LANDMARKS_PAGE = "landmarks"
SHEET = "sheet"
"""The draft's value that says which sheet is open."""


class Action(StrEnum):
    ROLL = auto()
    AUTO_ROLL = auto()  # roll, now and from now on
    DICE = auto()
    ALWAYS = auto()  # the same number of dice from now on
    REROLL = auto()
    ADD_TWO = auto()
    BUILD = auto()
    ERECT = auto()
    PASS = auto()
    INVEST = auto()
    PAGE = auto()
    SHEET = auto()  # other cards of a page that has too many
    TARGET = auto()
    DEMOLISH = auto()
    SWAP = auto()
    GIVE = auto()
    RENOVATE = auto()
    EXHIBIT = auto()


def back(view: TableView[Any], page: str = "") -> Button:
    return view.move_button(view.t("button-back"), Action.PAGE, page)


def copy_code(copy: Copy) -> str:
    """A card as a button's data names it, with ! if it is closed."""
    return f"{copy.card}{'!' * copy.closed}"


def read_copy(code: str) -> Copy:
    """Parses a `copy_code`. A trailing ? marks the Moving Company that has not fired."""
    return Copy(read_arg(code.rstrip("!?"), Card), closed=code.endswith("!"))
