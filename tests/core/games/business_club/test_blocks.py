"""Crisis and the environmental assessment."""

import pytest

from core.games.business_club.data import Field
from core.games.business_club.moves import Extract, Pass, Produce, Refusal, Sell
from tests.core.games.business_club.positions import (
    CAR_FACTORY,
    CAR_SHOP,
    CHAIN,
    MINE,
    offered,
    play,
    position,
    refusal,
    seat,
)

WORKER = seat(raw=5, cars=5, owns=CHAIN)
PRODUCE, SELL = Produce(CAR_FACTORY, 5), Sell(CAR_SHOP, (5, 0, 0))
BLOCKS = [(Field.CRISIS, SELL), (Field.ASSESSMENT, PRODUCE)]


def test_a_crisis_stops_sales_and_nothing_else():
    game = position(WORKER, seat(), seat(on=Field.CRISIS))
    assert [refusal(game, move) for move in (Extract(MINE), PRODUCE, SELL)] == [None, None, Refusal.CRISIS]
    assert not offered(game, Sell)


def test_an_assessment_stops_production_and_nothing_else():
    game = position(WORKER, seat(), seat(on=Field.ASSESSMENT))
    reasons = [refusal(game, move) for move in (Extract(MINE), PRODUCE, SELL)]
    assert reasons == [None, Refusal.ASSESSMENT, None]
    assert not offered(game, Produce)


@pytest.mark.parametrize(("field", "move"), BLOCKS)
def test_your_own_token_never_blocks_you_but_a_rivals_beside_it_does(field, move):
    blocker = seat(raw=5, cars=5, owns=CHAIN, on=field)
    assert refusal(position(blocker), move) is None
    assert refusal(position(blocker, seat(on=field)), move) is not None


@pytest.mark.parametrize(("field", "move"), BLOCKS)
def test_a_block_lifts_when_the_token_leaves(field, move):
    assert refusal(play(position(seat(on=field), WORKER), Pass()), move) is None
