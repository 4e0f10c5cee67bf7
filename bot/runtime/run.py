"""Running the bot: updates in, the painter out, and a heartbeat."""

import asyncio
from collections.abc import AsyncIterator, Callable, Set
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random, SystemRandom
from typing import NamedTuple
from urllib.parse import urlsplit

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramNotFound, TelegramUnauthorizedError

from bot.delivery.errors import reason
from bot.delivery.painter import Painter
from bot.runtime.errors import OperatorError
from bot.runtime.http import DRAIN_SECONDS, serving
from bot.runtime.profile import update_profile
from bot.runtime.settings import Address
from bot.updates.dispatcher import update_handler
from bot.updates.polling import Poller
from bot.updates.queue import UpdateQueue
from bot.updates.webhook import register_webhook, webhook_app
from core.background import in_background
from core.games import EDITIONS, Editions
from core.service.allow_list import AllowList
from core.service.searching import withdraw_unlisted
from core.service.service import Service
from core.store.server.heartbeats import BEAT_SECONDS
from core.store.store import Store


class Webhook(NamedTuple):
    url: str
    secret: str
    listen: Address


async def check_token(bot: Bot) -> str:
    """Checks the token, and gives the bot's username."""
    try:
        return (await bot.me()).username or ""
    except (TelegramUnauthorizedError, TelegramNotFound):
        raise OperatorError("the Bot API rejected BOT_TOKEN: copy it from BotFather again") from None
    except AiogramError as error:
        raise OperatorError(f"cannot reach the Bot API: {reason(error)}") from None


@asynccontextmanager
async def run_bot(
    bot: Bot,
    store: Store,
    webhook: Webhook | None = None,
    dice: Random | None = None,
    editions: Editions = EDITIONS,
    allowed: Set[int] | None = None,
) -> AsyncIterator[Callable[[], bool]]:
    """Runs the bot while the block does. Gives a way to ask whether updates can reach it.

    On the way out, updates stop first, and whatever is under way is finished.
    """
    name = await check_token(bot)
    await store.start()
    allow_list = None if allowed is None else AllowList(store.redis, bot.id, allowed)
    service = Service(store, dice or SystemRandom(), editions, allow_list)
    await withdraw_unlisted(service, bot.id)
    queue, painter = UpdateQueue(bot, update_handler(bot, name, service), store), Painter(bot, store, name)
    poller = Poller(bot, queue)  # with a webhook it never runs, and so never reports trouble

    async def beat() -> None:
        while True:
            await store.clock.sync()
            await store.bans.refresh()
            if poller.receiving and not poller.is_behind:
                await store.heartbeats.beat(bot.id, queue.longest_wait)
            await asyncio.sleep(BEAT_SECONDS)

    async with AsyncExitStack() as stack:
        await stack.enter_async_context(store.tally.saving())
        await stack.enter_async_context(in_background(leases=painter.keep_leases))
        stack.push_async_callback(painter.finish, DRAIN_SECONDS)
        await stack.enter_async_context(in_background(painter=painter.run))
        stack.push_async_callback(queue.finish, DRAIN_SECONDS)
        try:
            await (_listen(stack, bot, queue, webhook) if webhook else _poll(stack, bot, poller))
        except AiogramError as error:
            raise OperatorError(f"cannot receive updates: {reason(error)}") from None
        await stack.enter_async_context(in_background(heartbeat=beat))
        stack.callback(asyncio.create_task(update_profile(bot)).cancel)
        yield lambda: poller.receiving


async def _poll(stack: AsyncExitStack, bot: Bot, poller: Poller) -> None:
    if (await bot.get_webhook_info()).url:
        raise OperatorError(
            "this bot has a webhook: set WEBHOOK_URL to use it, or remove it with deleteWebhook"
        )
    await stack.enter_async_context(in_background(polling=poller.run))


async def _listen(stack: AsyncExitStack, bot: Bot, queue: UpdateQueue, hook: Webhook) -> None:
    """Serves the webhook. It stays set on the way out, since another copy may be serving it."""
    app = webhook_app(bot, queue, urlsplit(hook.url).path or "/", hook.secret)
    await stack.enter_async_context(serving(app, hook.listen, "WEBHOOK_LISTEN"))
    await register_webhook(bot, hook.url, hook.secret)
