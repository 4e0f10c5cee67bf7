"""Reviews and par, one at a time and outside arq's queue, so that no move or timeout waits behind them."""

import asyncio
import logging

from pydantic import ValidationError

from core.daily.par import par
from core.service.daily import challenge_of
from core.service.reviews import keep_review
from core.store import keys
from core.store.formats import formats
from core.store.queues.notices import Notice, ReviewDone, ReviewFailed
from core.store.queues.send_queue import add_notice
from core.store.queues.tasks import TASK, Analysis, MakeReview, WorkOutPar
from core.store.queues.timers import RETRY
from core.store.server.batch import Batch
from core.store.store import Store
from core.table.model import Source
from worker import thoughts
from worker.failures import is_hopeless
from worker.thinker import Thinker

log = logging.getLogger(__name__)

# For so long, no other worker takes up an analysis that one has begun. Then it is given up.
ANALYSIS_SECONDS = 90
POLL = 1.0


class Analyses:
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
            log.exception("an analysis that cannot be read is set aside")
            await self._tasks.set_aside(keys.REVIEWS, stored)
            return
        assert isinstance(task, Analysis)
        await self._timers.postpone(keys.REVIEWS, stored, ANALYSIS_SECONDS)
        notice: Notice | None = None
        try:
            if isinstance(task, WorkOutPar):
                await self._work_out_par(task)
            else:
                notice = await self._review(task)
        except Exception as error:
            if not await is_hopeless(self._store, stored, error):
                await self._timers.postpone(keys.REVIEWS, stored, RETRY)
                return
            await self._tasks.set_aside(keys.REVIEWS, stored)
        # In one write with the notice, so that asking again is never lost between the two.
        (batch := Batch()).add("ZREM", keys.REVIEWS, stored)
        if isinstance(task, MakeReview) and task.told:
            chat = await self._store.archive.current_id(task.address.bot, task.address.chat)
            subject, notice = f"review:{task.table}:{task.seat}", notice or ReviewFailed(task.language)
            add_notice(batch, task.address._replace(chat=chat), subject, notice, self._store.now())
        await self._tasks.write(batch)

    async def _work_out_par(self, task: WorkOutPar) -> None:
        daily, which = self._store.daily, (task.bot, task.day, task.game)
        if await daily.par(*which) is None:
            challenge = await challenge_of(self._store, *which)
            await daily.set_par(*which, await self._thinker.call(ANALYSIS_SECONDS, par, challenge))

    async def _review(self, task: MakeReview) -> ReviewDone | None:
        archive, bot = self._store.archive, task.address.bot
        game = await archive.find(bot, task.table)
        logged = await archive.log(bot, game.table) if game else None
        if game is None or logged is None:
            return None
        table, (opening, entries) = game.table, logged
        moves = [(entry.move, entry.by is Source.TAP) for entry in entries]
        done = await self._thinker.call(
            ANALYSIS_SECONDS, thoughts.reviewed, table.game, opening, moves, task.seat, table.winners
        )
        if task.seat is not None:
            await keep_review(self._store, bot, table.id, task.seat, done)
        return ReviewDone(
            table.id, task.seat, task.language, formats(table.game).review.dump_json(done).decode()
        )
