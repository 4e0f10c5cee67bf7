"""The table. It is stored as it stands, so a new field needs a default."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from secrets import compare_digest
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field

from core.ai.protocol import Reason
from core.games import GAMES
from core.games.protocol import CHANCE, AnyGame, Refused

Options = TypeVar("Options")
State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")


class Refusal(StrEnum):
    NO_TABLE = auto()
    OLD_BUTTON = auto()
    BAD_BUTTON = auto()
    TABLE_BUSY = auto()
    NOT_STARTED = auto()
    STARTED = auto()
    GAME_OVER = auto()
    FULL = auto()
    SEATED_ALREADY = auto()
    NOT_SEATED = auto()
    NOT_HOST = auto()
    TOO_FEW = auto()
    TOO_MANY = auto()
    NOT_YOUR_TURN = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    NO_UNDO = auto()
    NO_HINTS = auto()
    CLAIMED = auto()
    MAY_NOT_STOP = auto()
    ANONYMOUS = auto()
    ADMINS_UNKNOWN = auto()
    NO_RECORD = auto()
    NOT_YOURS = auto()
    NOT_ITS_PLAYER = auto()
    NOT_AUTOMATED = auto()
    OPEN_ALREADY = auto()
    WITHOUT_YOU = auto()
    IN_ITS_GROUP = auto()
    HOST_STOPS = auto()
    RETURN_FIRST = auto()
    ONLY_SCREEN = auto()
    SEAT_TO_TAKE = auto()
    NOT_MANAGER = auto()
    TOO_EARLY = auto()
    ALONE = auto()
    LAPSED = auto()
    CALLED = auto()
    NO_REGULARS = auto()


class Status(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    FINISHED = auto()
    STOPPED = auto()
    EXPIRED = auto()


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()
    LEVEL1 = auto()
    LEVEL2 = auto()
    LEVEL3 = auto()
    LEVEL4 = auto()
    LEVEL5 = auto()
    LEVEL6 = auto()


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


class Source(StrEnum):
    """How a move came to be made."""

    TAP = auto()
    COMPUTER = auto()
    TIMEOUT = auto()
    AUTO = auto()  # chance, the bank, a habit, or no choice


@dataclass(frozen=True, slots=True)
class Seat(Generic[Move]):
    user: int | None = None
    """None for a computer."""
    name: str = ""
    level: Level = Level.NORMAL
    away: bool = False
    misses: int = 0
    invited: bool = False
    """Seated by somebody else's rematch, and yet to accept it or to make a move."""
    quiet: bool = False
    """Wants no mentions."""
    habit: Move | None = None
    """Made for the player whenever it is legal."""
    auto_roll: bool = False
    """Has the dice rolled without being asked."""
    last_turn: int | None = None
    """The latest in which the player made a move by hand."""
    assisted: bool = False
    """Took a hint or undid a move, so the game can lower this seat's rating but not raise it."""
    played: float = 0.0
    """When the player last did something at the table's home."""
    left_at: float = 0.0
    """When the player left, if they are away of their own will."""
    resigned: bool = False
    """Away only through stopping the game."""
    forgotten: bool = False
    """Was a person's, who has had their data deleted."""
    excused: bool = False
    """Was replaced or given less time by somebody else, and has not played since: absence costs no rating."""
    late: bool = False
    """Took a computer's seat in mid-game."""
    wins: int = 0
    """In the earlier games of a series of rematches."""

    @property
    def unrated(self) -> bool:
        """The game moves no rating of theirs, and raises nobody's against them."""
        return self.late or (self.away and self.excused)

    @property
    def present(self) -> bool:
        """A person, and not the computer, makes this seat's moves."""
        return self.user is not None and not self.away

    @property
    def automated(self) -> bool:
        """The player has some of their moves made for them."""
        return self.present and (self.auto_roll or self.habit is not None)


@dataclass(frozen=True, slots=True)
class Screen:
    """A player's own chat, which shows them a table."""

    user: int
    chat: int
    topic: int = 0
    language: str = "en"
    reposts: int = 0
    mention: int | None = None
    """The repost that called the player."""
    played: float = 0.0
    page: str = ""
    """The page of the lobby that they have open."""
    cut_off: bool = False
    """Takes no messages."""


class Happening(StrEnum):
    TIMED_OUT = auto()
    LEFT = auto()
    RETURNED = auto()
    UNDID = auto()
    TAKEN_OVER = auto()
    FORGOTTEN = auto()
    NEW_HOST = auto()
    LOG_CUT = auto()
    HANDED_OVER = auto()
    CAME_LATE = auto()
    NEW_CLOCK = auto()


@dataclass(frozen=True, slots=True)
class Remark:
    """An event of the table, told among those of the game."""

    what: Happening
    seat: int
    kind: Literal["remark"] = "remark"


@dataclass(frozen=True, slots=True)
class Note(Generic[Event]):
    turn: int
    event: Event


@dataclass(frozen=True, slots=True)
class Entry(Generic[Move]):
    """A line of the log: a move, and the prompt that it answered."""

    prompt: int
    by: Source
    move: Move


@dataclass(frozen=True, slots=True)
class Draft:
    """The awaited player's unfinished basket, loan or deal. Only the game's view knows what it means."""

    page: str = ""
    values: Mapping[str, int] = field(default_factory=dict)


ON_OWN_SCREEN = -1


@dataclass(frozen=True, slots=True)
class Wait:
    seat: int | None = None
    clock: int = -1
    shown: float | None = None
    """When the board of this prompt was delivered. Noted only if a timer depends on it."""
    deadline: float | None = None
    timed: int | None = None
    """The seat that had the whole time up to the deadline."""
    mention: int | None = None
    """The repost of the board that mentioned the seat, or ON_OWN_SCREEN."""
    last_call: bool = False
    """The seat has been told that its time is running out."""
    stale: float | None = None
    """Since when the seat has lacked a board that it needs. Time does not run out meanwhile."""
    allowed: float | None = None
    """The seconds from the clock's start to its deadline, if they are not a whole turn's."""
    held: tuple[tuple[float, float], ...] = ()
    """From when until when the clock has waited for a late board."""


@dataclass(frozen=True, slots=True)
class Ending:
    """A proposal to end the game as it stands."""

    turn: int
    places: tuple[int, ...] | None
    """The standings that it would make final. None if it would end the game unrated."""
    agreed: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Checkpoint(Generic[State]):
    state: State
    logged: int
    lessons: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Hint(Generic[Move]):
    move: Move
    chance: float
    reason: Reason
    next_best: Move | None = None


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
AnySeat = Seat[Any]
AnyEntry = Entry[Any]
