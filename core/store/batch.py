"""Several writes as one, made only if a revision is still what it was."""

from typing import Any

from core.store import keys
from core.store.connection import Redis

_GUARDED = """
local revision = redis.pcall('HGET', KEYS[1], 'rev')
if (type(revision) == 'string' and revision or '') ~= ARGV[1] then return 0 end
local at = 2
while at <= #ARGV do
  local last = at + tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, last))
  at = last + 1
end
return 1
"""


class Batch:
    def __init__(self) -> None:
        self.arguments: list[Any] = []

    def add(self, *command: Any) -> None:
        self.arguments += (len(command), *command)

    def ring(self, bell: str) -> None:
        """Wakes one process that waits on the bell. It holds one ring at most."""
        self.add("LPUSH", bell, 1)
        self.add("LTRIM", bell, 0, 0)


class Writer:
    def __init__(self, redis: Redis) -> None:
        self._script = redis.register_script(_GUARDED)

    async def write_if(self, key: str, revision: bytes, batch: Batch) -> bool:
        return bool(await self._script([key], [revision, *batch.arguments]))

    async def write(self, batch: Batch) -> None:
        # A key that is never a hash, and one that a user with a limited ACL may name.
        await self.write_if(keys.PROBE, b"", batch)
