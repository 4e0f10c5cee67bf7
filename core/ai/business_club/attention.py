"""Overlooking a field, as people do, while the daily work of a business goes on."""

from dataclasses import dataclass
from random import Random

from core.games.business_club.data import Field


@dataclass(frozen=True)
class Attention:
    """The share of its turns in which a player thinks of each."""

    market: float = 1
    audit: float = 1
    blocks: float = 1

    def missed(self, has_work: bool, rng: Random) -> list[Field]:
        """The fields that do not come to mind. A player with no work to do always thinks of the Market."""
        shares = {
            Field.MARKET: self.market if has_work else 1,
            Field.AUDIT: self.audit,
            Field.CRISIS: self.blocks,
            Field.ASSESSMENT: self.blocks,
        }
        return [field for field, share in shares.items() if share < 1 and rng.random() >= share]
