"""One user's flood costs the others nothing."""

from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import Message, TelegramObject

from bot.handlers.context import Toast
from bot.middlewares import Data, Handler
from bot.middlewares.token_bucket import TokenBuckets
from bot.views.keyboards.callback_data import MoveButton
from bot.views.translator import Translator, language_for

BURST, PER_SECOND = 30.0, 3.0
TAP, COMMAND = 1.0, 2.0


class ThrottlingMiddleware(BaseMiddleware):
    """Turns away a sender whose bucket in `user_buckets` is empty. Only a tap is told so."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        buckets: TokenBuckets = data["user_buckets"]
        sender_chat = event.sender_chat if isinstance(event, Message) else None
        user, cost = data.get("event_from_user"), COMMAND if isinstance(event, Message) else TAP
        sender = user.id if user and not sender_chat else data["event_chat"].id
        if not buckets.take(sender, cost):
            return Toast(Translator(language_for(user and user.language_code))("toast-slow-down"))
        with buckets.refunded_on_error(sender, cost):
            result = await handler(event, data)
        if (
            isinstance(data.get("callback_data"), MoveButton)
            and (request := data.get("request"))
            and request.committed
        ):
            buckets.refund(sender, cost)  # playing fast is not flooding
        return result
