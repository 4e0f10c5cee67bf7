"""The cards that ask their owner something."""

import pytest

from core.games.machi_koro.data import Card as C
from core.games.machi_koro.data import Landmark as L
from core.games.machi_koro.moves import (
    Copy,
    Demolish,
    Exhibit,
    Give,
    Pass,
    Refusal,
    Renovate,
    Roll,
    Swap,
    Target,
)
from core.games.machi_koro.state import Phase
from tests.core.games.machi_koro.positions import GAME, city, coins, play, position, refusal, roll


def test_the_tv_station_takes_five_from_a_chosen_rival():
    game = roll(position(city(0, C.TV_STATION), city(9), city(7)), 6)
    assert coins(play(game, Target(2))) == [5, 9, 2]
    assert {refusal(game, move) for move in (Target(0), Target(3), Target(-1), Pass())} == {
        Refusal.BAD_CHOICE
    }


def test_stadium_then_tv_station_then_business_center():
    game = roll(position(city(0, C.BUSINESS_CENTER, C.TV_STATION, C.STADIUM), city(9)), 6)
    assert coins(game) == [2, 7]
    assert play(game, Target(1), Pass()).phase is Phase.BUILD


def test_the_business_center_swaps_one_card_and_the_new_one_does_not_fire():
    game = position(city(0, C.BUSINESS_CENTER, C.RANCH, C.FLOWER_ORCHARD), city(0, C.FLOWER_SHOP))
    game = roll(game, 6, then=[Swap(Copy(C.RANCH), 1, Copy(C.FLOWER_SHOP))])
    assert game.cities == (city(0, C.BUSINESS_CENTER, C.FLOWER_SHOP, C.FLOWER_ORCHARD), city(0, C.RANCH))


def test_a_swap_is_optional():
    game = position(city(0, C.BUSINESS_CENTER, C.RANCH), city(0, C.MINE))
    assert GAME.default(roll(game, 6)) == Pass()
    assert roll(game, 6, then=[Pass()]).cities == game.cities


@pytest.mark.parametrize(
    ("give", "seat", "take"),
    [(C.BUSINESS_CENTER, 1, C.MINE), (C.RANCH, 1, C.STADIUM), (C.MINE, 1, C.MINE), (C.RANCH, 0, C.RANCH)],
)
def test_a_swap_is_of_owned_non_purple_cards_with_a_rival(give, seat, take):
    game = roll(position(city(0, C.BUSINESS_CENTER, C.RANCH), city(0, C.MINE, C.STADIUM)), 6)
    assert refusal(game, Swap(Copy(give), seat, Copy(take))) is Refusal.BAD_CHOICE


def test_a_closed_card_stays_closed_when_it_changes_hands():
    game = position(city(0, C.BUSINESS_CENTER, closed=[C.WINERY]), city(0, C.MINE))
    game = roll(game, 6, then=[Swap(Copy(C.WINERY, closed=True), 1, Copy(C.MINE))])
    assert game.cities == (city(0, C.BUSINESS_CENTER, C.MINE), city(0, closed=[C.WINERY]))


def test_demolition_must_unbuild_a_standing_landmark_for_eight():
    game = roll(position(city(0, C.DEMOLITION_COMPANY, L.TRAIN_STATION, L.SHOPPING_MALL), harbor=True), 4)
    assert play(game, Demolish(L.SHOPPING_MALL)).city == city(8, C.DEMOLITION_COMPANY, L.TRAIN_STATION)
    assert all(refusal(game, move) for move in (Pass(), Demolish(L.AIRPORT), Demolish(L.CITY_HALL)))


def test_demolition_pays_nothing_without_a_landmark():
    game = roll(position(city(0, C.DEMOLITION_COMPANY)), 4)
    assert (coins(game), game.phase) == ([0, 0], Phase.BUILD)


def test_each_demolition_company_fires_while_landmarks_last():
    game = position(city(0, *[C.DEMOLITION_COMPANY] * 3, L.TRAIN_STATION, L.SHOPPING_MALL))
    game = roll(game, 4, then=[Demolish(L.TRAIN_STATION), Demolish(L.SHOPPING_MALL)])
    assert (coins(game), game.phase) == ([16, 0], Phase.BUILD)


def test_demolition_comes_before_blue_and_other_green():
    town = city(0, C.DEMOLITION_COMPANY, C.CORN_FIELD, C.CONVENIENCE_STORE, L.TRAIN_STATION, L.SHOPPING_MALL)
    assert coins(roll(position(town), 4, then=[Demolish(L.SHOPPING_MALL)])) == [8 + 1 + 3, 0]


def test_the_moving_company_must_give_a_non_purple_card_which_may_be_itself():
    game = roll(position(city(0, C.MOVING_COMPANY, C.STADIUM)), 4, 5)
    assert GAME.moves(game) == [Give(Copy(C.MOVING_COMPANY), 1)]
    assert refusal(game, Pass()) is refusal(game, Give(Copy(C.STADIUM), 1)) is Refusal.BAD_CHOICE
    game = play(game, Give(Copy(C.MOVING_COMPANY), 1))
    assert (game.cities, game.phase) == ((city(4, C.STADIUM), city(0, C.MOVING_COMPANY)), Phase.BUILD)


