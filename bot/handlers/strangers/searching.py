"""Looking for an opponent: /find."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Toast, UpdateContext
from bot.views import links
from bot.views.games import find_game
from bot.views.keyboards.buttons import MenuAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton
from bot.views.pages import finding as pages
from core.matching.searches import CHOICES, Speed
from core.service import searching
from core.service.request import Request

router = Router(name=__name__)


@router.message(Command("find", ignore_case=True))
@router.message(CommandStart(ignore_case=True, magic=F.args == links.FIND))
async def find(_: Message, command: CommandObject, context: UpdateContext, request: Request) -> None:
    """Offers to look for an opponent, in the game that is named if any is."""
    if request.by.in_group:
        await context.show("find", pages.in_private(context.t, context.bot_name))
    else:
        outlook = await searching.outlook(request, find_game(command.args or ""))
        await context.reply("find", pages.offer(context.t, outlook))


@router.callback_query(MenuButton.filter(F.action == MenuAction.FIND))
async def choose_game(
    _: CallbackQuery, callback_data: MenuButton, context: UpdateContext, request: Request
) -> None:
    """Opens the same page. A button that names a choice of game is on that page already."""
    require_ours(callback_data.arg in ("", *CHOICES))
    page = pages.offer(context.t, await searching.outlook(request, callback_data.arg))
    await (context.replace_tapped(page) if callback_data.arg else context.reply("find", page))


@router.callback_query(MenuButton.filter(F.action == MenuAction.SEARCH))
async def search(
    _: CallbackQuery, callback_data: MenuButton, context: UpdateContext, request: Request
) -> Toast | None:
    """Asks for an opponent."""
    speed, choice = read_arg(callback_data.arg, tuple[Speed, str])
    require_ours(choice in CHOICES)
    if not await searching.ask(request, speed, choice):
        return Toast(context.t("toast-match-first"))
    await context.replace_tapped(pages.waiting(context.t, await searching.outlook(request, choice), speed))
    return None


@router.callback_query(MenuButton.filter(F.action == MenuAction.WITHDRAW))
async def withdraw(
    _: CallbackQuery, callback_data: MenuButton, context: UpdateContext, request: Request
) -> Toast:
    """Withdraws the user's search of the speed that the button names."""
    was_waiting = await searching.withdraw(request, read_arg(callback_data.arg, Speed))
    await context.replace_tapped(pages.offer(context.t, await searching.outlook(request)))
    return Toast(context.t("toast-withdrawn" if was_waiting else "toast-not-waiting"))
