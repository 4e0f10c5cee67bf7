"""Work that fails: tried again a few times, and then given up."""

import logging

from core.store.server.outages import is_outage
from core.store.store import Store

log = logging.getLogger(__name__)

TRIES = 3


async def is_hopeless(store: Store, item: str, error: Exception) -> bool:
    """Counts a failure of a timer or task, and tells whether to give it up. Redis's faults do not count."""
    if await is_outage(store.redis, error):
        log.warning("Redis cannot be used (%s); the work will come due again", error)
        return False
    failures = await store.timers.count_failure(item)
    log.error("%s failed, try %d of %d", item, failures, TRIES, exc_info=error)
    return failures >= TRIES
