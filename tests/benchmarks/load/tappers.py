"""Chats that tap: one tap, its answer, and the board that follows from it."""

import time
from dataclasses import replace
from itertools import cycle
from random import Random

from bot.playground import Button
from bot.playground.moves import sensible
from core.table.clocks import remind
from core.table.model import Log, Pace
from tests.benchmarks.load.positions import CLUB, KORO, moved_to
from tests.buttons import acknowledges
from tests.chaos.seating import address_of, last_board, mover, offered, seat, started
from tests.e2e.world import action_of
from tests.tables import arranged

PATIENCE = 120


class AtTable:
    """People at one of the product's tables. `deal()` gives a table, at first and whenever one has ended."""

    def __init__(self, rig, chat, deal, pictures=False):
        self.chat, self.sizes = chat, []
        self._playground, self._store, self._deal, self._pictures = rig.playground, rig.store, deal, pictures
        self._rng = Random(chat.id)

    async def prepare(self):
        """Returns once the board awaits a person."""
        while True:
            shown = offered(self.chat)
            self._seen = await self._store.tables.load(address_of(self.chat))
            table = self._seen.table
            if not (table and table.live):
                await seat(self._store, self.chat, self._deal(), self._pictures)
            elif table.awaited is not None and any(f"g:{table.id}:{table.prompt}:" in data for data in shown):
                return
            await self._until_other_than(shown)

    async def tap(self):
        """Gives the seconds until the acknowledgement."""
        board, self._shown = last_board(self.chat), offered(self.chat)
        self.sizes.append((len(board.buttons), len(board.text)))
        dice = [button for button in board.buttons if action_of(button) == "dice"]
        button = self._rng.choice(dice) if dice else sensible(board, self._rng)
        began = time.perf_counter()
        answer = await self._playground.tap(
            board, mover(self._seen.table, self.chat), button.data, timeout=PATIENCE
        )
        assert acknowledges(answer.text), f"{button.data} was refused: {answer.text}"
        return time.perf_counter() - began

    async def see_board(self):
        await self._until_other_than(self._shown)

    async def _until_other_than(self, shown):
        await self._playground.until(lambda: offered(self.chat) != shown, PATIENCE, chat=self.chat)


class AtOneMove(AtTable):
    """Goes back to the table that it was dealt after every few moves, so that the log keeps its length."""

    MOVES = 10

    def __init__(self, rig, chat, table):
        super().__init__(rig, chat, lambda: moved_to(chat, table))
        self._start = replace(moved_to(chat, table), log=Log(table.log.length))

    async def prepare(self):
        await super().prepare()
        if self._seen.table.log.length >= self._start.log.length + self.MOVES:
            await self._store.tables.commit(
                self._seen, lambda table: replace(self._start, id=table.id, prompt=table.prompt + 1)
            )
            await super().prepare()


class AtList:
    """Somebody with seats in several groups, whose "tap" is to send /games."""

    TABLES = 5

    def __init__(self, rig, chat):
        self.chat, self._playground = chat, rig.playground

    @classmethod
    async def seated(cls, rig, rng):
        chat = rig.private_chat()
        for number in range(cls.TABLES):
            game, options, _ = (CLUB, KORO)[number % 2]
            group = rig.playground.add_group("Games", [*chat.members, rig.playground.add_user("Bob")])
            table = started(group, game, options, (), rig.store.now(), rng)
            await seat(rig.store, group, remind(arranged(table, pace=Pace.SLOW)), pictures=False)
        return cls(rig, chat)

    async def prepare(self):
        pass

    async def tap(self):
        self._playground.say(self.chat, self.chat.members[0], "/games")

    async def see_board(self):
        await self._playground.until(lambda: self.chat.messages[-1].from_bot, PATIENCE, chat=self.chat)
        assert len(self.chat.messages[-1].buttons) == self.TABLES


class AtBaseline:
    """`sizes` are the buttons and characters of the boards that the product has shown."""

    def __init__(self, rig, sizes):
        self.chat, self._playground, self._sizes = rig.group(1), rig.playground, cycle(sizes)
        message = self.chat.add(rig.playground.world.bot)
        message.from_bot, message.keyboard = True, [[Button("Button", "0:0")]]

    async def prepare(self):
        pass

    async def tap(self):
        board, began = last_board(self.chat), time.perf_counter()
        self._edits = board.edits
        data = ":".join(map(str, next(self._sizes)))
        await self._playground.tap(board, self.chat.members[0], data, timeout=PATIENCE)
        return time.perf_counter() - began

    async def see_board(self):
        board = last_board(self.chat)
        await self._playground.until(lambda: board.edits > self._edits, PATIENCE, chat=self.chat)
