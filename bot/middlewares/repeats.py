"""An update that comes twice has one effect."""

from contextlib import suppress
from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import TelegramObject

from bot.middlewares import Data, Handler
from bot.views.keyboards.callback_data import MoveButton
from core.store.keys import Address
from core.store.tables.receipts import AlreadyHandled, Receipt


class RepeatsMiddleware(BaseMiddleware):
    """Gives each update a `receipt`, and stores it if no commit has.

    Loading or committing the table raises AlreadyHandled if the receipt is known: a check at no cost.
    """

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        chat = data.get("event_chat")
        data["receipt"] = receipt = Receipt(
            Address(data["bot"].id, chat.id if chat else 0), data["event_update"].update_id
        )
        # A repeated tap gets no answer: an empty one would acknowledge what may have been refused.
        with suppress(AlreadyHandled):
            result = await handler(event, data)
            # Without a request it was turned away, and must cost Redis nothing.
            if (request := data.get("request")) and not request.committed and not _is_old_move(data):
                await request.store.tables.add_receipt(receipt)
            return result


def _is_old_move(data: Data) -> bool:
    """Whether the tap's prompt has passed. It needs no receipt, and after an outage most taps are such."""
    button, table = data.get("callback_data"), data["request"].snapshot.table
    return isinstance(button, MoveButton) and table is not None and button.prompt < table.prompt
