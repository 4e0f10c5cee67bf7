"""What a table that has ended does to its players' ratings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from core.games.protocol import places
from core.table.model import AnyTable, Level, Status

START_MU, START_SIGMA = 25.0, 25 / 3
# The computer's ratings never move, which keeps the scale the same for people who only play it.
COMPUTER_MU = {Level.EASY: 18.0, Level.NORMAL: 25.0, Level.HARD: 31.0}
COMPUTER_SIGMA = 2.0


@dataclass(frozen=True, slots=True)
class Rating:
    name: str = ""
    mu: float = START_MU
    sigma: float = START_SIGMA
    games: int = 0
    wins: int = 0
    rated: int = 0

    @property
    def points(self) -> int:
        """A cautious estimate on a familiar scale: a newcomer has 1000."""
        return round(1000 + 40 * ((self.mu - START_MU) - (self.sigma - START_SIGMA)))


def final_places(table: AnyTable) -> tuple[int, ...]:
    """Each seat's place, as every screen, record and rating has it. Whoever is absent comes last."""
    finished = table.status is Status.FINISHED
    standings = table.rules.standings(table.state) if finished else (1,) * len(table.seats)
    return places(
        [(0,) if seat.away else (1, -place) for seat, place in zip(table.seats, standings, strict=True)]
    )


def winners(table: AnyTable) -> list[int]:
    """The seats in first place. An unfinished game has none."""
    if table.status is not Status.FINISHED:
        return []
    return [seat for seat, place in enumerate(final_places(table)) if place == 1]


def forfeits(table: AnyTable) -> list[int]:
    """The seats that lose rating by being absent, if the table ends as it stands."""
    return [] if table.assisted else [seat for seat in counted_seats(table) if table.seats[seat].away]


def counted_seats(table: AnyTable) -> list[int]:
    """An unfinished game counts only for those who left it, and no game for someone who never came."""
    finished = table.status is Status.FINISHED
    return [
        index
        for index, seat in enumerate(table.seats)
        if seat.user is not None and (finished or seat.away) and not seat.invited
    ]


def _computer(level: Level) -> Rating:
    return Rating(mu=COMPUTER_MU[level], sigma=COMPUTER_SIGMA)


def rate(table: AnyTable, before: Mapping[int, Rating]) -> dict[int, Rating]:
    """The new ratings, by user. `before` may leave out those who have none yet."""
    from openskill.models import PlackettLuce  # only the worker needs it

    model, ranks = PlackettLuce(), final_places(table)
    old = [_computer(s.level) if s.user is None else before.get(s.user, Rating()) for s in table.seats]
    if all(seat.away for seat in table.seats):
        # A tie between leavers would be no loss. They lose to the computer that played for them.
        old, ranks = [*old, _computer(Level.NORMAL)], (*ranks, 0)
    teams = model.rate([[model.rating(r.mu, r.sigma)] for r in old], ranks=[float(rank) for rank in ranks])
    after = {}
    for index in counted_seats(table):
        seat, rating, (skill,) = table.seats[index], old[index], teams[index]
        won = ranks[index] == 1 and not seat.away
        rating = replace(rating, name=seat.name, games=rating.games + 1, wins=rating.wins + won)
        if not table.assisted and not (seat.assisted and skill.mu >= rating.mu):
            # A smaller sigma alone would add points.
            sigma = rating.sigma if seat.assisted else skill.sigma
            rating = replace(rating, mu=skill.mu, sigma=sigma, rated=rating.rated + 1)
        assert seat.user is not None
        after[seat.user] = rating
    return after
