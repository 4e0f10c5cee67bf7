"""What speaks for a move, in the position's own numbers."""

from core.ai.protocol import Reason
from core.games.machi_koro.moves import Move
from core.games.machi_koro.state import State


def explain(state: State, move: Move) -> Reason:
    return Reason("mk-reason-best", {})
