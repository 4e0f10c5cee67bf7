"""The arq jobs. Each does only what the stored data says is due, so a late or repeated one does nothing."""

from typing import Any

from core.service import tasks, timers
from core.service.service import Service
from core.store import keys
from core.store.keys import Address
from core.store.queues.tasks import TASK
from worker.failures import is_hopeless


class Jobs:
    def __init__(self, service: Service, thinking: timers.Thinking) -> None:
        self._service, self._store, self._thinking = service, service.store, thinking

    async def run_timers(self, ctx: dict[Any, Any], where: str) -> None:
        home = Address.parse(where)
        try:
            await timers.fire_due(self._service, self._thinking, home)
        except Exception as error:
            if await is_hopeless(self._store, where, error):
                await self._store.tables.halt(home)

    async def run_task(self, ctx: dict[Any, Any], stored: str) -> None:
        try:
            again_at = await tasks.run(self._service, TASK.validate_json(stored))
        except Exception as error:
            if await is_hopeless(self._store, stored, error):
                await self._store.tasks.set_aside(keys.TASKS, stored)
        else:
            await (
                self._store.tasks.finish(stored)
                if again_at is None
                else self._store.tasks.repeat(stored, again_at)
            )
