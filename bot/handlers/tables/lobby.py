"""The lobby's buttons."""

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.handlers.context import Toast, UpdateContext
from bot.views.boards.characters import robot
from bot.views.boards.lobby import LobbyPage
from bot.views.games import title
from bot.views.keyboards.buttons import TableAction, read_arg
from bot.views.keyboards.callback_data import TableButton
from bot.views.pages import menus
from core.results.ladder import LADDER, rung_of
from core.service import lobbies, presence
from core.service.request import Request
from core.table.model import Level, Pace
from core.table.seats import free_seats

router = Router(name=__name__)


@router.callback_query(TableButton.filter(F.action == TableAction.JOIN))
async def join(_: CallbackQuery, context: UpdateContext, request: Request) -> Toast:
    """Seats the user: in a game under way, in a robot's place."""
    if free := free_seats(request.table):
        who = context.view.who(free[-1])
        await presence.take_over(request, free[-1])
        return Toast(context.t("toast-took-over", who=who))
    await lobbies.join(request)
    return Toast(context.t("toast-joined"))


@router.callback_query(TableButton.filter(F.action == TableAction.ADD))
async def add_computer(_: CallbackQuery, callback_data: TableButton, request: Request) -> None:
    """Adds a computer's seat."""
    await lobbies.add_computer(request, read_arg(callback_data.arg, int))


@router.callback_query(TableButton.filter(F.action == TableAction.REMOVE))
async def remove_computer(_: CallbackQuery, callback_data: TableButton, request: Request) -> None:
    """Removes a computer's seat."""
    await lobbies.remove_computer(request, *read_arg(callback_data.arg, tuple[int, int]))


@router.callback_query(TableButton.filter(F.action == TableAction.DISMISS))
async def remove_player(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> Toast:
    """Takes somebody out of the lobby, and tells them if they had a screen of it."""
    user, before = read_arg(callback_data.arg, int), request.table
    await lobbies.remove_player(request, user)
    if screen := before.screen_of(user):
        await context.tell(
            screen, "removed", lambda t: menus.no_seat(t, t("removed", game=title(t, before.game)))
        )
    return Toast(context.t("toast-removed" if before.group else "toast-dismissed"))


@router.callback_query(TableButton.filter(F.action == TableAction.LEVEL))
async def set_level(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> Toast | None:
    """Sets a computer's level, and says who that is: the list of seats may be out of sight."""
    seat, level = read_arg(callback_data.arg, tuple[int, Level])
    await lobbies.set_level(request, seat, level)
    t = context.t
    return Toast(f"{robot(t, level)} · {t('robot-level', n=rung_of(level))}") if level in LADDER else None


@router.callback_query(TableButton.filter(F.action == TableAction.FIRST))
async def claim_first(_: CallbackQuery, callback_data: TableButton, request: Request) -> None:
    """Claims the first turn, or gives the claim up."""
    await lobbies.claim_first(request, read_arg(callback_data.arg, bool))


@router.callback_query(TableButton.filter(F.action == TableAction.HINTS))
async def set_hints(_: CallbackQuery, callback_data: TableButton, request: Request) -> None:
    """Allows hints, or forbids them."""
    await lobbies.set_hints(request, read_arg(callback_data.arg, bool))


@router.callback_query(TableButton.filter(F.action == TableAction.PACE))
async def set_pace(_: CallbackQuery, callback_data: TableButton, request: Request) -> None:
    """Sets the time for a turn, and turns back to the options."""
    await lobbies.set_pace(request, read_arg(callback_data.arg, Pace), LobbyPage.OPTIONS)


@router.callback_query(TableButton.filter(F.action == TableAction.PAGE))
async def turn_page(_: CallbackQuery, callback_data: TableButton, request: Request) -> None:
    """Opens a page of the lobby."""
    await lobbies.turn_page(request, read_arg(callback_data.arg, LobbyPage))


@router.callback_query(TableButton.filter(F.action == TableAction.OPTION))
async def set_option(_: CallbackQuery, callback_data: TableButton, request: Request) -> None:
    """Sets one of the game's own options."""
    await lobbies.set_option(request, *read_arg(callback_data.arg, tuple[str, str]))


@router.callback_query(TableButton.filter(F.action == TableAction.EDITION))
async def set_edition(_: CallbackQuery, callback_data: TableButton, request: Request) -> None:
    """Chooses the numbers to play with."""
    await lobbies.set_edition(request, callback_data.arg)


@router.callback_query(TableButton.filter(F.action == TableAction.START))
async def start(_: CallbackQuery, request: Request) -> None:
    """Starts the game."""
    await lobbies.start(request)
