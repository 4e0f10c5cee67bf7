"""The rule of thumb: the game is a race, and expected income says how many rounds each seat needs."""

from collections.abc import Sequence

import numpy as np

from core.ai.machi_koro.batch import Batch, of_rivals
from core.ai.machi_koro.forecast import Forecast
from core.ai.network import Floats
from core.games.machi_koro.state import State

# Coins a round that a city will add to its income anyway. Without them any card would seem to pay back.
GROWTH = 1.0
# Rounds that a landmark costs beyond its price, since it takes a turn's building.
TURN_TO_BUILD = 0.4
# How much of what two dice would add is counted before they are the better roll.
PROMISE = 0.2


def rounds_to_win(forecast: Forecast) -> Floats:
    batch = forecast.batch
    income = forecast.income + PROMISE * forecast.two_dice * (1 - forecast.rolls_two)
    saving = (batch.to_pay - batch.coins) / (np.maximum(income, 0) + GROWTH)
    # Even with the coins in hand it is one landmark a turn, and spare coins are a cushion against red cards.
    rounds: Floats = np.maximum(saving, batch.to_build + saving / 100) + TURN_TO_BUILD * batch.to_build
    return np.maximum(rounds, 0) * (batch.to_build > 0)


def lead(states: Sequence[State]) -> Floats:
    """How far each seat is ahead of its average rival."""
    batch = Batch.of(states)
    behind = np.log(rounds_to_win(Forecast(batch)) + 0.1)
    ahead: Floats = of_rivals(behind) / (batch.seats - 1) - behind
    return ahead
