"""Counting what people do apart from games, which the commit counts."""

from core.service import bans
from core.service.forgetting import own_keys
from core.service.request import Request
from core.service.service import Service
from core.store import keys
from core.store.keys import Address
from core.store.server.batch import Batch
from core.store.tables.receipts import add_receipt
from core.store.usage import Count, add_count


async def note_active(service: Service, bot: int, user: int) -> None:
    """Costs a request only for the user's first deed of a day. One with older data is not new."""
    store = service.store
    day = store.usage.today
    if not store.activity.is_noted(bot, user, day) and not bans.is_banned(service, user):
        # A tap on a card is stored before a newcomer's first message.
        older = [key for key in own_keys(Address(bot, user)) if key != keys.of_user(bot, user, "card")]
        await store.activity.note(bot, user, day, older)


async def note_block(request: Request) -> None:
    """Counts that a user has blocked the bot. It stores the receipt, so it must come last."""
    store, batch = request.store, Batch()
    add_count(batch, request.address.bot, store.clock.time_of_day(request.now), Count.BLOCKS)
    add_receipt(batch, request.receipt)
    await store.tasks.write(batch)
    request.committed = True
