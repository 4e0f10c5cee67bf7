"""The people of one chat. They tap what they see, often twice, and note what they were told."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass

from redis.exceptions import RedisError

from bot.views.buttons import GameTap, unpack
from tests.chaos.seating import last_board, mover, offered, place_of
from tests.e2e.world import action_of, sensible

TAP_AGAIN_AFTER = 3
TOAST_SECONDS = 15


@dataclass
class Sent:
    tap: GameTap
    toast: str | None = None
    """None if no answer came. An empty one acknowledges the tap."""


class Players:
    def __init__(self, playground, store, chat, rng):
        self.chat, self.sent = chat, []
        self.waits = []
        """From being ready to tap until the board moved on."""
        self.waiting_since = None
        self._playground, self._store, self._rng = playground, store, rng
        self._mover = None

    @property
    def finished(self):
        return any(":rematch:" in data for data in offered(self.chat) if data)

    async def play(self, thinking_time):
        async with asyncio.TaskGroup() as taps:
            while not self.finished:
                shown = offered(self.chat)
                await asyncio.sleep(self._rng.uniform(0, 2) * thinking_time())
                self.waiting_since = time.monotonic()
                while offered(self.chat) == shown and not self.finished:
                    await self._act(taps)
                    with suppress(TimeoutError):
                        await self._playground.until(
                            lambda shown=shown: offered(self.chat) != shown, TAP_AGAIN_AFTER, chat=self.chat
                        )
                self.waits.append((self.waiting_since, time.monotonic()))
                self.waiting_since = None
                # Only after a board has come: asking for one must not cover up one that was lost.
                if self._rng.random() < 0.02 and not self.finished:
                    self._playground.say(self.chat, self.chat.members[0], "/board")

    async def _act(self, taps):
        with suppress(RedisError, OSError):  # people tap during an outage too
            self._mover = mover(self.chat, (await self._store.tables.load(place_of(self.chat))).table)
        board = last_board(self.chat)
        if not (self._mover and board and any(isinstance(unpack(b.data), GameTap) for b in board.buttons)):
            return
        for _ in range(1 + (self._rng.random() < 0.15)):
            taps.create_task(self._tap(board, self._mover, self._choice(board).data))

    def _choice(self, board):
        """Sensible, but for a taste for loans. No habits: a move made by one has no acknowledgement."""
        if amounts := [button for button in board.buttons if action_of(button) in ("borrow", "dice")]:
            return self._rng.choice(amounts)
        bank = [b for b in board.buttons if b.data.endswith(":go:bank") and "🔒" not in b.text]
        return bank[0] if bank and self._rng.random() < 0.2 else sensible(board, self._rng)

    async def _tap(self, board, user, data):
        self.sent.append(sent := Sent(unpack(data)))
        with suppress(TimeoutError):
            sent.toast = (await self._playground.tap(board, user, data, timeout=TOAST_SECONDS)).text
