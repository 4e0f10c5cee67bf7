"""What can be done about an opponent who is a stranger: a phrase, Mute and Block."""

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.handlers.context import Toast, UpdateContext
from bot.views.boards import match
from bot.views.keyboards.buttons import TableAction, read_arg
from bot.views.keyboards.callback_data import TableButton
from bot.views.pages import managing
from core.service import strangers
from core.service.request import Request
from core.table.model import Phrase

router = Router(name=__name__)


@router.callback_query(TableButton.filter(F.action == TableAction.SAY))
async def say(_: CallbackQuery, callback_data: TableButton, request: Request) -> None:
    """Puts a phrase on both boards."""
    await strangers.say(request, callback_data.table, read_arg(callback_data.arg, Phrase))


@router.callback_query(TableButton.filter(F.action == TableAction.MUTE))
async def mute(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> Toast:
    """Turns phrases off or on. On the page of /table, the button shows which."""
    muted, is_on_panel = read_arg(callback_data.arg, tuple[bool, bool])
    table = await strangers.set_muted(request, callback_data.table, muted)
    if is_on_panel and table.live:
        await context.replace_tapped(managing.panel(context.view_of(table), request.user, ()))
    return Toast(context.t("toast-muted" if muted else "toast-unmuted"))


@router.callback_query(TableButton.filter(F.action == TableAction.BLOCK))
async def block(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> None:
    """Blocks the opponent, or takes that back."""
    blocked = read_arg(callback_data.arg, bool)
    table = await strangers.set_blocked(request, callback_data.table, blocked)
    page = match.blocked(context.view_of(table), blocked)
    await (context.reply(f"block:{table.id}", page) if blocked else context.replace_tapped(page))
