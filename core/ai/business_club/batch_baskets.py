"""What the mover of each position in a batch might own after a visit to the Market.

Companies resell at cost, so a basket is known by what it leaves: a flag for each place on the shelves.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from core.ai.business_club.batch import FACTORIES, KINDS, MARKET, MINE, SHOPS, SUPERMARKET, Batch, Flags
from core.ai.network import Floats

# A shape is the stages that a business has: Mine, Factory, Store. Two keep it as busy as three do,
# and no audit touches it.
CHAIN = "MFS"
SHAPES = (CHAIN, "MF", "MS", "FS", "M", "F", "S")
RUNNERS_UP = (CHAIN, "MF", "FS")
"""These shapes are also tried in the second best industry."""
SPARES = (
    (CHAIN, CHAIN, CHAIN),
    (CHAIN, "M", CHAIN),
    ("MF", "MF", "MF"),
    ("MS", "MS", "MS"),
    ("FS", "FS", "FS"),
    ("MF", "M", "M"),
    ("MS", "M", "M"),
)
"""Spare cash buys companies that no audit reaches and no rival can use: a shape, and the stages that it
adds first and then."""
BASKETS = (*SHAPES, *RUNNERS_UP, CHAIN, "", *(shape for shape, _, _ in SPARES))
"""The shape of each basket. The two in the middle keep the money for a loan, and sell up."""

OUT_OF_REACH = 1e9
STOCK_MERIT, PRICE_MERIT = 4, -0.01
"""What a load of goods that find a store, and a load of money spent, add to a business's merit."""

_STAGES = np.array(list("MFFFSSSS"))
_SPARES_OF = [SHAPES.index(shape) for shape, _, _ in SPARES]
_SPARE_KINDS = np.array([[np.isin(_STAGES, list(each[step])) for each in SPARES] for step in (1, 2)])
_EARLIER = np.tri(len(BASKETS), k=-1, dtype=bool)[:, :, None]


class _Businesses(NamedTuple):
    """Every way to own one company of each stage of a shape, industry by industry."""

    members: Flags
    """By industry, business and place."""
    matrix: Floats
    """The same by place, for adding up over the members."""
    shapes: list[slice]


@lru_cache(maxsize=16)
def _businesses(depth: int, mines: int, factories: int, shops: int, supermarkets: int) -> _Businesses:
    def places(kind: int, count: int) -> list[int]:
        return [kind * depth + place for place in range(max(count, 1))]

    members, shapes = [], []
    for industry in range(3):
        stages = {
            "M": places(MINE, mines),
            "F": places(FACTORIES.start + industry, factories),
            "S": places(SHOPS.start + industry, shops) + places(SUPERMARKET, supermarkets),
        }
        found: list[tuple[int, ...]] = []
        for shape in SHAPES:
            start = len(found)
            found += product(*(stages[stage] for stage in shape))
            shapes.append(slice(start, len(found)))
        flags = np.zeros((len(found), len(KINDS) * depth), bool)
        for row, business in enumerate(found):
            flags[row, business] = True
        members.append(flags)
    matrix = np.ascontiguousarray(np.concatenate(members).T, np.float32)
    return _Businesses(np.array(members), matrix, shapes[: len(SHAPES)])


