"""Drawing, off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

log = logging.getLogger(__name__)

# One thread: the cached fonts and parts are not safe to share.
_THREAD = ThreadPoolExecutor(1, "draw")
DRAW_SECONDS = 10


async def render(draw: Callable[[], bytes]) -> bytes | None:
    """Draws in the pool. Gives None if that fails or hangs: there is always a text to send instead."""
    try:
        return await asyncio.wait_for(asyncio.get_running_loop().run_in_executor(_THREAD, draw), DRAW_SECONDS)
    except Exception:
        log.exception("a picture could not be drawn")
        return None
