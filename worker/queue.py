"""arq's queue of jobs."""

import json
from typing import Any

from arq.connections import ArqRedis
from redis.asyncio.client import Pipeline

from core.store import keys
from core.store.server.connection import Redis

# The jobs' names, as queued jobs have them.
TIMER_JOB, TASK_JOB = "wake", "chore"
MAX_JOBS = 100


def serialize(job: dict[str, Any]) -> bytes:
    return json.dumps(job, default=repr).encode()


class _PipelineWithoutInfo(Pipeline):
    def info(self, *_: Any, **__: Any) -> Any:
        """Gives no figures. arq asks for some to log at its start, and fails if the server lacks INFO."""
        return self.hgetall(f"{keys.PROBE}:none")


class JobQueue(ArqRedis):
    """arq's client, on the store's own pool."""

    def __init__(self, redis: Redis) -> None:
        super().__init__(redis.connection_pool, serialize, json.loads, keys.JOBS)

    def pipeline(self, transaction: bool = True, shard_hint: str | None = None) -> Any:
        return _PipelineWithoutInfo(self.connection_pool, self.response_callbacks, transaction, shard_hint)
