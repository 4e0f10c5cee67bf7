"""Commands about the table that is open, and their buttons: /board, /pause, /resume and /leave."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.handlers.context import Toast, UpdateContext
from bot.views.buttons import MenuAction, TableAction
from bot.views.callback_data import MenuButton, TableButton
from core.games.protocol import Refused
from core.store.tables import Change
from core.table import clocks, seats
from core.table.model import AnyTable, Refusal

router = Router(name=__name__)


@router.message(Command("board", ignore_case=True))
@router.callback_query(MenuButton.filter(F.action == MenuAction.BOARD))
async def board(_: TelegramObject, context: UpdateContext) -> None:
    """Sends the board anew. If the awaited player asks, their clock waits for it."""

    def change(table: AnyTable) -> AnyTable:
        by_mover = table.awaited is not None and table.seats[table.awaited].user == context.user_if_known
        return seats.repost(clocks.await_board(table, context.now) if by_mover else table)

    if context.is_tap and context.user not in context.table.users:
        raise Refused(Refusal.NOT_SEATED)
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
    """Takes the user out of the lobby, or hands their seat to the computer."""
    await _commit(context, lambda table: seats.leave(table, context.user, context.now))
    return Toast(context.t("toast-left"))


@router.callback_query(TableButton.filter(F.action == TableAction.RETURN))
async def come_back(_: CallbackQuery, context: UpdateContext) -> Toast:
    """Takes the user's seat back from the computer."""
    await _commit(context, lambda table: seats.come_back(table, context.user, context.now))
    return Toast(context.t("toast-returned"))


async def _commit(context: UpdateContext, change: Change) -> None:
    """Commits the change. A command's answer is the board, sent anew below it."""
    await context.commit(change if context.is_tap else lambda table: seats.repost(change(table)))
