"""A position as the network sees it: one row of numbers for each seat."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from core.ai.network import Floats
from core.games.business_club.data import FACTORIES, LOAN_TERM, SHOPS, Field, Kind
from core.games.business_club.state import Companies, Player, State, has_chain, price_of

# About what a round earns. Without it, dragging out a won game would cost nothing.
ROUND_CREDIT = 0.25

_FIELDS: dict[Field | None, int] = {None: -1, **{field: index for index, field in enumerate(Field)}}
_KINDS = (Kind.MINE, *FACTORIES, *SHOPS, Kind.SUPERMARKET)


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
    most = dict.fromkeys(_KINDS, 0)
    for kind, _, volume in companies:
        if volume > most[kind]:
            most[kind] = volume
    return (*most.values(), price_of(companies), has_chain(companies))


def _holdings(p: Player) -> tuple[int, ...]:
    loan = (p.loan.due, p.loan.principal, p.loan.ticks) if p.loan else (0, 0, 0)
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
    """For positions with equally many seats.

    Money and stock are counted in loads of the largest mine, so that other numbers look familiar.
    """
    own, table = _tabulate(states)
    least, most = np.minimum, np.maximum
    unit = most(most(own[0].max(1, keepdims=True), table[0]), 1)
    mine, made, shop, supermarket, price = own[0] / unit, own[1:4] / unit, own[4:7], own[7], own[8] / unit
    monopolist, cash, raw, goods = own[9], own[10] / unit, own[11] / unit, own[12:15] / unit
    debt, principal, ticks, field, alive = own[15] / unit, own[16] / unit, own[17], own[18], own[19]
    sold = most(shop, supermarket) / unit
    mine_on_sale, made_on_sale = table[0] / unit, table[1:4] / unit
    sold_on_sale, on_sale, target = most(table[4:7], table[7]) / unit, table[8] / unit, table[10] / unit

    seats = np.arange(cash.shape[1], dtype=np.float32)
    wait, yet_to_move = (seats - table[12]) % len(seats), seats >= table[12]
    left, players = table[11] + yet_to_move, alive.sum(1, keepdims=True)
    on = {name: field == index for name, index in _FIELDS.items() if name}
    # A token blocks those who move before it does.
    crisis = wait < (on[Field.CRISIS] * wait).max(1, keepdims=True)
    assessment = wait < (on[Field.ASSESSMENT] * wait).max(1, keepdims=True)

    factory, store, line, stock = made.max(0), sold.max(0), least(made, sold).max(0), goods.sum(0)
    chain, largest, sale, run = (
        least(mine, line),
        most(mine, most(factory, store)),
        least(goods, sold).max(0),
        least(raw, factory),
    )
    outlets = most(sold, sold_on_sale)
    reach_mine, reach_line = most(mine, mine_on_sale), least(most(made, made_on_sale), outlets).max(0)
    next_sale = sale * ~(crisis | on[Field.SALES]) * (left > 0)
    budget, tax = cash + price, monopolist * cash / 2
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
    rows = np.arange(len(states))[:, None]
    rival = _best_rival(standing)
    lead = standing - standing[rows, rival]
    counted = worth - (1 - alive) * 100
    ahead = counted - counted[rows, _best_rival(counted)]

    seat = _columns(
        cash,
        [
            *(mine, factory, store, line, chain, largest, monopolist, mine > 0, factory > 0, store > 0),
            *(sale, run, next_sale, run * ~(assessment | on[Field.PRODUCTION]), least(raw, line)),
            *(least(raw, 1), least(raw, 4) / 2, least(stock, 1), least(stock, 4) / 2),
            *(least((goods * (sold > 0)).sum(0), 3) / 2, least(goods, outlets).max(0)),
            *(least(made, outlets).max(0), reach_mine, reach_line, least(reach_mine, reach_line) - chain),
            *(
                least(cash, 1),
                least(cash, 16) / 4,
                least(tax, 8) / 2,
                least(budget, 1.6),
                least(budget, 3) / 2,
            ),
            *(least(worth, 24) / 6, principal, debt / 2, (debt > 0) & (cash >= debt)),
            (debt > 0) * (ticks + left > LOAN_TERM) * most(ticks - 22, 0) ** 2 / 32,
            *(gap <= 0, gap <= next_sale, np.clip(1 - gap / 3, 0, 1.5)),
            *(np.tanh(lead), np.clip(lead, -8, 8) / 3, np.tanh(4 * ahead), np.tanh(4 * (ahead + next_sale))),
            *(wait == 0, wait / len(seats), yet_to_move, seats / (len(seats) - 1), crisis, assessment),
            *on.values(),
        ],
    )
    game = _columns(
        cash,
        [
            *(left == 0, left == 1, left == 2, left == 3, least(left, 8) / 8, least(left, 60) / 30),
            *(least(horizon, 3) / 3, least(horizon, 10) / 10, least(horizon, 60) / 20),
            *(players == 2, players / 4, least(on_sale, 4) / 4, least(on_sale, 24) / 12),
            *(mine_on_sale, made_on_sale.max(0), sold_on_sale.max(0)),
        ],
    )
    present = seat * alive[:, :, None]
    others = (present.sum(1, keepdims=True) - present) / most(players - 1, 1)[:, :, None]
    inputs = np.concatenate([seat, seat[rows, rival], others, game], axis=2)
    credit = ROUND_CREDIT * table[11]
    return Encoded(inputs, least(worth, target) + credit, standing + credit, alive)
