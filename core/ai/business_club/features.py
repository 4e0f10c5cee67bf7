"""A position as the network sees it: one row of numbers for each seat.

Money and stock are counted in loads. Every array here has the position as its last axis, which is the
one that NumPy works along fastest.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from core.ai.business_club.batch import FACTORIES, FIELDS, MARKET, MINE, SHOPS, SUPERMARKET, Batch, Indices
from core.ai.network import Floats
from core.games.business_club.data import Field

# About what a round earns. Without it, dragging out a won game would cost nothing.
ROUND_CREDIT = 0.25
SIZES = np.array([0.39, 0.59, 0.79, 0.99, 1.19], np.float32)[:, None]
"""The volumes, in loads, at which the network is told what a business would cost."""
FAR = np.float32(100)
"""The cost of what is not to be had."""
SUMMED = 26
"""So many of a seat's first numbers are also given as a mean over all its rivals."""

least, most = np.minimum, np.maximum


class Encoded(NamedTuple):
    """Arrays by seat and position."""

    inputs: Floats
    score: Floats
    """Net worth in loads, up to the target, and a credit for each round not yet played."""
    guess: Floats
    """The final score by rule of thumb, which the network corrects."""
    alive: Floats


def _turned(array: ArrayLike) -> Floats:
    return np.ascontiguousarray(np.transpose(array), np.float32)


class _Companies:
    """What each seat owns and could buy. `made`, `sold` and `outlets` have the industry as first axis."""

    def __init__(self, batch: Batch) -> None:
        # By place, kind, seat and position.
        price, volume = ((_turned(each) / batch.load)[:, :, None] for each in (batch.price, batch.volume))
        owner = np.ascontiguousarray(batch.owner.T)[:, :, None]
        owned, unsold = owner == np.arange(batch.seats, dtype=np.int8)[:, None], owner == MARKET
        own, market = (volume * owned).max(0), (volume * unsold).max(0)
        self.mine, self.made, self.sold = own[MINE], own[FACTORIES], most(own[SHOPS], own[SUPERMARKET])
        reach = most(own, market)
        self.reach_mine, self.reach_made = reach[MINE], reach[FACTORIES]
        self.outlets = most(reach[SHOPS], reach[SUPERMARKET])
        self.market, self.market_price = market, (price * unsold).sum((0, 1))

        # The cheapest of each size, by kind, size, seat and position.
        for_sale = (most(price, FAR * ~unsold) + FAR * (volume < SIZES)).min(0)
        kept = (price * owned).max(0)[:, None] + FAR * (own[:, None] < SIZES[:, None])
        self.market_costs = _stage_costs(for_sale[:, :, None])
        self.costs = _stage_costs(least(for_sale[:, :, None], kept))

    def affordable(self, money: Floats) -> Floats:
        """For each of `_stage_costs`, about the volume that this money buys."""
        sizes = (self.costs <= money + 0.001).sum(1, dtype=np.float32)
        volumes: Floats = (sizes + least(sizes, 1)) / 5
        return volumes


def _stage_costs(cheapest: Floats) -> Floats:
    """The cost of a chain, of each pair, of a mine, of a factory, and of each industry's store."""
    mine, factories, stores = (
        cheapest[MINE],
        cheapest[FACTORIES],
        least(cheapest[SHOPS], cheapest[SUPERMARKET]),
    )
    line, factory = (factories + stores).min(0), factories.min(0)
    return np.array([mine + line, mine + factory, mine + stores.min(0), line, mine, factory, *stores])


def _best_rival(score: Floats) -> Indices:
    """For each seat, the other seat with the highest score."""
    seats = np.arange(len(score))[:, None]
    first = score.argmax(0)
    rivals: Indices = np.where(seats == first, np.where(seats == first, -np.inf, score).argmax(0), first)
    return rivals


def _fill(rows: Floats, features: Sequence[ArrayLike]) -> None:
    for index, feature in enumerate(features):
        rows[index] = feature


