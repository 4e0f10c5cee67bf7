"""A position as the network sees it: one row of numbers for each seat."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from core.ai.network import Floats
from core.games.business_club.data import FACTORIES, SHOPS, Field, Kind
from core.games.business_club.state import Companies, Player, State, has_chain, price_of

# About what a round earns. Without it, dragging out a won game would cost nothing.
ROUND_CREDIT = 0.25

_FIELDS: dict[Field | None, int] = {None: -1, **{field: index for index, field in enumerate(Field)}}
_KINDS = (Kind.MINE, *FACTORIES, *SHOPS, Kind.SUPERMARKET)

least, most = np.minimum, np.maximum


class Encoded(NamedTuple):
    """Arrays by position and seat."""

    inputs: Floats
    score: Floats
    """Net worth in loads, up to the target, and a credit for each round not yet played."""
    guess: Floats
    """The final score by rule of thumb, which a network corrects."""
    alive: Floats


@lru_cache(maxsize=2048)
def _business(companies: Companies) -> tuple[int, ...]:
    """The largest volume of each kind, the price of them all, and whether they make a chain."""
    largest = dict.fromkeys(_KINDS, 0)
    for kind, _, volume in companies:
        if volume > largest[kind]:
            largest[kind] = volume
    return (*largest.values(), price_of(companies), has_chain(companies))


def _holdings(p: Player) -> tuple[int, ...]:
    loan = (p.loan.due, p.loan.principal, p.loan.terms.term - p.loan.ticks) if p.loan else (0, 0, 0)
    return (*_business(p.companies), p.cash, p.raw, *p.goods, *loan, _FIELDS[p.field], not p.bankrupt)


def _tabulate(states: Sequence[State]) -> tuple[Floats, Floats]:
    """Arrays by position and seat. Sibling positions share most of their players, which are read once."""
    known: dict[int, int] = {}
    holdings, seating, tables = [], [], []
    for state in states:
        for player in state.players:
            if id(player) not in known:
                known[id(player)] = len(known)
                holdings.append(_holdings(player))
            seating.append(known[id(player)])
        tables.append((*_business(state.market), state.target, state.last_round - state.round, state.seat))
    players = np.array(holdings, np.float32)[np.reshape(seating, (len(states), -1))]
    return np.moveaxis(players, 2, 0), np.array(tables, np.float32).T[:, :, None]


class _Business:
    """What `_business` found, in loads. `made` and `sold` have the industry as their first axis."""

    def __init__(self, columns: Floats, unit: Floats) -> None:
        self.mine, self.made = columns[0] / unit, columns[1:4] / unit
        self.sold = most(columns[4:7], columns[7]) / unit
        self.price, self.is_chain = columns[8] / unit, columns[9]


def _best_rival(score: Floats) -> NDArray[np.intp]:
    """For each seat, the other seat with the highest score."""
    order = np.argsort(-score, axis=1)
    return np.where(np.arange(score.shape[1]) == order[:, :1], order[:, 1:2], order[:, :1])


def _columns(like: Floats, features: Sequence[ArrayLike]) -> Floats:
    columns = np.empty((*like.shape, len(features)), np.float32)
    for index, feature in enumerate(features):
        columns[:, :, index] = feature
    return columns


def encode(states: Sequence[State]) -> Encoded:
    """Encodes positions with equally many seats.

    Money and stock are counted in loads of the largest mine, so that other numbers look familiar.
    """
    holdings, table = _tabulate(states)
    unit = most(most(holdings[0].max(1, keepdims=True), table[0]), 1)
    own, market = _Business(holdings, unit), _Business(table, unit)
    cash, raw, *_, debt, principal = amounts = holdings[10:17] / unit
    goods, (ticks_left, field, alive) = amounts[2:5], holdings[17:]
    target, rounds, mover = table[10] / unit, table[11], table[12]

    seats = np.arange(cash.shape[1], dtype=np.float32)
    wait, yet_to_move = (seats - mover) % len(seats), seats >= mover
    left, players = rounds + yet_to_move, alive.sum(1, keepdims=True)
    on = {name: field == index for name, index in _FIELDS.items() if name}
    # A token blocks those who move before it does.
    crisis = wait < (on[Field.CRISIS] * wait).max(1, keepdims=True)
    assessment = wait < (on[Field.ASSESSMENT] * wait).max(1, keepdims=True)

    mine, factory, store, stock = own.mine, own.made.max(0), own.sold.max(0), goods.sum(0)
    line = least(own.made, own.sold).max(0)
    chain, largest = least(mine, line), most(mine, most(factory, store))
    sale, run = least(goods, own.sold).max(0), least(raw, factory)
    next_sale = sale * ~(crisis | on[Field.SALES]) * (left > 0)
    # What one visit to the Market could bring.
    outlets, reach_mine = most(own.sold, market.sold), most(mine, market.mine)
    reach_line = least(most(own.made, market.made), outlets).max(0)

    budget, tax = cash + own.price, own.is_chain * cash / 2
    worth = budget - debt
    gap = target - worth
    race = 3.5 * (gap - least(stock, 2) * 0.6 - least(raw, 2) * 0.3)
    horizon = least(left, most(race.min(1, keepdims=True), 0) + yet_to_move)
    standing = (
        worth
        + least(stock, horizon / 2) * 0.65
        + least(raw, most(horizon - 1, 0) / 3) * 0.3
        + most(chain / 3, largest / 6) * least(horizon, 6)
        - tax * 0.3
        - (1 - alive) * 100
    )
    rows, rival = np.arange(len(states))[:, None], _best_rival(standing)
    lead = standing - standing[rows, rival]
    counted = worth - (1 - alive) * 100
    ahead = counted - counted[rows, _best_rival(counted)]

    seat = _columns(
        cash,
        [
            # Companies
            *(mine, factory, store, line, chain, largest, own.is_chain, mine > 0, factory > 0, store > 0),
            # Stock
            *(sale, run, next_sale, run * ~(assessment | on[Field.PRODUCTION]), least(raw, line)),
            *(least(raw, 1), least(raw, 4) / 2, least(stock, 1), least(stock, 4) / 2),
            *(least((goods * (own.sold > 0)).sum(0), 3) / 2, least(goods, outlets).max(0)),
            # Room to grow
            *(least(own.made, outlets).max(0), reach_mine, reach_line, least(reach_mine, reach_line) - chain),
            # Money
            *(least(cash, 1), least(cash, 16) / 4, least(tax, 8) / 2),
            *(least(budget, 1.6), least(budget, 3) / 2, least(worth, 24) / 6),
            *(principal, debt / 2, (debt > 0) & (cash >= debt)),
            (debt > 0) * (left > ticks_left) * most(8 - ticks_left, 0) ** 2 / 32,
            # The race
            *(gap <= 0, gap <= next_sale, np.clip(1 - gap / 3, 0, 1.5)),
            *(np.tanh(lead), np.clip(lead, -8, 8) / 3, np.tanh(4 * ahead), np.tanh(4 * (ahead + next_sale))),
            # The order of play, and the token
            *(wait == 0, wait / len(seats), yet_to_move, seats / (len(seats) - 1), crisis, assessment),
            *on.values(),
        ],
    )
    game = _columns(
        cash,
        [
            *(left == 0, left == 1, left == 2, left == 3, least(left, 8) / 8, least(left, 60) / 30),
            *(least(horizon, 3) / 3, least(horizon, 10) / 10, least(horizon, 60) / 20),
            *(players == 2, players / 4, least(market.price, 4) / 4, least(market.price, 24) / 12),
            *(market.mine, market.made.max(0), market.sold.max(0)),
        ],
    )
    present = seat * alive[:, :, None]
    others = (present.sum(1, keepdims=True) - present) / most(players - 1, 1)[:, :, None]
    inputs = np.concatenate([seat, seat[rows, rival], others, game], axis=2)
    credit = ROUND_CREDIT * rounds
    return Encoded(inputs, least(worth, target) + credit, standing + credit, alive)
