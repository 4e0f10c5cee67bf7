import pytest

from core.games.business_club.moves import Audit, Pass
from core.games.business_club.state import Loan
from tests.core.games.business_club.positions import (
    CAR_FACTORY,
    CAR_SHOP,
    CHAIN,
    MINE,
    PLANE_FACTORY,
    PLANE_SHOP,
    SUPERMARKET,
    cash,
    play,
    position,
    seat,
)


@pytest.mark.parametrize(
    ("companies", "left"),
    [
        ([MINE, CAR_FACTORY, CAR_SHOP], 15),
        ([MINE, PLANE_FACTORY, SUPERMARKET], 15),
        ([MINE, CAR_FACTORY, PLANE_FACTORY, PLANE_SHOP], 15),
        ([MINE, CAR_FACTORY, PLANE_SHOP], 30),
        ([CAR_FACTORY, CAR_SHOP], 30),
        ([MINE, SUPERMARKET], 30),
        ([MINE, CAR_FACTORY], 30),
    ],
)
def test_only_the_owner_of_a_whole_chain_pays_half(companies, left):
    assert cash(play(position(seat(20), seat(30, owns=companies)), Audit())) == [20, left]


def test_every_monopolist_pays_the_mover_too_and_the_tax_rounds_down():
    game = position(seat(21, owns=CHAIN), seat(1, owns=CHAIN), seat(40, owns=CHAIN))
    assert cash(play(game, Audit())) == [11, 1, 20]


def test_the_tax_is_taken_once_on_arrival():
    assert cash(play(position(seat(), seat(40, owns=CHAIN)), Audit(), Pass(), Pass())) == [20, 20]


def test_borrowed_cash_is_taxed_like_any_other():
    assert cash(play(position(seat(20, owns=CHAIN, loan=Loan(20))), Audit())) == [10, 20]
