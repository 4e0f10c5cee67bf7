"""Opening a tournament and managing it: /tournament and /tournaments."""

from functools import partial
from typing import Any

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.handlers.context import UpdateContext
from bot.handlers.tournaments.pages import page_of, turn_to, view_of
from bot.views.games import VIEWS, find_game
from bot.views.keyboards.buttons import TournamentAction, read_arg, require_ours
from bot.views.keyboards.callback_data import TournamentButton
from bot.views.tournament import in_group, in_private
from bot.views.tournament.view import TournamentPage
from core.service.request import Request
from core.service.tournaments import organising as service
from core.service.tournaments import taking_part
from core.store.tournaments import Change
from core.tournament import entries, organising
from core.tournament.model import ROUNDS, SEATS, Tempo

router = Router(name=__name__)

MOST_SHOWN = 3
PAST_ONCE_IN = 20
"""Seconds."""


def _usual_options(game: str) -> Any:
    return VIEWS[game].quick_options()


@router.message(Command("tournament", "tournaments", ignore_case=True), F.chat.type == "private")
async def own_tournaments(_: Message, context: UpdateContext, request: Request) -> None:
    """Shows the user's own tournaments, or says where to find one."""
    events = await taking_part.own_tournaments(request)
    for event in events[:MOST_SHOWN]:
        await context.reply(f"tournament:{event.id}", page_of(context, event, TournamentPage.HOME))
    if not events:
        await context.reply("tournament", in_private.none_yet(context.t, context.bot_name))


@router.message(Command("tournament", ignore_case=True))
async def open_sign_up(_: Message, command: CommandObject, request: Request) -> None:
    """Opens the sign-up, or brings back the message of the tournament that is open."""
    await service.open_sign_up(request, find_game(command.args or ""), _usual_options)


@router.callback_query(TournamentButton.filter(F.action == TournamentAction.REPEAT))
async def repeat(_: CallbackQuery, callback_data: TournamentButton, request: Request) -> None:
    """Opens a sign-up with the plan of an earlier tournament."""
    require_ours(request.by.in_group)
    await service.repeat(request, await taking_part.find(request, callback_data.tournament))


@router.message(Command("tournaments", ignore_case=True))
@router.callback_query(TournamentButton.filter(F.action == TournamentAction.PAST))
async def past(_: TelegramObject, context: UpdateContext, request: Request) -> None:
    """Lists the group's last tournaments with their winners."""
    require_ours(request.by.in_group)
    views = [view_of(context, event) for event in await request.store.tournaments.of_group(request.address)]
    page = in_group.past(context.t, views)
    if context.is_tap:
        await context.outbox.add_once(request.address, "tournaments", page, PAST_ONCE_IN)
    else:
        await context.show("tournaments", page)


@router.callback_query(TournamentButton.filter(F.action == TournamentAction.TIME))
async def set_start(
    _: CallbackQuery, callback_data: TournamentButton, context: UpdateContext, request: Request
) -> None:
    """Sets the time of the start, or with 0 leaves it to the organiser."""
    event, unix_time = (
        await taking_part.find(request, callback_data.tournament),
        read_arg(callback_data.arg, int),
    )
    await turn_to(context, await service.set_start(request, event, unix_time), TournamentPage.TIME)


@router.callback_query(TournamentButton.filter())
async def manage(
    _: CallbackQuery, callback_data: TournamentButton, context: UpdateContext, request: Request
) -> None:
    """Does what any other button of the organiser's says."""
    event = await taking_part.find(request, callback_data.tournament)
    event = await service.manage(
        request, event, _change(callback_data.action, callback_data.arg, request.now)
    )
    await turn_to(context, event, TournamentPage.MANAGE)


def _change(action: TournamentAction, arg: str, now: float) -> Change:
    match action:
        case TournamentAction.GAME:
            require_ours(arg in VIEWS)
            return partial(organising.set_game, game=arg, options=_usual_options(arg))
        case TournamentAction.OPTION:
            name, value = read_arg(arg, tuple[str, str])
            return partial(organising.set_option, name=name, value=value)
        case TournamentAction.TEMPO:
            return partial(organising.configure, tempo=read_arg(arg, Tempo))
        case TournamentAction.SEATS:
            require_ours((seats := read_arg(arg, int)) in SEATS)
            return partial(organising.configure, seats=seats)
        case TournamentAction.ROUNDS:
            require_ours((rounds := read_arg(arg, int)) in (0, *ROUNDS))
            return partial(organising.configure, rounds=rounds or None)
        case TournamentAction.START:
            return partial(organising.start, now=now)
        case TournamentAction.EXTEND:
            number, extensions = read_arg(arg, tuple[int, int])
            return partial(organising.extend, round_number=number, extensions=extensions)
        case TournamentAction.REMOVE:
            return partial(entries.remove, player=read_arg(arg, int))
    require_ours(action is TournamentAction.CANCEL)
    return partial(organising.cancel, now=now)
