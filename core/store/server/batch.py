"""Several writes as one, made only if a revision is still what it was."""

from typing import Any

from pydantic_core import to_json

from core.store import keys
from core.store.server.connection import Redis
from core.store.server.script import Script

# Lua would round them.
_NUMBER = (int, float)


class Batch:
    """Redis commands that are to be run together."""

    def __init__(self) -> None:
        self.commands: list[tuple[Any, ...]] = []

    def add(self, *command: Any) -> None:
        self.commands.append(command)

    @property
    def argument(self) -> bytes:
        """The commands in one JSON list, for run_batch.lua: redis-py is slow with many arguments."""
        return to_json([[str(w) if isinstance(w, _NUMBER) else w for w in each] for each in self.commands])

    def add_to(self, pipe: Any) -> None:
        """Has a transaction run the commands."""
        pipe.multi()
        for command in self.commands:
            pipe.execute_command(*command)

    def wake(self, wakeup: str) -> None:
        """Wakes one process that waits on this key. The key holds one item at most."""
        self.add("LPUSH", wakeup, 1)
        self.add("LTRIM", wakeup, 0, 0)


class Writer:
    def __init__(self, redis: Redis) -> None:
        self._write_if = Script(redis, "core.store", "write_if")

    async def write_if(self, key: str, revision: str, batch: Batch, written: str = "") -> bool:
        """Runs the batch if the hash at `key` has this revision. `written` is the one that the batch sets."""
        return bool(await self._write_if([key], batch.argument, expected=revision, written=written))

    async def write(self, batch: Batch) -> None:
        """Runs the batch whatever is stored."""
        # A key that is never a hash, and one that a user with a limited ACL may name.
        await self.write_if(keys.PROBE, "", batch)
