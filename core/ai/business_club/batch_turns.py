"""The rules for a whole batch at once: every turn worth weighing but a deal, and where it leads."""

from typing import NamedTuple

import numpy as np

from core.ai.business_club.batch import (
    FACTORIES,
    FIELDS,
    MARKET,
    MINE,
    NOWHERE,
    SHOPS,
    SUPERMARKET,
    Batch,
    Flags,
    Indices,
)
from core.ai.business_club.batch_baskets import BASKETS, baskets
from core.ai.network import Floats
from core.games.business_club.data import Field

# A turn is an index into FIELD_OF_TURN. There is a run and a sale for each industry.
PASS, EXTRACT, RUNS, SALES, MIXED_SALE, LOANS, REPAY = 0, 1, slice(2, 5), slice(5, 8), 8, slice(9, 11), 11
CRISIS, ASSESSMENT, AUDIT, TRADES = 12, 13, 14, slice(15, None)
FIELD_OF_TURN = (
    *(Field.CLUB, Field.EXTRACTION, *[Field.PRODUCTION] * 3, *[Field.SALES] * 4, *[Field.BANK] * 3),
    *(Field.CRISIS, Field.ASSESSMENT, Field.AUDIT, *[Field.MARKET] * len(BASKETS)),
)
TURNS = len(FIELD_OF_TURN)

_FIELD = np.array([FIELDS.index(field) for field in FIELD_OF_TURN], np.int8)
_INDUSTRIES = np.eye(3, dtype=np.float32)


class Branches(NamedTuple):
    """The turns of a batch's positions, in their order. A finished game has one, which changes nothing."""

    parent: Indices
    turn: Indices
    after: Batch

    def table(self, values: Floats) -> Floats:
        """Lays a value for each branch out by parent and turn, with -inf where there is no branch."""
        table = np.full((self.parent[-1] + 1, TURNS), -np.inf, np.float32)
        table[self.parent, self.turn] = values
        return table

    def find(self, parents: Indices, turns: Indices) -> Indices:
        return np.searchsorted(self.parent * TURNS + self.turn, parents * TURNS + turns)


