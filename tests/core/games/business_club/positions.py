"""Positions in a line or two. The companies are made up, so that retuning the real ones breaks no test."""

from functools import partial

from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import Company, Field, Kind
from core.games.business_club.moves import Tick
from core.games.business_club.state import Bundle, Player, State, Terms
from core.games.protocol import BANK
from tests.core.games.refusals import reason

MINE = Company(Kind.MINE, 4, 10)
BIG_MINE = Company(Kind.MINE, 13, 20)
CAR_FACTORY = Company(Kind.CAR_FACTORY, 4, 10)
PLANE_FACTORY = Company(Kind.PLANE_FACTORY, 8, 15)
CAR_SHOP = Company(Kind.CAR_SHOP, 4, 10)
PLANE_SHOP = Company(Kind.PLANE_SHOP, 8, 15)
SUPERMARKET = Company(Kind.SUPERMARKET, 10, 15)
CHAIN = (MINE, CAR_FACTORY, CAR_SHOP)

refusal = partial(reason, GAME)


def seat(cash=20, *, owns=(), cars=0, computers=0, planes=0, on=None, **rest):
    return Player(cash, goods=(cars, computers, planes), companies=tuple(sorted(owns)), field=on, **rest)


member = partial(seat, on=Field.CLUB)


def position(*players, market=(), target=200, last_round=40, **rest):
    """Seat 0 is to move. A lone player gets an idle rival."""
    players = players if len(players) > 1 else (*players, seat())
    return State(players, tuple(sorted(market)), target, last_round, **rest)


def swap(give=0, ask=0):
    """Terms. A bare number is money."""
    return Terms(*(Bundle(side) if isinstance(side, int) else side for side in (give, ask)))


def play(state, *moves):
    """Makes the moves, and the bank's ticks as they fall due."""
    for move in moves:
        state, _ = GAME.apply(state, move)
        while GAME.actor(state) == BANK:
            state, _ = GAME.apply(state, Tick())
    return state


def mover_after(state, *moves):
    return play(state, *moves).players[state.seat]


def offered(state, kind):
    return [move for move in GAME.moves(state) if isinstance(move, kind)]


def cash(state):
    return [player.cash for player in state.players]
