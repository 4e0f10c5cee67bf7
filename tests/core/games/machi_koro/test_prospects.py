from dataclasses import replace

import pytest

from core.games.machi_koro import prospects
from core.games.machi_koro.data import Card
from core.games.machi_koro.moves import Dice, Exhibit, Pass, Reroll
from core.games.machi_koro.state import City, Firing, Options, Phase, State

EVERY_SET = Options(True, True)
HARBOR, STATION, MALL, _, TOWER, _ = EVERY_SET.landmarks


def table_of(*cities, **changes):
    return replace(State(cities, {}, options=EVERY_SET), **changes)


def paying(state, roller):
    """What seat 0 gets from each total that pays or costs it anything."""
    gains = {total: prospects.of_total(state, roller, total).gains[0] for total in prospects.totals(state)}
    return {total: coins for total, coins in gains.items() if coins}


def test_own_rolls_count_every_colour_and_what_rivals_charge():
    mine = City(
        5, {Card.RANCH: 2, Card.BAKERY: 1, Card.CHEESE_FACTORY: 1, Card.STADIUM: 1, Card.TV_STATION: 1}
    )
    assert paying(table_of(mine, City(4, {Card.CAFE: 3}), City(20)), 0) == {2: 3, 3: -2, 6: 9, 7: 6}


def test_a_rivals_rolls_count_blue_cards_red_ones_as_far_as_they_can_pay_and_their_purple():
    mine = City(5, {Card.RANCH: 2, Card.BAKERY: 1, Card.CAFE: 2}, (MALL,))
    assert paying(table_of(mine, City(3, {Card.STADIUM: 1})), 1) == {2: 2, 3: 3, 6: -2}


def test_city_halls_coin_counts_and_a_tuna_boat_is_a_rough_seven():
    state = table_of(City(0, {Card.TUNA_BOAT: 2}, (HARBOR,)), City())
    assert prospects.of_total(state, 0, 1) == ((1, 0), 1, False)
    assert prospects.of_total(state, 0, 12) == ((14, 0), 12, True)


def test_averages():
    state = table_of(City(1, {Card.WHEAT_FIELD: 6, Card.VINEYARD: 1}), City())
    assert [prospects.expected(state, Dice(count))[0] for count in (1, 2)] == pytest.approx([1, 0.5])


def test_the_radio_tower_gives_a_poor_roll_a_second_chance():
    state = table_of(City(1, {Card.WHEAT_FIELD: 6}, (STATION, TOWER)), City())
    assert prospects.expected(state, Dice(1))[0] == pytest.approx(1 + 5 / 6)


def test_a_ten_that_is_kept_can_still_become_a_twelve():
    mine = City(5, {Card.FOOD_WAREHOUSE: 2, Card.CAFE: 3}, (HARBOR, STATION, TOWER))
    state = table_of(
        mine, City(0, {Card.FAMILY_RESTAURANT: 1}), phase=Phase.REROLL, dice=(6, 4), dice_count=2
    )
    assert prospects.certain(state, Pass()) == ((12, 0), 12, False)
    assert prospects.expected(state, Reroll())[0] == pytest.approx((6 * 12 - 4 * 2) / 36)


def test_a_seat_reaches_as_far_as_its_landmarks_let_it():
    cities = [City(0, {}, landmarks) for landmarks in ((HARBOR,), (STATION,), (HARBOR, STATION))]
    assert [prospects.reach(table_of(*cities), seat)[-1] for seat in range(3)] == [6, 12, 14]


def test_an_exhibit_counts_open_copies():
    mine = City(0, {Card.MINE: 3, Card.EXHIBIT_HALL: 1}, closed={Card.MINE: 1})
    state = table_of(mine, City(), phase=Phase.CHOICE, pending=(Firing(Card.EXHIBIT_HALL, 1),))
    assert prospects.of_answer(state, Exhibit(Card.MINE)).gains == (10, 0)
