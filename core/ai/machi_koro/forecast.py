"""What cities can expect to earn: an estimate for weighing positions, read off the rules' own tables."""

from collections.abc import Callable

import numpy as np

from core.ai.machi_koro.batch import CARDS, COLUMN, LANDMARK_SETS, Batch, of_rivals
from core.ai.network import Floats
from core.games.machi_koro.data import (
    AIRPORT_COINS,
    COUNTED_BY,
    FIRED_BY,
    HARBOR_BONUS,
    HARBOR_FROM,
    SPECS,
    Card,
    Colour,
    Effect,
    Landmark,
    Spec,
)
from core.games.machi_koro.income import is_met, worth
from core.games.machi_koro.state import City

TOTALS = tuple(FIRED_BY)
ODDS = np.array(
    [[(total <= 6) / 6 for total in TOTALS], [max(0, 6 - abs(total - 7)) / 36 for total in TOTALS]],
    np.float32,
)
"""[dice - 1, total]"""

# Purses are often too thin to pay in full: so much can be had on a usual roll, and that not always.
_PURSE, _COLLECTED = 8, 0.75
# Rough coins a firing, for the cards whose effect is not a sum printed on them.
_GUESSES = {
    Effect.FISH: 7.0,
    Effect.TAX: 1.5,
    Effect.SWAP: 3.0,
    Effect.DEMOLISH: -1.0,
    Effect.GIVE: 0.5,
    Effect.RENOVATE: 2.0,
    Effect.EXHIBIT: 1.0,
}
# The share of its turns in which a city with the Airport builds nothing.
_IDLE = 0.5
# The share of its worth that a closed copy loses: it misses one firing, not all of them.
_ASLEEP = 0.3


def _usual_worth(card: Card, landmarks_built: tuple[Landmark, ...], counted: int) -> float:
    """Gives what one copy pays, in a city that has so many of what the card counts."""
    spec = SPECS[card]
    owner = City(cards=dict.fromkeys(COUNTED_BY[card][:1], counted), landmarks=landmarks_built)
    roller = City(landmarks=LANDMARK_SETS[-1])
    if spec.effect in _GUESSES:
        return _GUESSES[spec.effect] * is_met(spec.needs, owner, roller)
    coins = worth(card, owner, roller, [owner])
    if spec.effect is Effect.PAY:
        return -coins
    if spec.colour is Colour.RED:
        return min(coins, _PURSE)
    return coins / 2 if spec.closes else coins


def _cards_that(test: Callable[[Spec], bool]) -> Floats:
    return np.array([test(SPECS[card]) for card in CARDS], np.float32)


# [skyline, card]: a copy's worth with one of what it counts, and what each further one adds.
_FIRST, _SECOND = (
    np.array(
        [
            [_usual_worth(card, landmarks_built, counted) for card in CARDS]
            for landmarks_built in LANDMARK_SETS
        ],
        np.float32,
    )
    for counted in (1, 2)
)
_FURTHER = _SECOND - _FIRST
# [roller's skyline, card]: whether a red card can charge that roller.
_LIABLE = _cards_that(lambda spec: spec.colour is Colour.RED) * np.array(
    [
        [
            is_met(SPECS[card].needs, City(landmarks=LANDMARK_SETS[-1]), City(landmarks=landmarks_built))
            for card in CARDS
        ]
        for landmarks_built in LANDMARK_SETS
    ],
    np.float32,
)
_COUNTS = np.array([[other in COUNTED_BY[card] for card in CARDS] for other in CARDS], np.float32)
_FIRES = np.array([[card in FIRED_BY[total] for total in TOTALS] for card in CARDS], np.float32)
_FLAT = _cards_that(lambda spec: not spec.per)
_BLUE = _cards_that(lambda spec: spec.colour is Colour.BLUE)
_PURPLE = _cards_that(lambda spec: spec.colour is Colour.PURPLE)
_FROM_EACH = _cards_that(lambda spec: spec.effect in (Effect.LEVY, Effect.TAX, Effect.DIVIDEND)) * _FLAT
_OWN_ROLL = _FIRES * (_BLUE + _cards_that(lambda spec: spec.colour is Colour.GREEN))[:, None]
_LEVIED = _FIRES * _PURPLE[:, None] * np.float32(_COLLECTED)
_SODA, _PUBLISHER = COLUMN[Card.SODA_BOTTLING_PLANT], COLUMN[Card.PUBLISHER]
_LOW = slice(HARBOR_FROM - 1, -HARBOR_BONUS)
_RAISED = slice(HARBOR_FROM - 1 + HARBOR_BONUS, None)


