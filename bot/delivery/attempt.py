"""One try at a leased board or message, and what to do after each kind of failure."""

import logging
from typing import NamedTuple

from bot.delivery.boards import Painted, paint
from bot.delivery.errors import ChatMoved, FloodWait, Rejected, Undelivered, Unreachable
from bot.delivery.leases import Lease
from bot.delivery.messages import OUTGOING
from bot.delivery.outbox_delivery import send_message
from bot.delivery.screens import load_screen
from bot.delivery.sender import Sender
from core.service.screens import lose_contact
from core.store.keys import Address
from core.store.server.outages import is_outage
from core.store.store import Store
from core.store.tables.chat_move import move_chat

log = logging.getLogger(__name__)

LONGEST_BACKOFF = 4
# After so many failures a message goes as plain text, a board as a new message, and a fault of ours is final.
TRIES = 3


class Attempt(NamedTuple):
    done: bool = True
    wait: float = 0
    """For how long to leave the chat alone."""
    failures: int = 0
    painted: Painted = Painted()
    flooded: bool = False
    """Whether the wait is Telegram's."""


async def attempt(store: Store, sender: Sender, lease: Lease) -> Attempt:
    """Tries to deliver the lease's item. Raises only if Redis cannot be used."""
    address = lease.address
    try:
        return await _deliver(store, sender, lease)
    except FloodWait as flood:
        log.warning("Telegram asks to wait %s s", flood.seconds)
        return Attempt(done=False, wait=flood.seconds, failures=lease.failures, flooded=True)
    except ChatMoved as moved:
        await move_chat(store.redis, store.tables, address, Address(address.bot, moved.chat))
    except Unreachable as error:
        log.info("the chat is out of reach: %s", str(error))
        await lose_contact(store, (await store.directory.at(address)).shown, address.chat)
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
        if lease.board_of:
            for each in (await store.directory.by_id(address, lease.board_of)).tables:
                await store.tables.halt(each.snapshot.address)
    return Attempt()


async def _deliver(store: Store, sender: Sender, lease: Lease) -> Attempt:
    if lease.board_of and lease.content:
        leased = await load_screen(store, lease.address.bot, lease.board_of, lease.content)
        painted = await paint(store, sender, leased, anew=lease.failures > TRIES)
        return (_failed(lease) if painted.failed else Attempt(done=not painted.retry))._replace(
            painted=painted
        )
    if lease.content:
        sender.plain = lease.failures >= TRIES
        await send_message(store, sender, lease.address, OUTGOING.validate_json(lease.content))
    return Attempt()


def _failed(lease: Lease, tries: int = 1) -> Attempt:
    wait = min(LONGEST_BACKOFF, 2.0 ** min(lease.failures - 1, 8))
    return Attempt(done=False, wait=wait, failures=lease.failures + tries)
