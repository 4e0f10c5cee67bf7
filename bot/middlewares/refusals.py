"""What the rules or the table refuse is put into words."""

from contextlib import suppress
from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import TelegramObject

from bot.handlers.context import Toast, UpdateContext
from bot.middlewares import Data, Handler
from bot.views.games import refusal_text
from bot.views.page import Page
from bot.views.pages import confirmations
from bot.views.translator import plain
from core.games.protocol import Refused
from core.service import screens
from core.service.limits import ChatFull, TooManySeats
from core.table.model import Refusal


class RefusalsMiddleware(BaseMiddleware):
    """Answers Refused with its reason: a tap with a toast, a command with a message. A limit has a page."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        context: UpdateContext = data["context"]
        request, t = context.request, context.t
        try:
            return await handler(event, data)
        except Refused as refused:
            table = request.snapshot.table
            if refused.reason is Refusal.NOT_ADMITTED:
                return await _tell(context, Page(t("hosting-not-listed", id=str(request.user))), alert=True)
            if refused.reason is Refusal.RETIRED_BUTTON and table and request.by.user in table.users:
                with suppress(Refused):
                    await screens.bring_board(request)
            return await _tell(
                context, Page(refusal_text(context.t, refused.reason, table.game if table else None))
            )
        except ChatFull as full:
            page = confirmations.busy(
                context.view_of(full.table), request.by.user, full.most, full.may_stop, context.next_game
            )
        except TooManySeats as full:
            page = confirmations.busy_everywhere(context.view_of(full.table), request.user, full.most)
        if context.is_tap and request.is_onlooker:
            return await _tell(context, page, alert=True)
        await context.reply("busy", page)
        return None


async def _tell(context: UpdateContext, page: Page, alert: bool = False) -> Toast | None:
    if context.is_tap:
        return Toast(plain(page.text) if alert else page.text, alert)
    await context.reply("refusal", page)
    return None
