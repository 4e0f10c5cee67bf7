"""The market and its decks."""

from core.games.machi_koro.data import PILE, SPECS, Card, Colour
from core.games.machi_koro.state import Cards, Options, State, Supply

_PURPLE = frozenset(card for card in Card if SPECS[card].colour is Colour.PURPLE)
_LOW = frozenset(card for card in Card if SPECS[card].high <= 6) - _PURPLE
_HIGH = frozenset(Card) - _LOW - _PURPLE

# Each deck's cards, and how many kinds of them the market shows.
DECKS: dict[Supply, list[tuple[frozenset[Card], int]]] = {
    Supply.WHOLE: [],
    Supply.TEN: [(frozenset(Card), 10)],
    Supply.FIVE_FIVE_TWO: [(_LOW, 5), (_HIGH, 5), (_PURPLE, 2)],
}


def full_supply(options: Options, seats: int) -> Cards:
    return {card: seats if card in _PURPLE else PILE for card in options.cards}


def next_draw(state: State) -> Cards:
    """What is left of the deck that has to be drawn from now; nothing if the market is full."""
    for kinds, piles in DECKS[state.options.layout]:
        if len(kinds.intersection(state.market)) < piles and not kinds.isdisjoint(state.deck):
            return {
                card: state.deck[card] for card in state.options.cards if card in kinds and card in state.deck
            }
    return {}
