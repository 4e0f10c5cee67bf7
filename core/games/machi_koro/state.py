"""A position of Machi Koro."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cache

from core.games.machi_koro.data import (
    HARBOR_LANDMARKS,
    LANDMARK_COSTS,
    SPECS,
    START_COINS,
    Box,
    Card,
    Landmark,
)

Cards = Mapping[Card, int]
"""How many of each kind. Kinds of which there are none are left out."""


def counted(cards: Cards, card: Card, change: int) -> Cards:
    result = {**cards, card: cards.get(card, 0) + change}
    if not result[card]:
        del result[card]
    return result


class Supply(StrEnum):
    USUAL = auto()  # the whole market, or ten piles with an expansion
    WHOLE = auto()
    TEN = auto()
    FIVE_FIVE_TWO = auto()


@dataclass(frozen=True, slots=True)
class Options:
    harbor: bool = False
    millionaires_row: bool = False
    supply: Supply = Supply.USUAL

    @property
    def layout(self) -> Supply:
        if self.supply is not Supply.USUAL:
            return self.supply
        return Supply.TEN if self.harbor or self.millionaires_row else Supply.WHOLE

    @property
    def cards(self) -> tuple[Card, ...]:
        return _cards(self.harbor, self.millionaires_row)

    @property
    def landmarks(self) -> tuple[Landmark, ...]:
        """Those that win the game, cheapest first."""
        return _landmarks(self.harbor)


@cache
def _cards(harbor: bool, millionaires_row: bool) -> tuple[Card, ...]:
    used = {Box.BASE: True, Box.HARBOR: harbor, Box.MILLIONAIRES_ROW: millionaires_row}
    return tuple(card for card in Card if used[SPECS[card].box])


@cache
def _landmarks(harbor: bool) -> tuple[Landmark, ...]:
    return tuple(landmark for landmark in LANDMARK_COSTS if harbor or landmark not in HARBOR_LANDMARKS)


@dataclass(frozen=True, slots=True)
class City:
    coins: int = START_COINS
    cards: Cards = field(default_factory=dict)
    landmarks: tuple[Landmark, ...] = ()
    closed: Cards = field(default_factory=dict)
    """Those of the cards that are closed for renovation."""
    invested: int = 0

    def open(self, card: Card) -> int:
        return self.cards.get(card, 0) - self.closed.get(card, 0)


class Phase(StrEnum):
    DEAL = auto()  # chance fills the market before the first turn
    DICE = auto()
    ROLL = auto()  # chance
    REROLL = auto()
    HARBOR = auto()
    TUNA = auto()  # chance
    CHOICE = auto()  # the first pending card asks its owner something
    BUILD = auto()
    REFILL = auto()  # chance fills the market after building
    INVEST = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Firing:
    """A kind of card that has yet to fire on this roll."""

    card: Card
    copies: int = 0
    """For a card that asks something, once it has begun: the copies that have not fired yet."""
    exhibited: bool = False


@dataclass(frozen=True, slots=True)
class State:
    cities: tuple[City, ...]
    market: Cards
    deck: Cards = field(default_factory=dict)
    """Only what is left, in no order: each card is drawn by chance when it is due."""
    options: Options = Options()
    phase: Phase = Phase.ROLL
    round: int = 1
    turn: int = 0
    seat: int = 0
    """The roller."""
    dice_count: int = 1
    dice: tuple[int, ...] = ()
    bonus: int = 0
    rerolled: bool = False
    again: bool = False
    """Doubles were rolled with the Amusement Park standing."""
    pending: tuple[Firing, ...] = ()

    @property
    def city(self) -> City:
        return self.cities[self.seat]

    @property
    def total(self) -> int:
        return sum(self.dice) + self.bonus

    @property
    def next_seat(self) -> int:
        return (self.seat + 1) % len(self.cities)

    @property
    def opponents(self) -> list[int]:
        """Against the order of play, which is how red cards are paid."""
        seats = len(self.cities)
        return [*range(self.seat - 1, -1, -1), *range(seats - 1, self.seat, -1)]

    def then(
        self,
        phase: Phase,
        cities: Sequence[City] | None = None,
        *,
        market: Cards | None = None,
        dice: tuple[int, ...] | None = None,
        again: bool | None = None,
        pending: tuple[Firing, ...] = (),
    ) -> "State":
        """The same turn in another phase. Takes half the time of `replace`, which a search would feel."""
        return State(
            self.cities if cities is None else tuple(cities),
            self.market if market is None else market,
            self.deck,
            self.options,
            phase,
            self.round,
            self.turn,
            self.seat,
            self.dice_count,
            self.dice if dice is None else dice,
            self.bonus,
            self.rerolled,
            self.again if again is None else again,
            pending,
        )
