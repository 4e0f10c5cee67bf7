"""A person's totals and rating in one game, and what an outcome does to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, permutations, product
from statistics import fmean

from core.results.ladder import Progress
from core.table.model import AnyTable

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


def rate(table: AnyTable, before: Mapping[int, Rating]) -> dict[int, Rating]:
    """Gives the new rating of each seat for which a closed table counts.

    `before` is by seat, and may lack any.
    """
    outcome = table.outcome
    assert outcome
    old = [before.get(seat, Rating()) for seat in range(len(table.seats))]
    rivals, new = [old[seat] for seat in outcome.rivals], dict(enumerate(old))
    if outcome.rated and outcome.ending.has_places:
        new |= zip(
            outcome.rivals,
            _after_game(rivals, [outcome.places[seat] or 0 for seat in outcome.rivals]),
            strict=True,
        )
    else:
        for seat in outcome.rated:  # each who had forfeited has lost to all the others
            new[seat] = _after_game(rivals, [1 + (other == seat) for other in outcome.rivals])[
                outcome.rivals.index(seat)
            ]
    after = {}
    for seat, placing in enumerate(outcome.placings):
        rating = new[seat]
        if placing.forfeited and rating.points > old[seat].points:  # a smaller sigma alone adds points
            rating = replace(rating, mu=min(rating.mu, old[seat].mu), sigma=old[seat].sigma)
        if placing.counts.in_totals:
            wins = rating.wins + (placing.place == 1)
            after[seat] = replace(rating, name=table.seats[seat].name, games=rating.games + 1, wins=wins)
    return after


def _after_game(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """A shared place earns the mean of the places that it spans.

    Given ties, the model would put third above first.
    """
    from openskill.models import PlackettLuce  # only the worker needs it

    model = PlackettLuce()
    tied = [[at for at, each in enumerate(places) if each == place] for place in sorted(set(places))]
    results = [
        model.rate(
            [[model.rating(rating.mu, rating.sigma)] for rating in ratings],
            ranks=[float(order.index(at)) for at in range(len(ratings))],
        )
        for order in (list(chain(*groups)) for groups in product(*map(permutations, tied)))
    ]
    return [
        replace(
            rating,
            mu=fmean(result[at][0].mu for result in results),
            sigma=fmean(result[at][0].sigma for result in results),
            rated=rating.rated + 1,
        )
        for at, rating in enumerate(ratings)
    ]
