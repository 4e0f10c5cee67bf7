"""Overlooking a field, as people do, while the daily work of a business goes on."""

from dataclasses import dataclass
from random import Random

from core.ai.business_club.tactics import STAGES
from core.games.business_club.data import Field
from core.games.business_club.fields import FIELD_OF
from core.games.business_club.moves import Move


@dataclass(frozen=True)
class Attention:
    """The share of its turns in which a player thinks of each."""

    market: float = 1
    audit: float = 1
    blocks: float = 1

    def noticed(self, moves: list[Move], rng: Random) -> list[Move]:
        """Gives the moves that come to mind. A player with no work to do always thinks of the Market."""
        if self == Attention():
            return moves
        fields = [FIELD_OF.get(type(move)) for move in moves]
        shares = {
            Field.MARKET: self.market if any(field in STAGES for field in fields) else 1,
            Field.AUDIT: self.audit,
            Field.CRISIS: self.blocks,
            Field.ASSESSMENT: self.blocks,
        }
        missed = [field for field, share in shares.items() if rng.random() >= share]
        return [move for move, field in zip(moves, fields, strict=True) if field not in missed]
