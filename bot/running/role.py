"""The bot's role: updates in, the painter out, and a heartbeat between them."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramNotFound, TelegramUnauthorizedError
from aiogram.types import BotCommand

from bot.delivery.painter import Painter
from bot.handlers import make_dispatcher
from bot.running.failure import Failure
from bot.running.http import DRAIN_SECONDS
from bot.running.updates import Updates, Webhook, reason
from bot.views.menus import commands
from bot.views.words import LANGUAGES, Words
from core.lasting import in_background
from core.store.schedule import BEAT
from core.store.store import Store

log = logging.getLogger(__name__)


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
) -> AsyncIterator[Updates]:
    """On the way out, updates stop first, and whatever is under way is finished."""
    updates, painter = Updates(bot, make_dispatcher(store, dice)), Painter(bot, store)

    async def beat() -> None:
        while True:
            if updates.receiving:
                await store.schedule.beat(bot.id)
            await asyncio.sleep(BEAT)

    async with AsyncExitStack() as stack:
        await introduce(bot)
        await _register_commands(bot)
        await stack.enter_async_context(in_background(leases=painter.keep_leases))
        stack.push_async_callback(painter.finish, DRAIN_SECONDS)
        await stack.enter_async_context(in_background(painter=painter.run, heartbeat=beat))
        try:
            await stack.enter_async_context(updates.webhook(webhook) if webhook else updates.polling())
        except AiogramError as error:
            raise Failure(f"cannot receive updates: {reason(error)}") from None
        yield updates


async def _register_commands(bot: Bot) -> None:
    try:
        for language in LANGUAGES:
            menu = [
                BotCommand(command=name, description=text) for name, text in commands(Words(language)).items()
            ]
            await bot.set_my_commands(menu, language_code=None if language == LANGUAGES[0] else language)
    except AiogramError as error:
        log.warning("the command menu was not updated: %s", reason(error))
