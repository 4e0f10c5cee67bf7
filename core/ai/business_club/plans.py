"""The moves that the networks weigh: the game's own candidates, with richer baskets for the Market."""

from collections.abc import Iterator
from functools import lru_cache

from core.ai.business_club.loans import is_worth_borrowing
from core.games.business_club.baskets import basket_for, budget
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import FACTORIES, MINES, STORES, STORES_FOR, Company, Field, Kind
from core.games.business_club.fields import why_closed
from core.games.business_club.moves import Move, Pass, Trade
from core.games.business_club.state import NO_GOODS, Companies, Goods, State, price_of

MINE, FACTORY, STORE = range(3)
CHAIN = (MINE, FACTORY, STORE)
# Two stages keep a business as busy as three do, and no audit touches it.
PAIRS = ((MINE, FACTORY), (MINE, STORE), (FACTORY, STORE))
SINGLES = ((MINE,), (FACTORY,), (STORE,))
_VISITS = [field for field in Field if field not in (Field.MARKET, Field.CLUB, Field.BANK)]

Ladders = tuple[Companies, ...]


def candidates(state: State) -> list[Move]:
    """Every way to spend a turn but dealing."""
    found: list[Move] = [Pass()]
    if state.player.loan or is_worth_borrowing(state.edition.loan):
        found += moves_on(state, Field.BANK)[::2]
    for field in _VISITS:
        found += moves_on(state, field)[: 1 if field is Field.EXTRACTION else 2]
    return found if why_closed(state, Field.MARKET) else [*found, *market_baskets(state)]


def market_baskets(state: State) -> list[Trade]:
    wanted = dict.fromkeys(tuple(sorted(companies)) for companies in _portfolios(state))
    wanted.pop(tuple(sorted(state.player.companies)), None)
    return [basket_for(state.player, companies) for companies in wanted]


def _portfolios(state: State) -> Iterator[Companies]:
    player, money = state.player, budget(state.player)
    dearest, industries = reach(state)
    mines = [company for company in dearest if company.kind in MINES]
    chain = outfit(industries, CHAIN, money, player.goods)
    if chain:
        yield chain
        if any(player.goods):
            yield outfit(industries, CHAIN, money, NO_GOODS)
        yield _parked(chain, money, dearest)
        yield _parked(chain, money, mines, dearest)
    for stages in PAIRS:
        if pair := outfit(industries, stages, money, player.goods):
            yield pair
            missing = _missing(stages)
            yield _parked(pair, money, [company for company in dearest if company.kind not in missing])
            if MINE in stages and price_of(pair[1:]) + price_of(mines) <= money:
                yield (*mines, *pair[1:])
    # With money for a large chain, a company on its own has nothing to offer.
    if not chain or price_of(chain) > money * 0.75:
        yield from filter(None, [outfit(industries, stages, money, player.goods) for stages in SINGLES])
    if player.loan:
        next_due = player.debt + player.loan.principal // 10 + 1
        yield outfit(industries, CHAIN, money - next_due, player.goods)


def outfit(industries: list[Ladders], stages: tuple[int, ...], money: int, stock: Goods) -> Companies:
    """The largest companies for these stages, in the industry that suits the goods in stock."""
    found: Companies = ()
    merit = (0, 0, 0, 0)
    for ladders, goods in zip(industries, stock, strict=True):
        companies, volume, total = _climb(tuple([ladders[stage] for stage in stages]), money)
        if companies:
            outlet = ladders[STORE][-1].volume if ladders[STORE] else 0
            score = (min(volume, outlet) + min(goods, outlet), total, outlet, -price_of(companies))
            if not found or score > merit:
                found, merit = companies, score
    return found


def _missing(stages: tuple[int, ...]) -> tuple[Kind, ...]:
    return MINES if MINE not in stages else FACTORIES if FACTORY not in stages else STORES


def reach(state: State) -> tuple[list[Company], list[Ladders]]:
    """What the mover owns or could buy: from the dearest down, and by industry as a ladder for each stage."""
    return _reach(tuple(sorted((*state.market, *state.player.companies))))


@lru_cache(maxsize=256)
def _reach(companies: Companies) -> tuple[list[Company], list[Ladders]]:
    cheapest = sorted(companies, key=lambda company: (company.price, -company.volume))

    def ladder(kinds: tuple[Kind, ...]) -> Companies:
        rungs: list[Company] = []
        for company in cheapest:
            if company.kind in kinds and (not rungs or company.volume > rungs[-1].volume):
                rungs.append(company)
        return tuple(rungs)

    mines = ladder(MINES)
    return cheapest[::-1], [
        (mines, ladder((factory,)), ladder(stores))
        for factory, stores in zip(FACTORIES, STORES_FOR, strict=True)
    ]


def _climb(ladders: Ladders, money: int) -> tuple[Companies, int, int]:
    """One company from each ladder, with their least and their total volume."""
    # Money beyond the top rungs changes nothing, and would only crowd the cache.
    top = sum([ladder[-1].price for ladder in ladders if ladder])
    return _climb_with(ladders, min(money, top))


@lru_cache(maxsize=4096)
def _climb_with(ladders: Ladders, money: int) -> tuple[Companies, int, int]:
    if not all(ladders) or (money := money - sum(ladder[0].price for ladder in ladders)) < 0:
        return (), 0, 0
    rungs = [list(ladder) for ladder in ladders]
    while rising := [r for r in rungs if len(r) > 1 and r[1].price - r[0].price <= money]:
        smallest = min(rising, key=lambda r: r[0].volume)
        money -= smallest[1].price - smallest[0].price
        del smallest[0]
    volumes = [r[0].volume for r in rungs]
    return tuple(r[0] for r in rungs), min(volumes), sum(volumes)


def _parked(working: Companies, money: int, *shelves: list[Company]) -> Companies:
    """Spare cash put into more companies, where no audit reaches it and no rival can use them."""
    owned, money = list(working), money - price_of(working)
    for shelf in shelves:
        taken = owned.copy()
        for company in shelf:
            if company.price > money:
                continue
            if company in taken:
                taken.remove(company)
            else:
                owned.append(company)
                money -= company.price
    return tuple(owned)
