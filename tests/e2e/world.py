"""The real bot and worker, on a real Redis, against the playground over HTTP."""

import asyncio
from contextlib import AsyncExitStack
from copy import copy
from dataclasses import replace
from random import Random

from bot.delivery.client import make_bot
from bot.delivery.live_board import LIVE_BOARD
from bot.delivery.outbox import Outbox
from bot.playground import BOT, Fault
from bot.playground.moves import sensible
from bot.runtime.run import run_bot
from core.games import EDITIONS
from core.service.outcomes import SUBSCRIBERS
from core.store import keys
from core.store.keys import Address
from core.table import timers
from core.table.model import Status
from tests.buttons import idle_data, unpack
from worker.run import run_worker

PATIENCE = 40
SENDS = ("send", "edit")


async def eventually(condition, seconds=PATIENCE):
    """Waits for an async condition on the store, of which nothing gives notice."""
    async with asyncio.timeout(seconds):
        while not (result := await condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.004)
    return result


async def is_counted(store, table_id):
    return all(
        await store.redis.hmget(keys.archived(BOT.id, table_id), [f"read:{name}" for name in SUBSCRIBERS])
    )


class World:
    def __init__(self, playground, store, thinkers=(), seed=1):
        self.playground, self.store, self.dice = playground, store, Random(seed)
        self.outbox, self.thinkers = Outbox(store), thinkers
        self._bot, self._worker = AsyncExitStack(), AsyncExitStack()

    async def start_bot(self, webhook=None, editions=EDITIONS, allowed=None, proxy=None):
        bot = await self._bot.enter_async_context(make_bot(self.playground.token, self.playground.url, proxy))
        await self._bot.enter_async_context(run_bot(bot, self.store, webhook, self.dice, editions, allowed))

    async def start_worker(self):
        await self._worker.enter_async_context(run_worker(self.store, self.dice, self.thinkers))

    async def hold_updates_back(self):
        """Fails every poll until `faults.clear()`, so that what happens meanwhile arrives in one batch."""
        self.playground.faults.hook = lambda method, _: Fault(502) if method == "getUpdates" else None
        self.playground.notice(self.private().chat, BOT, {"pinned_message": {}})  # ends the poll that is open
        await self.playground.until(
            lambda: self.playground.calls[-1][1:4] == ("getUpdates", None, 502), PATIENCE
        )

    async def stop_bot(self):
        await self._bot.aclose()

    async def stop_worker(self):
        await self._worker.aclose()

    def private(self, name="Alice", language="en"):
        user = self.playground.add_user(name, language)
        return Room(self, self.playground.private_chat(user), [user])

    def group(self, *names, language="en", forum=False, topic=None, **how):
        """The last member is the chat's admin."""
        users = [self.playground.add_user(name, language) for name in names]
        return Room(self, self.playground.add_group("Games", users, users[-1:], forum, **how), users, topic)


