"""Dice and decks that a seed has fixed, so that they do not depend on what the players choose."""

from random import Random

from core.games.machi_koro.data import Card
from core.games.machi_koro.moves import Draw, Move, Roll
from core.games.machi_koro.state import Phase, State
from core.games.machi_koro.supply import full_supply, next_draw


def foretold(state: State, seed: str, turn: int) -> Move:
    """The move of chance in the roller's own `turn`. One die shows what the first of two would."""
    if state.phase in (Phase.DEAL, Phase.REFILL):
        return Draw(min(next_draw(state), key=lambda card: _depth(state, seed, card)))
    is_tuna = state.phase is Phase.TUNA
    rng = Random(f"{seed}/{state.seat}/{turn}/{'tuna' if is_tuna else state.rerolled}")
    return Roll((rng.randint(1, 6), rng.randint(1, 6))[: 2 if is_tuna else state.dice_count])


def _depth(state: State, seed: str, card: Card) -> float:
    """How deep in the shuffled deck the next copy of a card lies."""
    rng, copies = Random(f"{seed}/{card}"), full_supply(state.options, len(state.cities))[card]
    return sorted(rng.random() for _ in range(copies))[-state.deck[card]]