def baskets(batch: Batch, debt: Floats, is_ending: Flags) -> tuple[Flags, Flags]:
    """Gives what each of BASKETS leaves [basket, position, place], and which are worth weighing.

    Those are affordable, change something, and differ from each other.
    """
    rows = np.arange(batch.size)
    own = batch.owner == batch.seat[:, None, None]
    reach = own | (batch.owner == MARKET)
    price = np.where(reach, batch.price, np.float32(OUT_OF_REACH)).reshape(batch.size, -1)
    money = (batch.cash + batch.assets)[rows, batch.seat]
    goods, raw = batch.goods[rows, batch.seat], batch.raw[rows, batch.seat]

    counts = (batch.price > 0).any(0).sum(1).tolist()
    sizes = counts[MINE], max(counts[FACTORIES]), max(counts[SHOPS]), counts[SUPERMARKET]
    members, matrix, shapes = _businesses(batch.price.shape[2], *sizes)
    cost = (price @ matrix).reshape(batch.size, 3, -1)
    merit = (_merits(batch, reach, goods) @ matrix).reshape(cost.shape)
    affordable = np.where(cost <= money[:, None, None], merit, -np.inf)
    keeps_due = cost[:, :, shapes[0]] <= (money - 1.1 * debt - 1)[:, None, None]
    choices = [affordable[:, :, shape] for shape in shapes]
    choices.append(np.where(keeps_due, merit[:, :, shapes[0]], -np.inf))

    # By basket, position and industry.
    starts = np.array([shape.start for shape in (*shapes, shapes[0])])[:, None, None]
    best = np.array([choice.argmax(2) for choice in choices]) + starts
    merits = np.array([choice.max(2) for choice in choices])
    ranking = np.argsort(-merits, axis=2, kind="stable")
    which = np.array([*range(len(SHAPES)), *map(SHAPES.index, RUNNERS_UP), len(SHAPES)])[:, None]
    industry = ranking[which, rows, np.array([0] * len(SHAPES) + [1] * len(RUNNERS_UP) + [0])[:, None]]
    plain = members[industry, best[which, rows, industry]]
    sound = merits[which, rows, industry] > -np.inf

    has_goods, has_raw = goods.any(1), raw > 0
    # With money for a large chain, a company on its own has nothing to offer.
    is_poor = ~sound[0] | ((plain[0] * price).sum(1) > 0.75 * money)
    has_work = {
        "MS": has_goods,
        "FS": has_raw | has_goods,
        "M": is_poor,
        "F": is_poor & has_raw,
        "S": is_poor & has_goods,
    }
    for index, shape in enumerate(BASKETS[: len(sound)]):
        sound[index] &= has_work.get(shape, True)
    sound[-1] &= debt > 0

    spared, has_spares = _with_spares(plain[_SPARES_OF], price, money), sound[_SPARES_OF]
    mines = batch.price.shape[2]
    has_spares[-2:] &= (spared[-2:, :, :mines] == reach[:, MINE]).all(2)
    found = np.concatenate([plain, np.zeros_like(plain[:1]), spared])
    sound = np.concatenate([sound, [is_ending | (debt > 0)], has_spares])
    return found, _distinct(batch, found, sound, own)


def _merits(batch: Batch, reach: Flags, goods: Floats) -> Floats:
    """What each company adds to a business. The smallest one counts most, since it holds the others up."""
    load = batch.load[:, None, None]
    volume = batch.volume * reach
    outlets = np.maximum(volume[:, SHOPS].max(2), volume[:, SUPERMARKET].max(1, keepdims=True))[:, :, None]
    useful, stock = volume.copy(), np.zeros_like(volume)
    useful[:, FACTORIES] = 0.9 * np.minimum(volume[:, FACTORIES], outlets) + 0.1 * volume[:, FACTORIES]
    stock[:, FACTORIES] = np.minimum(goods[:, :, None], outlets) / 2
    stock[:, SHOPS] = np.minimum(goods[:, :, None], volume[:, SHOPS])
    stock[:, SUPERMARKET] = np.minimum(goods.sum(1, keepdims=True), volume[:, SUPERMARKET])
    slowness = (load / np.maximum(useful, load / 25)) ** 2
    merits = (STOCK_MERIT * stock + PRICE_MERIT * batch.price) / load - slowness
    return merits.astype(np.float32).reshape(batch.size, -1)


def _with_spares(working: Flags, price: Floats, money: Floats) -> Flags:
    """Adds to each of SPARES the dearest companies that the rest of the money buys."""
    rows, order = np.arange(len(price))[:, None], np.argsort(-price, axis=1, kind="stable")
    price, owned = price[rows, order], working[:, rows, order]
    first, then = _SPARE_KINDS[:, :, order // (price.shape[1] // len(KINDS))]
    for allowed in (first, then, then):
        left = (money - (owned * price).sum(2))[:, :, None]
        fits = allowed & ~owned & (price <= left)
        owned |= fits & ((fits * price).cumsum(2) <= left)
    unsorted = np.empty_like(owned)
    unsorted[:, rows, order] = owned
    return unsorted


def _distinct(batch: Batch, found: Flags, sound: Flags, own: Flags) -> Flags:
    """Twins are the same company, so baskets are compared by a checksum of their companies' numbers."""
    names = np.arange(len(KINDS))[:, None] * 1e6 + batch.price * 1e3 + batch.volume
    tags = np.floor(np.sqrt(names) * 1e7).reshape(batch.size, -1)
    sums = (found * tags).sum(2)
    repeats = ((sums[:, None] == sums) & sound & _EARLIER).any(1)
    distinct: Flags = sound & ~repeats & (sums != (own.reshape(tags.shape) * tags).sum(1))
    return distinct
