"""Lua scripts. Each is a file in its package's lua/ folder, whose first lines name its arguments."""

import json
import re
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from core.store.server.connection import Redis


def read_script(package: str, name: str) -> str:
    """Reads a script. A line `-- include PACKAGE NAME` stands for the text of that file."""
    source = (files(package) / "lua" / f"{name}.lua").read_text(encoding="utf-8")
    return re.sub(r"(?m)^-- include (\S+) (\S+)$", lambda line: read_script(line[1], line[2]), source)


class Script:
    def __init__(self, redis: Redis, package: str, name: str) -> None:
        self._script = redis.register_script(read_script(package, name))

    async def __call__(self, keys: Sequence[str], *rest: Any, **args: Any) -> Any:
        """Runs the script. `args` reach it as one JSON object in ARGV[1], and `rest` follows that."""
        return await self._script(keys, [json.dumps(args), *rest])
