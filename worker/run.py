"""Running the worker: arq, the sweep, analyses and a heartbeat."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from random import Random, SystemRandom

from arq.worker import Worker, func

from core.background import in_background
from core.service.service import Service
from core.store import keys
from core.store.server.heartbeats import BEAT_SECONDS
from core.store.store import Store
from worker.analyses import Analyses
from worker.jobs import Jobs
from worker.queue import MAX_JOBS, TASK_JOB, TIMER_JOB, JobQueue, serialize
from worker.sweep import sweep
from worker.thinker import Thinker
from worker.thinking import THINKERS, Thinking

JOB_SECONDS = 20
# The sweep starts its own jobs. arq polls only for those that it had no room for, or that a worker left.
POLL = 1.0


@asynccontextmanager
async def run_worker(
    store: Store, dice: Random | None = None, thinkers: Sequence[Thinker] = ()
) -> AsyncIterator[None]:
    """Works while the block runs, through any outage of Redis.

    The first of the `thinkers` makes the reviews and works out par.
    """
    own = [] if thinkers else [Thinker() for _ in range(1 + THINKERS)]
    analyst, *movers = thinkers or own
    queue, thinking = JobQueue(store.redis), Thinking(movers)
    worker = _arq_worker(queue, Jobs(Service(store, dice or SystemRandom()), thinking))
    await store.start()
    warming_up = asyncio.create_task(thinking.warm_up())
    try:
        async with (
            store.tally.saving(),
            in_background(
                heartbeat=lambda: _beat(store),
                sweep=lambda: sweep(store, queue, worker),
                arq=lambda: _run_arq(worker),
                analyses=Analyses(store, analyst).run,
            ),
        ):
            yield
    finally:
        warming_up.cancel()
        for thinker in own:
            thinker.end()


async def _beat(store: Store) -> None:
    while True:
        await store.clock.sync()
        await store.bans.refresh()
        await store.heartbeats.beat(None)
        await asyncio.sleep(BEAT_SECONDS)


def _arq_worker(queue: JobQueue, jobs: Jobs) -> Worker:
    return Worker(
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


async def _run_arq(worker: Worker) -> None:
    try:
        await worker.main()
    except asyncio.CancelledError:
        # Not worker.close(): it would close the shared pool. A job that is cut short comes due again.
        for task in worker.tasks.values():
            task.cancel()
        raise
    finally:
        await asyncio.wait([asyncio.gather(*worker.tasks.values(), return_exceptions=True)], timeout=2)
