import pytest

from core.games.business_club.data import Field
from core.games.business_club.moves import (
    Assessment,
    Audit,
    Borrow,
    Crisis,
    Extract,
    Pass,
    Produce,
    Refusal,
    Sell,
    Tick,
    Trade,
)
from tests.core.games.business_club.positions import (
    CAR_FACTORY,
    CAR_SHOP,
    CHAIN,
    GAME,
    MINE,
    member,
    mover_after,
    offered,
    play,
    position,
    refusal,
    seat,
)

VISITS = [
    (Field.MARKET, Trade(sell=(MINE,))),
    (Field.EXTRACTION, Extract(MINE)),
    (Field.PRODUCTION, Produce(CAR_FACTORY, 1)),
    (Field.SALES, Sell(CAR_SHOP, (1, 0, 0))),
    (Field.BANK, Borrow(1)),
    (Field.CRISIS, Crisis()),
    (Field.ASSESSMENT, Assessment()),
    (Field.AUDIT, Audit()),
]


@pytest.mark.parametrize(("field", "move"), VISITS)
def test_a_visit_moves_the_token_and_ends_the_turn_even_if_a_rival_is_there(field, move):
    game = play(position(seat(owns=CHAIN, raw=1, cars=1), seat(on=field)), move)
    assert (game.players[0].field, GAME.actor(game)) == (field, 1)


@pytest.mark.parametrize(("field", "move"), VISITS)
def test_nobody_stays_on_a_field(field, move):
    game = position(seat(owns=CHAIN, raw=1, cars=1, on=field))
    assert refusal(game, move) is Refusal.NO_STAYING
    assert not offered(game, type(move))


def test_passing_goes_to_the_club_or_stays_there():
    assert mover_after(position(seat(on=Field.BANK)), Pass()) == member()
    assert mover_after(position(member()), Pass()) == member()


def test_visits_that_could_do_nothing_are_not_offered():
    kinds = {type(move) for move in GAME.moves(position(seat(0), market=[MINE]))}
    assert kinds == {Pass, Borrow, Crisis, Assessment, Audit}


def test_a_round_is_one_turn_each():
    game = play(position(seat(), seat(), seat()), Pass(), Pass())
    assert (game.round, GAME.actor(game)) == (1, 2)
    game = play(game, Pass())
    assert (game.round, GAME.actor(game)) == (2, 0)


def test_a_player_out_of_time_passes():
    assert GAME.default(position(seat(owns=CHAIN))) == Pass()


def test_there_is_no_tick_without_a_loan():
    assert refusal(position(seat()), Tick()) is Refusal.NOT_NOW