class Room:
    """One chat or topic, as its members see it."""

    def __init__(self, world, chat, users, topic=None):
        self.world, self.playground, self.store = world, world.playground, world.store
        self.chat, self.users, self.topic = chat, users, topic
        self.address = Address(BOT.id, chat.id, topic or 0)
        """The home of the table that the methods are about."""

    async def tables(self):
        """The open tables that the chat shows."""
        found = await self.store.directory.at(Address(BOT.id, self.chat.id, self.topic or 0))
        return sorted(found.shown, key=lambda each: each.snapshot.address)

    def at(self, home):
        """The same chat, with regard to the table at another home."""
        room = copy(self)
        room.address = home
        return room

    async def open(self, command, user=None):
        """Sends a command that brings one more table here. Gives the chat with regard to that."""
        known = {each.table.id for each in await self.tables()}
        self.say(command, user)

        async def new():
            return [each for each in await self.tables() if each.table.id not in known]

        room = self.at((await eventually(new))[0].snapshot.address)
        await room.board()
        return room

    async def table(self):
        return (await self.store.tables.load(self.address)).table

    async def until(self, condition):
        """The table, once the condition holds for it."""

        async def holds():
            table = await self.table()
            return table if table and condition(table) else None

        return await eventually(holds)

    async def change(self, change):
        """Sets a position up, through the commit."""
        await self.store.tables.commit(await self.store.tables.load(self.address), change)

    def sends(self):
        return [c for c in self.playground.calls if c.chat_id == self.chat.id and c.method.startswith(SENDS)]

    def posts(self):
        """The bot's messages that everybody sees."""
        return [message for message in self.chat.messages if message.from_bot and not message.reader]

    def pages_of(self, reader):
        """The bot's messages that only this reader sees."""
        return [message for message in self.chat.messages if message.from_bot and message.reader == reader]

    def live_boards(self):
        return [m for m in self.chat.messages if any((b.data or "").startswith("g:") for b in m.buttons)]

    async def pass_unseen(self, board):
        """Like `idle`, on a board that has not been brought up to date."""
        table = await self.table()
        user = next(user for user in self.users if user.id == table.seats[table.awaited].user)
        return (await self.playground.tap(board, user, idle_data(table), timeout=PATIENCE)).text

    def say(self, text, user=None, **how):
        return self.playground.say(self.chat, user or self.users[0], text, self.topic, **how)

    async def ask(self, text, user=None, **how):
        """The bot's first new message after a command."""
        return await self.next_message(self.say(text, user, **how))

    async def ask_alone(self, text, user=None):
        """Like `ask`, from a client that sends the commands which the menu marks as ephemeral."""
        await self.playground.until(lambda: "all_group_chats/ru" in self.playground.world.commands, PATIENCE)
        return await self.ask(text, user, ephemeral=True)

    async def next_message(self, after, that=lambda message: True):
        def first():
            later = (m for m in self.chat.messages if m.id > after.id and m.topic == self.topic)
            return next((m for m in later if m.from_bot and that(m)), None)

        return await self.playground.until(first, PATIENCE, chat=self.chat)

    async def board(self):
        """The live board, once it is up to date and nothing is about to change by itself."""
        here = Address(BOT.id, self.chat.id)

        async def settled():
            before = await self.store.tables.load(self.address)
            if not before.table or await self.store.redis.exists(here.key("due")):
                return None
            seen = await self.store.tables.load(self.address)
            timer = timers.next_timer(seen.table, pauses=False)
            note = await self.store.redis.hget(here.screen(seen.table.id), "posted")
            if seen.revision != before.revision or not note or (timer and timer.at <= self.store.now()):
                return None
            posted = LIVE_BOARD.validate_json(note)
            return next((message for message in self.chat.messages if message.id == posted.message), None)

        return await eventually(settled)

    async def awaited(self):
        """The user whose move it is."""
        await self.board()
        table = await self.table()
        return next(user for user in self.users if user.id == table.seats[table.awaited].user)

    async def tap(self, label, user=None, on=None):
        """Taps the first button whose text holds the label, by default as the mover. Gives the toast."""
        message = on or await self.board()
        table = await self.table()
        user = user or (await self.awaited() if table and table.awaited is not None else self.users[0])
        return (await self.playground.tap(message, user, button(message, label).data, timeout=PATIENCE)).text

    async def start(self, game, *choices):
        """Everybody joins a new lobby, and the host taps the choices and Start."""
        await self.ask(f"/new {game}")
        for user in self.users[1:]:
            await self.press("join", user)
        if choices:
            await self.choose(*choices)
        await self.press("start", self.users[0])
        return await self.board()

    async def choose(self, *labels, user=None):
        """Taps a lobby's options, the clock's too, and turns back. Gives the last toast."""
        user = user or self.users[0]
        await self.press("page", user, "options")
        for label in labels:
            if not any(label in b.text and action_of(b) != "page" for b in (await self.board()).buttons):
                await self.press("page", user, "clock")
            toast = await self.tap(label, user)
        await self.press("page", user, "")
        return toast

    async def press(self, action, user=None, arg=None):
        """Like tap, but by the button's action, whatever the language."""
        message = await self.board()
        data = next(
            b.data for b in message.buttons if action_of(b) == action and arg in (None, unpack(b.data).arg)
        )
        return (await self.playground.tap(message, user or await self.awaited(), data, timeout=PATIENCE)).text

    async def idle(self):
        """The mover rolls if that is asked of them, and otherwise passes. Gives the toast."""
        await self.board()
        return await self.press("roll" if (await self.table()).awaits_roll else "pass")

    async def move(self, rng=None):
        """One sensible tap by the mover."""
        message = await self.board()
        data = sensible(message, rng or Random(0)).data
        return (await self.playground.tap(message, await self.awaited(), data, timeout=PATIENCE)).text

    async def past_the_first_round(self):
        while not (await self.until(lambda table: table.awaited is not None)).under_way:
            await self.idle()
        return await self.board()

    async def counted(self):
        """The table from the archive, once every subscriber has read its outcome."""
        table = await self.until(lambda table: not table.live)
        await eventually(lambda: is_counted(self.store, table.id))
        return (await self.store.archive.find(BOT.id, table.id)).table

    async def page(self, command, words="", user=None):
        """The answer to a command, among boards."""
        return await self.next_message(self.say(command, user), lambda m: words in m.text and not m.photo)

    async def play_to_the_end(self, seed=0):
        rng = Random(seed)
        for _ in range(2000):
            message = await self.board()
            if (await self.table()).status is not Status.PLAYING:
                return message
            await self.move(rng)
        raise AssertionError("the game does not end")

    async def run_out_of_time(self):
        """Brings the deadline forward to now, as if the bot and the worker had been up all along."""
        await self.board()
        before = await self.until(lambda table: table.clock.shown and table.clock.deadline)
        await self.backdate_heartbeats()
        now = self.store.now()
        await self.store.heartbeats.beat(BOT.id)  # spares the wait for the next one
        await self.change(lambda t: replace(t, clock=replace(t.clock, deadline=now, last_call=True)))
        await self.until(lambda table: table.prompt > before.prompt)
        return await self.board()

    async def backdate_heartbeats(self):
        for bot, key in ((BOT.id, f"boardroom:{BOT.id}:pulse"), (None, "boardroom:pulse")):
            await eventually(lambda bot=bot: self.store.heartbeats.is_up(bot))
            await self.store.redis.delete(f"{key}:gaps")

    async def sit_idle(self, seconds):
        """Moves the table's last signs of life into the past, with no outage since. The deadline stays."""
        await self.board()
        await self.backdate_heartbeats()

        def earlier(table):
            shown = table.clock.shown and table.clock.shown - seconds
            return replace(
                table,
                touched=table.touched - seconds,
                moved=table.moved - seconds,
                clock=replace(table.clock, shown=shown),
            )

        await self.change(earlier)


def button(message, label):
    found = [button for button in message.buttons if label in button.text]
    assert found, f"no {label!r} among {[button.text for button in message.buttons]}"
    return next((button for button in found if button.text == label), found[0])


def start_command(url):
    """What following a link to the bot sends it."""
    return "/start " + url.removeprefix("https://t.me/BoardroomBot?start=")


def action_of(button):
    tap = unpack(button.data)
    return tap and tap.action