def test_a_gift_has_fired_for_the_giver_and_does_not_fire_for_the_taker():
    game = roll(position(city(0, C.MOVING_COMPANY, C.MINE)), 4, 5, then=[Give(Copy(C.MINE), 1)])
    assert game.cities == (city(9, C.MOVING_COMPANY), city(0, C.MINE))


def test_a_winery_fires_before_it_is_moved_and_arrives_closed():
    game = position(city(0, C.MOVING_COMPANY, C.WINERY, C.VINEYARD))
    game = roll(game, 4, 5, then=[Give(Copy(C.WINERY, closed=True), 1)])
    assert game.cities == (city(10, C.MOVING_COMPANY, C.VINEYARD), city(0, closed=[C.WINERY]))


def test_each_moving_company_fires_unless_given_away_before_its_turn():
    game = roll(position(city(0, C.MOVING_COMPANY, C.MOVING_COMPANY)), 4, 5)
    assert coins(play(game, *[Give(Copy(C.MOVING_COMPANY), 1)] * 2)) == [8, 0]
    game = play(game, Give(Copy(C.MOVING_COMPANY), 1, unfired=True))
    assert (game.city, game.phase) == (city(4, C.MOVING_COMPANY), Phase.BUILD)


def test_a_loan_office_received_brings_no_coins():
    game = position(city(0, C.MOVING_COMPANY, C.LOAN_OFFICE))
    assert coins(roll(game, 4, 6, then=[Give(Copy(C.LOAN_OFFICE), 1)])) == [4, 0]


def test_renovation_charges_only_for_copies_that_it_closed():
    game = position(city(0, C.RENOVATION_COMPANY), city(5, C.RANCH, closed=[C.RANCH]))
    assert roll(game, 3, 5, then=[Renovate(C.RANCH)]).cities[1] == city(4, closed=[C.RANCH, C.RANCH])


def test_renovation_must_name_a_non_purple_kind_even_one_that_nobody_owns():
    game = roll(position(city(0, C.RENOVATION_COMPANY), city(5, C.STADIUM)), 3, 5)
    assert refusal(game, Renovate(C.STADIUM)) is refusal(game, Pass()) is Refusal.BAD_CHOICE
    assert play(game, Renovate(C.MINE)).cities == game.cities


def test_the_tax_office_comes_before_renovation():
    game = position(city(0, C.RENOVATION_COMPANY, C.TAX_OFFICE), city(10, C.RANCH))
    assert coins(roll(game, 3, 5, then=[Renovate(C.RANCH)])) == [6, 4]


def test_the_exhibit_hall_fires_own_copies_of_one_kind_and_returns_to_the_market():
    game = position(city(0, C.EXHIBIT_HALL, C.MINE, C.MINE), city(0, C.MINE))
    game = roll(game, 4, 6, then=[Exhibit(C.MINE)])
    assert (game.cities, game.market) == ((city(10, C.MINE, C.MINE), city(0, C.MINE)), {C.EXHIBIT_HALL: 1})


def test_an_unused_exhibit_hall_stays():
    game = roll(position(city(0, C.EXHIBIT_HALL, C.MINE)), 4, 6, then=[Pass()])
    assert (game.city, game.market) == (city(0, C.EXHIBIT_HALL, C.MINE), {})


@pytest.mark.parametrize("card", [C.CAFE, C.STADIUM, C.MINE])
def test_only_an_own_blue_or_green_kind_is_exhibited(card):
    game = roll(position(city(0, C.EXHIBIT_HALL, C.CAFE, C.STADIUM), city(0, C.MINE)), 4, 6)
    assert refusal(game, Exhibit(card)) is Refusal.BAD_CHOICE


def test_the_exhibit_hall_treats_closed_copies_as_a_roll_would():
    game = roll(position(city(0, C.EXHIBIT_HALL, C.MINE, closed=[C.MINE])), 4, 6, then=[Exhibit(C.MINE)])
    assert game.city == city(5, C.MINE, C.MINE)


def test_an_exhibited_tuna_boat_rolls_for_its_owner_alone():
    game = position(
        city(0, C.EXHIBIT_HALL, C.TUNA_BOAT, L.HARBOR), city(0, C.TUNA_BOAT, L.HARBOR), harbor=True
    )
    assert coins(roll(game, 4, 6, then=[Pass(), Exhibit(C.TUNA_BOAT), Roll((2, 6))])) == [8, 0]


def test_an_exhibited_card_asks_its_own_question():
    game = position(city(0, C.EXHIBIT_HALL, C.DEMOLITION_COMPANY, L.TRAIN_STATION))
    game = roll(game, 4, 6, then=[Exhibit(C.DEMOLITION_COMPANY), Demolish(L.TRAIN_STATION)])
    assert game.city == city(8, C.DEMOLITION_COMPANY)


def test_the_tech_startup_comes_before_the_exhibit_hall():
    game = roll(position(city(0, C.EXHIBIT_HALL, C.TECH_STARTUP, C.MINE, invested=2), city(5)), 4, 6)
    assert (coins(game), GAME.moves(game)) == ([2, 3], [Pass(), Exhibit(C.MINE)])
