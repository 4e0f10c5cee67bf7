"""What every use case is given."""

from dataclasses import dataclass, field
from random import Random, SystemRandom

from core.games import EDITIONS, Editions
from core.service.allow_list import AllowList
from core.store.store import Store


@dataclass(frozen=True)
class Service:
    store: Store
    dice: Random = field(default_factory=SystemRandom)
    editions: Editions = field(default_factory=lambda: EDITIONS)
    allowed: AllowList | None = None
    """None if the bot is open to everybody."""

    @property
    def now(self) -> float:
        return self.store.now()
