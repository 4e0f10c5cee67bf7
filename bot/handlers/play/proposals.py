"""Proposing to end a game or to change its clock, and answering that."""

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
from core.service import endings
from core.service.request import Request
from core.table.model import AnyTable, Motion, Pace, Proposal, Status
from core.table.proposals import open_proposal
from core.table.screens import screen_for

router = Router(name=__name__)


@router.callback_query(TableButton.filter(F.action == TableAction.END))
async def propose_end(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> Toast | None:
    """Proposes an end by the standings, or one with no winner."""
    return await _propose(context, Motion.END if read_arg(callback_data.arg, bool) else Motion.CALL_OFF)


@router.callback_query(TableButton.filter(F.action == TableAction.CLOCK))
async def propose_clock(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> Toast | None:
    """Offers the clocks, or proposes the one that the button names."""
    if callback_data.arg:
        return await _propose(context, Motion.CLOCK, read_arg(callback_data.arg, Pace))
    request.table.require(Status.PLAYING)
    request.table.seat_of(request.user)
    await context.replace_tapped(pages.clocks(context.view))
    return None


@router.callback_query(TableButton.filter(F.action == TableAction.VOTE))
async def vote(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> None:
    """Agrees or declines. Those who have agreed on their own screens are told of a refusal."""
    name, _dot, answer = callback_data.arg.rpartition(".")
    before, agrees = request.table.proposal, read_arg(answer, bool)
    await endings.answer(request, name, agrees)
    table, who = request.table, context.view.name(request.table.seat_of(request.user))
    if agrees:
        proposal = open_proposal(table)
        await context.replace_tapped(
            pages.proposal(context.view, proposal) if proposal else pages.carried(context.view)
        )
        return
    await context.replace_tapped(Page(context.t("proposal-declined", who=who)))
    for seat in before.agreed if before else ():
        if (
            (screen := screen_for(table, table.seats[seat]))
            and screen.user
            and screen.chat != request.address.chat
        ):
            await context.tell(
                screen, f"proposal:{table.id}", lambda t: Page(t("proposal-declined", who=who))
            )


async def _propose(context: UpdateContext, motion: Motion, pace: Pace | None = None) -> Toast | None:
    """Asks each of the others: on their own screen, or else in the group."""
    request = context.request
    before = open_proposal(request.table)
    await endings.propose(request, motion, pace)
    table = request.table
    if (proposal := open_proposal(table)) is None or pace is table.setup.pace:
        await context.replace_tapped(pages.carried(context.view))
        return None
    if proposal != before:
        asked = {screen_for(table, table.seats[at]) for at in table.playing if at not in proposal.agreed}
        for screen in filter(None, asked):
            await context.tell(screen, f"proposal:{table.id}", partial(_page, table, proposal, screen.user))
    return Toast(context.t("toast-proposed"))


def _page(table: AnyTable, proposal: Proposal, reader: int | None, t: Translator) -> Page:
    return pages.proposal(TableView(table, t, reader), proposal)