def encode(batch: Batch) -> Encoded:
    own = _Companies(batch)
    money = batch.cash, batch.raw, batch.assets, batch.principal, batch.debt()
    cash, raw, assets, principal, debt = (_turned(each) / batch.load for each in money)
    goods, alive, field = _turned(batch.goods) / batch.load, _turned(batch.alive), _turned(batch.field)
    loan, percent, _, term = _turned(batch.loan_terms)
    target, credit_line = batch.target / batch.load, loan / batch.load * (debt == 0)
    ticks_left = term - _turned(batch.ticks)

    seats, mover = np.arange(len(cash), dtype=np.float32)[:, None], batch.seat.astype(np.float32)
    yet_to_move = seats >= mover
    wait = seats - mover + np.float32(len(seats)) * ~yet_to_move
    left, players = batch.rounds_left + yet_to_move, alive.sum(0)
    on = dict(zip(FIELDS, field == np.arange(len(FIELDS), dtype=np.float32)[:, None, None], strict=True))
    # A token blocks those who move before it does.
    crisis = wait < (on[Field.CRISIS] * wait).max(0)
    assessment = wait < (on[Field.ASSESSMENT] * wait).max(0)

    mine, factory, store, stock = own.mine, own.made.max(0), own.sold.max(0), goods.sum(0)
    line = least(own.made, own.sold).max(0)
    chain, largest = least(mine, line), most(mine, most(factory, store))
    sale, run = least(goods, own.sold).max(0), least(raw, factory)
    next_sale = sale * ~(crisis | on[Field.SALES]) * (left > 0)
    sellable = (goods * (own.sold > 0)).sum(0)
    reach_line = least(own.reach_made, own.outlets).max(0)

    budget, tax = cash + assets, (chain > 0) * cash / 2
    now, soon = own.affordable(budget), own.affordable(budget + least(stock, most(sale, 0.6)))
    on_credit = own.affordable(budget + credit_line)
    worth = budget - debt
    gap = target - worth
    race = 3.5 * (gap - least(stock, 2) * 0.6 - least(raw, 2) * 0.3)
    horizon = least(left, most(race.min(0), 0) + yet_to_move)
    counted = worth - (1 - alive) * 100
    standing = (
        counted
        + least(stock, horizon / 2) * 0.65
        + least(raw, most(horizon - 1, 0) / 3) * 0.3
        + most(chain / 3, largest / 6) * least(horizon, 6)
        - tax * 0.3
    )
    columns, rival = np.arange(batch.size), _best_rival(standing)
    richest = _best_rival(counted), columns
    lead, ahead = standing - standing[rival, columns], counted - counted[richest]
    sold_ahead = ahead + next_sale - next_sale[richest]
    # Half a coin, so that rounding cannot hide an exact finish or a tie.
    hair = 0.5 / batch.load

    seat: list[ArrayLike] = [
        *(mine, factory, store, chain, chain > 0, next_sale, run * ~(assessment | on[Field.PRODUCTION])),
        *(least(raw, 4) / 2, least(stock, 4) / 2, least(tax, 8) / 2, least(budget, 3) / 2),
        *(
            least(worth, 24) / 6,
            debt / 2,
            gap <= hair,
            gap <= next_sale + hair,
            most(1 - most(gap, -1) / 3, 0),
        ),
        *(np.tanh(lead), least(most(lead, -8), 8) / 3),
        *(on[Field.MARKET], on[Field.CRISIS], on[Field.AUDIT], on[Field.ASSESSMENT], *now[:2], *soon[:2]),
        # Companies, and the room to grow
        *(line, largest, mine > 0, factory > 0, store > 0, least(own.made, own.outlets).max(0)),
        *(own.reach_mine, reach_line, least(own.reach_mine, reach_line) - chain),
        *(*now[2:6], *soon[2:4], *on_credit[:2], least(goods, now[6:]).max(0)),
        least(own.made, now[6:]).max(0),
        # Stock
        *(sale, run, least(raw, line), least(raw, 1), least(stock, 1), least(sellable, 3) / 2),
        *(least(goods, own.outlets).max(0), least(stock - goods.max(0), 1)),
        # Money
        *(least(cash, 1), least(cash, 16) / 4, least(budget, 1.6), principal, (debt > 0) & (cash >= debt)),
        (debt > 0) * (left > ticks_left) * most(8 - ticks_left, 0) ** 2 / 32,
        # The race, and the tie-break
        *(np.tanh(4 * ahead), np.tanh(4 * (ahead + next_sale)), np.tanh(12 * sold_ahead)),
        *(gap <= least(sellable, 2 * store) + hair, gap <= stock + hair, gap <= stock + raw + hair),
        (abs(sold_ahead) < hair) * np.tanh(8 * (assets[richest] - assets)),
        # The order of play, and the token
        *(wait == 0, wait / len(seats), yet_to_move, seats / (len(seats) - 1), crisis, assessment),
        *(on[Field.EXTRACTION], on[Field.PRODUCTION], on[Field.SALES], on[Field.BANK]),
    ]
    costs = least(own.market_costs[[3, 4, 5]], 3).reshape(-1, batch.size)
    game: list[ArrayLike] = [
        *(left == 0, left == 1, left == 2, left == 3, left == 4, least(left, 8) / 8, least(left, 20) / 10),
        *(least(left, 60) / 30, least(horizon, 3) / 3, least(horizon, 10) / 10, least(horizon, 60) / 20),
        *(players == 2, players / 4, least(own.market_price, 4) / 4, least(own.market_price, 24) / 12),
        *(own.market[MINE], own.market[FACTORIES].max(0), own.market[SHOPS.start :].max(0)),
        *(least(percent, 20) / 10, *(costs / 2)),
    ]
    inputs = np.empty((2 * len(seat) + SUMMED + len(game), *cash.shape), np.float32)
    own_rows, rival_rows, summed, shared = np.split(inputs, np.cumsum([len(seat), len(seat), SUMMED]))
    _fill(own_rows, seat)
    _fill(shared, game)
    own_rows.reshape(len(seat), -1).take(rival * batch.size + columns, axis=1, out=rival_rows, mode="clip")
    present = own_rows[:SUMMED] * alive
    np.divide(present.sum(1, keepdims=True) - present, most(players - 1, 1), out=summed)
    credit = ROUND_CREDIT * batch.rounds_left
    return Encoded(inputs.transpose(1, 2, 0), least(worth, target) + credit, standing + credit, alive)
