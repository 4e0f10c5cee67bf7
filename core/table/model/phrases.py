"""The few things that strangers can say to each other."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Phrase(StrEnum):
    GOOD_LUCK = auto()
    WELL_PLAYED = auto()
    GOOD_GAME = auto()
    THANKS = auto()


@dataclass(frozen=True, slots=True)
class Said:
    seat: int
    phrase: Phrase
    turn: int | None
    """None if the game was over."""
