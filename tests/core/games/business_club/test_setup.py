from collections import Counter

import pytest

from core.games.business_club.data import Field, Length
from core.games.business_club.state import Loan, Options
from tests.core.games.business_club.positions import GAME, MINE, member, position, seat, swap


def test_two_to_six_play():
    assert list(GAME.seats(Options())) == [2, 3, 4, 5, 6]


def test_everyone_starts_with_20_money_and_nothing_else():
    game = GAME.start(Options(), 3)
    assert game.players == (seat(20, owns=[], raw=0, on=None, loan=None),) * 3
    assert (GAME.actor(game), game.round) == (0, 1)


def test_all_38_companies_are_on_the_market():
    assert Counter(company.kind for company in GAME.start(Options(), 2).market) == {
        "mine": 8,
        "car_factory": 5,
        "computer_factory": 5,
        "plane_factory": 5,
        "car_shop": 4,
        "computer_shop": 4,
        "plane_shop": 4,
        "supermarket": 3,
    }


@pytest.mark.parametrize(
    ("length", "ending"), [(Length.QUICK, (100, 20)), (Length.STANDARD, (200, 40)), (Length.LONG, (400, 60))]
)
def test_the_length_sets_the_target_and_the_last_round(length, ending):
    game = GAME.start(Options(length), 2)
    assert (game.target, game.last_round) == ending
    GAME.check(game)


@pytest.mark.parametrize(
    ("game", "flaw"),
    [
        (position(*[seat()] * 7), "2 to 6"),
        (position(seat(), seat=2), "one of them"),
        (position(seat(), seat(bankrupt=True)), "still be in the game"),
        (position(seat(), tick_due=True), "no loan"),
        (position(member(), dealing=True), "negotiation"),
        (position(seat(), market=[MINE._replace(volume=0)]), "1 or more"),
        (position(seat(cars=-1)), "negative"),
        (position(seat(loan=Loan(21))), "a loan is"),
        (position(seat(loan=Loan(20, 31))), "a loan is"),
        (position(seat(on=Field.BANK, standing_offer=swap(give=1))), "standing offer"),
    ],
)
def test_an_impossible_position_is_turned_down_with_its_flaw(game, flaw):
    with pytest.raises(ValueError, match=flaw):
        GAME.check(game)
