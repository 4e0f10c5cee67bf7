"""The people of one table. They tap what they see, often twice, and note what they were told."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from redis.exceptions import RedisError

from bot.playground.moves import sensible
from bot.views.games import VIEWS
from bot.views.table_view import TableView
from bot.views.translator import Translator
from tests.buttons import Tap, acknowledges, move_data, unpack
from tests.chaos.seating import address_of, last_board, mover, offered
from tests.e2e.world import action_of
from tests.tables import arranged

TAP_AGAIN_AFTER = 3
TOAST_SECONDS = 15
# Any quicker, and a player's refused taps could have part of a batch turned away as a flood.
LEAST_THOUGHT_FOR_BATCHES = 0.2


@dataclass
class Sent:
    tap: Tap
    toast: str | None = None
    """None if no answer came."""
    move: Any = None
    """For the tap that ends a batch: what the batch comes to, taken in order."""

    @property
    def acknowledged(self):
        return acknowledges(self.toast)


class Players:
    def __init__(self, playground, store, chats, rng, batches=False, home=None):
        """`chats` show the table. By default the first is its home."""
        self.chats, self.address, self.sent = chats, home or address_of(chats[0], playground.world.bot.id), []
        self._batches = batches
        self.waits = []
        """From being ready to tap until the board moved on."""
        self.waiting_since = None
        self._playground, self._store, self._rng = playground, store, rng
        self._mover = None

    @property
    def finished(self):
        return all(any(":review:" in data for data in shown) for shown in self._offered())

    def _offered(self):
        return [offered(chat) for chat in self.chats]

    async def play(self, thinking_time):
        async with asyncio.TaskGroup() as taps:
            while not self.finished:
                shown = self._offered()
                await asyncio.sleep(self._rng.uniform(0, 2) * thinking_time())
                self.waiting_since = time.monotonic()
                while self._offered() == shown and not self.finished:
                    await self._act(taps, self._batches and thinking_time() >= LEAST_THOUGHT_FOR_BATCHES)
                    await self._until_other_than(shown)
                self.waits.append((self.waiting_since, time.monotonic()))
                self.waiting_since = None
                # Only after a board has come: asking for one must not cover up one that was lost.
                if self._rng.random() < 0.02 and not self.finished:
                    chat = self._rng.choice(self.chats)
                    self._playground.say(chat, chat.members[0], "/board")

    async def _until_other_than(self, shown):
        """Watches each chat by itself: a condition on all chats is checked at every call of the whole run."""

        async def watch(chat, old):
            with suppress(TimeoutError):
                await self._playground.until(lambda: offered(chat) != old, TAP_AGAIN_AFTER, chat=chat)

        watching = [asyncio.create_task(watch(*each)) for each in zip(self.chats, shown, strict=True)]
        try:
            await asyncio.wait(watching, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in watching:
                task.cancel()

    async def _act(self, taps, in_batches):
        table = None
        with suppress(RedisError, OSError):  # people tap during an outage too
            table = (await self._store.tables.load(self.address)).table
            self._mover = mover(table, *self.chats)
        # Whoever has two boards moves from either.
        chat = self._rng.choice([chat for chat in self.chats if self._mover in chat.members] or self.chats)
        board = last_board(chat)
        if not (self._mover and board and any(b.data.startswith("g:") for b in board.buttons)):
            return
        # Not from the basket itself: a batch that is refused ends on that board, as if nothing had come.
        own_basket = table and table.draft.page != "basket" and f"g:{table.id}:{table.prompt}:draft:basket"
        if in_batches and own_basket in offered(chat) and self._rng.random() < 0.5:
            for data, move in self._basket(table, own_basket):
                taps.create_task(self._tap(board, self._mover, data, move))
            return
        for _ in range(1 + (self._rng.random() < 0.15)):
            taps.create_task(self._tap(board, self._mover, self._choice(board).data))

    def _basket(self, table, data):
        """The taps of a whole basket, by somebody who knows the page and does not wait for it."""
        game_view, t = VIEWS[table.game], Translator("en")
        for kind in ("mine", "car_factory", "car_shop", None):
            yield data, None
            tap = unpack(data)
            table = arranged(table, draft=game_view.press(TableView(table, t), tap.action, tap.arg).draft)
            if kind is None:
                break
            page = replace(table.draft, page=f"kind.own.{kind}.0")
            rows = game_view.keyboard(TableView(arranged(table, draft=page), t))
            picks = [row[0].data for row in rows if ":pick:" in row[0].data and "🔒" not in row[0].text]
            if not picks:
                break
            data = picks[0]
        yield (
            move_data(table.id, table.prompt, "confirm"),
            game_view.press(TableView(table, t), "confirm", "").move,
        )

    def _choice(self, board):
        """Sensible, but for a taste for loans. No habits: a move made by one has no acknowledgement."""
        if amounts := [button for button in board.buttons if action_of(button) in ("borrow", "dice")]:
            return self._rng.choice(amounts)
        bank = [b for b in board.buttons if b.data.endswith(":bank") and "🔒" not in b.text]
        repays = bank and action_of(bank[0]) == "go" and bank[0].style
        return bank[0] if repays or (bank and self._rng.random() < 0.2) else sensible(board, self._rng)

    async def _tap(self, board, user, data, move=None):
        self.sent.append(sent := Sent(unpack(data), move=move))
        with suppress(TimeoutError):
            sent.toast = (await self._playground.tap(board, user, data, timeout=TOAST_SECONDS)).text
