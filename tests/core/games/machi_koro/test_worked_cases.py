from core.games.machi_koro.data import Card as C
from core.games.machi_koro.data import Landmark as L
from core.games.machi_koro.moves import Pass, Renovate, Roll, Target
from tests.core.games.machi_koro.positions import GAME, city, coins, position, roll


def test_a_cafe_gets_nothing_from_an_empty_purse_and_the_bakery_pays_afterwards():
    assert coins(roll(position(city(0, C.BAKERY), city(0, C.CAFE)), 3)) == [1, 0]


def test_cafes_are_paid_against_the_order_of_play():
    game = position(city(3, C.BAKERY), city(0, C.CAFE, C.CAFE), city(0, C.CAFE, C.CAFE))
    assert coins(roll(game, 3)) == [1, 1, 2]


def test_blue_pays_everyone_and_green_the_roller():
    game = position(city(1, C.RANCH, C.RANCH, C.BAKERY), city(0, C.RANCH, C.BAKERY))
    assert coins(roll(game, 2)) == [4, 1]


def test_cheese_factories_count_own_cows():
    game = position(city(0, *[C.RANCH] * 3, *[C.CHEESE_FACTORY] * 2), city(0, C.RANCH, C.RANCH))
    assert coins(roll(game, 3, 4)) == [18, 0]


def test_the_mall_adds_to_each_restaurant():
    game = position(city(10), city(0, L.SHOPPING_MALL, C.FAMILY_RESTAURANT, C.FAMILY_RESTAURANT))
    assert coins(roll(game, 4, 5)) == [4, 6]


def test_only_the_rollers_stadium_fires():
    assert coins(roll(position(city(1, C.STADIUM), city(5, C.STADIUM), city(1)), 6)) == [4, 3, 0]


def test_stadium_then_tv_station():
    game = position(city(0, C.STADIUM, C.TV_STATION), city(6), city(3))
    assert coins(roll(game, 6, then=[Target(1)])) == [8, 0, 1]


def test_tuna_boats_share_one_roll():
    fleets = [city(0, L.HARBOR, *[C.TUNA_BOAT] * 2), city(0, L.HARBOR, C.TUNA_BOAT), city(0, C.TUNA_BOAT)]
    assert coins(roll(position(*fleets, harbor=True), 6, 6, then=[Pass(), Roll((3, 4))])) == [14, 7, 0]


def test_city_hall_then_airport():
    game = roll(position(city(0, L.AIRPORT), harbor=True), 5, then=[Pass()])
    assert (coins(game), game.seat, GAME.turn(game)) == ([11, 0], 1, 1)


def test_the_mall_adds_per_flower_shop_not_per_orchard():
    game = position(city(0, L.SHOPPING_MALL, C.FLOWER_SHOP, *[C.FLOWER_ORCHARD] * 3))
    assert coins(roll(game, 6)) == [4, 0]


def test_the_tax_office_halves_purses_of_ten_or_more():
    assert coins(roll(position(city(0, C.TAX_OFFICE), city(9), city(10), city(15)), 4, 4)) == [12, 9, 5, 8]


def test_the_loan_office_is_paid_before_forests_pay():
    assert coins(roll(position(city(1, C.LOAN_OFFICE, C.FOREST, C.FOREST)), 5)) == [2, 0]


def test_an_open_and_a_closed_winery_swap_states():
    game = roll(position(city(0, C.WINERY, C.VINEYARD, C.VINEYARD, closed=[C.WINERY])), 4, 5)
    assert game.cities == (city(12, C.WINERY, C.VINEYARD, C.VINEYARD, closed=[C.WINERY]), city(0))


def test_renovation_closes_every_bakery():
    game = position(
        city(0, C.BAKERY, C.RENOVATION_COMPANY), city(5, *[C.BAKERY] * 3), city(1, *[C.BAKERY] * 2)
    )
    game = roll(game, 4, 4, then=[Renovate(C.BAKERY)])
    assert coins(game) == [4, 2, 0]
    assert [town.closed for town in game.cities] == [{C.BAKERY: 1}, {C.BAKERY: 3}, {C.BAKERY: 2}]


def test_the_park_rounds_up():
    assert coins(roll(position(city(1, C.PARK), city(10), city(3)), 5, 6)) == [5, 5, 5]
