import pytest

from core.games.business_club.data import Field
from core.games.business_club.moves import Borrow, Pass, Refusal, Repay, Tick
from core.games.business_club.state import Loan
from core.games.protocol import BANK
from tests.core.games.business_club.positions import (
    GAME,
    MINE,
    mover_after,
    offered,
    play,
    position,
    refusal,
    seat,
)


@pytest.mark.parametrize("amount", [1, 20])
def test_a_loan_is_paid_out_at_once(amount):
    assert mover_after(position(seat(0)), Borrow(amount)) == seat(amount, loan=Loan(amount), on=Field.BANK)


@pytest.mark.parametrize("amount", [-1, 0, 21])
def test_a_loan_is_1_to_20(amount):
    assert refusal(position(seat()), Borrow(amount)) is Refusal.BAD_AMOUNT


def test_one_loan_at_a_time():
    assert refusal(position(seat(loan=Loan(5, 2))), Borrow(5)) is Refusal.HAS_LOAN


def test_there_is_nothing_to_repay_without_a_loan():
    assert refusal(position(seat()), Repay()) is Refusal.NO_LOAN


def test_a_loan_is_repaid_in_full_or_not_at_all():
    game = position(seat(21, loan=Loan(20, 2)))
    assert refusal(game, Repay()) is Refusal.NO_CASH
    assert not offered(game, Repay | Borrow)


def test_the_borrowers_turn_opens_with_the_banks_tick():
    game, _ = GAME.apply(play(position(seat()), Borrow(20)), Pass())
    assert (GAME.actor(game), GAME.default(game), refusal(game, Pass())) == (BANK, Tick(), Refusal.NOT_NOW)
    game = play(game, Tick())
    assert (GAME.actor(game), game.player.debt, game.player.cash) == (0, 21, 40)


def test_the_turn_after_borrowing_is_too_early_to_repay():
    assert refusal(play(position(seat()), Borrow(20), Pass()), Repay()) is Refusal.NO_STAYING


@pytest.mark.parametrize(
    ("amount", "tick", "due"),
    [(20, 2, 22), (20, 20, 40), (20, 21, 42), (20, 30, 60), (7, 3, 9), (1, 20, 2), (1, 21, 3)],
)
def test_the_sum_due(amount, tick, due):
    game = play(position(seat(100)), Borrow(amount), *[Pass()] * (2 * tick - 1))
    assert mover_after(game, Repay()) == seat(100 + amount - due, on=Field.BANK)


def test_tick_31_takes_everything_even_from_a_player_who_could_have_paid():
    debtor = seat(90, raw=3, cars=4, owns=[MINE], on=Field.CRISIS, loan=Loan(20, 30))
    game = play(position(seat(), debtor, seat()), Pass())
    assert (game.players[1], game.market) == (seat(0, bankrupt=True), (MINE,))
    assert (GAME.is_out(game, 1), GAME.actor(game)) == (True, 2)


def test_a_bankrupt_gets_no_more_turns():
    game = play(position(seat(bankrupt=True), seat(), seat(), seat=2), Pass())
    assert (GAME.actor(game), game.round) == (1, 2)


@pytest.mark.parametrize(("money", "tick", "move"), [(60, 30, Repay()), (59, 30, Pass()), (60, 29, Pass())])
def test_a_player_out_of_time_repays_only_after_tick_30_and_if_they_can(money, tick, move):
    assert GAME.default(position(seat(money, loan=Loan(20, tick)))) == move
