"""What the bot needs from a game's view, grouped by who asks. All texts are HTML."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple, Protocol

from bot.views.keyboards.buttons import Keyboard
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.table.model import Draft


@dataclass(frozen=True)
class Play:
    """Makes a move."""

    move: Any


@dataclass(frozen=True)
class Edit:
    """Opens another page, or changes the draft."""

    draft: Draft
    toast: str = ""


@dataclass(frozen=True)
class Habit:
    """Has a move made whenever it is legal, or with None no longer."""

    move: Any | None
    toast: str


@dataclass(frozen=True)
class Roll:
    """Throws the dice with which the turn begins."""

    from_now_on: bool = False


Intent = Play | Edit | Habit | Roll


class Choice(NamedTuple):
    """A lobby button that sets one of the game's options."""

    label: str
    option: str
    value: str
    selected: bool


class Goal(NamedTuple):
    """What a lesson asks for or, once it is done, what it has shown."""

    text: str
    done: bool


class Moment(StrEnum):
    """What has happened to a robot that is worth a word."""

    GAIN = auto()
    LOSS = auto()
    WON = auto()
    LOST = auto()


class LobbyView(Protocol):
    """For the lobby and the menus."""

    EMOJI: str

    def quick_options(self) -> Any:
        """The options of a short game, which a new table begins with."""

    def describe_options(self, t: Translator, options: Any, /) -> str:
        """The chosen options. The first line sums them up in a few words, and the rest explain them."""

    def choices(self, t: Translator, options: Any, /) -> list[list[Choice]]:
        """The buttons that change them, in rows."""

    def claim_label(self, t: Translator, /) -> str | None:
        """The lobby button that claims the first turn, if the rules give a way to."""


class BoardView(Protocol):
    """For the board of a game under way, and its result."""

    def draws_draft(self, draft: Draft, /) -> bool:
        """Whether this page has a picture of its own."""

    def progress(self, view: TableView[Any], /) -> str:
        """How far the game has come, such as "round 3 of 20"."""

    def draw(self, view: TableView[Any], /) -> bytes:
        """The picture."""

    def position(self, view: TableView[Any], /) -> str:
        """All that the picture shows, as text."""

    def tell(self, view: TableView[Any], events: Sequence[Any], /) -> list[str]:
        """The events of one turn, as lines."""

    def in_short(self, view: TableView[Any], events: Sequence[Any], /) -> str:
        """A long turn in fewer words, to stand outside the folded log."""

    def sum_up(self, view: TableView[Any], events: Sequence[Any], /) -> str:
        """A few words on turns that are not told one by one."""

    def moments(self, view: TableView[Any], events: Sequence[Any], /) -> dict[int, Moment]:
        """The seats for which one turn's events were a big gain or loss. Most turns have none."""

    def notes(self, view: TableView[Any], /) -> list[str]:
        """What must be read even beside the picture. If `view.is_watching`, none of it is to the mover."""

    def question(self, view: TableView[Any], /) -> str:
        """What the awaited player is asked."""

    def keyboard(self, view: TableView[Any], /) -> Keyboard:
        """The buttons that answer it. The table's own join the last row if it has room."""

    def waiting_keyboard(self, view: TableView[Any], /) -> Keyboard:
        """The moves that the reader of an own screen may make out of turn. Mostly none."""

    def lookups(self, view: TableView[Any], /) -> Keyboard:
        """Buttons that anyone may tap to read something. The first is the last to give way for room."""

    def score(self, view: TableView[Any], seat: int, /) -> str:
        """What a seat has achieved, in a few words."""


class InputView(Protocol):
    """For the handlers of taps. A client can send any data, and what we never sent must raise Refused."""

    def press(self, view: TableView[Any], action: str, arg: str, /) -> Intent:
        """What a button means. Never an Edit that the board cannot draw."""

    def toast(self, view: TableView[Any], events: Sequence[Any], /) -> str:
        """What came of a tap, from the events that it caused. May be empty."""

    def refusal(self, t: Translator, reason: StrEnum, /) -> str:
        """One of the rules' refusals, in words."""


class TeachingView(Protocol):
    """For the rules, the guided game, the reference, hints and reviews."""

    def rules_pages(self, t: Translator, options: Any, /) -> list[str]:
        """The rules in short, a message a page, with the numbers that these options play by."""

    def goal(self, view: TableView[Any], /) -> Goal | None:
        """The goal of a guided game. None if it is simply played to its end."""

    def tips(self, view: TableView[Any], /) -> dict[str, str]:
        """By name, the ideas that matter in this position, the most pressing first."""

    def acts_on(self, view: TableView[Any], tip: str, intent: Intent, /) -> bool:
        """Whether a tap puts a tip to use, so that it need not be shown any longer."""

    def reference_tabs(self, view: TableView[Any], /) -> list[dict[str, str]]:
        """The pages that READ buttons open: rows of labels, by subjects made of letters and digits."""

    def reference_page(self, view: TableView[Any], subject: str, /) -> str:
        """One of those pages."""

    def describe_move(self, view: TableView[Any], move: Any, /) -> str:
        """A move in words, with all its terms."""


class GameView(LobbyView, BoardView, InputView, TeachingView, Protocol):
    """A game's package under views/."""
