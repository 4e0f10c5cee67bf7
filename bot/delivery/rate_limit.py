"""Telegram's limits on sends and edits: for a chat, for a group, and for a bot as a whole."""

import asyncio
import math
from collections.abc import Sequence
from typing import NamedTuple

from bot.delivery.addresses import is_private
from core.store import keys
from core.store.keys import Address
from core.store.server.script import Script
from core.store.store import Store
from core.store.usage import Count

MOST_A_MINUTE = 30 * 60
CHAT_GAP = 1.0
GROUP_SENDS, GROUP_WINDOW = 20, 60
# The most of those that messages get while a game is being played, so that the board keeps the rest.
GROUP_MESSAGES, PLAYED_WITHIN = 8, 300
# Telegram allows 30 a second. The rest is room for requests that arrive closer together than they left.
SEND_GAP = 1 / 28.3
LATE_FOR_SLOT = 0.03


class NextSend(NamedTuple):
    not_before: float = 0
    messages_after: float | None = None
    """Until when only boards may go. None leaves that as it was."""


def next_in_window(sent: Sequence[float], most: int, now: float) -> float:
    """Gives the time of the next send, after those at the times `sent`.

    The first half of `most` may go at once. The rest is spread over what is left of the window, so that a
    quick table slows down and never freezes.
    """
    recent = [at for at in sent if at + GROUP_WINDOW > now]
    if 2 * len(recent) < most:
        return now
    return now + (min(recent) + GROUP_WINDOW - now) / (most - len(recent) + 1)


async def note_flood(store: Store, address: Address, seconds: float) -> None:
    """Notes a 429. Ephemeral messages stay away for one window more, in case they share the board's limit."""
    await store.redis.set(address.key("flooded"), 1, ex=math.ceil(seconds) + GROUP_WINDOW)


async def is_flooded(store: Store, address: Address) -> bool:
    return bool(await store.redis.exists(address.key("flooded")))


class RateLimit:
    """With pacing off it limits nothing."""

    def __init__(self, store: Store, bot: int) -> None:
        self._redis, self._now, self._pacing = store.redis, store.now, store.pacing
        self._tally, self._bot = store.tally, bot
        self._slot_key, self._next_slot = (
            keys.of_bot(bot, "slot"),
            Script(store.redis, "bot.delivery", "next_slot"),
        )

    async def wait_for_slot(self) -> None:
        """Waits for this send's turn among all of the bot's, and counts it towards the busiest minute."""
        while self._pacing:
            slot = float(await self._next_slot([self._slot_key], now=self._now(), gap=SEND_GAP))
            await asyncio.sleep(slot - self._now())
            # One that was missed in a busy moment is given up, or the late sends would leave in a bunch.
            if self._now() - slot < LATE_FOR_SLOT:
                break
        self._tally.add(self._bot, Count.SENDS)

    async def count_send(self, address: Address, *, is_board: bool, game_over: bool = False) -> NextSend:
        """Counts a send to a leased chat, from its answer, so that a slow one cannot bunch with the next."""
        now = self._now()
        if not self._pacing:
            return NextSend()
        if is_private(address):
            return NextSend(now + CHAT_GAP)
        not_before = max(now + CHAT_GAP, await self._count(address.key("sent"), GROUP_SENDS))
        if game_over:
            await self._redis.delete(address.key("played"))
            return NextSend(not_before, 0)
        if is_board:
            await self._redis.set(address.key("played"), 1, ex=PLAYED_WITHIN)
        elif await self._redis.exists(address.key("played")):
            return NextSend(not_before, await self._count(address.key("sent:messages"), GROUP_MESSAGES))
        return NextSend(not_before)

    async def _count(self, key: str, most: int) -> float:
        now, pipe = self._now(), self._redis.pipeline()
        pipe.lpush(key, now).ltrim(key, 0, most - 1).expire(key, GROUP_WINDOW + 1).lrange(key, 0, -1)
        return next_in_window(list(map(float, (await pipe.execute())[-1])), most, now)
