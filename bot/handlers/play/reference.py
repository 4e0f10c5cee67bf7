"""Reading a table's reference. From a group it opens in the reader's own chat, and the board stays."""

from aiogram import F, Router
from aiogram.filters import CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Toast, UpdateContext
from bot.views import links
from bot.views.keyboards.buttons import MenuAction, TableAction, require_ours
from bot.views.keyboards.callback_data import MenuButton, TableButton
from bot.views.page import Page
from bot.views.pages.reference import Address, reference
from bot.views.table_view import TableView
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.tables.directory import OpenTable
from core.table.model import Refusal

router = Router(name=__name__)


@router.callback_query(TableButton.filter(F.action == TableAction.READ))
async def open_from_board(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext
) -> Toast | None:
    """Sends the page, or in a group answers with the link that does."""
    require_ours(callback_data.arg.isascii() and callback_data.arg.isalnum())
    token = context.table.id if context.private else links.token_of(context.table)
    address = Address(context.place.chat, context.place.topic, callback_data.arg, token)
    if not context.private:
        return Toast("", url=links.start_link(context.bot_name, f"{links.READ}{address}"))
    await context.reply("reference", await _page(context, address))
    return None


@router.message(CommandStart(ignore_case=True, magic=F.args.startswith(links.READ)), F.chat.type == "private")
async def open_by_link(_: Message, command: CommandObject, context: UpdateContext) -> None:
    """Sends the page that a link names."""
    address = Address.parse((command.args or "").removeprefix(links.READ))
    await context.reply("reference", await _page(context, address))


@router.callback_query(MenuButton.filter(F.action == MenuAction.READ))
async def turn_page(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Shows another page, as the game now stands."""
    require_ours(context.private)
    await context.replace_tapped(await _page(context, Address.parse(callback_data.arg)))


async def _page(context: UpdateContext, address: Address) -> Page:
    store, bot, (table_id, secret) = context.store, context.place.bot, links.read_token(address.token)
    place = Place(bot, await store.archive.current_id(bot, address.chat), address.topic)
    here, found = await store.directory.by_id(place, table_id)
    table, snapshot = found[0] if found else (here.table, here)
    if table is None or table.id != table_id or table.state is None:
        raise Refused(Refusal.GAME_OVER)
    if context.user in table.users:
        is_here = OpenTable(table, snapshot).is_shown_at(context.place)
        button = "button-show-board" if is_here else "button-play-here" if table.live else None
        return reference(TableView(table, context.t), address, button)
    if not (table.in_group and snapshot.place.chat == place.chat and table.has_secret(secret)):
        raise Refused(Refusal.GAME_OVER)
    return reference(TableView(table, context.t), address, None)
