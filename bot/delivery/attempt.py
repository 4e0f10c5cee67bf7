"""One try at a leased board or message, and what to do after each kind of failure."""

import logging
from typing import NamedTuple

from bot.delivery.boards import Painted, paint_home, paint_screen
from bot.delivery.chat_migration import move_chat
from bot.delivery.errors import ChatMoved, FloodWait, Rejected, Undelivered, Unreachable
from bot.delivery.leases import Lease
from bot.delivery.live_board import LiveBoard
from bot.delivery.messages import OUTGOING
from bot.delivery.outbox_delivery import send_message
from bot.delivery.screens import load_screen, lose_topic
from bot.delivery.sender import Sender
from core.store.keys import Place
from core.store.server.outages import is_outage
from core.store.store import Store
from core.store.tables.commit import Snapshot

log = logging.getLogger(__name__)

LONGEST_BACKOFF = 4
# After so many failures a message goes as plain text, a board as a new message, and a fault of ours is final.
TRIES = 3


class Outcome(NamedTuple):
    done: bool = True
    wait: float = 0
    """For how long to leave the chat alone."""
    failures: int = 0
    painted: Painted = Painted()


async def attempt(store: Store, sender: Sender, lease: Lease) -> Outcome:
    """Tries to deliver the lease's item. Raises only if Redis cannot be used."""
    place = lease.place
    try:
        return await _deliver(store, sender, lease)
    except FloodWait as flood:
        log.warning("Telegram asks to wait %s s", flood.seconds)
        return Outcome(done=False, wait=flood.seconds, failures=lease.failures)
    except ChatMoved as moved:
        await move_chat(store.redis, place, Place(place.bot, moved.chat))
    except Unreachable as error:
        log.info("the chat is out of reach: %s", str(error))
        await lose_topic(store, place)
    except Undelivered as error:
        log.warning("not delivered: %s", str(error))
        if not (isinstance(error, Rejected) and sender.plain):
            return _failed(lease, TRIES if sender.slow else 1)
    except Exception as error:
        if await is_outage(store.redis, error):
            raise
        log.exception("could not deliver %s", lease.item)
        if lease.failures + 1 < TRIES:
            return _failed(lease)
        if lease.is_board:
            if snapshot := await _load(store, lease):
                await store.tables.halt(snapshot.place)
            # The note goes too: the fault may be in the result of the game before.
            return Outcome(painted=Painted(LiveBoard()))
    return Outcome()


async def _load(store: Store, lease: Lease) -> Snapshot | None:
    if lease.screen_of:
        return await load_screen(store, lease.place, lease.screen_of)
    return await store.tables.parse(lease.place, lease.content)


async def _deliver(store: Store, sender: Sender, lease: Lease) -> Outcome:
    if lease.is_board:
        if (snapshot := await _load(store, lease)) is None:
            return Outcome()
        paint = paint_screen if lease.screen_of else paint_home
        painted = await paint(store, sender, snapshot, anew=lease.failures > TRIES)
        return (_failed(lease) if painted.failed else Outcome(done=not painted.retry))._replace(
            painted=painted
        )
    if lease.content:
        sender.plain = lease.failures >= TRIES
        await send_message(store, sender, lease.place, OUTGOING.validate_json(lease.content))
    return Outcome()


def _failed(lease: Lease, tries: int = 1) -> Outcome:
    wait = min(LONGEST_BACKOFF, 2.0 ** min(lease.failures - 1, 8))
    return Outcome(done=False, wait=wait, failures=lease.failures + tries)
