"""`boardroom doctor`: one line for each thing that a running bot depends on."""

import asyncio
import signal
from argparse import Namespace
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from pydantic import SecretStr
from redis.exceptions import RedisError, ResponseError

from bot.runtime.editions import describe, load_edition
from bot.runtime.errors import OperatorError
from bot.runtime.logs import hide_secrets
from bot.runtime.private_server import private_socket, private_url
from bot.runtime.proxy_url import ProxyUrl
from bot.runtime.settings import TO_FIND_REDIS, Settings, load_settings, where_no_token
from bot.runtime.storage import DURABLE, connect_checked, find_server
from bot.runtime.verdicts import FAIL, OK, UNKNOWN
from bot.views.translator import LANGUAGES, BadCatalogue, load_catalogues
from core.store import keys
from core.store.server.append_only import may_rewrite
from core.store.server.connection import Redis
from core.store.server.outages import write_refusal
from core.store.store import Store

if TYPE_CHECKING:
    from aiogram import Bot


def run(args: Namespace) -> None:
    try:
        failures = asyncio.run(_until_interrupted(args.chat))
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None
    if failures:
        raise OperatorError(f"{failures} of the checks failed")


async def _until_interrupted(chat: int | None) -> int:
    """Takes Ctrl-C on the loop. asyncio.run cancels in the middle of a step, where that can be lost."""
    report = asyncio.create_task(_report(chat))
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGINT, report.cancel)
    return await report


async def _report(chat: int | None) -> int:
    verdicts: list[str] = []

    def report(part: str, verdict: str, detail: str) -> None:
        print(f"{verdict:4}  {part:11}  {hide_secrets(detail, settings.secrets)}", flush=True)
        verdicts.append(verdict)

    settings = load_settings(TO_FIND_REDIS)
    try:
        settings = load_settings()
    except OperatorError as failure:
        report("settings", FAIL, str(failure))
    else:
        report("settings", OK, settings.access)
        async for check in _bot_api_checks(settings):
            report(*check)
    can_send = FAIL not in verdicts
    for check in _file_checks(settings):
        report(*check)
    async for check in _store_checks(settings):
        report(*check)
    if chat is not None and can_send:
        await _try_chat(settings, chat, report)
    elif chat is not None:
        report("chat", UNKNOWN, "it cannot be tried until the settings and the token work")
    return verdicts.count(FAIL)


async def _try_chat(settings: Settings, chat: int, report: Callable[[str, str, str], None]) -> None:
    if settings.bot_token is None:
        report("chat", FAIL, "--chat needs BOT_TOKEN")
        return
    from bot.runtime.chat_trial import ChatTrial
    from bot.runtime.run import check_token

    async with _make_bot(settings, settings.bot_token) as bot:
        await ChatTrial(bot, await check_token(bot), chat, settings.boardroom_pacing, report).run()


def _make_bot(settings: Settings, token: SecretStr) -> "Bot":
    from bot.delivery.client import make_bot

    proxy = settings.proxy.whole if settings.proxy else None
    return make_bot(token.get_secret_value(), settings.telegram_api_url, proxy)


def _file_checks(settings: Settings) -> Iterator[tuple[str, str, str]]:
    try:
        load_catalogues()
        yield "texts", OK, f"complete in {', '.join(LANGUAGES)}"
    except BadCatalogue as failure:
        yield "texts", FAIL, str(failure)
    if path := settings.boardroom_edition:
        try:
            yield "edition", OK, f"{path} has {describe(load_edition(path))}"
        except OperatorError as failure:
            yield "edition", FAIL, str(failure)


async def _store_checks(settings: Settings) -> AsyncIterator[tuple[str, str, str]]:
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
        verdict, detail = await _proxy(proxy, _make_bot(settings, settings.bot_token))
        yield "proxy", verdict, detail
        if verdict == FAIL:
            yield "token", UNKNOWN, "it cannot be checked until the proxy works"
            return
    try:
        async for check in _token_checks(settings):
            yield check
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
        return
    if await may_rewrite(store.redis):
        yield "erasure", OK, "the append-only file is rewritten after /forgetme"
    else:
        yield "erasure", UNKNOWN, "BGREWRITEAOF is forbidden, so forgotten names stay in the append-only file"
    if await store.heartbeats.is_up(None):
        yield "worker", OK, "its heartbeat is fresh"
    else:
        yield "worker", FAIL, "none is running: start `boardroom worker`"
    if failed := await store.tasks.count_set_aside():
        yield "tasks", UNKNOWN, f"{failed} kept failing, and are set aside in {keys.FAILED_TASKS}"


async def _proxy(proxy: ProxyUrl, bot: "Bot") -> tuple[str, str]:
    from aiogram.exceptions import AiogramError, ClientDecodeError, TelegramNetworkError

    from bot.delivery.errors import reason

    async with bot:
        try:
            await bot.get_me()
        except (TelegramNetworkError, ClientDecodeError) as error:
            return FAIL, f"{proxy} does not lead to the Bot API: {reason(error)}"
        except AiogramError:
            pass  # a refusal has come through it too
    return OK, f"{proxy} leads to the Bot API"


async def _token_checks(settings: Settings) -> AsyncIterator[tuple[str, str, str]]:
    settings.check_for_bot()
    if settings.bot_token is None:
        where = where_no_token()
        yield "token", UNKNOWN if where else OK, f"no BOT_TOKEN{where}, so `boardroom` runs the playground"
        return
    from bot.runtime.run import check_token

    async with _make_bot(settings, settings.bot_token) as bot:
        yield "token", OK, f"accepted for @{await check_token(bot)}"
        if (await bot.me()).supports_inline_queries:
            yield "inline", OK, "inline mode is on, so people can send challenge cards"
        else:
            yield (
                "inline",
                UNKNOWN,
                "inline mode is off, so Invite shares only a link: send /setinline to BotFather",
            )


async def _persistence(redis: Redis) -> tuple[str, str]:
    wanted = ", ".join(f"{name} {value}" for name, value in DURABLE.items())
    try:
        actual = {name: (await redis.config_get(name)).get(name) for name in DURABLE}
    except ResponseError:
        return UNKNOWN, f"the server does not show its settings; make sure of: {wanted}"
    if wrong := [f"{name} is {actual[name]}" for name, value in DURABLE.items() if actual[name] != value]:
        return FAIL, f"games can be lost: {', '.join(wrong)}; set {wanted}"
    return OK, wanted
