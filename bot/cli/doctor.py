"""`boardroom doctor`: one line for each thing that a running bot depends on."""

import asyncio
from argparse import Namespace
from collections.abc import AsyncIterator

from redis.exceptions import RedisError, ResponseError

from bot.runtime.editions import describe, load_edition
from bot.runtime.errors import OperatorError
from bot.runtime.logs import hide_secrets
from bot.runtime.private_server import private_socket, private_url
from bot.runtime.proxy_url import ProxyUrl
from bot.runtime.settings import Settings, load_settings, where_no_token
from bot.runtime.storage import DURABLE, connect_checked, find_server
from core.store import keys
from core.store.server.connection import Redis
from core.store.server.outages import write_refusal
from core.store.store import Store

OK, UNKNOWN, FAIL = "ok", "?", "FAIL"


def run(args: Namespace) -> None:
    if failures := asyncio.run(_report(load_settings())):
        raise OperatorError(f"{failures} of the checks failed")


async def _report(settings: Settings) -> int:
    failures = 0
    async for part, verdict, detail in _checks(settings):
        print(f"{verdict:4}  {part:11}  {hide_secrets(detail, settings.secrets)}", flush=True)
        failures += verdict == FAIL
    return failures


async def _checks(settings: Settings) -> AsyncIterator[tuple[str, str, str]]:
    async for check in _bot_api_checks(settings):
        yield check
    if path := settings.boardroom_edition:
        try:
            yield "edition", OK, f"{path} has {describe(load_edition(path))}"
        except OperatorError as failure:
            yield "edition", FAIL, str(failure)
    if settings.redis_url:
        url = settings.redis_url.get_secret_value()
    elif private_socket(settings.boardroom_data_dir).exists():
        url = private_url(settings.boardroom_data_dir)
    else:
        advice = "start `boardroom`, which runs its own" if find_server() else "install redis-server"
        yield "redis", FAIL, f"no REDIS_URL and no private server: {advice}"
        return
    try:
        async with connect_checked(url) as redis:
            async for check in _redis_checks(Store(redis)):
                yield check
    except (OperatorError, RedisError, OSError) as error:
        yield "redis", FAIL, str(error)


async def _bot_api_checks(settings: Settings) -> AsyncIterator[tuple[str, str, str]]:
    if (proxy := settings.proxy) and settings.bot_token:
        verdict, detail = await _proxy(
            proxy, settings.bot_token.get_secret_value(), settings.telegram_api_url
        )
        yield "proxy", verdict, detail
        if verdict == FAIL:
            yield "token", UNKNOWN, "it cannot be checked until the proxy works"
            return
    try:
        yield "token", *await _token(settings)
    except OperatorError as failure:
        yield "token", FAIL, str(failure)


async def _redis_checks(store: Store) -> AsyncIterator[tuple[str, str, str]]:
    await store.clock.sync()
    if refusal := await write_refusal(store.redis):
        yield "redis", FAIL, refusal
    else:
        yield "redis", OK, f"takes writes; live tables: {await store.timers.live_tables()}"
    yield "persistence", *await _persistence(store.redis)
    if refusal:
        yield "worker", UNKNOWN, "its heartbeat cannot be written"
    elif await store.heartbeats.is_up(None):
        yield "worker", OK, "its heartbeat is fresh"
    else:
        yield "worker", FAIL, "none is running: start `boardroom worker`"
    if failed := await store.tasks.count_set_aside():
        yield "tasks", UNKNOWN, f"{failed} kept failing, and are set aside in {keys.FAILED_TASKS}"


async def _proxy(proxy: ProxyUrl, token: str, api_url: str | None) -> tuple[str, str]:
    from aiogram.exceptions import AiogramError, ClientDecodeError, TelegramNetworkError

    from bot.delivery.client import make_bot
    from bot.delivery.errors import reason

    async with make_bot(token, api_url, proxy.whole) as bot:
        try:
            await bot.get_me()
        except (TelegramNetworkError, ClientDecodeError) as error:
            return FAIL, f"{proxy} does not lead to the Bot API: {reason(error)}"
        except AiogramError:
            pass  # a refusal has come through it too
    return OK, f"{proxy} leads to the Bot API"


async def _token(settings: Settings) -> tuple[str, str]:
    settings.check_for_bot()
    if settings.bot_token is None:
        where = where_no_token()
        return UNKNOWN if where else OK, f"no BOT_TOKEN{where}, so `boardroom` runs the playground"
    from bot.delivery.client import make_bot
    from bot.runtime.run import check_token

    proxy = settings.proxy.whole if settings.proxy else None
    async with make_bot(settings.bot_token.get_secret_value(), settings.telegram_api_url, proxy) as bot:
        return OK, f"accepted for @{await check_token(bot)}"


async def _persistence(redis: Redis) -> tuple[str, str]:
    wanted = ", ".join(f"{name} {value}" for name, value in DURABLE.items())
    try:
        actual = {name: (await redis.config_get(name)).get(name) for name in DURABLE}
    except ResponseError:
        return UNKNOWN, f"the server does not show its settings; make sure of: {wanted}"
    if wrong := [f"{name} is {actual[name]}" for name, value in DURABLE.items() if actual[name] != value]:
        return FAIL, f"games can be lost: {', '.join(wrong)}; set {wanted}"
    return OK, wanted
