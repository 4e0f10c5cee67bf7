"""Running a game: /table, stand-ins and latecomers."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Toast, UpdateContext
from bot.handlers.play.finding import find_table
from bot.views.keyboards.buttons import TableAction, read_arg
from bot.views.keyboards.callback_data import TableButton
from bot.views.page import Page
from bot.views.pages import managing as pages
from core.service import presence
from core.service.request import Request

router = Router(name=__name__)


@router.message(Command("table", ignore_case=True))
async def panel(_: Message, context: UpdateContext, request: Request) -> None:
    """Offers what the sender can do about the game."""
    await find_table(context, lambda table: table.state is not None)
    silent = await presence.could_stand_in(request)
    await context.reply(f"table:{request.by.user}", pages.panel(context.view, request.by.user, silent))


@router.callback_query(TableButton.filter(F.action == TableAction.HAND_OVER))
async def stand_in(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> None:
    """Has the computer play for a silent player."""
    await presence.stand_in(request, user := read_arg(callback_data.arg, int))
    await context.replace_tapped(
        Page(context.t("handed-over", who=context.view.name(request.table.seat_of(user))))
    )


@router.callback_query(TableButton.filter(F.action == TableAction.TAKE_OVER))
async def take_over(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> Toast:
    """Seats a latecomer in a robot's place."""
    seat, before = read_arg(callback_data.arg, int), context.view
    await presence.take_over(request, seat)
    return Toast(context.t("toast-took-over", who=before.who(seat)))
