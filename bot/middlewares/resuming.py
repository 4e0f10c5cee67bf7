"""Tables that had lost a chat have it back when the chat is heard from."""

from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import TelegramObject

from bot.middlewares import Data, Handler
from core.service import screens
from core.service.request import Request
from core.store.tables.directory import OpenTable


class ResumingMiddleware(BaseMiddleware):
    """Tells them so before the handler runs. An onlooker's tap does not: it must post nothing."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        request: Request = data["request"]
        if (table := request.snapshot.table) and not (data["context"].is_tap and request.is_onlooker):
            meant = OpenTable(table, request.snapshot)
            tables = request.shown or [meant] * meant.is_shown_at(request.address)
            await screens.regain_contact(request, tables)
        return await handler(event, data)
