"""The lobby's buttons."""

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.handlers.context import Toast, UpdateContext
from bot.handlers.limits import require_seat_to_spare
from bot.handlers.play.managing import require_manager
from bot.views.boards.characters import about
from bot.views.boards.lobby import LobbyPage
from bot.views.keyboards.buttons import TableAction, read_arg, require_ours
from bot.views.keyboards.callback_data import TableButton
from bot.views.translator import plain
from core.table import lobby
from core.table.ladder import LADDER
from core.table.model import AnyTable, Level, Pace
from core.table.screens import open_page

router = Router(name=__name__)


@router.callback_query(TableButton.filter(F.action == TableAction.JOIN))
async def join(_: CallbackQuery, context: UpdateContext) -> Toast:
    """Seats the user."""
    person = await context.person()
    require_ours(context.table.in_group)
    await require_seat_to_spare(context)
    await context.commit(lambda table: lobby.join(table, person, context.now))
    return Toast(context.t("toast-joined"))


@router.callback_query(TableButton.filter(F.action == TableAction.ADD))
async def add_computer(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Adds a computer's seat."""
    computers = read_arg(callback_data.arg, int)
    await context.commit(lambda table: lobby.add_computer(table, context.user, computers, context.now))


@router.callback_query(TableButton.filter(F.action == TableAction.REMOVE))
async def remove_computer(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Removes a computer's seat."""
    seat, computers = read_arg(callback_data.arg, tuple[int, int])
    await context.commit(
        lambda table: lobby.remove_computer(table, context.user, seat, computers, context.now)
    )


@router.callback_query(TableButton.filter(F.action == TableAction.LEVEL))
async def set_level(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> Toast | None:
    """Sets a computer's level, and says who that is: the list of seats may be out of sight."""
    seat, level = read_arg(callback_data.arg, tuple[int, Level])
    await context.commit(lambda table: lobby.set_level(table, context.user, seat, level, context.now))
    return Toast(plain(about(context.t, context.table.game, level))) if level in LADDER else None


@router.callback_query(TableButton.filter(F.action == TableAction.FIRST))
async def claim_first(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Claims the first turn, or gives the claim up."""
    claims = read_arg(callback_data.arg, bool)
    await context.commit(lambda table: lobby.claim_first(table, context.user, claims, context.now))


@router.callback_query(TableButton.filter(F.action == TableAction.HINTS))
async def set_hints(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Allows hints, or forbids them."""
    hints = read_arg(callback_data.arg, bool)
    await context.commit(lambda table: lobby.configure(table, context.user, context.now, hints=hints))


@router.callback_query(TableButton.filter(F.action == TableAction.PACE))
async def set_pace(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Sets the time for a turn."""
    pace = read_arg(callback_data.arg, Pace)

    def change(table: AnyTable) -> AnyTable:
        table = lobby.configure(table, context.user, context.now, pace=pace)
        return open_page(table, context.place.chat, LobbyPage.FIRST)

    await context.commit(change)


@router.callback_query(TableButton.filter(F.action == TableAction.PAGE))
async def turn_page(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Opens a page of the lobby."""
    page = read_arg(callback_data.arg, LobbyPage)
    if context.user not in context.table.users:
        await require_manager(context)
    await context.commit(lambda table: open_page(table, context.place.chat, page))


@router.callback_query(TableButton.filter(F.action == TableAction.OPTION))
async def set_option(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Sets one of the game's own options."""
    name, value = read_arg(callback_data.arg, tuple[str, str])
    await context.commit(lambda table: lobby.set_option(table, context.user, name, value, context.now))


@router.callback_query(TableButton.filter(F.action == TableAction.START))
async def start(_: CallbackQuery, context: UpdateContext) -> None:
    """Starts the game, in today's edition even if the lobby is older."""
    await context.commit(
        lambda table: lobby.start(
            lobby.in_edition(table, context.editions), context.user, context.now, context.dice
        )
    )
