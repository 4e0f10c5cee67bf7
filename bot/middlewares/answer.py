"""Every tap gets an answer."""

from aiogram import BaseMiddleware
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, TelegramObject

from bot.handlers.context import Later, Toast
from bot.middlewares import Data, Handler
from bot.views.keyboards.layout import fits_toast
from bot.views.translator import MAX_TOAST, clip, plain


class AnswerMiddleware(BaseMiddleware):
    """Turns a handler's Toast into the call that answers the tap. The update queue makes that call.

    A phone would cut what does not fit one line, so that becomes an alert.
    """

    async def __call__(
        self, handler: Handler, event: TelegramObject, data: Data
    ) -> AnswerCallbackQuery | Later:
        assert isinstance(event, CallbackQuery)
        result = await handler(event, data)

        async def finish() -> AnswerCallbackQuery:
            return _answer(event, await result.finish())

        return Later(finish) if isinstance(result, Later) else _answer(event, result)


def _answer(query: CallbackQuery, toast: Toast | None) -> AnswerCallbackQuery:
    text, alert, url = toast or Toast("")
    text = text if alert else plain(text)
    return query.answer(clip(text, MAX_TOAST) or None, show_alert=alert or not fits_toast(text), url=url)
