"""What a table that has ended does to its players' ratings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from core.games.protocol import places
from core.table import computer_ratings
from core.table.ladder import LADDER, Progress, level_at, rung_of, top_rung
from core.table.model import AnyTable, Level, Status

START_MU, START_SIGMA = 25.0, 25 / 3


@dataclass(frozen=True, slots=True)
class Rating:
    name: str = ""
    mu: float = START_MU
    sigma: float = START_SIGMA
    games: int = 0
    wins: int = 0
    rated: int = 0
    progress: Progress = field(default_factory=Progress)

    @property
    def points(self) -> int:
        """A cautious estimate on a familiar scale: a newcomer has 1000."""
        return round(1000 + 40 * ((self.mu - START_MU) - (self.sigma - START_SIGMA)))


def final_places(table: AnyTable) -> tuple[int, ...]:
    """Each seat's place, as every screen, record and rating has it. Whoever is absent comes last."""
    finished = table.status is Status.FINISHED
    return places_by(table, table.rules.standings(table.state) if finished else (1,) * len(table.seats))


def places_by(table: AnyTable, standings: Sequence[int]) -> tuple[int, ...]:
    return places(
        [(0,) if seat.away else (1, -place) for seat, place in zip(table.seats, standings, strict=True)]
    )


def winners(table: AnyTable) -> list[int]:
    """The seats in first place. An unfinished game has none."""
    if table.status is not Status.FINISHED:
        return []
    return [seat for seat, place in enumerate(final_places(table)) if place == 1]


def series_wins(table: AnyTable) -> list[int]:
    """Each seat's wins in its series of rematches, this game included. A shared win counts for each."""
    best = winners(table)
    return [seat.wins + (index in best) for index, seat in enumerate(table.seats)]


def series_games(table: AnyTable) -> int:
    return table.earlier_games + (table.status is Status.FINISHED)


def forfeits(table: AnyTable) -> list[int]:
    """The seats that lose rating by being absent, if the table ends as it stands."""
    return [] if table.assisted else [seat for seat in counted_seats(table) if table.seats[seat].away]


def counted_seats(table: AnyTable) -> list[int]:
    """An unfinished game counts only for those who left it, and no game for someone who never came."""
    if table.stopped_by_operator:
        return []
    finished = table.status is Status.FINISHED
    return [
        index
        for index, seat in enumerate(table.seats)
        if seat.user is not None and not (seat.invited or seat.unrated)
        if finished or (seat.away and not table.by_agreement)
    ]


def computer_rating(game: str, level: Level) -> Rating:
    return Rating(mu=computer_ratings.MU[game][level], sigma=computer_ratings.SIGMA)


def fitting_level(game: str, rating: Rating | None) -> Level:
    """The level to offer a person. One who is rated but new to the ladder gets the best that they outrank."""
    if rating is None or rating.progress.rung or not rating.rated:
        return level_at(rating.progress.rung if rating else 1)
    return level_at(sum(computer_ratings.MU[game][level] <= rating.mu - rating.sigma for level in LADDER))


def _progress(table: AnyTable, index: int, rating: Rating) -> Progress:
    """Only a win without help leads up, and only a lost duel down."""
    rung, seat, best = top_rung(table), table.seats[index], winners(table)
    if not rung or table.assisted or table.by_agreement or any(each.unrated for each in table.seats):
        return rating.progress
    progress = replace(rating.progress, rung=rung_of(fitting_level(table.game, rating)))
    if best == [index] and not seat.assisted:
        return progress.after_win(rung)
    return progress.after_loss(rung) if index not in best and len(table.seats) == 2 else progress


def is_win(table: AnyTable, index: int) -> bool:
    """Tells whether a first place counts as a win: not if it is owed to a rival's seat being handed over."""
    return index in winners(table) and not table.seats[index].away and _places_as_played(table)[index] == 1


def _places_as_played(table: AnyTable) -> tuple[int, ...]:
    """The places of a finished game, with each unrated seat where its play has put it."""
    seats = tuple(replace(seat, away=False) if seat.unrated else seat for seat in table.seats)
    return final_places(replace(table, seats=seats))


def rate(table: AnyTable, before: Mapping[int, Rating]) -> dict[int, Rating]:
    """The new ratings, by user. `before` may leave out those who have none yet."""
    old = [
        computer_rating(table.game, seat.level)
        if seat.user is None or seat.unrated
        else before.get(seat.user, Rating())
        for seat in table.seats
    ]
    everyone, after = list(zip(old, _places_as_played(table), strict=True)), {}
    for index in counted_seats(table):
        seat, rating = table.seats[index], old[index]
        rated = _after_absence(table, everyone, index) if seat.away else _after_play(table, everyone, index)
        if table.assisted or (seat.assisted and rated.mu >= rating.mu):
            rated = rating
        elif (seat.away or seat.assisted) and rated.points > rating.points:
            rated = replace(rated, sigma=rating.sigma)  # a smaller sigma alone adds points
        assert seat.user is not None
        rated = replace(rated, progress=_progress(table, index, rating), name=seat.name)
        after[seat.user] = replace(rated, games=rating.games + 1, wins=rating.wins + is_win(table, index))
    return after


def _after_absence(table: AnyTable, everyone: Sequence[tuple[Rating, int]], index: int) -> Rating:
    """An absent seat loses to those who stayed, or else to the computer: a tie could be a gain."""
    stayed = [each for each, seat in zip(everyone, table.seats, strict=True) if not seat.away]
    return _rated(everyone[index], stayed or [(computer_rating(table.game, Level.NORMAL), 0)])


def _after_play(table: AnyTable, everyone: Sequence[tuple[Rating, int]], index: int) -> Rating:
    """A rival who had no say can cost rating, but bring none: an unrated seat, or a computer cut short."""
    rivals = {at: each for at, each in enumerate(everyone) if at != index}
    fair = [
        each
        for at, each in rivals.items()
        if not (table.seats[at].unrated or (table.by_agreement and table.seats[at].user is None))
    ]
    against_all = _rated(everyone[index], list(rivals.values()))
    if len(fair) == len(rivals):
        return against_all
    against_fair = _rated(everyone[index], fair) if fair else everyone[index][0]
    return min(against_fair, against_all, key=lambda rating: rating.mu)


def _rated(own: tuple[Rating, int], rivals: Sequence[tuple[Rating, int]]) -> Rating:
    """A rating after one game. Each comes with its place."""
    from openskill.models import PlackettLuce  # only the worker needs it

    model, everyone = PlackettLuce(), [own, *rivals]
    teams = [[model.rating(rating.mu, rating.sigma)] for rating, _ in everyone]
    (skill,) = model.rate(teams, ranks=[float(place) for _, place in everyone])[0]
    return replace(own[0], mu=skill.mu, sigma=skill.sigma, rated=own[0].rated + 1)
