"""Fixed strategies to measure the levels against."""

from core.ai.machi_koro.shopping import ShoppingList
from core.games.machi_koro.data import Card, Landmark

_STATION, _MALL, _TOWER = Landmark.TRAIN_STATION, Landmark.SHOPPING_MALL, Landmark.RADIO_TOWER

_LOW_NUMBERS = (Card.RANCH, Card.BAKERY, Card.CONVENIENCE_STORE, Card.FOREST)

YARDSTICKS = {
    # The city of the guided game, bought as the coins come.
    "lesson": ShoppingList((*_LOW_NUMBERS, Card.CAFE, *_LOW_NUMBERS), dice=0, saves=0),
    "bakery": ShoppingList((*[Card.BAKERY] * 6, _MALL, _TOWER), dice=1),
    "convenience": ShoppingList((*[Card.BAKERY] * 3, _MALL, *[Card.CONVENIENCE_STORE] * 6), dice=1),
    "cheese": ShoppingList((*[Card.RANCH] * 6, _STATION, *[Card.CHEESE_FACTORY] * 2, _TOWER), dice=2),
    "furniture": ShoppingList(
        (*[Card.FOREST] * 3, *[Card.MINE] * 3, _STATION, *[Card.FURNITURE_FACTORY] * 2, _TOWER), dice=2
    ),
}
