"""A position of Business Club."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from core.games.business_club.data import FACTORIES, MINES, STORES, STORES_FOR, Company, Field, Kind, Length
from core.games.business_club.edition import BUILT_IN, Edition, LoanTerms, stored_unless

Goods = tuple[int, int, int]
Companies = tuple[Company, ...]
NO_GOODS: Goods = (0, 0, 0)


def plus(goods: Goods, more: Goods, sign: int = 1) -> Goods:
    return (goods[0] + sign * more[0], goods[1] + sign * more[1], goods[2] + sign * more[2])


def goods_of(industry: int, amount: int) -> Goods:
    return (amount * (industry == 0), amount * (industry == 1), amount * (industry == 2))


def price_of(companies: Iterable[Company]) -> int:
    return sum([company.price for company in companies])


def includes(companies: Companies, wanted: Companies) -> bool:
    """Counts twins: the mines come in pairs."""
    rest = list(companies)
    try:
        for company in wanted:
            rest.remove(company)
    except ValueError:
        return False
    return True


@lru_cache(maxsize=1024)
def has_chain(companies: Companies) -> bool:
    kinds = {company.kind for company in companies}
    return Kind.MINE in kinds and any(
        factory in kinds and not kinds.isdisjoint(stores)
        for factory, stores in zip(FACTORIES, STORES_FOR, strict=True)
    )


def exchanged(companies: Companies, lost: Companies, gained: Companies) -> Companies:
    kept = list(companies)
    for company in lost:
        kept.remove(company)
    return tuple(sorted([*kept, *gained]))


@dataclass(frozen=True, slots=True)
class Options:
    length: Length = Length.STANDARD
    edition: Edition = field(default=BUILT_IN, metadata=stored_unless(BUILT_IN))


@dataclass(frozen=True, slots=True)
class Loan:
    principal: int
    ticks: int = 0
    terms: LoanTerms = field(default=BUILT_IN.loan, metadata=stored_unless(BUILT_IN.loan))
    """The edition's, here so that a player's debt needs no state."""

    @property
    def due(self) -> int:
        """Interest is exact, and rounded up only here."""
        counted = self.ticks + max(0, self.ticks - self.terms.doubles_after)
        return self.principal - (-self.principal * counted * self.terms.percent // 100)

    def after(self, ticks: int) -> "Loan":
        """This loan so many ticks later."""
        return Loan(self.principal, self.ticks + ticks, self.terms)


@dataclass(frozen=True, slots=True)
class Bundle:
    """One side of a deal."""

    money: int = 0
    raw: int = 0
    goods: Goods = NO_GOODS
    companies: Companies = ()


@dataclass(frozen=True, slots=True)
class Terms:
    """A deal, as seen by whoever proposes it."""

    give: Bundle = Bundle()
    ask: Bundle = Bundle()

    @property
    def reversed(self) -> "Terms":
        return Terms(self.ask, self.give)

    @property
    def is_empty(self) -> bool:
        """Both sides are the same, in whatever order they list their companies."""
        give, ask = ((b.money, b.raw, b.goods, sorted(b.companies)) for b in (self.give, self.ask))
        return give == ask

    @property
    def is_sound(self) -> bool:
        """No amount is negative."""
        return all(min(side.money, side.raw, *side.goods) >= 0 for side in (self.give, self.ask))


@dataclass(frozen=True, slots=True)
class Proposal:
    """An offer or counter-offer that waits for its answer."""

    by: int
    to: int
    terms: Terms


@dataclass(frozen=True, slots=True)
class Player:
    cash: int = BUILT_IN.start_cash
    raw: int = 0
    goods: Goods = NO_GOODS
    companies: Companies = ()
    field: Field | None = None
    loan: Loan | None = None
    standing_offer: Terms | None = None
    bankrupt: bool = False

    def owned(self, kinds: tuple[Kind, ...]) -> list[Company]:
        return [company for company in self.companies if company.kind in kinds]

    @property
    def mines(self) -> list[Company]:
        return self.owned(MINES)

    @property
    def factories(self) -> list[Company]:
        return self.owned(FACTORIES)

    @property
    def stores(self) -> list[Company]:
        return self.owned(STORES)

    @property
    def is_monopolist(self) -> bool:
        """Owns a whole chain: a mine, a factory, and a store for that factory's goods."""
        return has_chain(self.companies)

    @property
    def tax(self) -> int:
        """What an audit would take now."""
        return self.cash // 2 if self.is_monopolist else 0

    @property
    def debt(self) -> int:
        return self.loan.due if self.loan else 0

    @property
    def net_worth(self) -> int:
        return self.cash + price_of(self.companies) - self.debt

    def has(self, bundle: Bundle) -> bool:
        return (
            self.cash >= bundle.money
            and self.raw >= bundle.raw
            and min(plus(self.goods, bundle.goods, -1)) >= 0
            and includes(self.companies, bundle.companies)
        )

    def after(self, terms: Terms) -> "Player":
        """This player once they have given and got what the terms say."""
        give, ask = terms.give, terms.ask
        return replace(
            self,
            cash=self.cash - give.money + ask.money,
            raw=self.raw - give.raw + ask.raw,
            goods=plus(plus(self.goods, give.goods, -1), ask.goods),
            companies=exchanged(self.companies, give.companies, ask.companies),
        )


@dataclass(frozen=True, slots=True)
class State:
    players: tuple[Player, ...]
    market: Companies
    target: int
    last_round: int
    round: int = 1
    turn: int = 0
    seat: int = 0
    """Whose turn it is."""
    tick_due: bool = False
    dealing: bool = False
    """The Club is this turn's field, and the turn goes on."""
    offers_made: int = 0
    proposal: Proposal | None = None
    over: bool = False
    edition: Edition = field(default=BUILT_IN, metadata=stored_unless(BUILT_IN))

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    def turns_left(self, seat: int) -> int:
        """The seat's turns, the present one included, if nobody reaches the target."""
        return self.last_round - self.round + (seat >= self.seat)

    def turns_to_repay(self, seat: int) -> int | None:
        """A borrower's turns before bankruptcy, the present one included. None if the game ends first."""
        loan = self.players[seat].loan
        if loan is None or self.over:
            return None
        turns = loan.terms.term - loan.ticks + (seat == self.seat and not self.tick_due)
        return turns if turns < self.turns_left(seat) else None

    def rivals_on(self, field: Field) -> list[int]:
        """The mover is left out: their own token leaves its field as it moves."""
        return [seat for seat, p in enumerate(self.players) if p.field is field and seat != self.seat]