class Forecast:
    """Expected coins by [position, seat], if the cities stayed as they are."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        yields = _yields(batch)
        liable = _LIABLE[batch.landmarks_built]
        levied = _times(yields, _LEVIED)
        self.charged = _times(of_rivals(yields) * liable, _FIRES)
        """[..., total]: what the rivals' red cards ask."""
        self.paid = _times(yields, _OWN_ROLL) + levied
        """[..., total]: what the seat's own roll brings."""
        lost = np.minimum(self.charged, _PURSE) * _COLLECTED
        net = self.paid - lost

        raised = batch.has(Landmark.HARBOR)[..., None] * (net[..., _RAISED] > net[..., _LOW]) * ODDS[1, _LOW]
        two_dice = np.empty_like(net)
        two_dice[:] = ODDS[1]
        two_dice[..., _LOW] -= raised
        two_dice[..., _RAISED] += raised
        tower = batch.has(Landmark.RADIO_TOWER)
        self.one_die = _average(net, ODDS[0], tower)
        # One roll in six is doubles, and so on: a fifth more turns.
        self.two_dice = _average(net, two_dice, tower) * (1 + batch.has(Landmark.AMUSEMENT_PARK) / 5)
        self.rolls_two: Floats = batch.has(Landmark.TRAIN_STATION) * (self.two_dice > self.one_die)
        self.odds = np.where(self.rolls_two[..., None], two_dice, ODDS[0])
        """[..., total]: of the dice that suit the seat."""

        fired = _times(self.odds, _FIRES.T)
        collected = lost / np.maximum(self.charged, np.float32(1e-3))
        payable = _times(np.multiply(self.odds, collected), _FIRES.T) * liable
        self.from_rivals = dot(yields, of_rivals(fired * _BLUE + payable))
        """On the rivals' rolls of one round."""
        self.to_rivals = of_rivals(dot(levied, self.odds)) / (batch.seats - 1)
        self.income: Floats = (
            np.where(self.rolls_two, self.two_dice, self.one_die)
            + self.from_rivals
            - self.to_rivals
            + batch.has(Landmark.AIRPORT) * (AIRPORT_COINS * _IDLE)
        )
        """A round."""


def dot(left: Floats, right: Floats) -> Floats:
    """Multiplies and sums along the last axis."""
    products: Floats = np.einsum("...i,...i->...", left, right)
    return products


def _times(values: Floats, table: Floats) -> Floats:
    # One flat product: NumPy would otherwise make a tiny one for each position.
    return (values.reshape(-1, values.shape[-1]) @ table).reshape(*values.shape[:-1], -1)


def _yields(batch: Batch) -> Floats:
    """[..., card]: what all the copies of a kind bring when they fire."""
    counted = _times(batch.cards, _COUNTS) + _FLAT
    counted[..., _SODA] += of_rivals(counted[..., _SODA])
    counted[..., _PUBLISHER] = of_rivals(counted[..., _PUBLISHER])
    each = (_FIRST[batch.landmarks_built] + (counted - 1) * _FURTHER[batch.landmarks_built]) * (counted > 0)
    each[..., COLUMN[Card.TECH_STARTUP]] = np.minimum(batch.invested, _PURSE)
    each *= 1 + _FROM_EACH * (batch.seats - 2)
    yields: Floats = each * (batch.cards - batch.closed * _ASLEEP)
    return yields


def _average(net: Floats, odds: Floats, tower: Floats) -> Floats:
    """A roll's mean, given that the Radio Tower throws again whatever falls below it."""
    mean = dot(net, odds)
    average: Floats = mean + tower * dot(np.maximum(mean[..., None] - net, 0), odds)
    return average
