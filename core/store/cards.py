"""What is stored of challenge cards: a tap on one, the home of its table, and the edits that it awaits."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from core.store import keys
from core.store.keys import Address
from core.store.queues.notices import CardChanged
from core.store.queues.send_queue import add_notice
from core.store.server.batch import Batch
from core.store.server.connection import Redis
from core.table.model import AnyTable, ChallengeCard

CARD_LIFE = keys.CLOSED_LIFE
"""No longer than a closed table keeps its home, which is what shows that its card has been accepted."""


def home_of(bot: int, card: ChallengeCard) -> Address:
    """Gives the one place where a card for a game can open its table."""
    return Address(bot, keys.NO_CHAT, slot=int(card.signature, 16))


@dataclass(frozen=True)
class TappedCard:
    card: ChallengeCard
    message: str


_TAPPED = TypeAdapter(TappedCard)


class TappedCards:
    """The card that each user has last tapped, for when they come to the bot's own chat."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def put(self, bot: int, user: int, tapped: TappedCard) -> None:
        await self._redis.set(keys.of_user(bot, user, "card"), _TAPPED.dump_json(tapped), ex=CARD_LIFE)

    async def get(self, bot: int, user: int) -> TappedCard | None:
        stored = await self._redis.get(keys.of_user(bot, user, "card"))
        return _TAPPED.validate_json(stored) if stored else None


def mark_card(batch: Batch, bot: int, old: AnyTable | None, table: AnyTable, now: float) -> None:
    """Has a table's card edited once it is accepted, and when the game starts or ends."""
    card = table.card or (old and old.card)
    if card and (old is None or (old.live and (old.card, old.status) != (table.card, table.status))):
        # It waits in a queue of its own, numbered far above any chat, so its failures hold up no board.
        queue = Address(bot, int.from_bytes(table.id.encode()))
        add_notice(batch, queue, "card", CardChanged(table.id, table.game, card.message, card.language), now)
