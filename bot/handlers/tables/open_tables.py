"""Finding one's tables: /games, and having a table's board in one's own chat."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Toast, UpdateContext
from bot.handlers.limits import require_room
from bot.handlers.play.table_commands import bring_board
from bot.views import links
from bot.views.keyboards.buttons import MenuAction, TableAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton, TableButton
from bot.views.page import Page
from bot.views.pages import open_tables
from core.games.protocol import Refused
from core.store.tables.directory import OpenTable
from core.table import screens
from core.table.model import Refusal

router = Router(name=__name__)


@router.message(Command("games", ignore_case=True))
@router.message(CommandStart(ignore_case=True, magic=F.args == links.GAMES))
async def games(_: Message, context: UpdateContext) -> None:
    """Lists the user's open tables, or in a group the group's."""
    if context.private:
        page = await _own_tables(context, 0)
    else:
        tables, user = [each.table for each in context.shown or ()], context.user_if_known
        page = open_tables.group_tables(context.t, tables, user, context.now, context.bot_name)
    await context.reply("games", page)


@router.callback_query(MenuButton.filter(F.action == MenuAction.GAMES))
async def turn_page(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Lists them from the one that the button names."""
    first = read_arg(callback_data.arg, int)
    require_ours(context.private and first >= 0)
    await context.replace_tapped(await _own_tables(context, first))


@router.callback_query(TableButton.filter(F.action == TableAction.SHOW))
async def show(_: CallbackQuery, context: UpdateContext) -> Toast | None:
    """Brings a table's board to the foot of this chat. A lobby is everybody's to see, a game its players'."""
    if context.table.state is not None:
        context.table.seat_of(context.user)
    return await _show(context)


@router.message(CommandStart(ignore_case=True, magic=F.args.startswith(links.SHOW)), F.chat.type == "private")
async def show_by_link(_: Message, command: CommandObject, context: UpdateContext) -> None:
    """Does the same for a player who comes from a group's list."""
    table_id = (command.args or "").removeprefix(links.SHOW)
    found = (await context.store.directory.by_id(context.place, table_id)).tables
    if not found or context.user not in found[0].table.users:
        raise Refused(Refusal.NOT_SEATED)
    context.turn_to(found[0].snapshot)
    await _show(context)


@router.callback_query(TableButton.filter(F.action == TableAction.HIDE))
async def hide(_: CallbackQuery, context: UpdateContext) -> Toast:
    """Closes the user's own screen."""
    await context.commit(lambda table: screens.close_screen(table, context.user))
    return Toast(context.t("toast-hidden"))


async def _show(context: UpdateContext) -> Toast | None:
    table = context.table
    if OpenTable(table, context.snapshot).is_shown_at(context.place) or not table.live:
        await bring_board(context)
        return None
    if table.private and not table.by_invitation:
        await bring_board(context)
        return Toast(context.t("toast-other-topic"))
    require_ours(context.private)
    await require_room(context, context.place)
    await context.commit(lambda table: screens.add_screen(table, context.screen))
    return None


async def _own_tables(context: UpdateContext, first: int) -> Page:
    tables = [each.table for each in await context.store.directory.of_user(context.place, context.user)]
    return open_tables.own_tables(context.t, tables, context.user, context.now, first)
