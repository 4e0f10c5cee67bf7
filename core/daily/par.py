"""Par: the score that the strongest robot makes in the player's seat, with the same dice."""

from random import Random
from typing import Any

from core.ai import roster
from core.daily.challenges import PAR_PLAYER, RIVAL, Challenge, score
from core.games import GAMES
from core.games.protocol import BANK, CHANCE


def play_par(challenge: Challenge) -> list[Any]:
    """Gives every position of that game."""
    game, chance, opponents = GAMES[challenge.game], challenge.chance, roster(challenge.game).opponents
    states = [state := game.start(challenge.options, 2)]
    while (actor := game.actor(state)) is not None:
        if actor == CHANCE:
            move = chance.draw(game, state)
        elif actor == BANK:
            move = game.default(state)
        else:
            opponent = opponents[PAR_PLAYER if actor == challenge.seat else RIVAL]
            move = opponent.decide(state, Random(chance.for_robot(game, state)))
        states.append(state := game.apply(state, move)[0])
        chance = chance.after(game, states[-2], state)
    return states


def par(challenge: Challenge) -> int:
    return score(challenge.game, play_par(challenge)[-1], challenge.seat)