def branches(batch: Batch) -> Branches:
    rows, seats = np.arange(batch.size), np.arange(batch.seats)
    mover = rows, batch.seat
    largest = (batch.volume[:, None] * (batch.owner[:, None] == seats[:, None, None])).max(3)
    outlets = np.maximum(largest[..., SHOPS], largest[..., SUPERMARKET, None])
    is_chain = (largest[..., MINE] > 0) & (largest[..., FACTORIES] * outlets).any(2)
    tax, debts = is_chain * (batch.cash // 2), batch.debt()
    rivals = seats != batch.seat[:, None]

    def on(field: Field) -> Flags:
        found: Flags = batch.field == FIELDS.index(field)
        return found

    cash, raw, goods = _gains(batch, largest[mover], debts[mover])
    is_open = (cash != 0) | (raw != 0)
    is_open[:, RUNS] &= ~(rivals & on(Field.ASSESSMENT)).any(1, keepdims=True)
    is_open[:, SALES.start : MIXED_SALE + 1] &= ~(rivals & on(Field.CRISIS)).any(1, keepdims=True)
    is_open[:, REPAY] &= batch.cash[mover] >= debts[mover]
    # A block or an audit that touches no rival is only another way to pass.
    could_produce = (batch.raw > 0) & largest[..., FACTORIES].any(2) & ~on(Field.PRODUCTION)
    is_open[:, ASSESSMENT] = (rivals & could_produce).any(1)
    is_open[:, CRISIS] = (rivals & (batch.goods * outlets).any(2) & ~on(Field.SALES)).any(1)
    is_open[:, AUDIT] = (rivals & (tax > 0)).any(1)
    # Cash breaks a tie, so selling up can win a game that is about to end.
    hopes = batch.cash + batch.assets - debts + np.minimum(batch.goods.sum(2), outlets.max(2))
    is_ending = (batch.rounds_left < 2) | (hopes.max(1) >= batch.target)
    owned, is_sound = baskets(batch, debts[mover], is_ending)
    is_open[:, TRADES] = is_sound.T
    is_open &= (batch.field[mover][:, None] != _FIELD) & ~batch.over[:, None]
    is_open[:, PASS] = True

    parent, turn = np.nonzero(is_open)
    after = batch.take(parent)
    moved = np.arange(after.size), after.seat
    after.field[moved] = _FIELD[turn]
    after.cash[moved] += cash[parent, turn]
    after.raw[moved] += raw[parent, turn]
    after.goods[moved] += goods[parent, turn]
    bank = np.flatnonzero((turn >= LOANS.start) & (turn <= REPAY))
    after.principal[bank, after.seat[bank]] = np.maximum(cash[parent[bank], turn[bank]], 0)
    after.ticks[bank, after.seat[bank]] = 0
    after.cash[turn == AUDIT] -= tax[parent[turn == AUDIT]]
    trades = np.flatnonzero(turn >= TRADES.start)
    _trade(after, trades, owned[turn[trades] - TRADES.start, parent[trades]])
    _end_turn(after, ~after.over)
    return Branches(parent, turn, after)


def _gains(batch: Batch, largest: Floats, debt: Floats) -> tuple[Floats, Floats, Floats]:
    """What each turn at work or at the Bank adds to the mover's cash, raw material and goods."""
    mover = np.arange(batch.size), batch.seat
    stock = batch.goods[mover]
    cash, raw = np.zeros((2, batch.size, TURNS), np.float32)
    goods = np.zeros((batch.size, TURNS, 3), np.float32)
    runs = np.minimum(largest[:, FACTORIES], batch.raw[mover][:, None])
    raw[:, EXTRACT], raw[:, RUNS], goods[:, RUNS] = largest[:, MINE], -runs, runs[:, None] * _INDUSTRIES
    sales = np.minimum(largest[:, SHOPS], stock)
    cash[:, SALES], goods[:, SALES] = sales, -sales[:, None] * _INDUSTRIES
    # A supermarket starts with the goods that no own shop can sell.
    has_shop = largest[:, SHOPS] > 0
    queue = np.concatenate([stock * ~has_shop, stock * has_shop], axis=1)
    sold = np.minimum(np.maximum(largest[:, SUPERMARKET, None] - queue.cumsum(1) + queue, 0), queue)
    cash[:, MIXED_SALE], goods[:, MIXED_SALE] = sold.sum(1), -sold[:, :3] - sold[:, 3:]
    cash[:, LOANS] = (batch.loan_terms[:, :1] * (debt[:, None] == 0)) // (1, 2)
    cash[:, REPAY] = -debt
    return cash, raw, goods


def _trade(batch: Batch, rows: Indices, owned: Flags) -> None:
    """Leaves the movers of these positions with just these companies."""
    seat, owner = batch.seat[rows], batch.owner[rows]
    owned, mover = owned.reshape(owner.shape), seat.astype(np.int8)[:, None, None]
    batch.owner[rows] = np.where(owned, mover, np.where(owner == mover, np.int8(MARKET), owner))
    assets = (batch.price[rows] * owned).sum((1, 2))
    batch.cash[rows, seat] += batch.assets[rows, seat] - assets
    batch.assets[rows, seat] = assets


def _end_turn(batch: Batch, ending: Flags) -> None:
    """Passes the turn on in these positions, and plays the tick that opens the next one."""
    seats = batch.seats
    wait = (np.arange(seats) - batch.seat[:, None] - 1) % seats
    seat = np.where(batch.alive, wait, seats).argmin(1)
    new_round = seat <= batch.seat
    has_arrived = (batch.cash + batch.assets - batch.debt() >= batch.target[:, None]).any(1)
    is_last = (batch.alive.sum(1) == 1) | (new_round & (has_arrived | (batch.rounds_left <= 0)))
    batch.over[ending & is_last] = True
    going = ending & ~is_last
    batch.seat[going] = seat[going]
    batch.rounds_left[going & new_round] -= 1

    mover = np.arange(batch.size), batch.seat
    batch.ticks[mover] += going & (batch.principal[mover] > 0)
    if (bankrupt := batch.ticks[mover] > batch.loan_terms[:, 3]).any():
        rows = np.flatnonzero(bankrupt)
        out = rows, batch.seat[rows]
        _trade(batch, rows, np.zeros(batch.owner[rows].shape, bool))
        batch.cash[out] = batch.raw[out] = batch.goods[out] = batch.principal[out] = batch.ticks[out] = 0
        batch.field[out], batch.alive[out] = NOWHERE, False
        _end_turn(batch, bankrupt)
