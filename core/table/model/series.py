"""The score of a run of rematches. It belongs to people, not to seats."""

from dataclasses import dataclass

from core.table.model.seat import Level


@dataclass(frozen=True, slots=True)
class Score:
    """The wins of a person, or of a level's robots. With neither, of people who are no longer known."""

    wins: int
    user: int | None = None
    name: str = ""
    level: Level | None = None


@dataclass(frozen=True, slots=True)
class Series:
    id: str
    """That of its first table."""
    games: int = 0
    """Those that have had a winner."""
    scores: tuple[Score, ...] = ()
    """Of whoever has won any."""
