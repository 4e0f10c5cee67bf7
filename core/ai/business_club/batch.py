"""Many positions as arrays, for the search and for training. Each is at the start of a turn."""

from collections.abc import Sequence
from functools import lru_cache
from math import log2
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.ai.business_club.loans import is_worth_borrowing
from core.ai.network import Floats
from core.games.business_club.data import Company, Field, Kind
from core.games.business_club.state import Companies, Player, State, price_of

Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]

KINDS, FIELDS = list(Kind), list(Field)
MINE, FACTORIES, SHOPS, SUPERMARKET = 0, slice(1, 4), slice(4, 7), 7
"""Where the kinds are in KINDS."""
MARKET, NOBODY = -1, -2
"""The owner of a company that is for sale, and of an empty place on a shelf."""
NOWHERE = -1
CLASSIC_LOAD, CLASSIC_MEAN_VOLUME = 25, 19


class Batch(NamedTuple):
    """Every array has the position as its first axis. Standing offers are left out."""

    price: Floats
    volume: Floats
    owner: NDArray[np.int8]
    """These three are by kind, and then by place on that kind's shelf, the largest company first."""
    cash: Floats
    raw: Floats
    goods: Floats
    assets: Floats
    """The price of a seat's companies."""
    principal: Floats
    ticks: Floats
    field: NDArray[np.int8]
    alive: Flags
    """These eight are by seat."""
    seat: Indices
    rounds_left: Floats
    """After the present one."""
    over: Flags
    target: Floats
    loan_terms: Floats
    """The largest loan, or 0 if none is worth taking; its percent; when that doubles; and the term."""
    load: Floats
    """The unit in which the network counts money and stock, so that other numbers look familiar."""

    @classmethod
    def of(cls, states: Sequence[State]) -> "Batch":
        """Takes positions with equally many seats, in which no tick or answer is due."""
        shelved = [_shelved(state) for state in states]
        depth = max(owners.shape[1] for _, owners in shelved)
        numbers = np.zeros((2, len(states), len(KINDS), depth), np.float32)
        owner = np.full(numbers.shape[1:], NOBODY, np.int8)
        for index, (shelves, owners) in enumerate(shelved):
            numbers[:, index, :, : owners.shape[1]] = shelves.numbers
            owner[index, :, : owners.shape[1]] = owners
        seats = np.array([[_holdings(player) for player in state.players] for state in states], np.float32)
        tables = np.array([_table(state) for state in states], np.float32)
        return cls(
            numbers[0],
            numbers[1],
            owner,
            cash=seats[..., 0],
            raw=seats[..., 1],
            goods=seats[..., 2:5],
            assets=seats[..., 5],
            principal=seats[..., 6],
            ticks=seats[..., 7],
            field=seats[..., 8].astype(np.int8),
            alive=seats[..., 9] > 0,
            seat=tables[:, 0].astype(np.intp),
            rounds_left=tables[:, 1],
            over=tables[:, 2] > 0,
            target=tables[:, 3],
            loan_terms=tables[:, 4:],
            load=np.array([shelves.load for shelves, _ in shelved], np.float32),
        )

    @property
    def size(self) -> int:
        return len(self.seat)

    @property
    def seats(self) -> int:
        return int(self.cash.shape[1])

    def take(self, rows: Indices) -> "Batch":
        """A copy of these positions."""
        arrays: list[Any] = [array.take(rows, axis=0) for array in self]
        return Batch(*arrays)

    def part(self, rows: slice) -> "Batch":
        """A view of these positions."""
        arrays: list[Any] = [array[rows] for array in self]
        return Batch(*arrays)

    def put(self, rows: Flags, others: "Batch") -> None:
        """Overwrites these positions."""
        arrays: list[Any] = list(self)
        for array, new in zip(arrays, others, strict=True):
            array[rows] = new

    def debt(self) -> Floats:
        counted = self.ticks + np.maximum(self.ticks - self.loan_terms[:, 2:3], 0)
        interest = np.ceil(self.principal.astype(np.float64) * counted * self.loan_terms[:, 1:2] / 100)
        debts: Floats = self.principal + interest.astype(np.float32)
        return debts

    def win_shares(self) -> Floats:
        """One win, split between those who are first by net worth and the tie-breaks."""
        first, money = self.alive, self.cash - self.debt()
        for score in (money + self.assets, money, self.raw + self.goods.sum(2)):
            contested = np.where(first, score, -np.inf)
            first = contested == contested.max(1, keepdims=True)
        shares: Floats = first / first.sum(1, keepdims=True, dtype=np.float32)
        return shares

    def companies(self, row: int, seat: int) -> list[Company]:
        kinds, places = np.nonzero(self.owner[row] == seat)
        numbers = self.price[row, kinds, places].tolist(), self.volume[row, kinds, places].tolist()
        return [Company(KINDS[k], int(p), int(v)) for k, p, v in zip(kinds, *numbers, strict=True)]


class _Shelves(NamedTuple):
    """All the companies of a game, whoever owns them."""

    numbers: Floats
    unsold: NDArray[np.int8]
    places: dict[Company, list[tuple[int, int]]]
    load: float


@lru_cache(maxsize=512)
def _shelves(companies: Companies) -> _Shelves:
    largest_first = sorted(companies, key=lambda company: -company.volume)
    by_kind = [[company for company in largest_first if company.kind is kind] for kind in KINDS]
    numbers = np.zeros((2, len(KINDS), max(1, *map(len, by_kind))), np.float32)
    places: dict[Company, list[tuple[int, int]]] = {}
    for kind, shelf in enumerate(by_kind):
        for place, company in enumerate(shelf):
            numbers[:, kind, place] = company.price, company.volume
            places.setdefault(company, []).append((kind, place))
    mean = sum(company.volume for company in companies) / len(companies) if companies else 1
    # Whole powers of two, so that Classic and all drawn markets have the same load.
    load = CLASSIC_LOAD * 2.0 ** round(log2(mean / CLASSIC_MEAN_VOLUME))
    return _Shelves(numbers, np.where(numbers[0] > 0, MARKET, NOBODY).astype(np.int8), places, load)


def _shelved(state: State) -> tuple[_Shelves, NDArray[np.int8]]:
    owned = [(company, seat) for seat, player in enumerate(state.players) for company in player.companies]
    shelves = _shelves(tuple(sorted([*state.market, *(company for company, _ in owned)])))
    owners = shelves.unsold.copy()
    for company, seat in owned:
        owners[next(place for place in shelves.places[company] if owners[place] == MARKET)] = seat
    return shelves, owners


def _holdings(p: Player) -> tuple[int, ...]:
    loan = (p.loan.principal, p.loan.ticks) if p.loan else (0, 0)
    field = FIELDS.index(p.field) if p.field else NOWHERE
    return (p.cash, p.raw, *p.goods, price_of(p.companies), *loan, field, not p.bankrupt)


def _table(state: State) -> tuple[int, ...]:
    terms = state.edition.loan
    loan = terms.most * is_worth_borrowing(terms), terms.percent, terms.doubles_after, terms.term
    return (state.seat, state.last_round - state.round, state.over, state.target, *loan)
