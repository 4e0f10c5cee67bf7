"""Machi Koro strategies that took no part in training or tuning, as seats for the arena.

boardroom arena machi_koro hard tests.benchmarks.strangers:raider
"""

from core.ai.machi_koro.yardsticks import ShoppingList
from core.games.machi_koro.data import Card, Landmark

MALL, TOWER = Landmark.SHOPPING_MALL, Landmark.RADIO_TOWER

raider = ShoppingList(
    [*[Card.BAKERY, Card.CAFE] * 2, Card.TV_STATION, MALL, Card.STADIUM, Card.CAFE, Card.CAFE, TOWER], dice=1
)
shopkeeper = ShoppingList(
    [*[Card.BAKERY, Card.CONVENIENCE_STORE] * 3, MALL, Card.TV_STATION, Card.CONVENIENCE_STORE, TOWER], dice=1
)
farmer = ShoppingList([*[Card.RANCH, Card.WHEAT_FIELD] * 4, *[Card.CONVENIENCE_STORE] * 2, MALL], dice=1)

# These two want their expansion, and the whole market.
florist = ShoppingList([*[Card.FLOWER_ORCHARD] * 5, *[Card.FLOWER_SHOP] * 5, MALL, TOWER], dice=1)
vintner = ShoppingList(
    [*[Card.GENERAL_STORE] * 2, *[Card.VINEYARD] * 2, Landmark.TRAIN_STATION]
    + [Card.VINEYARD, Card.WINERY] * 2,
    dice=2,
)
