"""Reading: /help and /rules."""

from typing import Any

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.handlers.context import UpdateContext
from bot.views.games import VIEWS, find_game
from bot.views.keyboards.buttons import MenuAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton
from bot.views.pages import menus
from core.service.request import Request
from core.table.editions import options_in_edition

router = Router(name=__name__)


@router.message(Command("help", ignore_case=True))
async def list_commands(_: Message, context: UpdateContext) -> None:
    """Lists the commands."""
    await context.show("help", menus.help_page(context.t))


@router.message(Command("rules", ignore_case=True))
@router.callback_query(MenuButton.filter(F.action == MenuAction.RULES))
async def rules(
    _: TelegramObject, context: UpdateContext, request: Request, command: CommandObject | None = None
) -> None:
    """Shows the rules of the game that is named or being played, or asks which."""
    context.refuse_onlookers_tap()
    table, t = request.live_table, context.t
    game = find_game((command and command.args) or "") or (table.game if table else None)
    if game:
        page = menus.rules(t, game, 0, _options(request, game))
    else:
        page = menus.choose_game(t, t("choose-game"), MenuAction.RULES_PAGE)
    await context.show("rules", page)


@router.callback_query(MenuButton.filter(F.action == MenuAction.RULES_PAGE))
async def turn_page(
    _: CallbackQuery, callback_data: MenuButton, context: UpdateContext, request: Request
) -> None:
    """Shows a page of a game's rules: the first, if the button names only the game."""
    game, _dot, number = callback_data.arg.partition(".")
    page = read_arg(number or "0", int)
    require_ours(game in VIEWS)
    options = _options(request, game)
    require_ours(page in range(len(VIEWS[game].rules_pages(context.t, options))))
    await context.replace_tapped(menus.rules(context.t, game, page, options))


def _options(request: Request, game: str) -> Any:
    """Those of the game under way here, which may be of another edition than a new one would be."""
    table = request.live_table
    if table and table.game == game and table.state is not None:
        return table.setup.options
    service = request.service
    return options_in_edition(game, VIEWS[game].quick_options(), service.editions, service.dice)
