"""The bot's role: updates in, the painter out, and a heartbeat between them."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random
from typing import NamedTuple
from urllib.parse import urlsplit

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramNotFound, TelegramUnauthorizedError

from bot.delivery.errors import reason
from bot.delivery.painter import Painter
from bot.handlers import make_dispatcher
from bot.running.failure import Failure
from bot.running.http import DRAIN_SECONDS, serving
from bot.running.profile import update_profile
from bot.running.settings import Address
from bot.updates.polling import Poller
from bot.updates.queue import UpdateQueue
from bot.updates.webhook import register_webhook, webhook_app
from core.lasting import in_background
from core.store.schedule import BEAT
from core.store.store import Store


class Webhook(NamedTuple):
    url: str
    secret: str
    listen: Address


async def introduce(bot: Bot) -> str:
    """Checks the token, and gives the bot's username."""
    try:
        return (await bot.me()).username or ""
    except (TelegramUnauthorizedError, TelegramNotFound):
        raise Failure("the Bot API rejected BOT_TOKEN: copy it from BotFather again") from None
    except AiogramError as error:
        raise Failure(f"cannot reach the Bot API: {reason(error)}") from None


@asynccontextmanager
async def run_bot(
    bot: Bot, store: Store, webhook: Webhook | None = None, dice: Random | None = None
) -> AsyncIterator[Callable[[], bool]]:
    """Gives a way to ask whether updates can reach the bot.

    On the way out, updates stop first, and whatever is under way is finished.
    """
    name = await introduce(bot)
    await store.clock.sync()
    queue, painter = UpdateQueue(bot, make_dispatcher(store, name, dice), store), Painter(bot, store, name)

    async def beat() -> None:
        while True:
            await store.clock.sync()
            if receiving():
                await store.schedule.beat(bot.id)
            await asyncio.sleep(BEAT)

    async with AsyncExitStack() as stack:
        await stack.enter_async_context(in_background(leases=painter.keep_leases))
        stack.push_async_callback(painter.finish, DRAIN_SECONDS)
        await stack.enter_async_context(in_background(painter=painter.run))
        stack.push_async_callback(queue.finish, DRAIN_SECONDS)
        try:
            receiving = await (_listen(stack, bot, queue, webhook) if webhook else _poll(stack, bot, queue))
        except AiogramError as error:
            raise Failure(f"cannot receive updates: {reason(error)}") from None
        await stack.enter_async_context(in_background(heartbeat=beat))
        stack.callback(asyncio.create_task(update_profile(bot)).cancel)
        yield receiving


async def _poll(stack: AsyncExitStack, bot: Bot, queue: UpdateQueue) -> Callable[[], bool]:
    if (await bot.get_webhook_info()).url:
        raise Failure("this bot has a webhook: set WEBHOOK_URL to use it, or remove it with deleteWebhook")
    poller = Poller(bot, queue)
    await stack.enter_async_context(in_background(polling=poller.run))
    return lambda: poller.receiving


async def _listen(stack: AsyncExitStack, bot: Bot, queue: UpdateQueue, hook: Webhook) -> Callable[[], bool]:
    """It stays set on the way out: another copy may be serving it, and Telegram keeps the updates."""
    app = webhook_app(bot, queue, urlsplit(hook.url).path or "/", hook.secret)
    await stack.enter_async_context(serving(app, hook.listen, "WEBHOOK_LISTEN"))
    await register_webhook(bot, hook.url, hook.secret)
    return lambda: True
