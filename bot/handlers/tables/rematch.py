"""Playing again: at once alone or in a group, and at a table by invitation once each person agrees."""

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.views.games import VIEWS, options_for
from bot.views.keyboards.buttons import TableAction, read_arg, require_ours
from bot.views.keyboards.callback_data import TableButton
from core.service import rematches
from core.service.request import Request
from core.table.model import Level

router = Router(name=__name__)


@router.callback_query(TableButton.filter(F.action == TableAction.REMATCH))
async def play_again(_: CallbackQuery, callback_data: TableButton, request: Request) -> None:
    """Asks for a rematch, maybe against another level."""
    level = read_arg(callback_data.arg, Level) if callback_data.arg else None
    await rematches.play_again(request, callback_data.table, options_for, level=level)


@router.callback_query(TableButton.filter(F.action == TableAction.SAME))
async def play_the_same_edition(_: CallbackQuery, callback_data: TableButton, request: Request) -> None:
    """Asks for a rematch with the numbers that were drawn, from the other seat."""
    await rematches.play_again(request, callback_data.table, options_for, same_edition=True)


@router.callback_query(TableButton.filter(F.action == TableAction.SWITCH))
async def play_the_other_game(_: CallbackQuery, callback_data: TableButton, request: Request) -> None:
    """Asks for a rematch in the game that the button names."""
    require_ours(callback_data.arg in VIEWS)
    await rematches.play_again(request, callback_data.table, options_for, game=callback_data.arg)


@router.callback_query(TableButton.filter(F.action == TableAction.ACCEPT))
async def accept(_: CallbackQuery, request: Request) -> None:
    """Agrees to a rematch."""
    await rematches.accept(request)
