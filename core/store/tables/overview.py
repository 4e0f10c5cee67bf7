"""Every open table on the Redis, for its operator. Reading changes nothing, not even an unreadable table."""

from typing import NamedTuple

from core.store import keys
from core.store.formats import Stored, Unreadable
from core.store.keys import Address
from core.store.migrations.tables import read_any
from core.store.server.connection import Redis
from core.table.model import AnyTable

# Tables to a request, so that a running bot's requests are not kept waiting.
_AT_ONCE = 200


class Overview(NamedTuple):
    tables: dict[Address, AnyTable]
    unreadable: list[Address]


async def read_overview(redis: Redis, table_id: str | None = None) -> Overview:
    """Reads all open tables, or the one with this id. It goes by the timers, which all bots share."""
    homes = [Address.parse(home.decode()) for home in await redis.zrange(keys.TIMERS, 0, -1)]
    overview = Overview({}, [])
    for start in range(0, len(homes), _AT_ONCE):
        some, pipe = homes[start : start + _AT_ONCE], redis.pipeline(transaction=False)
        for home in some:
            pipe.hmget(home.table, Stored._fields)
        for home, fields in zip(some, await pipe.execute(raise_on_error=False), strict=True):
            if isinstance(fields, Exception):
                overview.unreadable.append(home)
            elif any(fields):
                _add(overview, home, Stored(*fields), table_id)
    return overview


def _add(overview: Overview, home: Address, stored: Stored, table_id: str | None) -> None:
    if table_id and table_id.encode(errors="replace") not in (stored.table or b""):  # spares the parsing
        return
    try:
        table = read_any(stored, home)
    except Unreadable:
        overview.unreadable.append(home)
    else:
        if table.live and table_id in (None, table.id):
            overview.tables[home] = table
