"""Games that have been played: /history, /export, records and reviews."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from bot.delivery.messages import RecordFile
from bot.handlers.context import Toast, UpdateContext
from bot.views.keyboards.buttons import MenuAction, TableAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton, TableButton
from bot.views.pages import stats
from core.games.protocol import Refused
from core.store.queues.tasks import MakeReview
from core.table.model import AnyTable, Refusal, Status

router = Router(name=__name__)


@router.message(Command("history", ignore_case=True))
async def history(_: Message, context: UpdateContext) -> None:
    """Lists the recent games."""
    await context.reply("history", stats.history(context.t, await _recent_games(context)))


@router.callback_query(MenuButton.filter(F.action == MenuAction.HISTORY))
async def turn_page(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Lists the recent games from the one that the button names."""
    first = read_arg(callback_data.arg, int)
    require_ours(first >= 0)
    await context.replace_tapped(stats.history(context.t, await _recent_games(context), first))


@router.message(Command("export", ignore_case=True))
async def export(_: Message, context: UpdateContext) -> None:
    """Sends the record of the game that is meant, or of the chat's last."""
    table, recent = context.snapshot.table, await _recent_games(context)
    if replied := next((game for game in recent if game.id == context.replied_table), None):
        table = replied
    elif table is None or table.state is None or not table.live:
        ended = [game for game in (table, *recent) if game and game.state is not None]
        shown = (
            game for game in ended if game.private == context.private or game.screen_in(context.place.chat)
        )
        table = max(shown, key=lambda game: game.moved, default=None)
    if table is None:
        raise Refused(Refusal.NO_RECORD)
    await context.reply(f"record:{table.id}", RecordFile(table.id, context.t.language))


@router.callback_query(TableButton.filter(F.action == TableAction.RECORD))
async def record(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Sends the record of a game that the user has played."""
    table = await _own_game(context, callback_data.table)
    await context.reply(f"record:{table.id}", RecordFile(table.id, context.t.language))


@router.callback_query(TableButton.filter(F.action == TableAction.REVIEW))
async def review(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> Toast:
    """Has the worker review a game that the user has played."""
    table = await _own_game(context, callback_data.table)
    await context.store.tasks.add(
        MakeReview(context.place, table.id, table.seat_of(context.user), context.t.language)
    )
    return Toast(context.t("toast-review"))


@router.callback_query(TableButton.filter(F.action == TableAction.CARD))
async def result_card(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> Toast:
    """Has the worker work out the chances for the picture of a finished game."""
    table = await _own_game(context, callback_data.table)
    require_ours(table.status is Status.FINISHED)
    await context.store.tasks.add(MakeReview(context.place, table.id, None, context.t.language))
    return Toast(context.t("toast-card"))


async def _recent_games(context: UpdateContext) -> list[AnyTable]:
    """Gives a group's games; in private, the user's from all chats."""
    if context.private:
        return await context.store.archive.history_of_user(context.place.bot, context.user)
    return await context.store.archive.history_of_chat(context.place)


async def _own_game(context: UpdateContext, table_id: str) -> AnyTable:
    game = await context.store.archive.find(context.place.bot, table_id)
    # A stranger is not even told that there was such a game.
    if not game or not (context.user in game.table.users or game.chat == context.place.chat):
        raise Refused(Refusal.NO_RECORD)
    if context.user not in game.table.users:
        raise Refused(Refusal.NOT_ITS_PLAYER)
    return game.table
