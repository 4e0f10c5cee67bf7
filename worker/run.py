"""The arq worker, and the sweep that turns what is due into its jobs."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from itertools import compress
from random import Random
from typing import Any

import arq.worker
from arq.connections import ArqRedis
from arq.constants import in_progress_key_prefix
from arq.worker import Worker, func

from core.lasting import LONGEST_REST, in_background, wait_until
from core.metrics import TIMER_LAG
from core.store import keys
from core.store.connection import Redis
from core.store.schedule import BEAT
from core.store.store import Store
from core.table.clocks import DAY
from worker.jobs import Jobs
from worker.reviews import Reviews

MAX_JOBS = 100
# Chores are taken only while fewer jobs than this wait, so there is always room for timers.
MAX_JOBS_FOR_CHORES = 30
JOB_SECONDS = 20
POLL = 0.05
# arq goes by each machine's own clock. A job dated this far back is due on any of them.
BACKDATING = 3650 * DAY


def _serialize(job: dict[str, Any]) -> bytes:
    return json.dumps(job, default=repr).encode()


async def _no_banner(*_: Any) -> None:
    """arq opens by logging INFO, a command that fakeredis and some hosted servers lack."""


@asynccontextmanager
async def run_worker(store: Store, dice: Random | None = None) -> AsyncIterator[None]:
    """Works while the block runs, through any outage of Redis."""
    arq.worker.log_redis_info = _no_banner  # type: ignore[attr-defined,assignment]
    queue = ArqRedis(
        store.redis.connection_pool,
        job_serializer=_serialize,
        job_deserializer=json.loads,
        default_queue_name=keys.JOBS,
    )
    jobs, reviews = Jobs(store, dice), Reviews(store)
    await store.clock.sync()
    try:
        async with in_background(
            heartbeat=lambda: _beat(store),
            sweep=lambda: _sweep(store, queue),
            arq=lambda: _work(queue, jobs),
            reviews=reviews.run,
        ):
            yield
    finally:
        jobs.close()
        reviews.close()


async def _beat(store: Store) -> None:
    while True:
        await store.clock.sync()
        await store.schedule.beat(None)
        await asyncio.sleep(BEAT)


async def _sweep(store: Store, queue: ArqRedis) -> None:
    """Every job has a fresh id, so one that was lost or is locked by a dead worker holds nothing up."""
    while True:
        upcoming, waiting = store.now() + LONGEST_REST, await _count_jobs(queue)
        for source, job, most in (
            (keys.TIMERS, "wake", MAX_JOBS),
            (keys.CHORES, "chore", MAX_JOBS_FOR_CHORES),
        ):
            if waiting >= most:
                upcoming = min(upcoming, store.now() + POLL)
                continue
            due, following = await store.schedule.take_due(source, most - waiting)
            for item, at in due:
                TIMER_LAG.observe(store.now() - at)
                dated = datetime.fromtimestamp(store.now() - BACKDATING, UTC)
                await queue.enqueue_job(job, item, _defer_until=dated, _expires=10 * JOB_SECONDS)
            upcoming = min(upcoming, following or upcoming)
        await wait_until(store.redis, keys.WORKER_BELL, upcoming, store.now())


async def _count_jobs(queue: Redis) -> int:
    """Drops started jobs from a long queue. A dead worker's would fill it until their locks lapse."""
    jobs = await queue.zrange(keys.JOBS, 0, -1)
    if len(jobs) < MAX_JOBS_FOR_CHORES:
        return len(jobs)
    started = list(compress(jobs, await queue.mget([in_progress_key_prefix + job.decode() for job in jobs])))
    if started:
        await queue.zrem(keys.JOBS, *started)
    return len(jobs) - len(started)


async def _work(queue: ArqRedis, jobs: Jobs) -> None:
    worker = Worker(
        [
            func(jobs.wake, name="wake", timeout=JOB_SECONDS),
            func(jobs.chore, name="chore", timeout=JOB_SECONDS),
        ],
        redis_pool=queue,
        queue_name=keys.JOBS,
        job_serializer=_serialize,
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
    finally:
        # Not worker.close(): it would close the shared pool. A job that is cut short comes due again.
        for task in worker.tasks.values():
            task.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*worker.tasks.values(), return_exceptions=True), 2)
