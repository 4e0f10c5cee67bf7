"""Running a table: /table, removing somebody from a lobby, handing seats over, and the clock."""

from contextlib import suppress

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Toast, UpdateContext
from bot.handlers.limits import require_seat_to_spare
from bot.views.games import title
from bot.views.keyboards.buttons import TableAction, read_arg
from bot.views.keyboards.callback_data import TableButton
from bot.views.page import Page
from bot.views.pages import managing as pages
from bot.views.pages import menus
from core.games.protocol import Refused
from core.table import managing
from core.table.model import Pace, Refusal, Status
from core.table.screens import repost

router = Router(name=__name__)


@router.message(Command("table", ignore_case=True))
async def panel(_: Message, context: UpdateContext) -> None:
    """Offers what the sender can do about the game."""
    context.table.require(Status.PLAYING)
    manages = False
    with suppress(Refused):
        await require_manager(context)
        manages = True
    await context.reply(
        f"table:{context.user_if_known}", pages.panel(context.view, context.user_if_known, manages)
    )


@router.callback_query(TableButton.filter(F.action == TableAction.DISMISS))
async def remove(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> Toast:
    """Takes somebody out of the lobby, and tells them if they had a screen of it."""
    user, before = read_arg(callback_data.arg, int), context.table
    await require_manager(context)
    await context.commit(lambda table: managing.remove(table, user, context.now))
    if screen := before.screen_of(user):
        await context.tell(
            screen, "removed", lambda t: menus.no_seat(t, t("removed", game=title(t, before.game)))
        )
    return Toast(context.t("toast-dismissed" if before.by_invitation else "toast-removed"))


@router.callback_query(TableButton.filter(F.action == TableAction.HAND_OVER))
async def hand_over(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Has the computer play for a player."""
    user, now = read_arg(callback_data.arg, int), context.now
    await require_manager(context)
    await context.commit(
        lambda table: repost(managing.hand_over(table, user, context.user, now), context.place.chat)
    )
    await context.replace_tapped(
        Page(context.t("handed-over", who=context.view.name(context.table.seat_of(user))))
    )


@router.callback_query(TableButton.filter(F.action == TableAction.TAKE_OVER))
async def take_over(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> Toast:
    """Seats a latecomer in a computer's place."""
    seat, person = read_arg(callback_data.arg, int), await context.person()
    await require_seat_to_spare(context)
    await context.commit(lambda table: repost(managing.take_over(table, seat, person, context.now)))
    return Toast(context.t("toast-took-over", who=context.view.who(seat)))


@router.callback_query(TableButton.filter(F.action == TableAction.CLOCK))
async def set_clock(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Offers the clocks, or sets the one that the button names."""
    context.table.require(Status.PLAYING)
    if not (
        context.user in context.table.users and callback_data.arg == managing.clock_to_restore(context.table)
    ):
        await require_manager(context)
    if not callback_data.arg:
        await context.replace_tapped(pages.clocks(context.view))
        return
    pace, chat = read_arg(callback_data.arg, Pace), context.place.chat
    await context.commit(
        lambda table: repost(managing.set_clock(table, pace, context.user, context.now), chat)
    )
    await context.replace_tapped(Page(context.t("lobby-pace", pace=context.t(f"pace-{pace}"))))


async def require_manager(context: UpdateContext) -> None:
    """Raises Refused unless the sender is the table's host, or an admin of its group."""
    table = context.table
    if table.host is not None and context.user_if_known == table.host:
        return
    if not table.in_group:
        raise Refused(Refusal.NOT_HOST)
    if not await context.is_admin(context.snapshot.place.chat):
        raise Refused(Refusal.NOT_MANAGER)
