"""The forecast and the lookahead, against what the rules really pay."""

from dataclasses import replace
from random import Random
from statistics import fmean

import numpy as np
import pytest

from core.ai.machi_koro.batch import Batch
from core.ai.machi_koro.features import features
from core.ai.machi_koro.forecast import TOTALS, Forecast
from core.ai.machi_koro.lookahead import Lookahead
from core.ai.machi_koro.payouts import gains, purses
from core.games.machi_koro.data import LANDMARK_COSTS, SPECS, Card, Effect, Landmark
from core.games.machi_koro.moves import Pass
from core.games.machi_koro.state import Phase
from tests.core.games.machi_koro.positions import GAME, building, city, play, position

PRINTED = [
    card
    for card, spec in SPECS.items()
    if spec.effect in (Effect.EARN, Effect.PAY, Effect.CHARGE) and not spec.closes and spec.coins < 10
]


def payout(state, roller, total):
    """What the awaited seat gains under the rules if that roller throws that total and keeps it."""
    # The Harbor's question is the last stop before income.
    kept = replace(state, phase=Phase.HARBOR, seat=roller, dice=(total,), bonus=0)
    return round(gains(kept, Pass())[state.seat])


def random_table(seed, seats=3):
    rng = Random(seed)
    landmarks = list(LANDMARK_COSTS)
    return position(
        *(
            city(100, *rng.choices(PRINTED, k=15), *rng.sample(landmarks, rng.randrange(6)))
            for _ in range(seats)
        ),
        harbor=True,
    )


@pytest.mark.parametrize("seed", range(25))
def test_printed_sums_are_forecast_exactly(seed):
    state = random_table(seed)
    forecast = Forecast(Batch.of([state]))
    assert (forecast.paid - forecast.charged)[0, 0].tolist() == [payout(state, 0, total) for total in TOTALS]


def test_income_counts_blue_cards_on_every_roll_and_green_on_ones_own():
    state = position(city(0, Card.FOREST, Card.CONVENIENCE_STORE), city(), city())
    assert Forecast(Batch.of([state])).income[0].tolist() == pytest.approx([3 / 6 + 3 / 6, 0, 0])


def test_high_cards_count_only_with_the_station():
    cards = Card.RANCH, Card.RANCH, Card.CHEESE_FACTORY
    state = position(city(0, *cards), city(0, *cards, Landmark.TRAIN_STATION))
    assert Forecast(Batch.of([state])).rolls_two.tolist() == [[0, 1]]


def test_features_turn_with_the_table():
    state = random_table(1)
    turned = replace(state, cities=state.cities[-1:] + state.cities[:-1], seat=1)
    [first, second] = features(Batch.of([state, turned]))
    assert np.roll(first, 1, axis=0) == pytest.approx(second, abs=1e-5)


def test_doubles_keep_the_turn_through_a_refill():
    states = [position(city(), phase=Phase.REFILL, again=again) for again in (False, True)]
    assert Batch.of([*states, building(city())]).wait.tolist() == [[1, 0], [0, 1], [0, 1]]


def expectimax(state):
    """The roller's best expected purse, over every fall of the dice and every choice."""
    if state.phase is Phase.BUILD:
        return state.city.coins
    values = [expectimax(play(state, move)) for move in GAME.moves(state)]
    return fmean(values) if state.phase is Phase.ROLL else max(values)


def test_the_lookahead_agrees_with_trying_every_roll():
    landmarks = Landmark.TRAIN_STATION, Landmark.HARBOR, Landmark.AMUSEMENT_PARK, Landmark.RADIO_TOWER
    roller = city(3, *landmarks, Card.BAKERY, Card.CAFE, Card.MINE, Card.FOOD_WAREHOUSE, Card.TV_STATION)
    state = position(roller, city(4, Card.FAMILY_RESTAURANT), harbor=True, phase=Phase.DICE)
    values = Lookahead(state, GAME.moves(state)).weigh(purses)
    assert [value[0] for value in values] == pytest.approx(
        [expectimax(play(state, move)) for move in GAME.moves(state)]
    )
