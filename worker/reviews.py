"""Reviews, one at a time and outside arq's queue, so that no move or timeout ever waits behind them."""

import asyncio
import logging

from pydantic import ValidationError

from core.store import keys
from core.store.formats import formats
from core.store.queues.notices import Notice, ReviewDone, ReviewFailed
from core.store.queues.tasks import TASK, MakeReview
from core.store.queues.timers import RETRY
from core.store.store import Store
from core.table.model import Source
from worker import thoughts
from worker.failures import is_hopeless
from worker.thinker import Thinker

log = logging.getLogger(__name__)

# For so long, no other worker takes up a review that one has begun. Then it is given up.
REVIEW_SECONDS = 90
POLL = 1.0


class Reviews:
    def __init__(self, store: Store, thinker: Thinker) -> None:
        self._store, self._timers, self._tasks = store, store.timers, store.tasks
        self._thinker = thinker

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
        address = task.address._replace(
            chat=await self._store.archive.current_id(task.address.bot, task.address.chat)
        )
        await self._tasks.finish_review(stored, address, f"review:{task.table}:{task.seat}", notice)

    async def _review(self, task: MakeReview) -> Notice:
        archive = self._store.archive
        game = await archive.find(task.address.bot, task.table)
        logged = await archive.log(task.address.bot, game.table) if game else None
        if game is None or logged is None:
            return ReviewFailed(task.language)
        table, (opening, entries) = game.table, logged
        moves = [(entry.move, entry.by is Source.TAP) for entry in entries]
        done = await self._thinker.call(
            REVIEW_SECONDS, thoughts.reviewed, table.game, opening, moves, task.seat, table.winners
        )
        return ReviewDone(
            table.id, task.seat, task.language, formats(table.game).review.dump_json(done).decode()
        )
