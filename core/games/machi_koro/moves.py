"""What a player or chance can do, and why a move may be refused."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

from core.games.machi_koro.data import Card, Landmark


@dataclass(frozen=True, slots=True)
class Roll:
    """Chance: the turn's dice, or the Tuna Boat's."""

    dice: tuple[int, ...]
    kind: Literal["roll"] = "roll"


@dataclass(frozen=True, slots=True)
class Draw:
    """Chance: the next card of a deck."""

    card: Card
    kind: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    kind: Literal["dice"] = "dice"


@dataclass(frozen=True, slots=True)
class Reroll:
    kind: Literal["reroll"] = "reroll"


@dataclass(frozen=True, slots=True)
class AddTwo:
    kind: Literal["add_two"] = "add_two"


@dataclass(frozen=True, slots=True)
class Target:
    seat: int
    kind: Literal["target"] = "target"


@dataclass(frozen=True, slots=True)
class Copy:
    """One card of a city."""

    card: Card
    closed: bool = False


@dataclass(frozen=True, slots=True)
class Swap:
    give: Copy
    seat: int
    take: Copy
    kind: Literal["swap"] = "swap"


@dataclass(frozen=True, slots=True)
class Demolish:
    landmark: Landmark
    kind: Literal["demolish"] = "demolish"


@dataclass(frozen=True, slots=True)
class Give:
    copy: Copy
    seat: int
    unfired: bool = False
    """Gives another Moving Company that has yet to fire, and so never does."""
    kind: Literal["give"] = "give"


@dataclass(frozen=True, slots=True)
class Renovate:
    card: Card
    kind: Literal["renovate"] = "renovate"


@dataclass(frozen=True, slots=True)
class Exhibit:
    card: Card
    kind: Literal["exhibit"] = "exhibit"


@dataclass(frozen=True, slots=True)
class Build:
    card: Card
    kind: Literal["build"] = "build"


@dataclass(frozen=True, slots=True)
class Erect:
    landmark: Landmark
    kind: Literal["erect"] = "erect"


@dataclass(frozen=True, slots=True)
class Invest:
    kind: Literal["invest"] = "invest"


@dataclass(frozen=True, slots=True)
class Pass:
    """No to whatever is optional: keep the roll, swap, exhibit, build or invest nothing."""

    kind: Literal["pass"] = "pass"


Choice = Target | Swap | Demolish | Give | Renovate | Exhibit
Move = Roll | Draw | Dice | Reroll | AddTwo | Choice | Build | Erect | Invest | Pass


class Refusal(StrEnum):
    NOT_NOW = auto()
    BAD_DICE = auto()
    NOT_IN_DECK = auto()
    BAD_CHOICE = auto()
    SOLD_OUT = auto()
    NO_COINS = auto()
    ONE_PURPLE = auto()
    NO_SUCH_LANDMARK = auto()
    BUILT_ALREADY = auto()
