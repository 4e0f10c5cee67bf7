"""The computer players and the coach of Machi Koro."""

from core.ai.machi_koro.coach import Coach
from core.ai.machi_koro.levels import LEVELS
from core.ai.machi_koro.value_net import shipped_net
from core.ai.machi_koro.yardsticks import YARDSTICKS
from core.ai.protocol import Roster
from core.games.machi_koro.moves import Build, Erect, Move


def usage(move: Move) -> str | None:
    """The card or landmark that a move builds."""
    match move:
        case Build(card):
            return card.value
        case Erect(landmark):
            return landmark.value
        case _:
            return None


ROSTER = Roster({**LEVELS, **YARDSTICKS}, Coach(shipped_net()), usage)
