"""Invitations: opening a link, and replacing one."""

from aiogram import F, Router
from aiogram.filters import CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Toast, UpdateContext
from bot.views import links
from bot.views.keyboards.buttons import TableAction
from bot.views.keyboards.callback_data import TableButton
from bot.views.pages import menus
from core.games.protocol import Refused
from core.service import lobbies
from core.service.request import Request
from core.table.model import Refusal

router = Router(name=__name__)

_WHY_NOT = {
    Refusal.FULL: "invitation-full",
    Refusal.STARTED: "invitation-started",
    Refusal.GAME_OVER: "invitation-ended",
}


@router.message(CommandStart(ignore_case=True, magic=F.args.startswith(links.JOIN)), F.chat.type == "private")
async def open_invitation(
    _: Message, command: CommandObject, context: UpdateContext, request: Request
) -> None:
    """Seats whoever has the link, or says why not. A player gets their board."""
    try:
        await lobbies.join_by_link(request, *links.read_token((command.args or "").removeprefix(links.JOIN)))
    except Refused as refused:
        why = next(
            (key for reason, key in _WHY_NOT.items() if reason is refused.reason), "invitation-unknown"
        )
        await context.reply("invitation", menus.no_seat(context.t, context.t(why)))


@router.callback_query(TableButton.filter(F.action == TableAction.RENEW))
async def renew_link(_: CallbackQuery, context: UpdateContext, request: Request) -> Toast:
    """Replaces the link, so that the old one admits nobody."""
    await lobbies.renew_link(request)
    return Toast(context.t("toast-renewed"))
