"""The largest companies that a sum buys for some of the stages, for the rules of thumb."""

from functools import lru_cache

from core.games.business_club.data import FACTORIES, MINES, STORES_FOR, Company, Kind
from core.games.business_club.state import Companies, Goods, State, price_of

MINE, FACTORY, STORE = range(3)

Ladders = tuple[Companies, ...]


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


def reach(state: State) -> list[Ladders]:
    """What the mover owns or could buy, by industry, as a ladder for each stage."""
    return _reach(tuple(sorted((*state.market, *state.player.companies))))


@lru_cache(maxsize=256)
def _reach(companies: Companies) -> list[Ladders]:
    cheapest = sorted(companies, key=lambda company: (company.price, -company.volume))

    def ladder(kinds: tuple[Kind, ...]) -> Companies:
        rungs: list[Company] = []
        for company in cheapest:
            if company.kind in kinds and (not rungs or company.volume > rungs[-1].volume):
                rungs.append(company)
        return tuple(rungs)

    mines = ladder(MINES)
    return [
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
