import pytest

from core.games.business_club.moves import Audit, Pass, Refusal
from core.games.business_club.state import Loan
from tests.core.games.business_club.positions import (
    BIG_MINE,
    CHAIN,
    GAME,
    MINE,
    play,
    position,
    refusal,
    seat,
)


def test_net_worth_is_cash_and_companies_less_the_sum_due():
    assert seat(30, owns=[MINE, BIG_MINE], raw=50, cars=50, loan=Loan(20, 2)).net_worth == 25


@pytest.mark.parametrize(("money", "actor"), [(196, None), (195, 0)])
def test_reaching_the_target_ends_the_game_with_the_round(money, actor):
    game = play(position(seat(money, owns=[MINE]), seat(), target=200), Pass())
    assert GAME.actor(game) == 1
    assert GAME.actor(play(game, Pass())) == actor


def test_an_audit_before_the_round_is_over_can_keep_the_game_going():
    assert GAME.actor(play(position(seat(200, owns=CHAIN), seat(), target=200), Pass(), Audit())) == 0


@pytest.mark.parametrize(("number", "actor"), [(39, 0), (40, None)])
def test_the_last_round_is_played_out(number, actor):
    assert GAME.actor(play(position(seat(), round=number, last_round=40), Pass(), Pass())) == actor


def test_a_bankruptcy_in_the_last_seat_closes_the_round():
    game = position(seat(200), seat(), seat(loan=Loan(1, 30)), target=200)
    assert GAME.actor(play(game, Pass(), Pass())) is None


def test_the_last_player_left_wins_at_once():
    game = play(position(seat(0), seat(150, loan=Loan(1, 30))), Pass())
    assert (GAME.actor(game), GAME.standings(game)) == (None, (1, 2))
    assert refusal(game, Pass()) is Refusal.NOT_NOW


@pytest.mark.parametrize(
    ("players", "places"),
    [
        pytest.param([seat(20), seat(8, owns=[BIG_MINE])], (2, 1), id="net worth"),
        pytest.param([seat(16, owns=[MINE], raw=9), seat(20)], (2, 1), id="then cash"),
        pytest.param([seat(38, owns=[MINE], loan=Loan(20, 2)), seat(20)], (2, 1), id="less debt"),
        pytest.param([seat(raw=3), seat(raw=1, cars=1, planes=2)], (2, 1), id="then stock"),
        pytest.param([seat(raw=2), seat(1), seat(cars=2)], (1, 3, 1), id="then shared"),
        pytest.param([seat(0, bankrupt=True), seat(0, loan=Loan(20, 30))], (2, 1), id="bankrupts last"),
    ],
)
def test_places(players, places):
    assert GAME.standings(position(*players)) == places
