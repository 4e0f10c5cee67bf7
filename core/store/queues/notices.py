"""What the store and the worker have to tell a chat. The bot puts it into words."""

from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from core.daily.standings import Standing
from core.matching.searches import Speed
from core.table.record import tagged
from core.tournament.news import News


@dataclass(frozen=True)
class ReviewDone:
    table: str
    seat: int | None
    language: str
    review: str
    """JSON, in the game's format."""
    kind: Literal["review"] = "review"


@dataclass(frozen=True)
class ReviewFailed:
    language: str
    kind: Literal["review_failed"] = "review_failed"


@dataclass(frozen=True)
class CardChanged:
    """A challenge card no longer shows how far its table is."""

    table: str
    game: str
    message: str
    language: str
    kind: Literal["card"] = "card"


@dataclass(frozen=True)
class SetAside:
    """The chat's table could not be read."""

    kind: Literal["set_aside"] = "set_aside"


@dataclass(frozen=True)
class Halted:
    """The table has been paused by a fault."""

    language: str
    kind: Literal["halted"] = "halted"


@dataclass(frozen=True)
class Forgotten:
    """The user's data has been deleted."""

    language: str
    kind: Literal["forgotten"] = "forgotten"


@dataclass(frozen=True)
class Banned:
    language: str
    kind: Literal["banned"] = "banned"


@dataclass(frozen=True)
class DailyScore:
    standing: Standing
    days_in_a_row: int
    is_reminded: bool
    language: str
    kind: Literal["daily_score"] = "daily_score"


@dataclass(frozen=True)
class DailyReminder:
    days_in_a_row: int
    is_last: bool
    language: str
    kind: Literal["daily_reminder"] = "daily_reminder"


@dataclass(frozen=True)
class SearchLapsed:
    speed: Speed
    choice: str
    language: str
    kind: Literal["search_lapsed"] = "search_lapsed"


@dataclass(frozen=True)
class TournamentNews:
    """It is worded from the stored tournament, so it holds no name."""

    tournament: str
    news: News
    round: int
    language: str
    kind: Literal["tournament"] = "tournament"


Notice = (
    ReviewDone
    | ReviewFailed
    | CardChanged
    | SetAside
    | Halted
    | Forgotten
    | Banned
    | DailyScore
    | DailyReminder
    | SearchLapsed
    | TournamentNews
)
NOTICE: TypeAdapter[Notice] = TypeAdapter(tagged(Notice))
