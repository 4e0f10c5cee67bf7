"""`boardroom`, `boardroom bot` and `boardroom worker`."""

import asyncio
import gc
import logging
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress

from bot.running.failure import Failure
from bot.running.http import serving
from bot.running.logs import configure_logs, hidden
from bot.running.monitor import monitor_app
from bot.running.settings import Settings, load_settings
from bot.running.storage import find_server, open_redis
from core.store.store import Store

log = logging.getLogger(__name__)


def run(args: Namespace) -> None:
    settings = load_settings()
    configure_logs(settings)
    # Thinking and drawing run in threads. A tap should not wait long for them to yield.
    sys.setswitchinterval(0.001)
    try:
        asyncio.run(_serve(settings, args.roles))
    except Failure as failure:
        raise Failure(hidden(str(failure), settings.secrets)) from None


async def _serve(settings: Settings, roles: Sequence[str]) -> None:
    if len(roles) == 1 and not settings.redis_url:
        raise Failure(f"`boardroom {roles[0]}` needs REDIS_URL, to share its games with the other role")
    if "bot" in roles and not settings.bot_token and (settings.telegram_api_url or settings.webhook_url):
        raise Failure("TELEGRAM_API_URL and WEBHOOK_URL need BOT_TOKEN; unset them for the playground")
    stop = asyncio.Event()
    for signum in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signum, stop.set)

    async with AsyncExitStack() as stack:
        store = Store(await stack.enter_async_context(open_redis(settings)), settings.boardroom_pacing)
        bot, receiving = await _start_bot(stack, settings, store) if "bot" in roles else (None, lambda: True)
        if "worker" in roles:
            from worker.run import run_worker

            await stack.enter_async_context(run_worker(store))
        # Several copies on one machine cannot all have the default port.
        or_any = "boardroom_monitor" not in settings.model_fields_set
        monitor = serving(
            monitor_app(store, bot, receiving), settings.boardroom_monitor, "BOARDROOM_MONITOR", or_any
        )
        address = await stack.enter_async_context(monitor)
        log.info("%s running; health and metrics on http://%s", " and ".join(roles), address)
        gc.freeze()  # aiogram's classes are most of the heap, and never garbage
        await stop.wait()
        log.info("stopping")


async def _start_bot(
    stack: AsyncExitStack, settings: Settings, store: Store
) -> tuple[int, Callable[[], bool]]:
    """Gives the bot's id, and a way to ask whether updates are coming in."""
    from bot.delivery.client import make_bot
    from bot.running.role import introduce, run_bot
    from bot.running.updates import Webhook

    webhook, api_url = None, settings.telegram_api_url
    if settings.bot_token:
        token = settings.bot_token.get_secret_value()
    else:
        token, api_url = await _start_playground(stack, settings)
    if settings.webhook_url and settings.webhook_secret:
        webhook = Webhook(
            settings.webhook_url, settings.webhook_secret.get_secret_value(), settings.webhook_listen
        )
    bot = make_bot(token, api_url)
    stack.push_async_callback(bot.session.close)
    updates = await stack.enter_async_context(run_bot(bot, store, webhook))
    if settings.bot_token:
        log.info("playing as @%s, by %s", await introduce(bot), "webhook" if webhook else "polling")
    else:
        print(f"No BOT_TOKEN, so this is the playground. Open {api_url}", flush=True)
    return bot.id, lambda: updates.receiving


async def _start_playground(stack: AsyncExitStack, settings: Settings) -> tuple[str, str]:
    from bot.playground import Playground

    # Its chats are worth keeping only as long as their games are.
    lasting = settings.redis_url or find_server()
    chats = settings.boardroom_data_dir.expanduser() / "playground.json" if lasting else None
    playground = Playground(limits=settings.boardroom_pacing, state_file=chats)
    try:
        await playground.start(settings.boardroom_port)
    except OSError as error:
        if "boardroom_port" in settings.model_fields_set:
            raise Failure(
                f"BOARDROOM_PORT: cannot listen on {settings.boardroom_port}: {error.strerror}"
            ) from None
        await playground.start(0)
    stack.push_async_callback(playground.stop)
    return playground.token, playground.url
