import pytest

from core.games.business_club.moves import Refusal, Trade
from tests.core.games.business_club.positions import (
    BIG_MINE,
    CAR_FACTORY,
    CHAIN,
    MINE,
    mover_after,
    offered,
    play,
    position,
    refusal,
    seat,
)


def test_any_number_of_companies_is_bought_in_one_visit():
    game = play(position(seat(20), market=[*CHAIN, BIG_MINE]), Trade(buy=CHAIN))
    assert (game.players[0].cash, set(game.players[0].companies), game.market) == (8, {*CHAIN}, (BIG_MINE,))


def test_a_company_resells_at_its_price():
    game = play(position(seat(0, owns=[BIG_MINE])), Trade(sell=(BIG_MINE,)))
    assert (game.players[0].cash, game.players[0].companies, game.market) == (13, (), (BIG_MINE,))


def test_a_sale_pays_for_a_purchase_in_the_same_visit():
    player = mover_after(position(seat(9, owns=[MINE]), market=[BIG_MINE]), Trade((BIG_MINE,), (MINE,)))
    assert (player.cash, player.companies) == (0, (BIG_MINE,))


def test_buying_one_twin_leaves_the_other():
    assert play(position(seat(), market=[MINE, MINE]), Trade(buy=(MINE,))).market == (MINE,)


@pytest.mark.parametrize(
    ("basket", "why"),
    [
        (Trade(buy=(BIG_MINE,), sell=(MINE,)), Refusal.NO_CASH),
        (Trade(buy=(CAR_FACTORY,)), Refusal.NOT_FOR_SALE),
        (Trade(buy=(MINE, MINE)), Refusal.NOT_FOR_SALE),
        (Trade(sell=(CAR_FACTORY,)), Refusal.NOT_OWNED),
        (Trade(sell=(MINE, MINE)), Refusal.NOT_OWNED),
        (Trade(), Refusal.EMPTY_BASKET),
        (Trade(buy=(MINE,), sell=(MINE,)), Refusal.EMPTY_BASKET),
    ],
)
def test_a_bad_basket_is_refused(basket, why):
    game = position(seat(8, owns=[MINE]), seat(owns=[CAR_FACTORY]), market=[MINE, BIG_MINE])
    assert refusal(game, basket) is why


def test_a_whole_chain_is_offered_to_whoever_can_afford_it():
    assert any({*basket.buy} == {*CHAIN} for basket in offered(position(seat(12), market=CHAIN), Trade))
    assert all(len(basket.buy) < 3 for basket in offered(position(seat(11), market=CHAIN), Trade))
