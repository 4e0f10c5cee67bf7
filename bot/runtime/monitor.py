"""/healthz, /readyz and /metrics."""

from collections.abc import Callable
from contextlib import suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from redis.exceptions import RedisError

from bot.delivery.leases import Leases
from bot.metrics import BACKLOG
from bot.runtime.usage_metrics import show_day
from core.metrics import TABLES
from core.service.usage_report import today_of
from core.store.server.outages import write_refusal
from core.store.store import Store


def monitor_app(store: Store, bot: int | None, receiving: Callable[[], bool]) -> web.Application:
    async def health(_: web.Request) -> web.Response:
        """Says that the process is alive. An outage of Redis or Telegram is no reason to restart."""
        return web.Response(text="ok\n")

    async def readiness(_: web.Request) -> web.Response:
        if refusal := await write_refusal(store.redis):
            return web.Response(status=503, text=f"{refusal}\n")
        return (
            web.Response(text="ok\n")
            if receiving()
            else web.Response(status=503, text="no updates from Telegram\n")
        )

    async def metrics(_: web.Request) -> web.Response:
        with suppress(RedisError, OSError):
            TABLES.set(await store.timers.live_tables())
            if bot is not None:
                BACKLOG.set(await Leases(store, bot).backlog())
                show_day(await today_of(store, bot))
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/healthz", health), web.get("/readyz", readiness), web.get("/metrics", metrics)])
    return app
