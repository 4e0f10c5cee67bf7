"""Ephemeral messages: pages in a group that one reader sees.

One must leave within seconds and may be lost anyway. So it is tried once and is not queued: it takes no lease
and none of the group's sends. The caller has another way to show it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from aiogram import Bot
from redis.exceptions import RedisError

from bot.delivery.addresses import Reader
from bot.delivery.boards import remove_board
from bot.delivery.errors import FloodWait, MessageGone, NoUploads, Rejected, Undelivered
from bot.delivery.messages import Illustrated
from bot.delivery.rate_limit import RateLimit, is_flooded, note_flood
from bot.delivery.render_pool import render
from bot.delivery.sender import Sender
from bot.views.keyboards.buttons import Keyboard
from bot.views.page import Page
from core.store.keys import Address
from core.store.store import Store

log = logging.getLogger(__name__)

# A tap's answer waits for the outcome, and soon goes stale.
WAIT_SECONDS = 5
ASKED_AGAIN_WITHIN = 30


class EphemeralPages:
    """Each method gives whether Telegram has accepted its request."""

    def __init__(self, bot: Bot, bot_name: str, store: Store) -> None:
        self._bot, self._bot_name, self._store = bot, bot_name, store
        self._rate_limit = RateLimit(store, bot.id)
        self._server_has_them = True

    async def send(
        self, address: Address, reader: Reader, name: str, page: Page | Illustrated, keyboard: Keyboard
    ) -> bool:
        """Sends nothing if the reader has just asked for the page of this name and has not touched it.

        Telegram never tells of a loss, so asking again is the only sign of one.
        """

        async def request(sender: Sender) -> None:
            asked = _last_asked(address, reader)
            if await self._store.redis.set(asked, name, ex=ASKED_AGAIN_WITHIN, get=True) == name.encode():
                raise MessageGone("its reader has asked again")
            # An older server ignores the reader, and posts the page for everybody.
            if posted := await _send(sender, reader, page, keyboard):
                self._server_has_them = False
                await remove_board(self._store, sender, address, posted)
                raise Rejected("this server has no ephemeral messages")

        return self._server_has_them and await self._try(address, request)

    async def edit(self, address: Address, reader: Reader, text: str, keyboard: Keyboard) -> bool:
        """Changes the page that the reader has tapped."""

        async def request(sender: Sender) -> None:
            await self._store.redis.delete(_last_asked(address, reader))
            await sender.edit_ephemeral(reader, text, keyboard)

        return await self._try(address, request)

    async def delete(self, address: Address, reader: Reader) -> bool:
        """Removes the page that the reader has tapped."""

        async def request(sender: Sender) -> None:
            await self._store.redis.delete(_last_asked(address, reader))
            with suppress(MessageGone):
                await sender.delete_ephemeral(reader)

        return await self._try(address, request)

    async def _try(self, address: Address, request: Callable[[Sender], Awaitable[None]]) -> bool:
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                if await is_flooded(self._store, address):
                    return False
                try:
                    await request(Sender(self._bot, self._bot_name, address, self._rate_limit.wait_for_slot))
                except FloodWait as flood:
                    await note_flood(self._store, address, flood.seconds)
                    raise
        except (Undelivered, RedisError, OSError) as error:
            log.info("an ephemeral message was not delivered: %s", repr(error))
            return False
        return True


async def _send(sender: Sender, reader: Reader, page: Page | Illustrated, keyboard: Keyboard) -> int:
    if isinstance(page, Illustrated) and (
        picture := await render(partial(page.picture.draw, sender.translator(page.language)))
    ):
        with suppress(NoUploads):
            return await sender.send(page.caption, keyboard, picture, silent=True, reader=reader)
    return await sender.send(page.text, keyboard, silent=True, reader=reader)


def _last_asked(address: Address, reader: Reader) -> str:
    return address.key(f"asked:{reader.user}")
