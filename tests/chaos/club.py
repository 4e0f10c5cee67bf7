"""A group whose scripted members play a tournament."""

import asyncio
from contextlib import suppress

from core.store import keys
from core.store.keys import NO_CHAT, Address
from core.table.record import Record
from tests.chaos.players import TAP_AGAIN_AFTER
from tests.chaos.seating import offered
from tests.chaos.tournament_checks import Played, TournamentEvidence
from tests.e2e.world import PATIENCE

THINKING_SECONDS = 0.05


class Club:
    def __init__(self, playground, store, size):
        self._playground, self._store, self._size = playground, store, size
        self._organiser = playground.add_user("Organiser")
        self.chat = playground.add_group("Club", [self._organiser])
        self._address = Address(playground.world.bot.id, self.chat.id)
        self.members = []

    async def sign_up(self, pictures, thinking=THINKING_SECONDS):
        """Returns once the group has an open sign-up with every member in it."""
        self._playground.scripted.thinking = thinking
        self.members = self._playground.scripted.add(self.chat, self._size)
        for member in () if pictures else self.members:
            await self._store.preferences.set_for_chat(self._address._replace(chat=member.id), "view", "text")
        self._playground.say(self.chat, self._organiser, "/tournament bc")
        for chat in map(self._playground.private_chat, self.members):
            await self._playground.until(
                lambda chat=chat: any(":withdraw:" in data for data in offered(chat)), PATIENCE, chat=chat
            )
        await self._playground.until(lambda: self.offering(":start:"), PATIENCE, chat=self.chat)

    async def start(self):
        """Taps Start until the group shows that it has worked."""
        while offer := self.offering(":start:"):
            with suppress(TimeoutError):
                await self._playground.tap(offer[0], self._organiser, offer[1], timeout=TAP_AGAIN_AFTER)
            with suppress(TimeoutError):
                await self._playground.until(
                    lambda: not self.offering(":start:"), TAP_AGAIN_AFTER, chat=self.chat
                )

    async def play(self, after):
        await asyncio.sleep(after)
        await self.start()
        await self._playground.until(lambda: self.offering(":file:"), None, chat=self.chat)  # the podium

    def offering(self, words):
        """The group's last message with such a button, and the button's data."""
        found = ((m, b.data) for m in reversed(self.chat.messages) for b in m.buttons if words in b.data)
        return next(found, None)

    async def evidence(self):
        store, bot = self._store, self._address.bot
        (event,) = await store.tournaments.of_group(self._address)
        ranking, counted = await store.ratings.top(self._address, event.plan.game), {}
        for member in self.members:
            overall = (await store.ratings.overall(bot, member.id)).get(event.plan.game)
            counted[member.id] = {
                "rating": overall.games if overall else 0,
                "rating in the group": sum(each.games for each in ranking if each.name == member.name),
                "history": await store.redis.llen(keys.of_user(bot, member.id, "history")),
            }
        return TournamentEvidence(event, await self._games(), counted, self._final_standings())

    def _final_standings(self):
        """A round's message has the first of its two buttons, and the podium has the second."""
        for message in reversed(self.chat.messages):
            if all(any(words in b.data for b in message.buttons) for words in (":standings.", ":repeat:")):
                return message.text
        return ""

    async def _games(self):
        """Found by their keys, since the tournament would not list a table that was opened by mistake."""
        store, nowhere, games = self._store, Address(self._address.bot, NO_CHAT), []
        for key in {key async for key in store.redis.scan_iter(nowhere.key("table:*"), 10_000)}:
            table = (await store.tables.load(nowhere._replace(slot=int(key.rpartition(b":")[2])))).table
            if table.assignment:
                opening, log = await store.archive.log(nowhere.bot, table)
                record = Record(table.game, [s.name for s in table.seats], opening, [e.move for e in log])
                games.append(Played(table.id, table.assignment.round, tuple(table.users), record))
        return games
