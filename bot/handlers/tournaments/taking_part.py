"""Signing up for a tournament, withdrawing, watching, and getting its standings as a file."""

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.delivery.messages import StandingsFile
from bot.handlers.context import Toast, UpdateContext
from bot.handlers.tournaments.pages import to_own_chat, turn_to
from bot.views.keyboards.buttons import TournamentAction, require_ours
from bot.views.keyboards.callback_data import TournamentButton
from bot.views.tournament.view import TournamentPage
from core.service.request import Request
from core.service.tournaments import taking_part

router = Router(name=__name__)

FILE_ONCE_IN = 60
"""Seconds, in a group."""


@router.callback_query(TournamentButton.filter(F.action == TournamentAction.JOIN))
async def sign_up(
    _: CallbackQuery, callback_data: TournamentButton, context: UpdateContext, request: Request
) -> Toast | None:
    """Signs the user up in their own chat, or from the group leads them there."""
    event = await taking_part.find(request, callback_data.tournament)
    if request.by.in_group:
        return await to_own_chat(context, event, TournamentPage.JOIN)
    await turn_to(context, await taking_part.sign_up(request, event), TournamentPage.HOME)
    return None


@router.callback_query(TournamentButton.filter(F.action == TournamentAction.WITHDRAW))
async def withdraw(
    _: CallbackQuery, callback_data: TournamentButton, context: UpdateContext, request: Request
) -> Toast:
    """Takes the user out of the rounds to come."""
    event = await taking_part.withdraw(request, await taking_part.find(request, callback_data.tournament))
    await turn_to(context, event, TournamentPage.HOME)
    return Toast(context.reader_t("toast-withdrew"))


@router.callback_query(TournamentButton.filter(F.action == TournamentAction.WATCH))
async def watch(_: CallbackQuery, callback_data: TournamentButton, request: Request) -> None:
    """Shows the table that the button names in the user's own chat."""
    require_ours(not request.by.in_group)
    await taking_part.watch(
        request, await taking_part.find(request, callback_data.tournament), callback_data.arg
    )


@router.callback_query(TournamentButton.filter(F.action == TournamentAction.FILE))
async def send_file(
    _: CallbackQuery, callback_data: TournamentButton, context: UpdateContext, request: Request
) -> Toast | None:
    """Sends the standings as a file."""
    event = await taking_part.find(request, callback_data.tournament)
    subject, file = f"standings:{event.id}", StandingsFile(event.id, context.t.language)
    if not request.by.in_group:
        await context.show(subject, file)
    elif not await context.outbox.add_once(request.address, subject, file, FILE_ONCE_IN):
        return Toast(context.reader_t("toast-file-below"))
    return None
