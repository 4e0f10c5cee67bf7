"""Every tap gets an answer."""

from aiogram import BaseMiddleware
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, TelegramObject

from bot.handlers.context import Toast
from bot.middlewares import Data, Handler
from bot.views.keyboards.layout import fits_toast
from bot.views.translator import MAX_TOAST, clip, plain


class AnswerMiddleware(BaseMiddleware):
    """Turns a handler's Toast into the call that answers the tap. The update queue makes that call.

    A phone would cut what does not fit one line, so that becomes an alert.
    """

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> AnswerCallbackQuery:
        assert isinstance(event, CallbackQuery)
        text, alert, url = await handler(event, data) or Toast("")
        text = text if alert else plain(text)
        return event.answer(clip(text, MAX_TOAST) or None, show_alert=alert or not fits_toast(text), url=url)
