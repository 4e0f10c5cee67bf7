"""Reaching a tournament's pages. They are in the user's own chat, which costs the group none of its sends."""

from aiogram import F, Router
from aiogram.enums import ChatType
from aiogram.filters import CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Toast, UpdateContext
from bot.views import links
from bot.views.keyboards.buttons import TournamentAction, read_arg
from bot.views.keyboards.callback_data import TournamentButton
from bot.views.page import Page
from bot.views.tournament import in_private, organising
from bot.views.tournament.view import TournamentPage, TournamentView
from core.service.request import Request
from core.service.tournaments import taking_part
from core.service.tournaments.organising import require_organiser
from core.table.model import ID_LENGTH
from core.tournament.model import Phase, Tournament

router = Router(name=__name__)


@router.callback_query(TournamentButton.filter(F.action.in_({TournamentAction.OPEN, TournamentAction.PAGE})))
async def by_button(
    _: CallbackQuery, callback_data: TournamentButton, context: UpdateContext, request: Request
) -> Toast | None:
    """Shows the page that the button names. From the group, it leads to the user's own chat."""
    event = await taking_part.find(request, callback_data.tournament)
    name, number = read_arg(callback_data.arg, tuple[TournamentPage, int])
    if not name.is_for_all:
        await require_organiser(request, event)
    if request.by.in_group:
        return await to_own_chat(context, event, name)
    if callback_data.action is TournamentAction.OPEN:
        await context.reply(f"tournament:{event.id}", page_of(context, event, name, number))
    else:
        await turn_to(context, event, name, number)
    return None


@router.message(
    CommandStart(ignore_case=True, magic=F.args.startswith(links.TOURNAMENT)), F.chat.type == ChatType.PRIVATE
)
async def by_link(_: Message, command: CommandObject, context: UpdateContext, request: Request) -> None:
    """Goes on from a tap in the group: signs the user up, or shows the page that they wanted."""
    named = (command.args or "").removeprefix(links.TOURNAMENT)
    event, name = (
        await taking_part.find(request, named[:ID_LENGTH]),
        read_arg(named[ID_LENGTH:], TournamentPage),
    )
    if name is TournamentPage.JOIN:
        event = await taking_part.sign_up(request, event)
    elif not name.is_for_all:
        await require_organiser(request, event)
    await context.reply(f"tournament:{event.id}", page_of(context, event, name))


async def to_own_chat(context: UpdateContext, event: Tournament, name: TournamentPage) -> Toast:
    await taking_part.invite(context.request, event)
    return Toast("", url=links.start_link(context.bot_name, f"{links.TOURNAMENT}{event.id}{name}"))


async def turn_to(context: UpdateContext, event: Tournament, name: TournamentPage, number: int = 0) -> None:
    """After a tap in the group there is nothing to turn, since its message follows by itself."""
    if not context.request.by.in_group:
        await context.replace_tapped(page_of(context, event, name, number))


def view_of(context: UpdateContext, event: Tournament) -> TournamentView:
    return TournamentView(event, context.t, context.request.store.clock.time_of_day)


def page_of(context: UpdateContext, event: Tournament, name: TournamentPage, number: int = 0) -> Page:
    view, user, is_open = view_of(context, event), context.request.user, event.phase is Phase.SIGN_UP
    match name:
        case TournamentPage.HOME | TournamentPage.JOIN:
            return in_private.home(view, user)
        case TournamentPage.STANDINGS:
            return in_private.standings(view, user, number)
        case TournamentPage.TABLES:
            return in_private.tables(view, number)
        case TournamentPage.ROUNDS if is_open:
            return organising.rounds(view)
        case TournamentPage.TIME if is_open:
            return organising.start_time(view, context.request.now)
        case TournamentPage.PLAYERS:
            return organising.players(view, number)
        case TournamentPage.REMOVE:
            return organising.confirm_removal(view, number)
        case TournamentPage.CANCEL if event.live:
            return organising.confirm_cancelling(view)
    return organising.manage(view)
