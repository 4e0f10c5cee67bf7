"""Train Station, Radio Tower, Harbor and Amusement Park."""

from collections import Counter

import pytest

from core.games.machi_koro.data import Card as C
from core.games.machi_koro.data import Landmark as L
from core.games.machi_koro.moves import AddTwo, Demolish, Dice, Erect, Pass, Refusal, Reroll, Roll
from core.games.machi_koro.state import Phase
from core.games.protocol import CHANCE
from tests.core.games.machi_koro.positions import GAME, building, city, coins, play, position, refusal, roll


def test_without_the_station_one_fair_die_rolls_by_itself():
    game = play(building(city()), Pass())
    assert (GAME.actor(game), GAME.outcomes(game)) == (CHANCE, [(Roll((die,)), 1) for die in range(1, 7)])


def test_the_station_gives_a_choice_of_one_die_or_two():
    game = play(building(city(), city(0, L.TRAIN_STATION)), Pass())
    assert (GAME.moves(game), refusal(game, Dice(3))) == ([Dice(1), Dice(2)], Refusal.BAD_DICE)
    totals = Counter(
        sum(move.dice) for move, weight in GAME.outcomes(play(game, Dice(2))) for _ in range(weight)
    )
    assert [totals[total] for total in range(2, 13)] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]


@pytest.mark.parametrize("dice", [(), (0,), (7,), (1, 1)])
def test_impossible_dice_are_refused(dice):
    assert refusal(position(city()), Roll(dice)) is Refusal.BAD_DICE


def test_the_radio_tower_keeps_a_roll_or_voids_it_once():
    game = roll(position(city(0, L.RADIO_TOWER, C.WHEAT_FIELD, C.CONVENIENCE_STORE)), 1)
    assert coins(play(game, Pass())) == [1, 0]
    game = play(game, Reroll(), Roll((4,)))
    assert (coins(game), refusal(game, Reroll())) == ([3, 0], Refusal.NOT_NOW)


def test_a_reroll_uses_the_same_number_of_dice():
    game = roll(position(city(0, L.RADIO_TOWER, L.TRAIN_STATION)), 1, 2, then=[Reroll()])
    assert {len(move.dice) for move, _ in GAME.outcomes(game)} == {2}


@pytest.mark.parametrize(("first", "second", "next_seat"), [((2, 2), (1, 2), 1), ((1, 2), (2, 2), 0)])
def test_only_the_rerolls_doubles_count(first, second, next_seat):
    game = position(city(0, L.RADIO_TOWER, L.AMUSEMENT_PARK))
    assert roll(game, *first, then=[Reroll(), Roll(second), Pass()]).seat == next_seat


def test_the_harbor_may_add_two_to_ten_or_more():
    game = position(city(0, L.HARBOR, C.APPLE_ORCHARD, C.FRUIT_MARKET), harbor=True)
    assert coins(roll(game, 4, 6, then=[Pass()])) == [3, 0]
    assert coins(roll(game, 4, 6, then=[AddTwo()])) == [2, 0]
    assert refusal(roll(game, 4, 5), AddTwo()) is Refusal.NOT_NOW


def test_the_harbor_reaches_fourteen():
    game = position(city(1, L.HARBOR, C.TUNA_BOAT, C.FOOD_WAREHOUSE, C.CAFE), harbor=True)
    assert coins(roll(game, 6, 6, then=[AddTwo(), Roll((2, 3))])) == [6, 0]


def test_the_reroll_is_decided_before_the_harbor():
    game = roll(position(city(0, L.HARBOR, L.RADIO_TOWER), harbor=True), 4, 6)
    assert GAME.moves(game) == [Pass(), Reroll()]
    assert GAME.moves(play(game, Reroll(), Roll((5, 6)))) == [Pass(), AddTwo()]


def test_adding_two_keeps_doubles():
    game = position(city(0, L.HARBOR, L.AMUSEMENT_PARK), harbor=True)
    assert roll(game, 5, 5, then=[AddTwo(), Pass()]).seat == 0


def test_doubles_give_a_whole_new_turn_again_and_again():
    turn = [Dice(2), Roll((1, 2)), Reroll(), Roll((3, 3)), Pass()]
    game = position(city(0, L.TRAIN_STATION, L.AMUSEMENT_PARK, L.RADIO_TOWER), phase=Phase.DICE)
    game = play(game, *turn, *turn)
    assert (game.seat, game.phase, game.round, GAME.turn(game)) == (0, Phase.DICE, 1, 2)


def test_the_amusement_park_must_stand_when_the_doubles_are_rolled():
    assert roll(position(city(16)), 2, 2, then=[Erect(L.AMUSEMENT_PARK)]).seat == 1
    game = position(city(0, L.AMUSEMENT_PARK, C.DEMOLITION_COMPANY))
    assert roll(game, 2, 2, then=[Demolish(L.AMUSEMENT_PARK), Pass()]).seat == 0
