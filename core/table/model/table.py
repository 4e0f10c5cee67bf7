"""One sitting of any game, from its lobby to its outcome."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import count
from secrets import compare_digest
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field

from core.games import GAMES
from core.games.fixed_chance import FixedChance
from core.games.protocol import CHANCE, AnyGame, Refused
from core.table.model.card import AcceptedCard
from core.table.model.exercise import Exercise
from core.table.model.history import Log, Note
from core.table.model.kinds import POLICIES, Kind, Policy
from core.table.model.outcome import Ending, Outcome
from core.table.model.phrases import Said
from core.table.model.refusal import Refusal
from core.table.model.seat import Screen, Seat
from core.table.model.series import Series
from core.table.model.setup import Assignment, Lesson, Lobby, Setup
from core.table.model.turn import Checkpoint, Clock, Decision, Draft, Proposal

Options = TypeVar("Options")
State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")

ID_LENGTH = 8


class Status(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    FINISHED = auto()
    STOPPED = auto()
    EXPIRED = auto()


class Pause(StrEnum):
    ASKED = auto()
    UNREACHABLE = auto()


@dataclass(frozen=True, slots=True)
class Table(Generic[Options, State, Move, Event]):
    id: str
    game: str
    kind: Kind
    setup: Setup[Options]
    series: Series
    """As it stood before this game."""
    secret: str = ""
    """With the id, it admits somebody who has no seat."""
    origin: str = ""
    """Names the request that opened it, which opens no second table if it comes again."""
    number: int = 1
    """Tells it from the other tables of its game that were open at its home."""
    host: int | None = None
    seats: tuple[Seat[Move], ...] = ()
    screens: tuple[Screen, ...] = ()
    lobby: Lobby = Lobby()
    card: AcceptedCard | None = None
    lesson: Lesson | None = None
    exercise: Exercise[Move] | None = None
    assignment: Assignment | None = None
    day: int | None = None
    """Of the challenge that it plays or practises."""
    fixed: FixedChance | None = None
    rated: bool = False
    """Fixed when the game starts."""

    state: State | None = None
    log: Log[State, Move] = field(default_factory=Log)
    news: tuple[Note[Event], ...] = ()
    prompt: int = 0
    """Grows whenever the awaited decision changes. A button of an earlier prompt does nothing."""
    decision: Decision[Move] = field(default_factory=Decision)
    undo: Checkpoint[State] | None = None
    proposal: Proposal | None = None
    said: tuple[Said, ...] = ()

    touched: float = 0.0
    """When a person last did something."""
    moved: float = 0.0
    """When the prompt opened, or the table closed."""
    pause: Pause | None = None
    clock: Annotated[Clock, Field(exclude=True)] = Clock()

    outcome: Outcome | None = None

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def policy(self) -> Policy:
        return POLICIES[self.kind]

    @property
    def draft(self) -> Draft:
        return self.decision.draft

    @property
    def live(self) -> bool:
        return self.outcome is None

    @property
    def status(self) -> Status:
        if self.outcome is None:
            return Status.LOBBY if self.state is None else Status.PLAYING
        if self.outcome.ending.has_places:
            return Status.FINISHED
        return Status.EXPIRED if self.outcome.ending is Ending.EXPIRED else Status.STOPPED

    @property
    def winners(self) -> list[int]:
        return self.outcome.winners if self.outcome else []

    @property
    def is_for_points(self) -> bool:
        """Whether a tournament waits for its result."""
        return self.assignment is not None and not self.assignment.is_cancelled

    @property
    def allows_hints(self) -> bool:
        return self.setup.hints and self.policy.hints

    @property
    def is_kept(self) -> bool:
        """Whether it goes to the archive when it closes: a game in which a person has made a move."""
        return self.policy.is_game and any(seat.last_turn is not None for seat in self.seats)

    @property
    def actor(self) -> int | None:
        if self.state is None or self.outcome:
            return None
        actor = self.rules.actor(self.state)
        return self.rules.roller(self.state) if actor == CHANCE else actor

    @property
    def awaits_roll(self) -> bool:
        return self.status is Status.PLAYING and self.rules.actor(self.state) == CHANCE

    @property
    def users(self) -> list[int]:
        return [seat.user for seat in self.seats if seat.user is not None]

    @property
    def onlookers(self) -> list[int]:
        """The users who watch from their own chats."""
        return [each.user for each in self.screens if each.user is not None and each.user not in self.users]

    @property
    def markers(self) -> list[int]:
        """All different. Seats that have none yet take the free ones in order."""
        taken = {seat.marker for seat in self.seats}
        free = (number for number in count() if number not in taken)
        return [next(free) if seat.marker is None else seat.marker for seat in self.seats]

    @property
    def group(self) -> Screen | None:
        """The screen that a group shares, if the table is played in one."""
        return self.screen_of(None)

    @property
    def is_rematch(self) -> bool:
        return self.series.id != self.id

    @property
    def is_short_lesson(self) -> bool:
        """One of several, which is left for the next without being played out."""
        return self.lesson is not None and self.rules.lessons > 1

    @property
    def under_way(self) -> bool:
        """Past its first round."""
        return self.status is Status.PLAYING and self.rules.turn(self.state) >= len(self.seats)

    @property
    def deserted(self) -> bool:
        return not any(seat.present for seat in self.seats)

    @property
    def playing(self) -> list[int]:
        """The seats of the people who are present and still in the game."""
        return [
            at for at, seat in enumerate(self.seats) if seat.present and not self.rules.is_out(self.state, at)
        ]

    @property
    def running(self) -> bool:
        return self.status is Status.PLAYING and not self.pause and not self.deserted

    @property
    def awaited(self) -> int | None:
        """The seat of the person whose tap is awaited, if any."""
        actor = self.actor
        return None if actor is None or actor < 0 or self.pause or not self.seats[actor].present else actor

    def seat_of(self, user: int | None) -> int:
        for index, seat in enumerate(self.seats):
            if user is not None and seat.user == user:
                return index
        raise Refused(Refusal.NOT_SEATED)

    def has_secret(self, secret: str) -> bool:
        return compare_digest(self.secret.encode(), secret.encode(errors="replace"))

    def screen_of(self, user: int | None) -> Screen | None:
        """Gives a player's own screen, or for None the group's."""
        for screen in self.screens:
            if screen.user == user:
                return screen
        return None

    def screen_in(self, chat: int) -> Screen | None:
        for screen in self.screens:
            if screen.chat == chat:
                return screen
        return None

    def require(self, status: Status) -> None:
        if self.status is not status:
            reasons = {Status.LOBBY: Refusal.NOT_STARTED, Status.PLAYING: Refusal.STARTED}
            raise Refused(reasons.get(self.status, Refusal.GAME_OVER))


AnyTable = Table[Any, Any, Any, Any]
