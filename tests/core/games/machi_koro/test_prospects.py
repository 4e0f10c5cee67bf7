from dataclasses import replace
from random import Random

import pytest

from core.ai.play import play_out
from core.games.machi_koro import MACHI_KORO, prospects
from core.games.machi_koro.data import Card, Landmark
from core.games.machi_koro.state import City, Firing, Options, Phase, State, Supply

EVERY_SET = Options(True, True)


def table_of(*cities, **changes):
    return replace(State(cities, {}, options=EVERY_SET), **changes)


def test_own_rolls_count_every_colour_and_what_rivals_charge():
    mine = City(
        5, {Card.RANCH: 2, Card.BAKERY: 1, Card.CHEESE_FACTORY: 1, Card.STADIUM: 1, Card.TV_STATION: 1}
    )
    state = table_of(mine, City(4, {Card.CAFE: 3}), City(20))
    gains = {total: prospects.on_own_turn(state, 0, total) for total in prospects.totals(state)}
    assert {total: coins for total, coins in gains.items() if coins} == {2: 3, 3: -2, 6: 9, 7: 6}


def test_a_rivals_rolls_count_blue_and_red_even_if_they_have_no_coins_now():
    mine = City(5, {Card.RANCH: 2, Card.BAKERY: 1, Card.CAFE: 2}, (Landmark.SHOPPING_MALL,))
    state = table_of(mine, City(0, {Card.STADIUM: 1}), City(0, {Card.CAFE: 1}))
    assert [prospects.on_rivals_turn(state, 0, total) for total in (2, 3, 6)] == [2, 4, -2]


def test_of_several_rivals_the_worst_counts_who_can_roll_the_total():
    tax = {Card.TAX_OFFICE: 1}
    state = table_of(City(20), City(0, tax), City(0, {Card.STADIUM: 1}), City(0, {Card.TV_STATION: 1}))
    assert [prospects.on_rivals_turn(state, 0, total) for total in (6, 8)] == [-5, 0]


def test_city_halls_coin_is_no_income_and_a_tuna_boat_counts_seven():
    state = table_of(City(0, {Card.TUNA_BOAT: 2}, (Landmark.HARBOR,)), City())
    assert [prospects.on_own_turn(state, 0, total) for total in (1, 12)] == [0, 14]


def test_averages():
    state = table_of(City(0, {Card.WHEAT_FIELD: 6, Card.VINEYARD: 1}), City())
    assert [prospects.average(state, dice) for dice in (1, 2)] == pytest.approx([1, 0.5])


def test_an_exhibit_counts_open_copies():
    mine = City(0, {Card.MINE: 3, Card.EXHIBIT_HALL: 1}, closed={Card.MINE: 1})
    state = table_of(mine, City(), phase=Phase.CHOICE, pending=(Firing(Card.EXHIBIT_HALL, 1),))
    assert prospects.on_exhibit(state, Card.MINE) == 10


@pytest.mark.parametrize("seed", range(4))
def test_the_quick_sums_agree_with_the_rules(seed):
    rng, start = Random(seed), MACHI_KORO.start(Options(True, True, Supply.WHOLE), 2 + seed)
    for step in play_out(MACHI_KORO, start, lambda _, state: rng.choice(MACHI_KORO.moves(state)), rng):
        state = step.before
        for total in prospects.totals(state) if state.phase is Phase.BUILD else ():
            assert prospects.on_own_turn(state, state.seat, total) == prospects.played_out(
                state, state.seat, total
            )
