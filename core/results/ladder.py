"""The ladder, and a person's way up it. Its rungs count from 1: first the six robots, then the stages."""

from dataclasses import dataclass, replace

from core.results.stages import STAGES, Stage
from core.table.model import AnyTable, Level

LADDER = (Level.LEVEL1, Level.LEVEL2, Level.LEVEL3, Level.LEVEL4, Level.LEVEL5, Level.LEVEL6)
LOSSES_TO_STEP_DOWN = 2


def rung_of(level: Level) -> int:
    """Gives 0 for `easy`, `normal` and `hard`, which stand beside the ladder."""
    return LADDER.index(level) + 1 if level in LADDER else 0


def level_at(rung: int) -> Level:
    """Gives the level of a rung, or of the nearest one."""
    return LADDER[min(max(rung, 1), len(LADDER)) - 1]


def rungs(game: str) -> int:
    return len(LADDER) + len(STAGES.get(game, ()))


def stage_at(game: str, rung: int) -> Stage | None:
    """Gives None for a rung that is only a robot."""
    return STAGES[game][rung - len(LADDER) - 1] if rung > len(LADDER) else None


def top_rung(table: AnyTable) -> int:
    """Gives the rung of the stage that a table plays, or else of its strongest robot, or else 0."""
    for rung, stage in enumerate(STAGES.get(table.game, ()), len(LADDER) + 1):
        if stage.is_played_at(table):
            return rung
    return max((rung_of(seat.level) for seat in table.seats if seat.is_robot), default=0)


def rung_beaten(table: AnyTable) -> int:
    """Gives the rung that a game has beaten, or 0. It takes a win of one's own, with no hint or undo."""
    if not (table.policy.ladder and len(table.winners) == 1 and table.outcome):
        return 0
    (seat,) = table.winners
    return (
        top_rung(table)
        if table.outcome.placings[seat].counts.in_totals and not table.seats[seat].helped
        else 0
    )


@dataclass(frozen=True, slots=True)
class Progress:
    """A person's results against the ladder in one game."""

    beaten: int = 0
    """The highest rung that they have beaten unaided."""
    rung: int = 0
    """The one to play next; 0 until they have played any."""
    losses: int = 0
    """In a row, at that rung or below."""

    @property
    def level(self) -> Level:
        """The robot to offer."""
        return level_at(self.rung)

    @property
    def is_past_the_robots(self) -> bool:
        return min(self.beaten, self.rung) >= len(LADDER)

    def next_rung(self, game: str) -> int:
        """The one to offer."""
        return min(max(self.rung, len(LADDER) + 1 if self.is_past_the_robots else 1), rungs(game))

    def after(self, table: AnyTable, seat: int) -> "Progress":
        """Only a win without help leads up, and only a lost duel down."""
        if rung := rung_beaten(table):
            return self.after_win(rung)
        is_lost_duel = len(table.seats) == 2 and table.winners == [1 - seat]
        return self.after_loss(top_rung(table)) if is_lost_duel and top_rung(table) else self

    def after_win(self, rung: int) -> "Progress":
        return Progress(max(self.beaten, rung), max(self.rung, rung + 1))

    def after_loss(self, rung: int) -> "Progress":
        """A loss to a level above one's own says nothing new, and the stages have no way down."""
        if min(rung, len(LADDER)) > self.rung or self.is_past_the_robots:
            return self
        if self.losses + 1 < LOSSES_TO_STEP_DOWN:
            return replace(self, losses=self.losses + 1)
        return Progress(self.beaten, max(self.rung - 1, 1))
