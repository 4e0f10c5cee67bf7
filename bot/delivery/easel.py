"""Drawing, off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

log = logging.getLogger(__name__)

# One thread: the cached fonts and parts are not safe to share.
_THREAD = ThreadPoolExecutor(1, "draw")


async def drawn(draw: Callable[[], bytes]) -> bytes | None:
    """None if drawing fails. There is always a text to send instead."""
    try:
        return await asyncio.get_running_loop().run_in_executor(_THREAD, draw)
    except Exception:
        log.exception("a picture could not be drawn")
        return None
