"""Why a game turns a move down."""

from core.games.protocol import Refused


def reason(game, state, move):
    """None for a legal move."""
    try:
        game.apply(state, move)
    except Refused as refused:
        return refused.reason
    return None
