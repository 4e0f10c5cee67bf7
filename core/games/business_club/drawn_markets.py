"""Drawn markets: editions made from a short seed, and what is special about each."""

from collections.abc import Sequence
from math import ceil
from random import Random
from statistics import mode
from typing import NamedTuple

from core.games.business_club.data import FACTORIES, SHOPS, Company, Kind
from core.games.business_club.edition import Edition

SEEDS = range(1000, 10_000)

SMALLEST, STEP, MIDDLING = 10, 5, 15
"""Volumes."""
SUPERMARKET_MARKUP = (1.1, 1.25)
"""Over the dearest shop of the same volume."""

Range = tuple[float, float]


class Outline(NamedTuple):
    """A sort of market. The mines decide how a game opens, and most are twins so that every seat gets one."""

    mines: tuple[int, ...]
    """Their volumes."""
    mine_price: tuple[int, int]
    """The range of the price of the commonest."""
    largest: tuple[int, ...]
    """The choices for the volume of the largest factories and stores."""
    factory_price: Range
    shop_price: Range
    """Of a MIDDLING one."""
    steepness: Range = (1.4, 2.0)
    """Prices go with this power of the volume. Dear volume slows the leader, and gives a loan some worth."""
    tilt: Range = (1.04, 1.12)
    """One industry's factories are dearer by this factor and its shops cheaper, and another is the reverse.

    With a larger tilt, the first seat of a full table gains too much by taking the cheap factory.
    """


_CHEAP_MINES = (SMALLEST, SMALLEST)
"""They let a beginner start with a whole chain."""

# With how often each is drawn. Some favour the early seats and some the late ones, so only the mix is fair.
OUTLINES = {
    # Small mines and steep prices: a whole chain from the first turn, and so a risk of audits.
    Outline((15,) * 6 + _CHEAP_MINES, (5, 9), (20, 25), (5, 7), (4, 6), steepness=(2.1, 2.6)): 11,
    Outline((15,) * 6 + _CHEAP_MINES, (8, 11), (25,), (4, 5.5), (3.5, 5), steepness=(2.3, 2.8)): 11,
    # The starting cash buys a good mine and a factory.
    Outline((20,) * 6 + _CHEAP_MINES, (10, 13), (25, 30), (3.5, 6), (3.5, 6)): 10,
    # A good mine takes most of the cash, so the first load has to pay for the rest.
    Outline((20,) * 6 + _CHEAP_MINES, (14, 18), (25, 30), (4.5, 7.5), (4, 7)): 33,
    # Large mines are worth a loan.
    Outline((25,) * 6 + _CHEAP_MINES, (17, 20), (25, 30), (5, 8.5), (4.5, 7.5)): 24,
    Outline((25,) * 4 + (20, 20) + _CHEAP_MINES, (21, 26), (25, 30), (4, 6.5), (4, 6.5)): 11,
}


def draw_market(seed: int) -> Edition:
    """The printed counts, starting cash and loan, with prices and volumes that depend on the seed alone.

    No two industries are alike.
    """
    rng = Random(seed)
    (outline,) = rng.choices(list(OUTLINES), list(OUTLINES.values()))
    while True:
        companies = draw_companies(outline, rng)
        industries = zip(FACTORIES, SHOPS, strict=True)
        if len({tuple(c[1:] for c in companies if c.kind in kinds) for kinds in industries}) == len(
            FACTORIES
        ):
            return Edition(companies=companies, seed=seed)


def draw_companies(outline: Outline, rng: Random) -> tuple[Company, ...]:
    """Within a kind, more volume always costs more. No industry is cheapest in both of its stages."""
    steepness, tilt = rng.uniform(*outline.steepness), rng.uniform(*outline.tilt)
    factory_price, shop_price = rng.uniform(*outline.factory_price), rng.uniform(*outline.shop_price)
    tilts = rng.sample((1 / tilt, 1, tilt), 3)
    largest = rng.choice(outline.largest)
    factory_tops, shop_tops = (rng.sample((largest, largest, largest - STEP), 3) for _ in range(2))

    def priced(kind: Kind, volumes: Sequence[int], middling: float) -> list[Company]:
        return [Company(kind, round(middling * (v / MIDDLING) ** steepness), v) for v in volumes]

    mine_price = rng.randint(*outline.mine_price) / (mode(outline.mines) / MIDDLING) ** steepness
    companies = priced(Kind.MINE, outline.mines, mine_price)
    for industry, (factory, shop) in enumerate(zip(FACTORIES, SHOPS, strict=True)):
        companies += priced(
            factory, _volumes(5, factory_tops[industry], rng), factory_price * tilts[industry]
        )
        companies += priced(shop, _volumes(4, shop_tops[industry], rng), shop_price / tilts[industry])
    markup = rng.uniform(*SUPERMARKET_MARKUP)
    for dearest_shop in priced(Kind.SUPERMARKET, _volumes(3, largest, rng), shop_price * tilt):
        companies.append(dearest_shop._replace(price=ceil(dearest_shop.price * markup)))
    return tuple(sorted(companies))


def _volumes(count: int, top: int, rng: Random) -> list[int]:
    """Every step down from the top, as far as the count goes, and then twins."""
    steps = range(top, SMALLEST - 1, -STEP)[:count]
    return [*steps, *rng.choices(steps[:-1], k=count - len(steps))]


def bargain(edition: Edition) -> Kind | None:
    """The kind of factory or shop that the price list most plainly shows to be cheaper than the other two."""
    leads = {
        kind: min(_undercut(edition, kind, rival) for rival in stage if rival is not kind)
        for stage in (FACTORIES, SHOPS)
        for kind in stage
    }
    best = max(leads, key=leads.__getitem__)
    return best if leads[best] > 1 / 2 else None


def _undercut(edition: Edition, kind: Kind, rival: Kind) -> float:
    """The share of their common volumes at which a kind costs less. It is 0 if it costs more at any."""
    own, others = ({c for c in edition.companies if c.kind is each} for each in (kind, rival))
    savings = [other.price - one.price for one in own for other in others if one.volume == other.volume]
    return sum(saving > 0 for saving in savings) / len(savings) if savings and min(savings) >= 0 else 0
