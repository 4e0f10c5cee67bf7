"""The computer players of Machi Koro."""

from core.ai.machi_koro.coach import Coach
from core.ai.machi_koro.judge import WEIGHTS, Judge
from core.ai.machi_koro.levels import Beginner, Thinker
from core.ai.machi_koro.race import lead
from core.ai.machi_koro.yardsticks import YARDSTICKS
from core.ai.network import Network
from core.ai.protocol import Roster
from core.games.machi_koro.moves import Build, Erect, Move


def _usage(move: Move) -> str | None:
    match move:
        case Build(card):
            return card.value
        case Erect(landmark):
            return landmark.value
        case _:
            return None


_JUDGE = Judge(Network.load(WEIGHTS))

ROSTER = Roster(
    {"easy": Beginner(), "normal": Thinker(lead), "hard": Thinker(_JUDGE), **YARDSTICKS},
    Coach(_JUDGE),
    _usage,
)
