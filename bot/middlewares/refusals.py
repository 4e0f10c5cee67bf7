"""What the rules or the table refuse is put into words."""

from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import TelegramObject

from bot.handlers.context import Toast, UpdateContext
from bot.handlers.limits import NoRoom
from bot.middlewares import Data, Handler
from bot.views.games import refusal_text
from bot.views.page import Page
from bot.views.translator import plain
from core.games.protocol import Refused


class RefusalsMiddleware(BaseMiddleware):
    """Answers Refused with its reason: a tap with a toast, a command with a message. NoRoom has a page."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        context: UpdateContext = data["context"]
        try:
            return await handler(event, data)
        except Refused as refused:
            table = context.snapshot.table
            text = refusal_text(context.t, refused.reason, table.game if table else None)
        except NoRoom as full:
            if context.is_tap and context.is_onlooker:
                return Toast(plain(full.page.text), alert=True)
            await context.reply("busy", full.page)
            return None
        if context.is_tap:
            return Toast(text)
        await context.reply("refusal", Page(text))
        return None
