"""Somebody with thousands of finished games, which are written straight into the archive."""

from dataclasses import replace
from random import Random

from core.service.opening import new_table_id
from core.store import keys
from core.store.tables.commit import Snapshot
from core.table.model import Ending, Series
from tests.chaos.seating import address_of, started
from tests.tables import ended

GAMES_PLAYED = 5000
_NOT_FOR_THE_PAST = (keys.TASKS, keys.TIMERS, keys.WORKER_WAKEUP)


async def archive_games(store, group, bot=1, count=GAMES_PLAYED):
    """The group's members have played them all. Gives their ids."""
    home, now, ids = address_of(group, bot), store.now(), [new_table_id() for _ in range(count)]
    live = started(group, "business_club", {}, (), now, Random(0))
    closed, pipe = ended(live, Ending.AGREED, now), store.redis.pipeline(transaction=False)
    for table_id in ids:
        before, after = (replace(each, id=table_id, series=Series(table_id)) for each in (live, closed))
        batch = store.tables.prepare(Snapshot(home, before, "", None, None, False, None), after).batch
        for command in batch.commands:
            if command[1] not in (*_NOT_FOR_THE_PAST, home.table):
                pipe.execute_command(*command)
        if len(pipe) > 2000:
            await pipe.execute()
    await pipe.execute()
    return ids
