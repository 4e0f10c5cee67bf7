"""What the network sees of a position, from each seat."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.ai.machi_koro.batch import Batch, of_rivals
from core.ai.machi_koro.forecast import ODDS, Forecast, dot
from core.ai.machi_koro.heuristic import GROWTH, rounds_to_win
from core.ai.network import Floats
from core.games.machi_koro.data import PILE, Landmark

# A purse matters most where it just covers a price.
_PRICES = np.array([1, 2, 3, 4, 6, 10, 16, 22, 30], np.float32)
_MOST_SEATS = 5
_ONE_HOT = np.eye(_MOST_SEATS, dtype=np.float32)


def features(batch: Batch) -> Floats:
    """Gives [position, seat, feature], each mostly within 0 to 2."""
    forecast = Forecast(batch)
    coins, short = batch.coins, batch.to_pay - batch.coins
    rounds, income = rounds_to_win(forecast), np.maximum(forecast.income, 0)
    net = forecast.paid - np.minimum(forecast.charged, coins[..., None])
    spread = np.sqrt(dot((net - dot(net, forecast.odds)[..., None]) ** 2, forecast.odds))
    building = batch.building * (batch.wait == 0)

    # Many cards only come into their own with the cheap landmarks.
    later = Forecast(batch.granted(Landmark.HARBOR, Landmark.TRAIN_STATION, Landmark.SHOPPING_MALL))
    later_income = np.maximum(later.income, 0)
    first_saving = np.maximum(short - later.batch.to_pay, 0)
    staged = first_saving / (income + GROWTH) + np.maximum(short - first_saving, 0) / (later_income + GROWTH)

    compared = [
        np.log(rounds + 1) - 2,
        np.log(staged + batch.to_build + 1) - 2,
        np.log(later_income + 0.5),
        np.sqrt(np.minimum(coins, 100)) / 3,
        np.log(income + 0.5),
        batch.to_pay / 40,
        batch.to_build / 3,
        forecast.rolls_two,
        _chance_to_finish(batch, net, building),
    ]
    own = [
        np.minimum(rounds, 12) / 6,
        np.clip(short, -15, 90) / 30,
        np.clip(short, -5, 15) / 10,
        np.minimum(income, 40) / 8,
        np.sqrt(spread) / 2,
        np.minimum(forecast.one_die, 30) / 5,
        np.minimum(forecast.two_dice, 30) / 5,
        np.minimum(later.one_die, 30) / 5,
        np.minimum(later.two_dice, 30) / 5,
        np.minimum(forecast.from_rivals, 30) / 4,
        forecast.to_rivals,
        np.minimum(dot(forecast.paid - net, forecast.odds), 10) / 2,
        np.minimum(batch.invested, 15) / 4,
        np.minimum(batch.closed.sum(axis=-1), 9) / 3,
        batch.to_build == 1,
        building,
        building * batch.again,
    ]
    mine = np.stack(compared + own, axis=-1, dtype=np.float32)
    shared = mine[..., : len(compared)]
    # The rival who is nearest to winning: the leader, or for the leader the runner-up.
    order = np.argsort(rounds, axis=1, kind="stable")
    threat = np.where(np.arange(batch.seats) == order[:, :1], order[:, 1:2], order[:, :1])
    threats = np.arange(len(batch))[:, None], threat
    parts: list[NDArray[Any]] = [
        mine,
        of_rivals(shared) / (batch.seats - 1),
        shared[threats],
        # Kept small, so that the network leans on what carries over from one city to another.
        np.minimum(batch.cards, 8) / 4,
        batch.landmarks,
        coins[..., None] >= _PRICES,
        np.sqrt(np.clip(forecast.paid, 0, 60)) / 3,
        _ONE_HOT[batch.wait],
        _ONE_HOT[batch.seats - 1, 1:],
        batch.building[:, None],
        batch.options[:, None],
        np.minimum(batch.market, 3)[:, None] / 20,
        # A smaller network reads no further, so new features go last.
        np.minimum(batch.cards[threats], 8) / 4,
        batch.landmarks[threats],
        np.sqrt(np.clip(later.paid, 0, 60)) / 3,
        np.sqrt(np.minimum(forecast.charged, 30)) / 3,
        batch.market[:, None] / PILE,
    ]
    joined = np.empty((*coins.shape, sum(part.shape[-1] for part in parts)), np.float32)
    column = 0
    for part in parts:
        joined[..., column : column + part.shape[-1]] = part
        column += part.shape[-1]
    return joined


def _chance_to_finish(batch: Batch, net: Floats, building: Floats) -> Floats:
    """That the purse covers every missing landmark after the seat's next roll, or now if it has rolled."""
    short = batch.to_pay - batch.coins
    enough = (net >= short[..., None]).astype(np.float32)
    chance = np.maximum(dot(enough, ODDS[0]), dot(enough, ODDS[1]) * batch.has(Landmark.TRAIN_STATION))
    chance += batch.has(Landmark.RADIO_TOWER) * chance * (1 - chance)
    return np.where(building, short <= 0, chance)
