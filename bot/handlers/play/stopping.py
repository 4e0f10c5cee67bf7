"""Ending a game early: /stop and its questions, resigning, and taking a conceded win."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import OPEN_TO_BANNED, UpdateContext
from bot.handlers.play.finding import find_table
from bot.handlers.tables.new_game import open_table
from bot.views.keyboards.buttons import MenuAction, TableAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton, TableButton
from bot.views.page import Page
from bot.views.pages import confirmations
from bot.views.pages.open_tables import named
from core.games import GAMES
from core.games.protocol import Refused
from core.service import endings, finding
from core.service.opening import Mode
from core.service.request import Request
from core.table.model import Refusal, Status

router = Router(name=__name__)


@router.message(Command("stop", ignore_case=True))
async def ask_to_stop(_: Message, context: UpdateContext, request: Request) -> None:
    """Asks whether the user means it."""
    await find_table(context)
    await context.reply(f"stop:{request.by.user}", await _question(context))


@router.callback_query(TableButton.filter(F.action == TableAction.ASK_STOP))
async def ask_about_another(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Puts the question again, of the table that the user has picked."""
    context.require_asker(callback_data.arg)
    await context.replace_tapped(await _question(context))


@router.callback_query(TableButton.filter(F.action == TableAction.STOP))
async def stop(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> None:
    """Stops the game, and opens the next if the button names one as MODE.GAME."""
    following = read_arg(callback_data.arg, tuple[Mode, str]) if callback_data.arg else None
    require_ours(following is None or following[1] in GAMES)
    lines = [context.t("stopped")]
    # A game that has ended meanwhile can still make way for the next.
    if (request.live_table and request.live_table.id == request.named) or not following:
        await endings.stop(request, to_open_another=bool(following))
        lines.append(named(context.view, request.user))
    else:
        context.refuse_onlookers_tap()
    if following:
        await open_table(context, *following)
    await context.replace_tapped(Page("\n".join(lines)))


@router.callback_query(TableButton.filter(F.action == TableAction.GIVE_UP))
async def resign(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> None:
    """Resigns, for the player who asked."""
    context.require_asker(callback_data.arg)
    await endings.resign(request)
    await context.replace_tapped(
        Page(context.t("remark-resigned", who=context.view.who(request.table.seat_of(request.user))))
    )


@router.callback_query(TableButton.filter(F.action == TableAction.TAKE_WIN))
async def take_win(_: CallbackQuery, request: Request) -> None:
    """Ends a game in which every other seat has been forfeited."""
    await endings.take_win(request)


@router.callback_query(
    MenuButton.filter((F.action == MenuAction.CANCEL) & F.arg), flags={OPEN_TO_BANNED: True}
)
async def cancel(
    _: CallbackQuery, callback_data: MenuButton, context: UpdateContext, request: Request
) -> None:
    """Closes a question, for the user who asked."""
    asker = read_arg(callback_data.arg, int)
    if asker != request.user and not (
        asker == confirmations.ANONYMOUS
        and request.by.in_group
        and await request.by.is_admin_of(request.address.chat)
    ):
        raise Refused(Refusal.NOT_YOURS)
    await context.replace_tapped(Page(context.t("cancelled")))


async def _question(context: UpdateContext) -> Page:
    """A player who may not stop the game can resign.

    Anybody with other tables here may have meant one of those.
    """
    request = context.request
    table, user, others = request.table, request.by.user, await finding.other_tables(request)
    if await endings.may_stop(request):
        return confirmations.confirm_stop(context.view, user, others)
    if user is not None and user in table.users and table.status is Status.PLAYING:
        return confirmations.ways_out(context.view, user, others)
    if not others:
        raise Refused(Refusal.MAY_NOT_STOP)
    return confirmations.cannot_stop(context.view, user, others)
