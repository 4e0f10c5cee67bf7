"""Tables that had lost a chat have it back when the chat is heard from."""

from contextlib import suppress
from functools import partial
from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import TelegramObject

from bot.handlers.context import UpdateContext
from bot.middlewares import Data, Handler
from core.games.protocol import Refused
from core.table.contact import regain_contact


class ResumingMiddleware(BaseMiddleware):
    """Tells them so before the handler runs. An onlooker's tap does not: it must post nothing."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        context: UpdateContext = data["context"]
        if context.snapshot.table and not (context.is_tap and context.is_onlooker):
            commit, regain = context.store.tables.commit, partial(regain_contact, chat=context.place.chat)
            with suppress(Refused):
                for _, other in context.shown or ():
                    if other is not context.snapshot:
                        await commit(other, regain)
                context.snapshot = await commit(context.snapshot, regain)
        return await handler(event, data)
