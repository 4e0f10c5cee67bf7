"""What the board and the handlers need from a game's view."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from bot.views.scene import Scene
from bot.views.words import Words
from core.store.letters import Keyboard
from core.table.model import Draft


@dataclass(frozen=True)
class Play:
    move: Any


@dataclass(frozen=True)
class Edit:
    draft: Draft
    toast: str = ""


@dataclass(frozen=True)
class Habit:
    move: Any | None
    toast: str


Intent = Play | Edit | Habit


class Choice(NamedTuple):
    """A lobby button that sets one of the game's options."""

    label: str
    option: str
    value: str
    selected: bool


class GameView(Protocol):
    """A package under views/. All texts are HTML."""

    EMOJI: str

    def quick_options(self) -> Any:
        """For /solo."""

    def describe_options(self, t: Words, options: Any, /) -> str: ...

    def choices(self, t: Words, options: Any, /) -> list[list[Choice]]: ...

    def claim_label(self, t: Words, /) -> str | None:
        """The lobby button that claims the first turn, if the rules give a way to."""

    def rules_pages(self, t: Words, /) -> list[str]: ...

    def refusal(self, t: Words, reason: StrEnum, /) -> str: ...

    def progress(self, scene: Scene[Any], /) -> str: ...

    def position(self, scene: Scene[Any], /) -> str:
        """All that the picture shows, as text."""

    def notes(self, scene: Scene[Any], /) -> list[str]:
        """What must be read even beside the picture: warnings, offers, the draft."""

    def question(self, scene: Scene[Any], /) -> str:
        """What the awaited player is asked."""

    def tell(self, scene: Scene[Any], events: Sequence[Any], /) -> list[str]:
        """The events of one turn, as lines."""

    def describe_move(self, scene: Scene[Any], move: Any, /) -> str: ...

    def score(self, scene: Scene[Any], seat: int, /) -> str: ...

    def lessons(self, scene: Scene[Any], /) -> dict[str, str]:
        """By name, the ideas that matter in this position, the most pressing first."""

    def keyboard(self, scene: Scene[Any], /) -> Keyboard:
        """The table's own buttons join the last row if it has room."""

    def lookups(self, scene: Scene[Any], /) -> Keyboard:
        """Buttons that anyone may tap to read something."""

    def look_up(self, scene: Scene[Any], subject: str, /) -> list[str]:
        """Plain lines, each short enough for an alert."""

    def press(self, scene: Scene[Any], action: str, arg: str, /) -> Intent:
        """What a button means. Raises Refused, or LookupError or ValueError for data that we never sent."""

    def draw(self, scene: Scene[Any], /) -> bytes: ...
