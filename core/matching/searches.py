"""A search: one person's request for an opponent."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple

from core.games.business_club import state as club
from core.games.business_club.data import Length
from core.games.machi_koro import state as koro
from core.table.clocks import DAY, MINUTE
from core.table.model import AnyTable, Kind, Lineup, Pace


class Speed(StrEnum):
    NOW = auto()
    SLOW = auto()


class Terms(NamedTuple):
    pace: Pace
    life: float
    """For so many seconds a search waits."""
    patience: float
    """After so many, any rating will do."""


TERMS = {
    Speed.NOW: Terms(Pace.FAST, 15 * MINUTE, MINUTE),
    Speed.SLOW: Terms(Pace.SLOW, 3 * DAY, 30 * MINUTE),
}
OPTIONS: dict[str, Any] = {"business_club": club.Options(Length.QUICK), "machi_koro": koro.Options()}
ANY_GAME = "any"
CHOICES = (*OPTIONS, ANY_GAME)


@dataclass(frozen=True, slots=True)
class Search:
    """It is stored as it stands, so a new field needs a default."""

    id: str
    """New whenever anything in it changes."""
    user: int
    speed: Speed
    choice: str
    """A game, or ANY_GAME."""
    since: float
    until: float
    points: int
    tag: str
    """Stands for the user in other people's data, where their id could not be erased."""
    blocks: frozenset[str] = frozenset()
    avoids: frozenset[str] = frozenset()
    """The tags of those whom the user is playing, or has played last."""
    is_first: bool = False
    """Its user was ready for a match that did not come about."""
    name: str = ""
    language: str = "en"
    topic: int = 0


def games_of(choice: str) -> tuple[str, ...]:
    return tuple(OPTIONS) if choice == ANY_GAME else (choice,)


def choices_that_suit(choice: str) -> tuple[str, ...]:
    return CHOICES if choice == ANY_GAME else (choice, ANY_GAME)


def usual_choice(played: Iterable[str]) -> str:
    """Somebody who knows only one game should not meet the other on a clock."""
    known = [game for game in played if game in OPTIONS]
    return known[0] if len(known) == 1 else ANY_GAME


def lineup(game: str, speed: Speed) -> Lineup[Any]:
    return Lineup(OPTIONS[game], TERMS[speed].pace, edition="drawn")


def speed_of(table: AnyTable) -> Speed | None:
    """Gives None unless the table is a match."""
    return next((s for s in Speed if table.kind is Kind.MATCH and TERMS[s].pace is table.setup.pace), None)


@dataclass(frozen=True)
class Outlook:
    """What somebody who wants an opponent is told."""

    choice: str
    others: dict[Speed, int]
    """How many wait for a game that the choice takes in."""
    own: list[Search]
    barred_for: float
    """The seconds that they must wait, after no-shows."""
    now: float
