"""From the end of income to the end of the turn, and of the game."""

import pytest

from core.games.machi_koro.data import Card as C
from core.games.machi_koro.data import Landmark as L
from core.games.machi_koro.moves import Build, Erect, Invest, Pass, Refusal
from tests.core.games.machi_koro.positions import GAME, building, city, coins, play, position, refusal, roll

THREE = [L.SHOPPING_MALL, L.AMUSEMENT_PARK, L.RADIO_TOWER]


def test_one_establishment_or_one_landmark_or_nothing_ends_the_turn():
    game = building(city(10), market=[C.MINE, C.MINE])
    after = [play(game, move) for move in (Build(C.MINE), Erect(L.SHOPPING_MALL), Pass())]
    assert [state.cities[0] for state in after] == [city(4, C.MINE), city(0, L.SHOPPING_MALL), city(10)]
    assert [(state.seat, state.market[C.MINE]) for state in after] == [(1, 1), (1, 2), (1, 2)]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (Build(C.TV_STATION), Refusal.NO_COINS),
        (Build(C.RANCH), Refusal.SOLD_OUT),
        (Build(C.STADIUM), Refusal.ONE_PURPLE),
        (Erect(L.SHOPPING_MALL), Refusal.NO_COINS),
        (Erect(L.TRAIN_STATION), Refusal.BUILT_ALREADY),
        (Erect(L.HARBOR), Refusal.NO_SUCH_LANDMARK),
        (Erect(L.CITY_HALL), Refusal.NO_SUCH_LANDMARK),
    ],
)
def test_what_cannot_be_built(move, why):
    game = building(city(6, C.STADIUM, L.TRAIN_STATION), market=[C.STADIUM, C.TV_STATION])
    assert (refusal(game, move), GAME.moves(game)) == (why, [Pass()])


def test_the_loan_office_pays_five_when_built():
    assert coins(play(building(city(0), market=[C.LOAN_OFFICE]), Build(C.LOAN_OFFICE))) == [5, 0]


def test_city_hall_gives_a_coin_to_a_roller_left_with_none_in_time_to_spend_it():
    game = roll(position(city(1), city(0, C.CAFE), city(0), market=[C.RANCH], harbor=True), 3)
    assert (coins(game), refusal(game, Build(C.RANCH))) == ([1, 1, 0], None)


def test_city_hall_needs_an_empty_purse_and_the_harbor_set():
    assert coins(roll(position(city(1), harbor=True), 3)) == [1, 0]
    assert coins(roll(position(city(0), harbor=False), 3)) == [0, 0]


@pytest.mark.parametrize(("move", "left"), [(Pass(), 12), (Build(C.GENERAL_STORE), 2), (Erect(L.HARBOR), 0)])
def test_the_airport_pays_only_if_nothing_was_built_not_even_a_free_card(move, left):
    assert coins(play(building(city(2, L.AIRPORT), market=[C.GENERAL_STORE], harbor=True), move)) == [left, 0]


def test_investing_comes_after_the_airport_and_is_not_building():
    game = play(building(city(0, L.AIRPORT, C.TECH_STARTUP), harbor=True), Pass(), Invest())
    assert (game.cities[0], game.seat) == (city(9, L.AIRPORT, C.TECH_STARTUP, invested=1), 1)


def test_investing_is_optional_and_open_on_the_turn_the_startup_is_built():
    game = play(building(city(2), market=[C.TECH_STARTUP]), Build(C.TECH_STARTUP))
    assert GAME.moves(game) == [Pass(), Invest()]
    assert play(game, Pass()).cities[0] == city(1, C.TECH_STARTUP)


def test_nobody_is_asked_to_invest_without_a_coin():
    assert play(building(city(0, C.TECH_STARTUP)), Pass()).seat == 1


def test_investing_comes_before_the_extra_turn():
    game = roll(position(city(1, C.TECH_STARTUP, L.AMUSEMENT_PARK)), 1, 1, then=[Pass(), Invest()])
    assert (game.seat, game.city.invested, GAME.turn(game)) == (0, 1, 1)


def test_the_last_landmark_wins_at_once():
    game = play(
        building(city(5, C.TECH_STARTUP, *THREE), city(99, *THREE), again=True), Erect(L.TRAIN_STATION)
    )
    assert (GAME.actor(game), GAME.standings(game)) == (None, (1, 2))


def test_with_the_harbor_set_it_takes_six_landmarks():
    game = play(building(city(30, L.TRAIN_STATION, *THREE), harbor=True), Erect(L.HARBOR))
    assert GAME.actor(game) is not None
    game = play(building(city(30, L.TRAIN_STATION, L.HARBOR, *THREE), harbor=True), Erect(L.AIRPORT))
    assert GAME.actor(game) is None


def test_places_go_by_landmarks_then_their_cost_then_coins():
    towns = [city(9, L.TRAIN_STATION), city(0, L.RADIO_TOWER), city(1, L.RADIO_TOWER)]
    assert GAME.standings(position(*towns, city(0, L.TRAIN_STATION, L.SHOPPING_MALL))) == (4, 3, 2, 1)


@pytest.mark.parametrize(("number", "seat", "over"), [(199, 1, False), (200, 0, False), (200, 1, True)])
def test_a_game_that_nobody_has_won_ends_after_200_rounds(number, seat, over):
    assert (GAME.actor(play(building(city(), round=number, seat=seat), Pass())) is None) == over
