"""One sitting of any game, from its lobby to its result."""

from dataclasses import dataclass
from enum import StrEnum, auto
from secrets import compare_digest
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field

from core.games import GAMES
from core.games.protocol import CHANCE, AnyGame, Refused
from core.table.model.history import Entry, Note
from core.table.model.refusal import Refusal
from core.table.model.seat import Screen, Seat
from core.table.model.turn import Checkpoint, Draft, Ending, Hint, Wait

Options = TypeVar("Options")
State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")


class Status(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    FINISHED = auto()
    STOPPED = auto()
    EXPIRED = auto()


class Pace(StrEnum):
    FAST = auto()
    LIVE = auto()
    TEN_MINUTES = auto()
    HOUR = auto()
    EIGHT_HOURS = auto()
    SLOW = auto()
    THREE_DAYS = auto()
    NONE = auto()


class Pause(StrEnum):
    ASKED = auto()
    UNREACHABLE = auto()


@dataclass(frozen=True, slots=True)
class Table(Generic[Options, State, Move, Event]):
    id: str
    game: str
    options: Options
    language: str
    touched: float
    """When a person last did something."""
    private: bool = False
    """Its home is one person's chat, and no group's."""
    host: int | None = None
    seats: tuple[Seat[Move], ...] = ()
    pace: Pace = Pace.NONE
    hints: bool = False
    guided: bool = False
    lesson: int = 0
    """Which of the game's positions a guided game began from."""
    first: int | None = None
    """The user who claimed the first turn."""
    new_host: bool = False
    """The lobby has been passed on by the host who opened it."""
    origin: str = ""
    """Names the request that opened it, which opens no second table if it comes again."""
    rematch_of: str = ""
    earlier_games: int = 0
    """The finished games of its series of rematches."""
    earlier_wins: int = 0
    """The wins in those, whether or not their winners still have a seat."""
    can_call: bool = False
    """Its group has regulars, whom the lobby has not called yet."""

    by_invitation: bool = False
    """Its home only stores it: each person, the host too, has a screen."""
    secret: str = ""
    """With the id, it admits somebody who has no seat. Empty in format 1."""
    screens: tuple[Screen, ...] = ()
    cut_off: bool = False
    """Its home takes no messages."""

    status: Status = Status.LOBBY
    state: State | None = None
    prompt: int = 0
    """Grows whenever the awaited decision changes. A button of an earlier prompt does nothing."""
    logged: int = 0
    moved: float = 0.0
    new_turn: bool = True
    """The last move passed the word to somebody else, or ended a turn."""
    wait: Wait = Wait()
    pause: Pause | None = None
    draft: Draft = Draft()
    private_draft: bool = False
    """The draft or hint was asked for on the player's own screen, and the home does not show it."""
    warned: float = 0.0
    """When the player was last told that the game is about to expire."""
    first_pace: Pace | None = None
    """The clock that the game began with, if it has been changed."""
    ending: Ending | None = None
    by_agreement: bool = False
    """Ended early by all who were present."""
    stopped_by_operator: bool = False

    news: tuple[Note[Event], ...] = ()
    seen: int = 0
    """The turn of the last board known to be delivered."""
    reposts: int = 0
    """Grows when the board is to be sent anew at the foot of its home."""

    undo: Checkpoint[State] | None = None
    hint_asked: bool = False
    hint: Hint[Move] | None = None
    assisted: bool = False
    """Unrated for everybody: a guided game, or one stored before help was noted by seat."""
    lessons: tuple[str, ...] = ()
    """The tips and steps that a guided game has taught."""

    # These two wait here for the commit, which appends them to the log.
    opening: Annotated[State | None, Field(exclude=True)] = None
    unsaved: Annotated[tuple[Entry[Move], ...], Field(exclude=True)] = ()

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def live(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def actor(self) -> int | None:
        if self.status is not Status.PLAYING:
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
    def solo(self) -> bool:
        """Set up for one person, not merely left with one."""
        return len(self.users) == 1 and not any(seat.forgotten for seat in self.seats)

    @property
    def in_group(self) -> bool:
        """A group's table: its members may watch, its admins may stop it, and its own ratings count it."""
        return not self.private

    @property
    def has_several_boards(self) -> bool:
        return len(self.screens) > (1 if self.by_invitation else 0)

    @property
    def is_one_lesson(self) -> bool:
        """One of several short lessons, which is left for the next without being played out."""
        return self.guided and self.rules.lessons > 1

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
        return (
            actor if actor is not None and actor >= 0 and self.running and self.seats[actor].present else None
        )

    def seat_of(self, user: int) -> int:
        for index, seat in enumerate(self.seats):
            if seat.user == user:
                return index
        raise Refused(Refusal.NOT_SEATED)

    def has_secret(self, secret: str) -> bool:
        return compare_digest(self.secret.encode(), secret.encode(errors="replace"))

    def screen_of(self, user: int | None) -> Screen | None:
        return next((screen for screen in self.screens if screen.user == user), None)

    def screen_in(self, chat: int | None) -> Screen | None:
        return next((screen for screen in self.screens if screen.chat == chat), None)

    def require(self, status: Status) -> None:
        if self.status is not status:
            reasons = {Status.LOBBY: Refusal.NOT_STARTED, Status.PLAYING: Refusal.STARTED}
            raise Refused(reasons.get(self.status, Refusal.GAME_OVER))


AnyTable = Table[Any, Any, Any, Any]
