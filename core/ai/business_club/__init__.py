"""The computer players and the coach of Business Club."""

from core.ai.business_club.coach import Coach
from core.ai.business_club.levels import LEVELS
from core.ai.business_club.yardsticks import YARDSTICKS
from core.ai.protocol import Roster
from core.games.business_club.fields import FIELD_OF
from core.games.business_club.moves import Accept, Borrow, Counter, Move, Offer, Pass, Post, Repay, Take


def usage(move: Move) -> str | None:
    """The field of a move. The Bank and the Club are told apart by what is done there."""
    match move:
        case Borrow() | Repay():
            return f"bank: {move.kind}"
        case Take() | Accept():
            return "club: deal"
        case Pass() | Post(None):
            return "club: pass"
        case Post() | Offer() | Counter():
            return f"club: {move.kind}"
    field = FIELD_OF.get(type(move))
    return field.value if field else None


ROSTER = Roster({**LEVELS, **YARDSTICKS}, Coach(), usage)
