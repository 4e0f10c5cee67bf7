from dataclasses import replace
from random import Random

import pytest

from core.ai.machi_koro.shopping import ShoppingList
from core.ai.machi_koro.yardsticks import YARDSTICKS
from core.games.machi_koro.data import LANDMARK_COSTS, SPECS, Card, Landmark
from core.games.machi_koro.moves import Build, Dice, Erect, Pass, Reroll
from core.games.machi_koro.state import Options, Phase
from tests.core.games.machi_koro.positions import GAME, building, city, play, position, roll

STATION, MALL, PARK, TOWER = Options().landmarks


def decide(name, state):
    return YARDSTICKS[name].decide(state, Random(0))


@pytest.mark.parametrize(
    ("name", "shopping"),
    [
        ("bakery", [*[Card.BAKERY] * 6, MALL, TOWER, STATION, PARK]),
        ("convenience", [*[Card.BAKERY] * 3, MALL, *[Card.CONVENIENCE_STORE] * 6, STATION, PARK, TOWER]),
        ("cheese", [*[Card.RANCH] * 6, STATION, *[Card.CHEESE_FACTORY] * 2, TOWER, MALL, PARK]),
        (
            "furniture",
            [*[Card.FOREST] * 3, *[Card.MINE] * 3, STATION, *[Card.FURNITURE_FACTORY] * 2, TOWER, MALL, PARK],
        ),
    ],
)
def test_the_list_is_bought_in_order_and_then_the_landmarks(name, shopping):
    state, bought = GAME.start(Options(), 2), []
    for item in shopping:
        coins = SPECS[item].cost if isinstance(item, Card) else LANDMARK_COSTS[item]
        cities = replace(state.city, coins=coins), state.cities[1]
        state = replace(state, cities=cities, phase=Phase.BUILD)
        bought.append(decide(name, state))
        state = replace(play(state, bought[-1]), seat=0)
    assert bought == [Build(item) if isinstance(item, Card) else Erect(item) for item in shopping]


def test_it_saves_up_for_the_next_item():
    assert decide("furniture", building(city(5, *[Card.FOREST] * 3), market=Card)) == Pass()


def test_a_list_that_saves_little_looks_further_down():
    state = building(city(3), market=Card)
    lists = (ShoppingList((Card.MINE, Card.CAFE), dice=1, saves=saves) for saves in (2, 3))
    assert [each.decide(state, Random(0)) for each in lists] == [Build(Card.CAFE), Pass()]


def test_a_list_may_choose_its_dice_its_rerolls_and_the_dearest_landmark():
    plan, mines = ShoppingList((), dice=0, bar=0.4, dearest_first=True), [Card.MINE] * 3
    assert plan.decide(position(city(0, STATION, *mines), phase=Phase.DICE), Random(0)) == Dice(2)
    assert plan.decide(building(city(22), market=Card), Random(0)) == Erect(TOWER)
    state = position(city(0, TOWER, Card.WHEAT_FIELD, *[Card.CONVENIENCE_STORE] * 3))
    assert plan.decide(roll(state, 1), Random(0)) == Pass()
    assert replace(plan, bar=1).decide(roll(state, 1), Random(0)) == Reroll()


def test_it_skips_what_is_sold_out():
    assert decide("furniture", building(city(6), market=[Card.MINE])) == Build(Card.MINE)


def test_it_drops_the_list_once_the_purse_covers_every_landmark():
    assert decide("bakery", building(city(51), market=Card)) == Build(Card.BAKERY)
    assert decide("bakery", building(city(52), market=Card)) == Erect(STATION)


@pytest.mark.parametrize(
    ("name", "dice"), [("bakery", 1), ("convenience", 1), ("cheese", 2), ("furniture", 2)]
)
def test_each_keeps_to_its_dice(name, dice):
    assert decide(name, position(city(0, STATION), phase=Phase.DICE)) == Dice(dice)


@pytest.mark.parametrize(("die", "move"), [(6, Reroll()), (1, Reroll()), (2, Pass()), (4, Pass())])
def test_it_rerolls_below_its_average_and_keeps_the_average(die, move):
    # The rolls pay 1, 2, 2, 6, 1 and 0, which averages 2.
    cards = Card.WHEAT_FIELD, Card.FOREST, *[Card.BAKERY, Card.CONVENIENCE_STORE] * 2
    assert decide("bakery", roll(position(city(0, Landmark.RADIO_TOWER, *cards)), die)) == move
