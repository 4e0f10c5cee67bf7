"""Games that have been played: /history, /export, records and reviews."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from bot.delivery.messages import RecordFile
from bot.handlers.context import Toast, UpdateContext
from bot.views.keyboards.buttons import MenuAction, TableAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton, TableButton
from bot.views.pages import stats
from core.service import past_games
from core.service.request import Request

router = Router(name=__name__)


@router.message(Command("history", ignore_case=True))
async def history(_: Message, context: UpdateContext, request: Request) -> None:
    """Lists the recent games."""
    await context.show("history", stats.history(context.t, await past_games.recent(request)))


@router.callback_query(MenuButton.filter(F.action == MenuAction.HISTORY))
async def turn_page(
    _: CallbackQuery, callback_data: MenuButton, context: UpdateContext, request: Request
) -> None:
    """Lists the recent games from the one that the button names."""
    first = read_arg(callback_data.arg, int)
    require_ours(first >= 0)
    await context.replace_tapped(stats.history(context.t, await past_games.recent(request), first))


@router.message(Command("export", ignore_case=True))
async def export(_: Message, context: UpdateContext, request: Request) -> None:
    """Sends the record of the game that is meant, or of the chat's last."""
    table = await past_games.to_export(request, context.replied_table)
    await context.show(f"record:{table.id}", RecordFile(table.id, context.t.language))


@router.callback_query(TableButton.filter(F.action == TableAction.RECORD))
async def record(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> None:
    """Sends the record of a game that the user has played."""
    table = await past_games.own_game(request, callback_data.table)
    await context.show(f"record:{table.id}", RecordFile(table.id, context.t.language))


@router.callback_query(TableButton.filter(F.action == TableAction.REVIEW))
async def review(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> Toast:
    """Has the worker review a game that the user has played."""
    await past_games.ask_review(request, callback_data.table, context.t.language)
    return Toast(context.t("toast-review"))


@router.callback_query(TableButton.filter(F.action == TableAction.CARD))
async def result_card(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> Toast:
    """Has the worker work out the chances for the picture of a finished game."""
    await past_games.ask_result_card(request, callback_data.table, context.t.language)
    return Toast(context.t("toast-card"))
