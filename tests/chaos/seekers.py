"""People who look for an opponent during the storms, ask once, and play whatever match they get."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random

from redis.exceptions import RedisError

from core.matching.searches import Speed
from core.store import keys
from core.store.keys import Address
from tests.chaos.players import TAP_AGAIN_AFTER, TOAST_SECONDS, Players
from tests.chaos.seating import last_board, offered


class Seekers:
    """An even number for each speed, so that nobody is left over."""

    def __init__(self, playground, store, pairs, rng):
        self._playground, self._store, self._rng = playground, store, rng
        self._bot, speeds = playground.world.bot.id, list(Speed)
        self._speeds = {
            playground.add_user(f"Seeker {n}", rng.choice(["en", "ru"])): speeds[n // 2 % 2]
            for n in range(2 * pairs)
        }
        self.matches = {}
        """The players of each, and its table as it began."""

    async def play(self, within, thinking_time):
        for user in self._speeds:
            await self._store.preferences.set_for_chat(Address(self._bot, user.id), "view", "text")
        async with asyncio.TaskGroup() as group:
            for user in self._speeds:
                group.create_task(self._seek(user, self._rng.uniform(0, within), thinking_time))

    async def _seek(self, user, after, thinking_time):
        chat = self._playground.private_chat(user)
        await asyncio.sleep(after)
        self._playground.say(chat, user, "/find bc")
        page = await self._playground.until(
            lambda: next((m for m in chat.messages if m.keyboard), None), None, chat=chat
        )
        await self._tap(page, user, f"m:search:{self._speeds[user]}.business_club")
        while not (begun := await self._begun(user)):
            if ready := next((data for data in offered(chat) if ":accept:" in data), None):
                await self._tap(last_board(chat), user, ready)
            await asyncio.sleep(TAP_AGAIN_AFTER / 10)
        table, snapshot = begun
        if snapshot.address.chat == user.id:  # one of the two plays for both
            chats = [self._playground.world.chats[each] for each in table.users]
            players = Players(self._playground, self._store, chats, Random(table.id), home=snapshot.address)
            self.matches[players] = table
            await players.play(thinking_time)

    async def _begun(self, user):
        with suppress(RedisError, OSError):
            found = await self._store.directory.of_user(Address(self._bot, user.id), user.id)
            return next((each for each in found if each.table.state is not None), None)

    async def _tap(self, message, user, data):
        with suppress(TimeoutError):
            await self._playground.tap(message, user, data, timeout=TOAST_SECONDS)

    async def problems(self):
        """One request must have come to one match, and be in no queue. A second match would be a no-show."""
        waiting = Counter(
            [s.user for speed in Speed for s in await self._store.searches.waiting(self._bot, speed)]
        )
        found = []
        for user in self._speeds:
            tables = await self._store.redis.zcard(keys.of_user(self._bot, user.id, "tables"))
            missed = len(await self._store.strangers.no_shows(self._bot, user.id) or ())
            if (tables, waiting[user.id], missed) != (1, 0, 0):
                found.append(
                    f"{user.name} has {tables} matches, {waiting[user.id]} searches, {missed} no-shows"
                )
        return found
