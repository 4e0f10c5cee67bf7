"""Positions that nobody has played: any holdings, loans and tokens, on Classic or a drawn market."""

from random import Random

from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import Field
from core.games.business_club.drawn_markets import SEEDS, draw_market
from core.games.business_club.edition import BUILT_IN
from core.games.business_club.state import Bundle, Loan, Player, State, Terms, goods_of, plus


def random_position(seed, edition=None):
    """Without an edition, odd seeds get a drawn market."""
    rng = Random(seed)
    edition = edition or (draw_market(rng.choice(SEEDS)) if seed % 2 else BUILT_IN)
    market = rng.sample(edition.companies, len(edition.companies))
    players = tuple(_player(rng, market, edition.loan) for _ in range(rng.choice((2, 2, 3, 5))))
    round, seat = rng.choice((5, 20, 33, 38, 39, 40)), rng.randrange(len(players))
    state = State(players, tuple(sorted(market)), 200, 40, round, seat=seat, edition=edition)
    GAME.check(state)
    return state


def _player(rng, market, terms):
    """Takes its companies off the market."""

    def some(most):
        return rng.choice((0, rng.randint(1, most), rng.randint(1, most)))

    if rng.random() < 0.08:
        return Player(rng.randint(3, 9))
    industry = rng.randrange(3)
    stages = ("mine", f"{('car', 'computer', 'plane')[industry]}_factory", "shop")
    companies = []
    for ending in (*rng.sample(stages, rng.randint(0, 3)), *[""] * rng.choice((0, 0, 1, 2))):
        if company := next((each for each in market if each.kind.endswith(ending)), None):
            market.remove(company)
            companies.append(company)
    goods = plus(goods_of(industry, some(50)), goods_of(rng.randrange(3), some(9) * (rng.random() < 0.3)))
    ticks = max(1, rng.choice((rng.randint(1, terms.term), terms.term - rng.choice((0, 0, 1, 2, 3, 4)))))
    loan = Loan(rng.randint(1, terms.most), ticks, terms) if rng.random() < 0.5 else None
    field, raw = rng.choice((*Field, Field.CLUB, Field.CLUB)), some(50)
    lot = rng.choice((Bundle(raw=raw), Bundle(goods=goods)))
    offer = Terms(lot, Bundle(rng.randint(1, 20))) if lot != Bundle() and field is Field.CLUB else None
    return Player(some(rng.choice((9, 25, 130))), raw, goods, tuple(sorted(companies)), field, loan, offer)
