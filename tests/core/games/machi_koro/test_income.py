"""The cards that ask nothing."""

import pytest

from core.games.machi_koro.data import Card as C
from core.games.machi_koro.data import Landmark as L
from core.games.machi_koro.moves import AddTwo, Pass, Roll
from core.games.machi_koro.state import Phase
from tests.core.games.machi_koro.positions import city, coins, position, roll

ONE = [L.TRAIN_STATION]
TWO = [*ONE, L.AMUSEMENT_PARK]
THREE = [*TWO, L.RADIO_TOWER]


@pytest.mark.parametrize(
    ("card", "dice", "pay"),
    [
        (C.WHEAT_FIELD, [1], 1),
        (C.RANCH, [2], 1),
        (C.CORN_FIELD, [3], 1),
        (C.CORN_FIELD, [4], 1),
        (C.FLOWER_ORCHARD, [4], 1),
        (C.FOREST, [5], 1),
        (C.VINEYARD, [3, 4], 3),
        (C.MINE, [4, 5], 5),
        (C.APPLE_ORCHARD, [4, 6], 3),
    ],
)
def test_each_blue_copy_pays_its_owner_on_anyones_roll(card, dice, pay):
    assert coins(roll(position(city(0, card), city(0, card, card)), *dice)) == [pay, 2 * pay]


@pytest.mark.parametrize(
    ("card", "beside", "dice", "pay"),
    [
        (C.GENERAL_STORE, [], [2], 2),
        (C.BAKERY, [], [2], 1),
        (C.BAKERY, [], [3], 1),
        (C.CONVENIENCE_STORE, [], [4], 3),
        (C.FLOWER_SHOP, [C.FLOWER_ORCHARD, C.FLOWER_ORCHARD, C.WHEAT_FIELD], [6], 2),
        (C.CHEESE_FACTORY, [C.RANCH, C.FOREST], [3, 4], 3),
        (C.FURNITURE_FACTORY, [C.FOREST, C.MINE, C.RANCH], [3, 5], 6),
        (C.WINERY, [C.VINEYARD, C.WHEAT_FIELD], [4, 5], 6),
        (C.FRUIT_MARKET, [C.WHEAT_FIELD, C.APPLE_ORCHARD, C.CORN_FIELD, C.VINEYARD], [5, 6], 8),
        (C.FOOD_WAREHOUSE, [C.CAFE, C.SUSHI_BAR, C.BAKERY], [6, 6], 4),
    ],
)
def test_each_green_copy_pays_only_on_its_owners_roll(card, beside, dice, pay):
    town = city(0, card, card, *beside)
    assert coins(roll(position(town, town), *dice)) == [2 * pay, 0]


@pytest.mark.parametrize(
    ("card", "dice", "charge"),
    [
        (C.CAFE, [3], 1),
        (C.PIZZA_JOINT, [3, 4], 1),
        (C.HAMBURGER_STAND, [3, 5], 1),
        (C.FAMILY_RESTAURANT, [4, 5], 2),
        (C.FAMILY_RESTAURANT, [4, 6], 2),
    ],
)
def test_each_red_copy_of_a_rival_charges_the_roller(card, dice, charge):
    assert coins(roll(position(city(9, card), city(0, card, card)), *dice)) == [9 - 2 * charge, 2 * charge]


def test_only_the_total_counts():
    assert coins(roll(position(city(0, C.WHEAT_FIELD, C.CONVENIENCE_STORE, C.FOREST)), 1, 4)) == [1, 0]


def test_red_cards_go_backwards_from_whoever_rolls():
    game = position(city(0, C.CAFE), city(2), city(0, C.CAFE), city(0, C.CAFE), seat=1)
    assert coins(roll(game, 3)) == [1, 0, 0, 1]


def test_the_sushi_bar_needs_its_owners_harbor():
    game = position(city(9, L.HARBOR), city(0, C.SUSHI_BAR, L.HARBOR), city(0, C.SUSHI_BAR), harbor=True)
    assert coins(roll(game, 1)) == [6, 3, 0]


def test_the_mackerel_boat_needs_its_owners_harbor():
    game = position(city(1, C.MACKEREL_BOAT), city(0, C.MACKEREL_BOAT, L.HARBOR), harbor=True)
    assert coins(roll(game, 3, 5)) == [1, 3]


def test_there_is_no_tuna_roll_without_a_boat_that_can_sail():
    assert roll(position(city(0, C.TUNA_BOAT), harbor=True), 6, 6).phase is Phase.BUILD


def test_the_tuna_roll_comes_after_both_choices_and_triggers_nothing():
    town = city(0, C.TUNA_BOAT, C.RANCH, L.HARBOR, L.RADIO_TOWER, L.AMUSEMENT_PARK)
    game = roll(position(town, harbor=True), 5, 6, then=[Pass(), AddTwo(), Roll((1, 1)), Pass()])
    assert (coins(game), game.seat) == ([2, 0], 1)


@pytest.mark.parametrize(("card", "die", "pay"), [(C.GENERAL_STORE, 2, 2), (C.CORN_FIELD, 3, 1)])
def test_small_town_cards_stop_at_two_landmarks_and_city_hall_is_not_one(card, die, pay):
    assert coins(roll(position(city(1, card, *ONE), harbor=True), die)) == [1 + pay, 0]
    assert coins(roll(position(city(1, card, *TWO), harbor=True), die)) == [1, 0]


