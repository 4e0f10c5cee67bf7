"""Reading a table's reference. In a group its reader alone sees it, and the board stays."""

from aiogram import F, Router
from aiogram.filters import CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Later, UpdateContext
from bot.handlers.reading import open_page, turn_to_page
from bot.views import links
from bot.views.keyboards.buttons import MenuAction, TableAction, require_ours
from bot.views.keyboards.callback_data import MenuButton, TableButton
from bot.views.page import Page
from bot.views.pages.reference import PageLink, reference
from bot.views.table_view import TableView
from core.service import past_games
from core.service.request import Request

router = Router(name=__name__)


@router.callback_query(TableButton.filter(F.action == TableAction.READ))
async def open_from_board(
    _: CallbackQuery, callback_data: TableButton, context: UpdateContext, request: Request
) -> Later | None:
    """Sends the page."""
    require_ours(callback_data.arg.isascii() and callback_data.arg.isalnum())
    token = links.token_of(request.table) if request.by.in_group else request.table.id
    link = PageLink(request.address.chat, request.address.topic, callback_data.arg, token)
    if request.by.in_group:
        return await open_page(context, "reference", f"{links.READ}{link}", await _page(context, link))
    await context.reply("reference", await _page(context, link))
    return None


@router.message(CommandStart(ignore_case=True, magic=F.args.startswith(links.READ)), F.chat.type == "private")
async def open_by_link(_: Message, command: CommandObject, context: UpdateContext) -> None:
    """Sends the page that a link names."""
    link = PageLink.parse((command.args or "").removeprefix(links.READ))
    await context.reply("reference", await _page(context, link))


@router.callback_query(MenuButton.filter(F.action == MenuAction.READ))
async def turn_page(
    _: CallbackQuery, callback_data: MenuButton, context: UpdateContext, request: Request
) -> Later | None:
    """Shows another page, as the game now stands."""
    require_ours(not request.by.in_group or (context.reader and context.reader.message is not None))
    link = PageLink.parse(callback_data.arg)
    return await turn_to_page(context, f"{links.READ}{link}", await _page(context, link))


async def _page(context: UpdateContext, link: PageLink) -> Page:
    request = context.request
    found = await past_games.to_look_up(request, link.chat, link.topic, *links.read_token(link.token))
    button = None
    if request.user in found.table.users and found.table.live and not request.by.in_group:
        button = "button-show-board" if found.is_shown_at(request.address) else "button-play-here"
    return reference(TableView(found.table, context.reader_t), link, button)
