"""The arq worker, and the sweep that turns what is due into its jobs."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any

import arq.worker
from arq.connections import ArqRedis
from arq.worker import Worker, func

from core.lasting import LONGEST_REST, in_background, wait_until
from core.metrics import TIMER_LAG
from core.store import keys
from core.store.schedule import BEAT
from core.store.store import Store
from worker.jobs import REVIEW_SECONDS, Jobs

MAX_JOBS = 100
WAKE_SECONDS = 20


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
    jobs = Jobs(store, dice)
    try:
        async with in_background(
            heartbeat=lambda: _beat(store), sweep=lambda: _sweep(store, queue), arq=lambda: _work(queue, jobs)
        ):
            yield
    finally:
        jobs.close()


async def _beat(store: Store) -> None:
    while True:
        await store.schedule.beat(None)
        await asyncio.sleep(BEAT)


async def _sweep(store: Store, queue: ArqRedis) -> None:
    """Every job has a fresh id, so one that was lost or is locked by a dead worker holds nothing up."""
    while True:
        upcoming = store.now() + LONGEST_REST
        room = MAX_JOBS - await queue.zcard(keys.JOBS)
        for source, job in ((keys.TIMERS, "wake"), (keys.CHORES, "chore")):
            # Never nothing: jobs that a dead worker has locked fill the queue until their locks lapse.
            due, following = await store.schedule.take_due(source, max(room, 5))
            for item, at in due:
                TIMER_LAG.observe(store.now() - at)
                await queue.enqueue_job(job, item, _expires=2 * REVIEW_SECONDS)
            upcoming = min(upcoming, following or upcoming)
        if room <= 0:
            await asyncio.sleep(0.2)
        await wait_until(store.redis, keys.WORKER_BELL, upcoming, store.now())


async def _work(queue: ArqRedis, jobs: Jobs) -> None:
    worker = Worker(
        [
            func(jobs.wake, name="wake", timeout=WAKE_SECONDS),
            func(jobs.chore, name="chore", timeout=REVIEW_SECONDS),
        ],
        redis_pool=queue,
        queue_name=keys.JOBS,
        job_serializer=_serialize,
        job_deserializer=json.loads,
        handle_signals=False,
        poll_delay=0.05,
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
