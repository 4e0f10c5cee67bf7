"""The bot's best players: /top in private."""

from aiogram import F, Router
from aiogram.enums import ChatType
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Toast, UpdateContext
from bot.views.games import find_game
from bot.views.keyboards.buttons import MenuAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton
from bot.views.page import Page
from bot.views.pages import top
from core.games import GAMES
from core.service import public_lists
from core.service.request import Request

router = Router(name=__name__)


@router.message(Command("top", ignore_case=True), F.chat.type == ChatType.PRIVATE)
async def show(_: Message, command: CommandObject, context: UpdateContext) -> None:
    """Shows the lists of the game that is named, or else of the user's own."""
    await context.show("top", await _page(context, find_game(command.args or "")))


@router.callback_query(MenuButton.filter(F.action == MenuAction.TOP))
async def turn_to_game(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Shows the lists of the game that the button names."""
    require_ours(callback_data.arg in GAMES)
    await context.replace_tapped(await _page(context, callback_data.arg))


@router.callback_query(MenuButton.filter(F.action == MenuAction.LISTED))
async def set_listed(
    _: CallbackQuery, callback_data: MenuButton, context: UpdateContext, request: Request
) -> Toast:
    """Puts the user's name into the lists, or takes it out."""
    is_listed, game = read_arg(callback_data.arg, tuple[bool, str])
    require_ours(game in GAMES)
    await public_lists.set_listed(request, is_listed)
    if not request.by.is_guest:  # a private bot's guest can leave the lists, but not read them
        await context.replace_tapped(await _page(context, game))
    return Toast(context.t("toast-listed" if is_listed else "toast-unlisted"))


async def _page(context: UpdateContext, game: str | None) -> Page:
    return top.of_the_bot(context.t, *await public_lists.read(context.request, game))
