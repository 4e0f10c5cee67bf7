"""What a table that has ended does to its players' ratings."""

from collections.abc import Mapping, Sequence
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
    ranks = final_places(table)
    old = [_computer(s.level) if s.user is None else before.get(s.user, Rating()) for s in table.seats]
    field = list(zip(old, ranks, strict=True))
    # An absent seat loses to those who stayed, or else to the computer. A tie with another could be a gain.
    stayed = [each for each, seat in zip(field, table.seats, strict=True) if not seat.away]
    stayed = stayed or [(_computer(Level.NORMAL), 0)]
    after = {}
    for index in counted_seats(table):
        seat, rating = table.seats[index], old[index]
        rated = _rated(field[index], stayed if seat.away else field[:index] + field[index + 1 :])
        if table.assisted or (seat.assisted and rated.mu >= rating.mu):
            rated = rating
        elif (seat.away or seat.assisted) and rated.points > rating.points:
            rated = replace(rated, sigma=rating.sigma)  # a smaller sigma alone adds points
        won = ranks[index] == 1 and not seat.away
        assert seat.user is not None
        after[seat.user] = replace(rated, name=seat.name, games=rating.games + 1, wins=rating.wins + won)
    return after


def _rated(own: tuple[Rating, int], rivals: Sequence[tuple[Rating, int]]) -> Rating:
    """A rating after one game. Each comes with its place."""
    from openskill.models import PlackettLuce  # only the worker needs it

    model, field = PlackettLuce(), [own, *rivals]
    teams = [[model.rating(rating.mu, rating.sigma)] for rating, _ in field]
    (skill,) = model.rate(teams, ranks=[float(place) for _, place in field])[0]
    return replace(own[0], mu=skill.mu, sigma=skill.sigma, rated=own[0].rated + 1)
