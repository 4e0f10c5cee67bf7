from dataclasses import replace
from random import Random

import pytest

from core.ai.business_club import ROSTER
from core.games.business_club.data import COMPANIES, Company, Kind
from core.games.business_club.moves import Accept, Counter, Decline, Offer, Pass, Post, Take
from core.games.business_club.state import Bundle, Loan, Terms, goods_of
from tests.core.games.business_club.positions import member, play, position, seat, swap

MINE = Company(Kind.MINE, 12, 20)
FACTORY = Company(Kind.CAR_FACTORY, 13, 20)
SHOP = Company(Kind.CAR_SHOP, 13, 20)
CHAIN = (MINE, FACTORY, SHOP)

pytestmark = pytest.mark.parametrize("level", ["easy", "normal", "hard", "level1", "level3", "level6"])


def cars(amount):
    return Bundle(goods=goods_of(0, amount))


def table(*players, round=12, **rest):
    return position(*players, market=COMPANIES, round=round, **rest)


def decision(level, state):
    return ROSTER.opponents[level].decide(state, Random(0))


def answer(level, state, terms):
    return decision(level, play(state, Offer(1, terms)))


def test_takes_cheap_goods_and_names_a_price_for_dear_ones(level):
    state = table(seat(30, owns=CHAIN, cars=20), member(30, owns=CHAIN))
    assert answer(level, state, swap(cars(20), 5)) == Accept()
    counter = answer(level, state, swap(cars(20), 19))
    assert isinstance(counter, Counter)
    assert counter.terms.ask == cars(20)
    assert counter.terms.give.money < 15


def test_gives_nothing_away(level):
    state = table(seat(30, owns=CHAIN), member(30, owns=CHAIN, cars=20, raw=20))
    for wanted in (Bundle(1), Bundle(raw=1), cars(20), Bundle(companies=(SHOP,))):
        assert answer(level, state, swap(0, wanted)) != Accept()
    assert answer(level, state, swap(SHOP.price + 1, Bundle(companies=(SHOP,)))) != Accept()


def test_buys_no_stock_when_the_game_is_ending(level):
    late = table(seat(90, owns=CHAIN, raw=20), member(100, owns=CHAIN), round=40)
    assert answer(level, late, swap(Bundle(raw=20), 2)) != Accept()
    nearly_won = table(seat(158, owns=CHAIN, cars=20), member(100, owns=CHAIN))
    assert answer(level, nearly_won, swap(cars(20), 5)) != Accept()


def test_keeps_the_money_for_its_loan(level):
    state = table(seat(30, cars=20), member(58, owns=[SHOP], loan=Loan(20, 28)), round=30)
    assert answer(level, state, swap(cars(20), 5)) != Accept()


def test_comes_for_a_good_standing_offer_but_not_for_a_bad_one(level):
    def decides(price):
        seller = member(30, owns=CHAIN, cars=40, standing_offer=swap(cars(40), price))
        return decision(level, table(seat(45, owns=CHAIN), seller))

    assert decides(5) == Take(1)
    assert decides(40) != Take(1)


def test_posts_its_surplus_and_offers_it_to_whoever_is_there(level):
    seller = member(10, owns=[MINE, FACTORY], cars=200)
    state = table(seller, seat(60, owns=[FACTORY, SHOP]), dealing=True, round=30)
    post = decision(level, state)
    assert isinstance(post, Post)
    assert post.terms.give.goods[0] and post.terms.ask.money
    present = replace(state, players=(seller, member(60, owns=[FACTORY, SHOP])))
    assert isinstance(decision(level, present), Offer)


def test_leaves_no_stale_offer_standing(level):
    state = table(member(30, owns=CHAIN, cars=20, standing_offer=swap(cars(20), 1)), seat(0), dealing=True)
    assert decision(level, state) == Post(None)


def test_a_refused_offer_is_not_repeated(level):
    state = table(member(10, owns=[MINE], cars=200), member(60, owns=CHAIN), dealing=True, round=30)
    state = play(state, decision(level, state), Decline())
    assert isinstance(decision(level, state), Pass | Post)


def _some_of(player, rng):
    return Bundle(
        rng.randint(0, min(player.cash, 30)) * (rng.random() < 0.6),
        rng.randint(0, player.raw) * (rng.random() < 0.4),
        goods_of(0, rng.randint(0, player.goods[0]) * (rng.random() < 0.4)),
        tuple(company for company in player.companies if rng.random() < 0.15),
    )


def _plain_worth(player):
    """By the milker's own measure, not the opponent's."""
    return player.net_worth + player.raw / 3 + 2 * sum(player.goods) / 3


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow_unless(seed=0)
def test_cannot_be_milked_by_a_series_of_deals(level, seed):
    """The milker tries hundreds of deals and closes only those that profit it. Counters are taken too."""
    rng = Random(seed)
    start = state = table(member(40, owns=CHAIN, raw=40, cars=20), member(40, owns=CHAIN, raw=20, cars=20))
    for _ in range(300):
        milker, victim = state.players
        terms = Terms(_some_of(milker, rng), _some_of(victim, rng))
        if terms.give == terms.ask:
            continue
        offered = play(state, Offer(1, terms))
        reply = decision(level, offered)
        if reply != Decline():
            after = play(offered, reply) if reply == Accept() else play(offered, reply, Accept())
            if _plain_worth(after.players[0]) > _plain_worth(milker):
                state = replace(after, offers_made=0)
    before, after = start.players[1], state.players[1]
    # It may pay a little over the odds for goods that its own shop can sell.
    assert _plain_worth(after) > _plain_worth(before) - 3


def test_selling_and_buying_back_only_pays_the_opponent(level):
    state = start = table(member(80, owns=CHAIN), member(30, owns=CHAIN, cars=20))
    for _ in range(3):
        buying = (swap(price, cars(20)) for price in range(1, state.players[0].cash + 1))
        selling = (swap(cars(20), price) for price in range(20, -1, -1))
        for offers in (buying, selling):
            cheapest = next(terms for terms in offers if answer(level, state, terms) == Accept())
            state = replace(play(state, Offer(1, cheapest), Accept()), offers_made=0)
    assert state.players[1].goods == start.players[1].goods
    assert state.players[1].cash > start.players[1].cash
