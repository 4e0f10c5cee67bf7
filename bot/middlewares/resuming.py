"""A table that was paused because its chat was out of reach goes on when the chat is heard from."""

from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import TelegramObject

from bot.handlers.context import UpdateContext
from bot.middlewares import Data, Handler
from core.table.model import Pause
from core.table.seats import regain_contact


class ResumingMiddleware(BaseMiddleware):
    """Ends such a pause before the handler runs. An onlooker's tap does not: it must post nothing."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        context: UpdateContext = data["context"]
        table = context.snapshot.table
        if table and table.pause is Pause.UNREACHABLE and not (context.is_tap and context.is_onlooker):
            context.snapshot = await context.store.tables.commit(context.snapshot, regain_contact)
        return await handler(event, data)
