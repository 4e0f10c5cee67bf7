"""Calling a group's regulars to a lobby, and turning that off."""

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.handlers.context import Toast, UpdateContext
from bot.views.boards import invitation
from bot.views.keyboards.buttons import TableAction
from bot.views.keyboards.callback_data import TableButton
from core.games.protocol import Refused
from core.service import regulars
from core.service.request import Request
from core.table.clocks import HOUR
from core.table.model import Refusal

router = Router(name=__name__)

AGAIN_AFTER = HOUR
# Bots' authors report that a message notifies only its first four or five mentions.
MENTIONS_A_MESSAGE = 4


@router.callback_query(TableButton.filter(F.action == TableAction.CALL))
async def call(_: CallbackQuery, context: UpdateContext, request: Request) -> Toast:
    """Mentions them: once for a lobby, and once an hour for a group, however many lobbies are opened."""
    people = list((await regulars.to_call(request)).items())
    for start in range(0, len(people), MENTIONS_A_MESSAGE):
        page = invitation.call(context.view, request.user, people[start : start + MENTIONS_A_MESSAGE])
        if not await context.outbox.add_once(request.address, f"call:{start}", page, AGAIN_AFTER):
            raise Refused(Refusal.CALLED)
    await regulars.note_called(request)
    return Toast(context.t("toast-called"))
