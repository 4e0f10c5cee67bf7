"""Ending a game by agreement: the proposal, and the answers to it."""

from functools import partial

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.handlers.context import Toast, UpdateContext
from bot.views.keyboards.buttons import TableAction, read_arg
from bot.views.keyboards.callback_data import TableButton
from bot.views.page import Page
from bot.views.pages import managing as pages
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.table import agreement
from core.table.endings import open_ending
from core.table.model import AnyTable, Ending

router = Router(name=__name__)


@router.callback_query(TableButton.filter(F.action == TableAction.END))
async def propose(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> Toast | None:
    """Asks each of the others: on their own screen, or else in the group."""
    by_standings, before = read_arg(callback_data.arg, bool), open_ending(context.table)
    await context.commit(lambda t: agreement.propose(t, context.user, by_standings, context.now))
    table, home = context.table, context.snapshot
    if (ending := open_ending(table)) is None:
        await context.replace_tapped(Page(context.t("proposal-accepted")))
        return None
    if ending != before:
        asked = [table.screen_of(table.seats[at].user) for at in table.playing if at not in ending.agreed]
        subject = f"proposal:{table.id}"
        for screen in filter(None, asked):
            await context.tell(screen, subject, partial(_page, table, ending, screen.user))
        if None in asked:
            t = Translator(home.language or table.language, context.bot_name)
            await context.outbox.add(home.place, subject, _page(table, ending, None, t))
    return Toast(context.t("toast-proposed"))


@router.callback_query(TableButton.filter(F.action == TableAction.VOTE))
async def vote(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Agrees or declines. Those who have agreed on their own screens are told of a refusal."""
    turn, by_standings, agrees = read_arg(callback_data.arg, tuple[int, bool, bool])
    before = context.table.ending
    await context.commit(lambda t: agreement.answer(t, context.user, turn, by_standings, agrees, context.now))
    table, who = context.table, context.view.name(context.table.seat_of(context.user))
    if ending := open_ending(table):
        await context.replace_tapped(pages.proposal(context.view, ending))
        return
    await context.replace_tapped(
        Page(context.t("proposal-accepted") if agrees else context.t("proposal-declined", who=who))
    )
    for seat in before.agreed if before and not agrees else ():
        if (screen := table.screen_of(table.seats[seat].user)) and screen.chat != context.place.chat:
            await context.tell(
                screen, f"proposal:{table.id}", lambda t: Page(t("proposal-declined", who=who))
            )


def _page(table: AnyTable, ending: Ending, reader: int | None, t: Translator) -> Page:
    return pages.proposal(TableView(table, t, reader), ending)
