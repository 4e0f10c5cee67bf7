"""A tournament and its parts. They are stored as they stand, so a new field needs a default."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from math import ceil, log2
from typing import Any, NamedTuple

from core.games import GAMES
from core.table.clocks import DAY, HOUR, MINUTE
from core.table.model import Pace
from core.table.record import adapter
from core.tournament.scoring import Round, Standing, standings

FEWEST, MOST = 4, 64
SEATS, ROUNDS = range(2, 5), range(2, 8)


class Tempo(StrEnum):
    EVENING = auto()
    LEAGUE = auto()


class Terms(NamedTuple):
    """The times are in seconds."""

    pace: Pace
    round: float
    further_seat: float
    """What each seat beyond two adds to a round."""
    rest: float
    warning: float
    extension: float


TERMS = {
    Tempo.EVENING: Terms(Pace.LIVE, 40 * MINUTE, 10 * MINUTE, 2 * MINUTE, 5 * MINUTE, 10 * MINUTE),
    Tempo.LEAGUE: Terms(Pace.SLOW, 5 * DAY, DAY, HOUR, 12 * HOUR, DAY),
}


@dataclass(frozen=True, slots=True)
class Plan:
    """What the organiser chooses."""

    game: str
    chosen: dict[str, Any]
    """The game's options, as JSON."""
    tempo: Tempo = Tempo.EVENING
    seats: int = 2
    rounds: int | None = None
    """None leaves it to the number of players."""

    @property
    def options(self) -> Any:
        return adapter(GAMES[self.game].types.options).validate_python(self.chosen)

    @property
    def terms(self) -> Terms:
        return TERMS[self.tempo]

    @property
    def round_seconds(self) -> float:
        return self.terms.round + self.terms.further_seat * (self.seats - 2)

    def rounds_for(self, players: int) -> int:
        """By default, at two seats, enough for one player alone to have won every game."""
        usual = ceil(log2(max(players, FEWEST))) if self.seats == 2 else 3 + (players > 16)
        return self.rounds or usual


def as_chosen(options: Any) -> dict[str, Any]:
    shape: Any = type(options)
    return dict(adapter(shape).dump_python(options, mode="json", exclude_defaults=True))


class Entry(StrEnum):
    PLAYING = auto()
    ASKED = auto()  # whether they still play, after a no-show
    WITHDRAWN = auto()
    REMOVED = auto()


@dataclass(frozen=True, slots=True)
class Person:
    user: int | None
    """None once their data has been deleted."""
    name: str = ""
    language: str = "en"
    topic: int = 0
    """Of their own chat."""
    entry: Entry = Entry.PLAYING


class Phase(StrEnum):
    SIGN_UP = auto()
    BREAK = auto()
    ROUND = auto()
    LAST_TURNS = auto()  # past the round's deadline
    FINISHED = auto()
    CANCELLED = auto()


@dataclass(frozen=True, slots=True)
class Tournament:
    id: str
    group: int
    """The chat's id when it opened."""
    topic: int
    language: str
    plan: Plan
    organiser: Person | None
    since: float
    """When the phase began, or last allowed for an outage."""
    due: float | None = None
    """When the phase ends by itself. None for a sign-up that waits for the organiser."""
    phase: Phase = Phase.SIGN_UP
    entrants: tuple[Person, ...] = ()
    """Nobody is ever taken out, so that an index names a player."""
    rounds: tuple[Round, ...] = ()
    fixed_rounds: int | None = None
    """How many there will be, from the start on."""
    is_warned: bool = False
    extensions: int = 0
    reposts: int = 0
    """Grows when the group's message is to be sent anew."""

    @property
    def live(self) -> bool:
        return self.phase not in (Phase.FINISHED, Phase.CANCELLED)

    @property
    def playing(self) -> list[int]:
        """Those who will be paired."""
        return [at for at, each in enumerate(self.entrants) if each.entry is Entry.PLAYING]

    @property
    def total_rounds(self) -> int:
        return self.fixed_rounds or self.plan.rounds_for(len(self.playing))

    @property
    def is_last_round(self) -> bool:
        return len(self.rounds) >= self.total_rounds

    @property
    def standings(self) -> list[Standing]:
        """Of all who have had a round, or will."""
        seated = {player for played in self.rounds for game in played.games for player in game.players}
        byes = {played.bye for played in self.rounds if played.bye is not None}
        return standings(sorted({*seated, *byes, *self.playing}), self.rounds)

    @property
    def users(self) -> set[int]:
        """All whom it names."""
        return {each.user for each in (*self.entrants, self.organiser) if each and each.user}

    def player_of(self, user: int | None) -> int | None:
        return next((at for at, each in enumerate(self.entrants) if user and each.user == user), None)

    def entry_of(self, user: int | None) -> Entry | None:
        return None if (player := self.player_of(user)) is None else self.entrants[player].entry

    def is_organiser(self, user: int | None) -> bool:
        return user is not None and self.organiser is not None and self.organiser.user == user

    def with_entrant(self, player: int, **changes: Any) -> "Tournament":
        entrants = list(self.entrants)
        entrants[player] = replace(entrants[player], **changes)
        return replace(self, entrants=tuple(entrants))
