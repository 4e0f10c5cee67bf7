"""Positions in a line or two. Only the cards named exist, and seat 0 rolls."""

from collections import Counter
from dataclasses import replace
from functools import partial

from core.games.machi_koro import MACHI_KORO as GAME
from core.games.machi_koro.data import Card, Landmark
from core.games.machi_koro.moves import Roll
from core.games.machi_koro.state import City, Options, Phase, State, Supply
from tests.core.games.refusals import reason

refusal = partial(reason, GAME)


def city(coins=0, *buildings, closed=(), invested=0):
    """The closed cards come on top of the buildings."""
    cards = Counter(building for building in (*buildings, *closed) if isinstance(building, Card))
    landmarks = tuple(landmark for landmark in Landmark if landmark in buildings)
    return City(coins, dict(cards), landmarks, dict(Counter(closed)), invested)


def position(*cities, market=(), deck=(), harbor=False, supply=Supply.WHOLE, **rest):
    """A lone city gets an empty rival. `harbor` brings that set's landmarks, and City Hall with them."""
    cities = cities if len(cities) > 1 else (*cities, city())
    return State(cities, dict(Counter(market)), dict(Counter(deck)), Options(harbor, True, supply), **rest)


building = partial(position, phase=Phase.BUILD)


def play(state, *moves):
    for move in moves:
        state, _ = GAME.apply(state, move)
    return state


def roll(state, *dice, then=()):
    """Rolls these dice, as if the roller had chosen that many."""
    return play(replace(state, phase=Phase.ROLL, dice_count=len(dice)), Roll(dice), *then)


def coins(state):
    return [city.coins for city in state.cities]
