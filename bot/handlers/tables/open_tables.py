"""Finding one's tables: /games, and having a table's board in one's own chat."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Toast, UpdateContext
from bot.views import links
from bot.views.keyboards.buttons import MenuAction, TableAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton, TableButton
from bot.views.page import Page
from bot.views.pages import open_tables
from core.service import screens, searching
from core.service.request import Request

router = Router(name=__name__)


@router.message(Command("games", ignore_case=True))
@router.message(CommandStart(ignore_case=True, magic=F.args == links.GAMES))
async def games(_: Message, context: UpdateContext, request: Request) -> None:
    """Lists the user's open tables, or in a group the group's."""
    if not request.by.in_group:
        page = await _own_tables(context, 0)
    else:
        tables, user = await screens.tables_to_list(request), request.by.user
        page = open_tables.group_tables(context.t, tables, user, request.now, context.bot_name)
    await context.reply("games", page)


@router.callback_query(MenuButton.filter(F.action == MenuAction.GAMES))
async def turn_page(
    _: CallbackQuery, callback_data: MenuButton, context: UpdateContext, request: Request
) -> None:
    """Lists them from the one that the button names."""
    first = read_arg(callback_data.arg, int)
    require_ours(not request.by.in_group and first >= 0)
    await context.replace_tapped(await _own_tables(context, first))


@router.callback_query(TableButton.filter(F.action == TableAction.SHOW))
async def show(_: CallbackQuery, request: Request) -> None:
    """Brings a table's board to the foot of this chat."""
    await screens.show_here(request)


@router.message(CommandStart(ignore_case=True, magic=F.args.startswith(links.SHOW)), F.chat.type == "private")
async def show_by_link(_: Message, command: CommandObject, request: Request) -> None:
    """Does the same for a player who comes from a group's list."""
    await screens.show_by_id(request, (command.args or "").removeprefix(links.SHOW))


@router.callback_query(TableButton.filter(F.action == TableAction.HIDE))
async def hide(_: CallbackQuery, context: UpdateContext, request: Request) -> Toast:
    """Closes the user's own screen."""
    await screens.hide(request)
    return Toast(context.t("toast-hidden") if request.user in request.table.users else "")


async def _own_tables(context: UpdateContext, first: int) -> Page:
    request = context.request
    tables = [each.table for each in await request.store.directory.of_user(request.address, request.user)]
    searches = await searching.own_searches(request)
    return open_tables.own_tables(context.t, tables, request.user, request.now, first, searches)
