"""Asking an opponent for a move and the coach for a hint. A fault in either must not stop a game."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from core.table.model import AnyTable, Hint, Verdict
from worker import thoughts
from worker.thinker import Thinker, ThoughtFailed

log = logging.getLogger(__name__)

Result = TypeVar("Result")

# Two, so that one which hangs holds up no other table. The second starts when both are first needed.
THINKERS = 2
# Dozens of times what the slowest level needs.
THINK_SECONDS = 3.0


class Thinking:
    def __init__(self, thinkers: Sequence[Thinker]) -> None:
        self._free, self._turns = list(thinkers), asyncio.Semaphore(len(thinkers))
        self._about: set[tuple[str, int]] = set()

    async def warm_up(self) -> None:
        """Starts the first thinker, so that no move waits for its networks to load."""
        with suppress(ThoughtFailed):
            await self._call(int)

    def is_busy_with(self, table: AnyTable) -> bool:
        return (table.id, table.prompt) in self._about

    async def move(self, table: AnyTable, seed: float) -> Any:
        """Gives the awaited computer's move, or the safe one if it fails."""
        assert table.actor is not None
        try:
            return await self._think(
                table, thoughts.move, table.game, table.seats[table.actor].level.value, table.state, seed
            )
        except ThoughtFailed as failure:
            log.error("the opponent failed, so the safe move is played: %s", failure)
            return table.rules.default(table.state)

    async def hint(self, table: AnyTable) -> Hint[Any] | None:
        """Gives the coach's move and reason, or None if it fails: a hint left due blocks other timers."""
        try:
            return Hint(*await self._think(table, thoughts.hint, table.game, table.state))
        except ThoughtFailed as failure:
            log.error("the coach failed, so there is no hint: %s", failure)
            return None

    async def judge(self, table: AnyTable) -> Verdict:
        """Gives the coach's verdict on an exercise. If that fails, only the better move itself is right."""
        exercise = table.exercise
        assert exercise
        moves = exercise.better, exercise.played, exercise.tried
        try:
            return Verdict(*await self._think(table, thoughts.judged, table.game, table.state, *moves))
        except ThoughtFailed as failure:
            log.error("the coach failed, so the verdict has no reason: %s", failure)
            return Verdict(exercise.tried == exercise.better, None)

    async def _think(self, table: AnyTable, thought: Callable[..., Result], *args: Any) -> Result:
        self._about.add(about := (table.id, table.prompt))
        try:
            return await self._call(thought, *args)
        finally:
            self._about.discard(about)

    async def _call(self, thought: Callable[..., Result], *args: Any) -> Result:
        async with self._turns:
            thinker = self._free.pop()
            try:
                return await thinker.call(THINK_SECONDS, thought, *args)
            finally:
                self._free.append(thinker)
