"""Running the worker: arq, the sweep, reviews and a heartbeat."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from arq.worker import Worker, func

from core.background import in_background
from core.store import keys
from core.store.server.heartbeats import BEAT_SECONDS
from core.store.store import Store
from worker.jobs import Jobs
from worker.queue import MAX_JOBS, POLL, TASK_JOB, TIMER_JOB, JobQueue, serialize
from worker.reviews import Reviews
from worker.sweep import sweep

JOB_SECONDS = 20


@asynccontextmanager
async def run_worker(store: Store, dice: Random | None = None) -> AsyncIterator[None]:
    """Works while the block runs, through any outage of Redis."""
    queue, jobs, reviews = JobQueue(store.redis), Jobs(store, dice), Reviews(store)
    await store.clock.sync()
    try:
        async with in_background(
            heartbeat=lambda: _beat(store),
            sweep=lambda: sweep(store, queue),
            arq=lambda: _run_arq(queue, jobs),
            reviews=reviews.run,
        ):
            yield
    finally:
        jobs.close()
        reviews.close()


async def _beat(store: Store) -> None:
    while True:
        await store.clock.sync()
        await store.heartbeats.beat(None)
        await asyncio.sleep(BEAT_SECONDS)


async def _run_arq(queue: JobQueue, jobs: Jobs) -> None:
    worker = Worker(
        [
            func(jobs.run_timers, name=TIMER_JOB, timeout=JOB_SECONDS),
            func(jobs.run_task, name=TASK_JOB, timeout=JOB_SECONDS),
        ],
        redis_pool=queue,
        queue_name=keys.JOBS,
        job_serializer=serialize,
        job_deserializer=json.loads,
        handle_signals=False,
        poll_delay=POLL,
        max_jobs=MAX_JOBS,
        keep_result=0,
        retry_jobs=False,
        health_check_interval=60,
    )
    try:
        await worker.main()
    except asyncio.CancelledError:
        # Not worker.close(): it would close the shared pool. A job that is cut short comes due again.
        for task in worker.tasks.values():
            task.cancel()
        raise
    finally:
        await asyncio.wait([asyncio.gather(*worker.tasks.values(), return_exceptions=True)], timeout=2)
