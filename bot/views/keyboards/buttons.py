"""Buttons and their actions.

Buttons outlive releases, so an action's value is never given another meaning.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeVar, cast, get_origin

from pydantic import ValidationError

from core.games.protocol import Refused
from core.table.model import Refusal
from core.table.record import adapter

Value = TypeVar("Value")


class Button(NamedTuple):
    text: str
    data: str
    """Callback data, an https:// link, or INLINE and what to type after the bot's name in a chosen chat."""
    style: str | None = None


Keyboard = list[list[Button]]

MOVE, TABLE, MENU, TOURNAMENT = "g", "t", "m", "e"
"""What a button's data begins with. callback_data.py has their shapes."""
CARD, INLINE = "c", "@"
"""The same for a challenge card's Accept, and for a button that sends a card."""

LOG = "log"
"""The subject of the reference's page of recent turns, which every game has."""


class BoardAction(StrEnum):
    """The actions of a MoveButton that every game has. Each game's `actions.py` has the rest."""

    HINT = auto()
    PLAY_HINT = "obey"
    UNDO = auto()
    NO_HELP = auto()  # after being asked whether either is meant
    GOT_IT = auto()  # dismisses a tip
    GIVE_UP = auto()  # shows a puzzle's answer
    NEXT_POSITION = auto()
    PLAY_ON = auto()  # from a puzzle's position


class TableAction(StrEnum):
    JOIN = auto()
    LEAVE = auto()
    ADD = auto()  # a computer
    REMOVE = auto()
    LEVEL = auto()
    HINTS = auto()
    PACE = auto()
    OPTION = auto()
    EDITION = auto()
    FIRST = auto()
    START = auto()
    READ = auto()  # a page of the table's reference
    MANUAL = auto()  # ends rolling for the user, and their habit
    RESUME = auto()
    RETURN = auto()
    STOP = auto()
    GIVE_UP = auto()  # resigns
    TAKE_WIN = auto()  # once every other seat is forfeited
    REMATCH = auto()
    REVIEW = auto()
    RECORD = auto()
    PAGE = auto()  # of the lobby
    DISMISS = auto()  # removes somebody from the lobby
    RENEW = auto()  # the invitation's link
    ACCEPT = auto()  # a rematch
    ASK_STOP = auto()  # asks of this table instead
    ASK_LEAVE = auto()
    QUIT = auto()  # leaves, once confirmed
    SHOW = auto()  # brings the board to this chat
    HIDE = auto()  # closes a player's own screen
    SWITCH = auto()  # a rematch in another game
    SAME = auto()  # a rematch with the numbers that were drawn
    CARD = auto()  # the result in one picture
    STUDY = auto()  # steps through a review's mistakes
    CALL = auto()  # the regulars
    HAND_OVER = auto()  # a player's seat, to the computer
    TAKE_OVER = auto()  # a computer's seat
    CLOCK = auto()  # proposes one in mid-game
    END = auto()  # proposes it
    VOTE = auto()  # on a proposal
    SAY = auto()  # a phrase to a stranger
    MUTE = auto()
    BLOCK = auto()


class MenuAction(StrEnum):
    SOLO = auto()
    NEW = auto()
    LEARN = auto()
    FRIEND = auto()
    GAMES = auto()
    LESSON = auto()
    BOARD = auto()
    RULES = auto()
    RULES_PAGE = "rule"
    SETTINGS = auto()
    LANGUAGE = auto()
    VIEW = auto()
    MENTIONS = auto()
    CALLS = auto()
    CANCEL = auto()
    CLOSE = auto()  # a page that one reader sees in a group
    FORGET = auto()
    READ = auto()  # a page of any table's reference
    HISTORY = auto()
    HOME = auto()
    RUNG = auto()  # a solo game at that rung of the ladder
    DAILY = auto()
    PRACTISE = auto()  # a daily challenge
    REMIND = auto()
    PUZZLE = auto()
    FIND = auto()  # the page, for a choice of game
    SEARCH = auto()  # asks for an opponent
    WITHDRAW = auto()
    TOP = auto()
    LISTED = auto()


class TournamentAction(StrEnum):
    JOIN = auto()
    WITHDRAW = auto()
    OPEN = auto()  # a page in the user's own chat, as a new message
    PAGE = auto()  # in place of the one that was tapped
    WATCH = auto()
    FILE = auto()
    PAST = auto()
    REPEAT = auto()
    START = auto()
    GAME = auto()
    OPTION = auto()
    TEMPO = auto()
    SEATS = auto()
    ROUNDS = auto()
    TIME = auto()
    EXTEND = auto()
    REMOVE = auto()
    CANCEL = auto()


def packed(*parts: object) -> str:
    """Gives a button's data as aiogram's `pack` does, which is too slow for every button of every board."""
    return ":".join(map(str, parts))


def menu_button(text: str, action: MenuAction, arg: str = "", style: str | None = None) -> Button:
    return Button(text, packed(MENU, action, arg), style)


def read_arg(arg: str, shape: type[Value]) -> Value:
    """Parses part of a button's data, or raises Refused. The items of a tuple are separated by dots."""
    parser = adapter(cast(Any, shape))
    try:
        value: Value = parser.validate_python(arg.split(".") if get_origin(shape) is tuple else arg)
    except ValidationError:
        raise Refused(Refusal.BAD_BUTTON) from None
    return value


def read_action(action: str, actions: type[Value]) -> Value:
    """Parses the action of a move's button. One that is unknown may be from an older release."""
    try:
        return read_arg(action, actions)
    except Refused:
        raise Refused(Refusal.RETIRED_BUTTON) from None


def require_ours(condition: object) -> None:
    """Raises Refused unless the condition holds, as it does for every button that the bot has sent."""
    if not condition:
        raise Refused(Refusal.BAD_BUTTON)


def rows_of(buttons: Sequence[Button], most: int) -> Keyboard:
    """Lays buttons out evenly, in as few rows as `most` a row allows."""
    if not buttons:
        return []
    rows = -(-len(buttons) // most)
    size = -(-len(buttons) // rows)
    return [list(buttons[start : start + size]) for start in range(0, len(buttons), size)]


def ticked(text: str, selected: bool) -> str:
    return f"✓ {text}" if selected else text
