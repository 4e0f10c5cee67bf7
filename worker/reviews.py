"""Reviews, one at a time and outside arq's queue, so that no move or timeout ever waits behind them."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from pydantic import ValidationError

from core.ai import roster
from core.ai.review import review
from core.store import keys
from core.store.formats import formats
from core.store.queues.notices import Notice, ReviewDone, ReviewFailed
from core.store.queues.tasks import TASK, MakeReview
from core.store.queues.timers import RETRY
from core.store.store import Store
from core.table.model import Source
from core.table.results import winners
from worker.failures import is_hopeless

log = logging.getLogger(__name__)

# For so long, no other worker takes up a review that one has begun.
REVIEW_SECONDS = 90
POLL = 1.0


class Reviews:
    def __init__(self, store: Store) -> None:
        self._store, self._timers, self._tasks = store, store.timers, store.tasks
        self._thread = ThreadPoolExecutor(1, "review")

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def run(self) -> None:
        while True:
            due, _ = await self._timers.take_due(keys.REVIEWS, 1)
            await (self._make(due[0][0]) if due else asyncio.sleep(POLL))

    async def _make(self, stored: str) -> None:
        try:
            task = TASK.validate_json(stored)
        except ValidationError:
            log.exception("a review that cannot be read is set aside")
            await self._tasks.set_aside(keys.REVIEWS, stored)
            return
        assert isinstance(task, MakeReview)
        await self._timers.postpone(keys.REVIEWS, stored, REVIEW_SECONDS)
        try:
            notice = await self._review(task)
        except Exception as error:
            if not await is_hopeless(self._store, stored, error):
                await self._timers.postpone(keys.REVIEWS, stored, RETRY)
                return
            await self._tasks.set_aside(keys.REVIEWS, stored)
            notice = ReviewFailed(task.language)
        place = task.place._replace(
            chat=await self._store.archive.current_id(task.place.bot, task.place.chat)
        )
        await self._tasks.finish_review(stored, place, f"review:{task.table}:{task.seat}", notice)

    async def _review(self, task: MakeReview) -> Notice:
        archive = self._store.archive
        game = await archive.find(task.place.bot, task.table)
        logged = await archive.log(task.place.bot, game.table) if game else None
        if game is None or logged is None:
            return ReviewFailed(task.language)
        table, (opening, entries) = game.table, logged
        moves = [(entry.move, entry.by is Source.TAP) for entry in entries]
        winner = next(iter(winners(table)), None) if task.seat is None else None
        done = await asyncio.get_running_loop().run_in_executor(
            self._thread,
            lambda: review(table.rules, roster(table.game).coach, opening, moves, task.seat, winner),
        )
        return ReviewDone(
            table.id, task.seat, task.language, formats(table.game).review.dump_json(done).decode()
        )
