"""Commands about an open table, and their buttons: /board, /pause, /resume and /leave."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.handlers.context import Toast, UpdateContext
from bot.views.games import title
from bot.views.keyboards.buttons import MenuAction, TableAction
from bot.views.keyboards.callback_data import MenuButton, TableButton
from bot.views.page import Page
from bot.views.pages import confirmations
from core.games.protocol import Refused
from core.store.tables.commit import Change
from core.table import clocks, seats
from core.table.model import AnyTable, Refusal, Status
from core.table.screens import repost

router = Router(name=__name__)


@router.message(Command("board", ignore_case=True))
@router.callback_query(MenuButton.filter(F.action == MenuAction.BOARD))
async def board(_: TelegramObject, context: UpdateContext) -> None:
    """Sends the board anew."""
    if context.is_tap and context.user not in context.table.users:
        raise Refused(Refusal.NOT_SEATED)
    await bring_board(context)


async def bring_board(context: UpdateContext) -> None:
    """If the awaited player asks, their clock waits for it."""

    def change(table: AnyTable) -> AnyTable:
        by_mover = table.awaited is not None and table.seats[table.awaited].user == context.user_if_known
        return repost(clocks.await_board(table, context.now) if by_mover else table, context.place.chat)

    await context.commit(change)


@router.message(Command("pause", ignore_case=True))
async def pause(_: Message, context: UpdateContext) -> None:
    """Stops the game's clock and buttons."""
    await _commit(context, lambda table: seats.pause(table, context.user, context.now))


@router.message(Command("resume", ignore_case=True))
@router.callback_query(TableButton.filter(F.action == TableAction.RESUME))
async def resume(_: TelegramObject, context: UpdateContext) -> None:
    """Ends a pause, and gives the user their seat back if they had left."""
    await _commit(context, lambda table: seats.resume(table, context.user, context.now))


@router.message(Command("leave", ignore_case=True))
@router.callback_query(TableButton.filter(F.action == TableAction.LEAVE))
async def leave(_: TelegramObject, context: UpdateContext) -> Toast:
    """Takes the user out of the lobby, or hands their seat to the computer. Among several tables it asks."""
    if context.is_ambiguous:
        await context.reply(f"leave:{context.user}", await _question(context))
    elif farewell := await _leave(context):
        await context.reply("left", farewell)
    return Toast(context.t("toast-left"))


async def _question(context: UpdateContext) -> Page:
    context.table.seat_of(context.user)
    return confirmations.confirm_leave(context.view, context.user, await context.other_tables())


@router.callback_query(TableButton.filter(F.action == TableAction.ASK_LEAVE))
async def ask_about_another(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Puts the question again, of the table that the user has picked."""
    context.require_asker(callback_data.arg)
    await context.replace_tapped(await _question(context))


@router.callback_query(TableButton.filter(F.action == TableAction.QUIT))
async def leave_confirmed(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Leaves the table that the question named."""
    context.require_asker(callback_data.arg)
    await context.replace_tapped(await _leave(context) or Page(context.t("toast-left")))


async def _leave(context: UpdateContext) -> Page | None:
    """Gives the words to say if this chat has lost the table's board by it."""
    before, seat, t = context.view, context.table.seat_of(context.user), context.t
    await _commit(context, lambda table: seats.leave(table, context.user, context.now))
    if before.table.status is not Status.LOBBY or not before.table.screen_in(context.place.chat):
        return None
    if not before.table.seats[seat].invited:
        return Page(t("left-lobby", game=title(t, before.table.game)))
    for screen in context.table.screens:
        await context.tell(
            screen, f"declined:{seat}", lambda t: Page(t("rematch-declined", who=before.name(seat)))
        )
    return Page(t("rematch-you-declined"))


@router.callback_query(TableButton.filter(F.action == TableAction.RETURN))
async def come_back(_: CallbackQuery, context: UpdateContext) -> Toast:
    """Takes the user's seat back from the computer."""
    await _commit(context, lambda table: seats.come_back(table, context.user, context.now))
    return Toast(context.t("toast-returned"))


async def _commit(context: UpdateContext, change: Change) -> None:
    """Commits the change. A command's answer is the board, sent anew below it."""
    await context.commit(
        change if context.is_tap else lambda table: repost(change(table), context.place.chat)
    )
