"""Ending a game early: /stop, its confirmation, and Cancel."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import UpdateContext
from bot.handlers.tables.new_game import MODES, open_table
from bot.views.games import refusal_text
from bot.views.keyboards.buttons import MenuAction, TableAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton, TableButton
from bot.views.page import Page
from bot.views.pages import confirmations
from bot.views.pages.open_tables import named
from core.games import GAMES
from core.games.protocol import Refused
from core.table import seats
from core.table.model import AnyTable, Refusal

router = Router(name=__name__)


@router.message(Command("stop", ignore_case=True))
async def ask_to_stop(_: Message, context: UpdateContext) -> None:
    """Asks whether the user means it."""
    await context.reply(f"stop:{context.user_if_known}", await _question(context))


@router.callback_query(TableButton.filter(F.action == TableAction.ASK_STOP))
async def ask_about_another(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Puts the question again, of the table that the user has picked."""
    context.require_asker(callback_data.arg)
    await context.replace_tapped(await _question(context))


@router.callback_query(TableButton.filter(F.action == TableAction.STOP))
async def stop(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Stops the game, if that costs nobody any rating."""
    await _stop(context, warned_seats="", next_game=callback_data.arg)


@router.callback_query(TableButton.filter(F.action == TableAction.RESIGN))
async def resign(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Stops the game, if it costs rating only to the seats that the button lists."""
    warned_seats, _dot, next_game = callback_data.arg.partition(".")
    await _stop(context, warned_seats, next_game)


@router.callback_query(MenuButton.filter(F.action == MenuAction.CANCEL))
async def cancel(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Closes a confirmation, for the user who asked. A button of format 1 names none: it is any player's."""
    asker = read_arg(callback_data.arg, int) if callback_data.arg else None
    if asker is None:
        context.refuse_onlookers_tap()
    elif asker != context.user and not (asker == confirmations.ANONYMOUS and await context.is_admin()):
        raise Refused(Refusal.NOT_YOURS)
    await context.replace_tapped(Page(context.t("cancelled")))


async def _stop(context: UpdateContext, warned_seats: str, next_game: str) -> None:
    """Stops the game and opens `next_game` (MODE.GAME), if any; or asks again if a loser was not warned."""
    t, following = context.t, read_arg(next_game, tuple[MenuAction, str]) if next_game else None
    require_ours(following is None or (following[0] in MODES and following[1] in GAMES))

    def change(table: AnyTable) -> AnyTable:
        losers = seats.losers_if_stopped(table, context.user, context.now)
        return (
            seats.stop(table, context.user, context.now)
            if set(map(str, losers)) <= set(warned_seats)
            else table
        )

    # A game that has ended meanwhile can still make way for the next.
    if (context.live_table and context.live_table.id == context.button_table) or not following:
        await _require_right_to_stop(context)
        await context.commit(change, store_receipt=False)
        if context.live_table:
            await context.replace_tapped(await _confirmation(context, next_game))
            return
    else:
        context.refuse_onlookers_tap()
    is_known = context.snapshot.table and context.snapshot.table.id == context.button_table
    lines = [t("stopped"), *([named(context.view, context.user)] if is_known else [])]
    if following:
        await open_table(context, *following)
    await context.replace_tapped(Page("\n".join(lines)))


async def _question(context: UpdateContext) -> Page:
    """Somebody who may not stop this table, and has others here, may have meant one of those."""
    others = await context.other_tables()
    try:
        await _require_right_to_stop(context)
    except Refused as refused:
        if not (others and context.live_table):
            raise
        why = refusal_text(context.t, refused.reason, None)
        return confirmations.cannot_stop(context.view, context.user_if_known, why, others)
    return await _confirmation(context, "")


async def _confirmation(context: UpdateContext, next_game: str) -> Page:
    losers = seats.losers_if_stopped(context.table, context.user_if_known, context.now)
    others = [] if next_game else await context.other_tables()
    return confirmations.confirm_stop(context.view, next_game, losers, context.user_if_known, others)


async def _require_right_to_stop(context: UpdateContext) -> None:
    table = context.table
    if not table.live:
        raise Refused(Refusal.GAME_OVER)
    if seats.may_stop(table, context.user_if_known, context.now):
        return
    if not table.in_group:
        raise Refused(Refusal.HOST_STOPS)
    if not await context.is_admin(context.snapshot.place.chat):
        raise Refused(Refusal.MAY_NOT_STOP)
