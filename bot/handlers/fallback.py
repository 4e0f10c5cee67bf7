"""Whatever no other handler has taken."""

from aiogram import F, Router
from aiogram.enums import ChatType
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import UpdateContext
from bot.views.page import Page
from core.games.protocol import Refused
from core.table.model import Refusal

router = Router(name=__name__)


@router.callback_query()
async def unknown_button(query: CallbackQuery) -> None:
    """Refuses a button of a kind that is no longer made, or data that never was a button's."""
    raise Refused(
        Refusal.RETIRED_BUTTON if (query.data or "").startswith(("t:", "m:")) else Refusal.BAD_BUTTON
    )


# Neither a service message, which has no text, nor a command that names another bot is ours to answer.
@router.message(F.chat.type == ChatType.PRIVATE, F.text.is_not(None), ~F.text.regexp(r"/\S*@"))
async def not_understood(_: Message, context: UpdateContext) -> None:
    """Points a user who writes in private to the buttons."""
    await context.show("not-understood", Page(context.t("not-understood")))
