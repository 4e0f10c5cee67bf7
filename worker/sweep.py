"""The sweep: it turns the timers and tasks that are due into arq's jobs."""

from datetime import UTC, datetime
from itertools import compress

from arq.constants import in_progress_key_prefix
from arq.worker import Worker

from core.background import LONGEST_SLEEP, wait_until
from core.metrics import TIMER_LAG
from core.store import keys
from core.store.server.connection import Redis
from core.store.store import Store
from core.table.clocks import DAY
from worker.queue import MAX_JOBS, TASK_JOB, TIMER_JOB, JobQueue

# Tasks are taken only while fewer jobs than this wait, so there is always room for timers.
MAX_JOBS_FOR_TASKS = 30
JOB_LIFE = 200
WHILE_FULL = 0.05
# arq goes by each machine's own clock. A job dated this far back is due on any of them.
BACKDATING = 3650 * DAY


async def sweep(store: Store, queue: JobQueue, worker: Worker) -> None:
    """Enqueues and starts a job for whatever is due, for ever.

    Ids are fresh, so a lost or locked job blocks none.
    """
    sources = ((keys.TIMERS, TIMER_JOB, MAX_JOBS), (keys.TASKS, TASK_JOB, MAX_JOBS_FOR_TASKS))
    while True:
        upcoming, waiting = store.now() + LONGEST_SLEEP, await _count_jobs(queue)
        for source, job, most in sources:
            if waiting >= most:
                upcoming = min(upcoming, store.now() + WHILE_FULL)
                continue
            due = await store.timers.take_due(source, most - waiting)
            for item, at in due.items:
                TIMER_LAG.observe(store.now() - at)
                dated = datetime.fromtimestamp(store.now() - BACKDATING, UTC)
                if queued := await queue.enqueue_job(job, item, _defer_until=dated, _expires=JOB_LIFE):
                    await worker.start_jobs([queued.job_id.encode()])
            waiting += len(due.items)
            upcoming = min(upcoming, due.upcoming or upcoming)
        await wait_until(store.redis, keys.WORKER_WAKEUP, upcoming, store.now())


async def _count_jobs(queue: Redis) -> int:
    """Counts the queued jobs, dropping started ones from a long queue: a dead worker's would fill it."""
    jobs = await queue.zrange(keys.JOBS, 0, -1)
    if len(jobs) < MAX_JOBS_FOR_TASKS:
        return len(jobs)
    started = list(compress(jobs, await queue.mget([in_progress_key_prefix + job.decode() for job in jobs])))
    if started:
        await queue.zrem(keys.JOBS, *started)
    return len(jobs) - len(started)
