"""Reviews, one at a time and outside arq's queue, so that no move or timeout ever waits behind them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from core.ai import roster
from core.ai.review import review
from core.store import keys
from core.store.chores import CHORE, MakeReview
from core.store.formats import formats
from core.store.letters import Letter, ReviewDone, ReviewFailed
from core.store.schedule import RETRY
from core.store.store import Store
from core.table.model import Source
from worker.failures import is_hopeless

# For so long, no other worker takes up a review that one has begun.
REVIEW_SECONDS = 90
POLL = 0.25


class Reviews:
    def __init__(self, store: Store) -> None:
        self._store, self._schedule = store, store.schedule
        self._thread = ThreadPoolExecutor(1, "review")

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def run(self) -> None:
        while True:
            due, _ = await self._schedule.take_due(keys.REVIEWS, 1)
            await (self._make(due[0][0]) if due else asyncio.sleep(POLL))

    async def _make(self, stored: str) -> None:
        chore = CHORE.validate_json(stored)
        assert isinstance(chore, MakeReview)
        await self._schedule.postpone(keys.REVIEWS, stored, REVIEW_SECONDS)
        try:
            letter = await self._review(chore)
        except Exception as error:
            if not await is_hopeless(self._store, stored, error):
                await self._schedule.postpone(keys.REVIEWS, stored, RETRY)
                return
            await self._schedule.set_aside(keys.REVIEWS, stored)
            letter = ReviewFailed(chore.language)
        place = chore.place._replace(
            chat=await self._store.archive.current_id(chore.place.bot, chore.place.chat)
        )
        await self._schedule.finish_review(stored, place, f"review:{chore.table}:{chore.seat}", letter)

    async def _review(self, chore: MakeReview) -> Letter:
        archive = self._store.archive
        game = await archive.find(chore.place.bot, chore.table)
        logged = await archive.log(chore.place.bot, game.table) if game else None
        if game is None or logged is None:
            return ReviewFailed(chore.language)
        table, (opening, entries) = game.table, logged
        moves = [(entry.move, entry.by is Source.TAP) for entry in entries]
        done = await asyncio.get_running_loop().run_in_executor(
            self._thread, lambda: review(table.rules, roster(table.game).coach, opening, moves, chore.seat)
        )
        return ReviewDone(
            table.id, chore.seat, chore.language, formats(table.game).review.dump_json(done).decode()
        )
