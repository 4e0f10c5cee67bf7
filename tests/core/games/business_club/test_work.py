"""Extraction, production and sales."""

import pytest

from core.games.business_club.data import Field
from core.games.business_club.moves import Extract, Produce, Refusal, Sell
from tests.core.games.business_club.positions import (
    BIG_MINE,
    CAR_FACTORY,
    CAR_SHOP,
    MINE,
    PLANE_FACTORY,
    PLANE_SHOP,
    SUPERMARKET,
    mover_after,
    offered,
    position,
    refusal,
    seat,
)


@pytest.mark.parametrize(("mine", "raw"), [(MINE, 13), (BIG_MINE, 23)])
def test_extraction_gives_the_volume_of_one_chosen_mine(mine, raw):
    assert mover_after(position(seat(raw=3, owns=[MINE, BIG_MINE])), Extract(mine)).raw == raw


@pytest.mark.parametrize(
    ("run", "raw", "goods"),
    [
        (Produce(CAR_FACTORY, 10), 10, (10, 0, 0)),
        (Produce(PLANE_FACTORY, 15), 5, (0, 0, 15)),
        (Produce(PLANE_FACTORY, 1), 19, (0, 0, 1)),
    ],
)
def test_a_factory_turns_raw_material_into_its_goods_one_for_one(run, raw, goods):
    player = mover_after(position(seat(raw=20, owns=[CAR_FACTORY, PLANE_FACTORY])), run)
    assert (player.raw, player.goods) == (raw, goods)


@pytest.mark.parametrize(("raw", "amount"), [(20, 11), (5, 6), (5, 0), (5, -1)])
def test_production_is_bounded_by_volume_and_raw_material(raw, amount):
    game = position(seat(raw=raw, owns=[CAR_FACTORY]))
    assert refusal(game, Produce(CAR_FACTORY, amount)) is Refusal.BAD_AMOUNT


@pytest.mark.parametrize("amount", [1, 10])
def test_a_shop_turns_its_goods_into_money_one_for_one(amount):
    game = position(seat(0, cars=12, owns=[CAR_SHOP]))
    after = seat(amount, cars=12 - amount, owns=[CAR_SHOP], on=Field.SALES)
    assert mover_after(game, Sell(CAR_SHOP, (amount, 0, 0))) == after


def test_a_shop_sells_no_other_industrys_goods():
    game = position(seat(cars=5, planes=5, owns=[CAR_SHOP]))
    assert refusal(game, Sell(CAR_SHOP, (5, 0, 1))) is Refusal.NO_GOODS


def test_a_supermarket_sells_any_mix():
    game = position(seat(0, cars=6, computers=6, planes=6, owns=[SUPERMARKET]))
    player = mover_after(game, Sell(SUPERMARKET, (4, 5, 6)))
    assert (player.cash, player.goods) == (15, (2, 1, 0))


@pytest.mark.parametrize("goods", [(10, 0, 6), (0, 1, 0), (11, 0, 0), (0, 0, 0), (5, -1, 0)])
def test_a_sale_is_bounded_by_volume_and_stock(goods):
    game = position(seat(cars=10, planes=10, owns=[SUPERMARKET]))
    assert refusal(game, Sell(SUPERMARKET, goods)) is Refusal.BAD_AMOUNT


@pytest.mark.parametrize("move", [Extract(BIG_MINE), Produce(PLANE_FACTORY, 1), Sell(SUPERMARKET, (1, 0, 0))])
def test_only_own_companies_work(move):
    rival = seat(owns=[BIG_MINE, PLANE_FACTORY, SUPERMARKET])
    game = position(seat(raw=1, cars=1, owns=[MINE, CAR_FACTORY, CAR_SHOP]), rival)
    assert refusal(game, move) is Refusal.NOT_OWNED


@pytest.mark.parametrize(
    ("player", "move", "why"),
    [
        (seat(), Extract(MINE), Refusal.NO_MINE),
        (seat(raw=1), Produce(CAR_FACTORY, 1), Refusal.NO_FACTORY),
        (seat(owns=[CAR_FACTORY]), Produce(CAR_FACTORY, 1), Refusal.NO_RAW),
        (seat(cars=1), Sell(CAR_SHOP, (1, 0, 0)), Refusal.NO_STORE),
        (seat(cars=1, owns=[PLANE_SHOP]), Sell(PLANE_SHOP, (1, 0, 0)), Refusal.NO_GOODS),
    ],
)
def test_a_field_with_nothing_to_do_is_closed(player, move, why):
    assert refusal(position(player), move) is why
    assert not offered(position(player), type(move))


def test_the_most_is_offered_first():
    game = position(seat(raw=7, cars=30, owns=[MINE, BIG_MINE, CAR_FACTORY, CAR_SHOP, SUPERMARKET]))
    firsts = [offered(game, kind)[0] for kind in (Extract, Produce, Sell)]
    assert firsts == [Extract(BIG_MINE), Produce(CAR_FACTORY, 7), Sell(SUPERMARKET, (15, 0, 0))]
