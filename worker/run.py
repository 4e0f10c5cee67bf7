"""The arq worker, and the sweep that turns what is due into its jobs."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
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
from core.store.schedule import BEAT, RETRY
from core.store.store import Store
from worker.jobs import REVIEW_SECONDS, Jobs

MAX_JOBS = 100
WAKE_SECONDS = 20
POLL = 0.05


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
        if (room := await _room(queue)) <= 0:
            await asyncio.sleep(POLL)
            continue
        for source, job in ((keys.TIMERS, "wake"), (keys.CHORES, "chore")):
            due, following = await store.schedule.take_due(source, room)
            for item, at in due:
                TIMER_LAG.observe(store.now() - at)
                await queue.enqueue_job(job, item, _expires=2 * REVIEW_SECONDS)
            upcoming = min(upcoming, following or upcoming)
        await wait_until(store.redis, keys.WORKER_BELL, upcoming, store.now())


async def _room(queue: Redis) -> int:
    """Drops old jobs that have been started. A dead worker's would fill the queue until their locks lapse."""
    if (waiting := await queue.zcard(keys.JOBS)) and (
        old := await queue.zrangebyscore(keys.JOBS, "-inf", 1000 * (time.time() - RETRY))
    ):
        locks = await queue.mget([in_progress_key_prefix + job.decode() for job in old])
        if started := list(compress(old, locks)):
            waiting -= await queue.zrem(keys.JOBS, *started)
    return int(MAX_JOBS - waiting)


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
