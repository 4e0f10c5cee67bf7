"""The sweep beside jobs that a dead worker has left."""

import time

from arq.constants import in_progress_key_prefix

from core.store import keys
from tests.e2e.world import eventually
from worker.queue import MAX_JOBS
from worker.run import run_worker


async def test_jobs_locked_by_a_dead_worker_do_not_fill_the_queue(store):
    for number in range(MAX_JOBS):
        await store.redis.zadd(keys.JOBS, {f"job{number}": 1000 * (time.time() - 5)})
        await store.redis.set(f"{in_progress_key_prefix}job{number}", 1)
    await store.redis.zadd(keys.TIMERS, {"1:5:0": 1})

    async def all_is_done():
        return not await store.redis.exists(keys.JOBS, keys.TIMERS)

    async with run_worker(store):
        await eventually(all_is_done)
