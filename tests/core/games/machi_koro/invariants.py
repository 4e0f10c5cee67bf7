"""Machi Koro as the shared property suite sees it."""

from itertools import product

from core.games.machi_koro.events import Paid, Played
from core.games.machi_koro.moves import Erect, Renovate, Swap, Target
from core.games.machi_koro.state import Options, Supply

_SETS = {"base": (False, False), "harbor": (True, False), "row": (False, True), "all": (True, True)}
OPTIONS = {
    f"{sets}-{supply}": Options(*_SETS[sets], supply)
    for sets, supply in product(_SETS, (Supply.WHOLE, Supply.TEN, Supply.FIVE_FIVE_TWO))
}
NOT_ALL_LISTED = (Target, Swap, Renovate)


def purses(state):
    return [city.coins for city in state.cities]


def payments(event):
    match event:
        case Paid(payer, payee, coins):
            return [(seat, change) for seat, change in ((payer, -coins), (payee, coins)) if seat is not None]
        case Played(seat, _, cost):
            return [(seat, -cost)]
    return []


def amounts(state):
    numbers = [*state.market.values(), *state.deck.values()]
    for city in state.cities:
        numbers += [city.coins, city.invested, *city.cards.values(), *city.closed.values()]
        numbers += map(city.open, city.closed)
    return numbers


def pieces(state):
    copies = {}
    for cards in (state.market, state.deck, *(city.cards for city in state.cities)):
        for card, count in cards.items():
            copies[card] = copies.get(card, 0) + count
    return copies


def improvise(state, rng):
    """A leaning to landmarks, which keeps random games short. The move may be illegal."""
    return Erect(rng.choice(state.options.landmarks))