def test_a_corn_field_counts_its_owners_landmarks_not_the_rollers():
    game = position(city(0, *TWO), city(0, C.CORN_FIELD), city(0, C.CORN_FIELD, *TWO))
    assert coins(roll(game, 3)) == [0, 1, 0]


@pytest.mark.parametrize(("landmarks", "after"), [(ONE, [9, 0]), (TWO, [4, 5])])
def test_the_french_restaurant_charges_a_roller_with_two_landmarks(landmarks, after):
    assert coins(roll(position(city(9, *landmarks), city(0, C.FRENCH_RESTAURANT)), 5)) == after


def test_the_members_club_takes_everything_from_a_roller_with_three_landmarks():
    assert coins(roll(position(city(70, *TWO), city(0, C.MEMBERS_CLUB)), 6, 6)) == [70, 0]
    assert coins(roll(position(city(70, *THREE), city(0, C.MEMBERS_CLUB)), 6, 6, then=[Pass()])) == [0, 70]


def test_the_soda_plant_counts_cups_in_all_cities():
    game = position(city(0, C.SODA_BOTTLING_PLANT, C.CAFE), city(0, C.CAFE, C.PIZZA_JOINT, C.BAKERY))
    assert coins(roll(game, 5, 6)) == [3, 0]


@pytest.mark.parametrize("die", [5, 6])
def test_each_loan_office_pays_the_bank_on_its_owners_roll(die):
    game = position(city(9, C.LOAN_OFFICE, C.LOAN_OFFICE), city(9, C.LOAN_OFFICE))
    assert coins(roll(game, die)) == [5, 9]


def test_the_loan_office_comes_after_red_and_before_other_green():
    game = position(city(5, C.LOAN_OFFICE, *TWO), city(0, C.FRENCH_RESTAURANT))
    assert coins(roll(game, 5)) == [0, 5]
    assert coins(roll(position(city(0, C.LOAN_OFFICE, C.FLOWER_SHOP, C.FLOWER_ORCHARD)), 6)) == [1, 0]


def test_the_publisher_charges_per_cup_and_shop_but_not_for_the_mall():
    rival = city(9, C.CAFE, C.BAKERY, C.BAKERY, C.RANCH, L.SHOPPING_MALL)
    game = position(city(0, C.PUBLISHER, C.BAKERY), rival, city(1, C.CAFE, C.CAFE))
    assert coins(roll(game, 3, 4)) == [4, 6, 0]


def test_purple_comes_after_blue():
    assert coins(roll(position(city(0, C.TAX_OFFICE), city(5, C.MINE)), 4, 5)) == [5, 5]


def test_the_tech_startup_takes_the_investment_from_each_rival_and_keeps_it():
    game = roll(position(city(0, C.TECH_STARTUP, invested=3), city(5), city(2)), 4, 6)
    assert (coins(game), game.city.invested) == ([5, 2, 0], 3)


def test_the_park_adds_nothing_to_an_even_share_and_leaves_investments_alone():
    game = roll(position(city(1, C.PARK), city(7, C.TECH_STARTUP, invested=5)), 6, 6)
    assert (coins(game), game.cities[1].invested) == ([4, 4], 5)


@pytest.mark.parametrize(
    ("cards", "die", "pay"),
    [([C.BAKERY] * 2, 2, 4), ([C.GENERAL_STORE], 2, 3), ([C.RANCH], 2, 1), ([C.FLOWER_SHOP], 6, 0)],
)
def test_the_mall_adds_one_to_each_shop_that_pays(cards, die, pay):
    assert coins(roll(position(city(0, L.SHOPPING_MALL, *cards)), die)) == [pay, 0]


def test_the_mall_adds_nothing_to_a_cup_that_charges_nothing():
    assert coins(roll(position(city(9), city(0, L.SHOPPING_MALL, C.SUSHI_BAR)), 1)) == [9, 0]


@pytest.mark.parametrize(
    ("card", "die"), [(C.RANCH, 2), (C.BAKERY, 2), (C.LOAN_OFFICE, 5), (C.DEMOLITION_COMPANY, 4)]
)
def test_a_closed_copy_reopens_instead_of_firing(card, die):
    game = roll(position(city(5, *ONE, closed=[card])), die)
    assert (game.city, game.phase) == (city(5, *ONE, card), Phase.BUILD)


def test_closed_copies_reopen_only_on_a_roll_that_would_fire_their_colour():
    town = city(5, closed=[C.CORN_FIELD, C.BAKERY, C.CAFE, C.FOREST])
    assert roll(position(town, town), 3).cities == (
        city(5, C.CORN_FIELD, C.BAKERY, closed=[C.CAFE, C.FOREST]),
        city(5, C.CORN_FIELD, C.CAFE, closed=[C.BAKERY, C.FOREST]),
    )


def test_a_closed_copy_reopens_even_if_its_condition_is_unmet():
    assert roll(position(city(1, closed=[C.MACKEREL_BOAT])), 3, 5).city == city(1, C.MACKEREL_BOAT)


def test_a_closed_copy_still_counts_as_an_icon():
    assert coins(roll(position(city(0, C.CHEESE_FACTORY, closed=[C.RANCH])), 3, 4)) == [3, 0]
