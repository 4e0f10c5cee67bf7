"""`boardroom`, `boardroom bot` and `boardroom worker`."""

import asyncio
import gc
import logging
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple

from bot.runtime.editions import editions_in_use
from bot.runtime.error_count import counting_errors
from bot.runtime.errors import OperatorError
from bot.runtime.http import serving
from bot.runtime.logs import configure_logs, hide_secrets
from bot.runtime.monitor import monitor_app
from bot.runtime.settings import ALL, FOR_WORKER, Settings, load_settings, where_no_token
from bot.runtime.storage import find_server, open_redis
from core.games import EDITIONS, Editions
from core.store.store import Store
from core.store.usage import EVERY_BOT

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

# Allocations between collections. At Python's 700 they come in the middle of most taps.
GC_AFTER = 10_000


class _RunningBot(NamedTuple):
    id: int
    receiving: Callable[[], bool]
    announce: Callable[[], None]


def run(args: Namespace) -> None:
    settings = load_settings(ALL if "bot" in args.roles else FOR_WORKER)
    configure_logs(settings)
    # Drawing runs in threads. A tap should not wait long for them to yield.
    sys.setswitchinterval(0.001)
    try:
        run_loop(_serve(settings, args.roles))
    except OperatorError as failure:
        raise OperatorError(hide_secrets(str(failure), settings.secrets)) from None
    except asyncio.CancelledError:
        log.info("stopped while starting")
    except Exception:
        # Through the log, which hides the secrets that a traceback may hold.
        log.exception("cannot go on")
        sys.exit(1)


async def _serve(settings: Settings, roles: Sequence[str]) -> None:
    if len(roles) == 1 and not settings.redis_url:
        raise OperatorError(f"`boardroom {roles[0]}` needs REDIS_URL, to share its games with the other role")
    editions = EDITIONS
    if "bot" in roles:  # the worker finds each game's edition in its state
        from bot.runtime.catalogues import check_catalogues

        settings.check_for_bot()
        check_catalogues()
        editions = editions_in_use(settings.boardroom_edition)
    async with AsyncExitStack() as stack:
        # Starting can take long, while Redis loads its file or the Bot API hangs, so a signal cuts it short.
        starting, stop = asyncio.create_task(_start(stack, settings, roles, editions)), asyncio.Event()

        def on_signal() -> None:
            if not stop.is_set():
                stop.set()
                starting.cancel()

        _on_signals(on_signal)
        await starting
        gc.freeze()  # aiogram's classes are most of the heap, and never garbage
        gc.set_threshold(GC_AFTER)
        await stop.wait()
        log.info("stopping")


def _on_signals(stop: Callable[[], object]) -> None:
    """Calls `stop` on a signal. SIGHUP too, or a closed terminal would leave the private server behind."""
    with suppress(NotImplementedError):  # Windows
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGINT, stop)
        loop.add_signal_handler(signal.SIGTERM, stop)
        if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
            loop.add_signal_handler(signal.SIGHUP, stop)


async def _start(stack: AsyncExitStack, settings: Settings, roles: Sequence[str], editions: Editions) -> None:
    store = Store(await stack.enter_async_context(open_redis(settings)), settings.boardroom_pacing)
    bot = await _start_bot(stack, settings, store, editions) if "bot" in roles else None
    stack.enter_context(counting_errors(store.tally, bot.id if bot else EVERY_BOT))
    if "worker" in roles:
        from worker.run import run_worker

        await stack.enter_async_context(run_worker(store))
    monitor = monitor_app(store, bot.id, bot.receiving) if bot else monitor_app(store, None, lambda: True)
    # Several copies on one machine cannot all have the default port.
    or_any = "boardroom_monitor" not in settings.model_fields_set
    address = await stack.enter_async_context(
        serving(monitor, settings.boardroom_monitor, "BOARDROOM_MONITOR", or_any)
    )
    log.info("%s running; health and metrics on http://%s", " and ".join(roles), address)
    if bot:
        bot.announce()


async def _start_bot(
    stack: AsyncExitStack, settings: Settings, store: Store, editions: Editions
) -> _RunningBot:
    from bot.delivery.client import make_bot
    from bot.runtime.run import Webhook, check_token, run_bot

    webhook, api_url = None, settings.telegram_api_url
    if settings.bot_token:
        token = settings.bot_token.get_secret_value()
    else:
        token, api_url = await _start_playground(stack, settings)
    if settings.webhook_url and settings.webhook_secret:
        webhook = Webhook(
            settings.webhook_url, settings.webhook_secret.get_secret_value(), settings.webhook_listen
        )
    bot = make_bot(token, api_url, settings.proxy.whole if settings.proxy else None)
    stack.push_async_callback(bot.session.close)
    running = run_bot(bot, store, webhook, editions=editions, allowed=settings.boardroom_allowed)
    receiving = await stack.enter_async_context(running)
    name = await check_token(bot)

    def announce() -> None:
        if settings.bot_token:
            log.info("playing as @%s, by %s; %s", name, "webhook" if webhook else "polling", settings.access)
        else:
            print(f"No BOT_TOKEN{where_no_token()}, so this is the playground. Open {api_url}", flush=True)

    return _RunningBot(bot.id, receiving, announce)


async def _start_playground(stack: AsyncExitStack, settings: Settings) -> tuple[str, str]:
    from bot.playground import Playground

    # Its chats are worth keeping only as long as their games are.
    lasting = settings.redis_url or find_server()
    chats = settings.boardroom_data_dir / "playground.json" if lasting else None
    playground = Playground(limits=settings.boardroom_pacing, state_file=chats, holding=True)
    try:
        await playground.start(settings.boardroom_port)
    except OSError as error:
        if "boardroom_port" in settings.model_fields_set:
            raise OperatorError(
                f"BOARDROOM_PORT: cannot listen on {settings.boardroom_port}: {error.strerror}"
            ) from None
        await playground.start(0)
    stack.push_async_callback(playground.stop)
    return playground.token, playground.url
