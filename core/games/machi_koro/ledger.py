"""The working copy of the cities while one move is carried out."""

from core.games.machi_koro.data import MALL_ICONS, SPECS, Card, Landmark
from core.games.machi_koro.events import Event, Paid, Shuttered, Unpaid
from core.games.machi_koro.moves import Copy
from core.games.machi_koro.state import Cards, City, counted

_MALL_CARDS = frozenset(card for card in Card if SPECS[card].icon in MALL_ICONS)


class Ledger:
    """Changes cities and notes the events together, so that the two cannot disagree."""

    def __init__(self, cities: tuple[City, ...]) -> None:
        self.cities = list(cities)
        self.events: list[Event] = []

    def pay(
        self, payer: int | None, payee: int | None, due: int, cause: Card | Landmark, copies: int = 1
    ) -> None:
        """Nobody ever owes: a shortfall is forgotten."""
        coins = due if payer is None else min(due, self.cities[payer].coins)
        if not coins:
            if due and payer is not None:
                self.events.append(Unpaid(payer, payee, cause))
            return
        if payer is not None:
            self.add_coins(payer, -coins)
        if payee is not None:
            self.add_coins(payee, coins)
        landmarks = self.cities[payee].landmarks if payee is not None and cause in _MALL_CARDS else ()
        mall = Landmark.SHOPPING_MALL in landmarks
        self.events.append(Paid(payer, payee, coins, cause, copies=copies, short=coins < due, mall=mall))

    def add_coins(self, seat: int, coins: int) -> None:
        city = self.cities[seat]
        self.cities[seat] = City(city.coins + coins, city.cards, city.landmarks, city.closed, city.invested)

    def add_card(self, seat: int, copy: Copy, change: int = 1) -> None:
        city = self.cities[seat]
        closed = counted(city.closed, copy.card, change) if copy.closed else city.closed
        self._set_cards(seat, counted(city.cards, copy.card, change), closed)

    def hand_over(self, giver: int, taker: int, copy: Copy) -> None:
        self.add_card(giver, copy, -1)
        self.add_card(taker, copy)

    def shutter(self, seat: int, card: Card, copies: int, closed: bool) -> None:
        if copies:
            city = self.cities[seat]
            self._set_cards(seat, city.cards, counted(city.closed, card, copies if closed else -copies))
            self.events.append(Shuttered(seat, card, copies, closed))

    def _set_cards(self, seat: int, cards: Cards, closed: Cards) -> None:
        city = self.cities[seat]
        self.cities[seat] = City(city.coins, cards, city.landmarks, closed, city.invested)
