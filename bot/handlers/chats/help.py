"""Reading: /help and /rules."""

from typing import Any

from aiogram import F, Router
from aiogram.filters import Command, CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.handlers.context import Later, UpdateContext
from bot.handlers.reading import open_page, turn_to_page
from bot.views import links
from bot.views.games import VIEWS, find_game
from bot.views.keyboards.buttons import MenuAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton
from bot.views.page import Page
from bot.views.pages import menus
from core.service.request import Request
from core.table.editions import options_in_edition

router = Router(name=__name__)


@router.message(Command("help", ignore_case=True))
@router.message(CommandStart(ignore_case=True, magic=F.args == links.HELP))
async def list_commands(_: Message, context: UpdateContext) -> Later | None:
    """Lists the commands."""
    return await open_page(context, "help", links.HELP, menus.help_page(context.t))


@router.message(Command("rules", ignore_case=True))
@router.message(CommandStart(ignore_case=True, magic=F.args == links.RULES))
@router.callback_query(MenuButton.filter(F.action == MenuAction.RULES))
async def rules(
    _: TelegramObject, context: UpdateContext, request: Request, command: CommandObject | None = None
) -> Later | None:
    """Shows the rules of the game that is named or being played, or asks which."""
    table, t = request.live_table, context.t
    if game := find_game((command and command.args) or "") or (table.game if table else None):
        return await open_page(context, "rules", *_rules_page(context, game))
    page = menus.choose_game(t, t("choose-game"), MenuAction.RULES_PAGE)
    return await open_page(context, "rules", links.RULES, page)


@router.message(CommandStart(ignore_case=True, magic=F.args.startswith(f"{links.RULES}-")))
async def rules_by_link(_: Message, command: CommandObject, context: UpdateContext) -> Later | None:
    """Shows the page of the rules that a link names."""
    name = (command.args or "").removeprefix(f"{links.RULES}-").replace("-", ".")
    return await open_page(context, "rules", *_rules_page(context, name))


@router.callback_query(MenuButton.filter(F.action == MenuAction.RULES_PAGE))
async def turn_page(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> Later | None:
    """Shows the page of the rules that the button names."""
    return await turn_to_page(context, *_rules_page(context, callback_data.arg))


def _rules_page(context: UpdateContext, name: str) -> tuple[str, Page]:
    """Gives the link and the page for GAME.NUMBER. A game alone means its first page."""
    game, _dot, number = name.partition(".")
    page = read_arg(number or "0", int)
    require_ours(game in VIEWS)
    options = _options(context.request, game)
    require_ours(page in range(len(VIEWS[game].rules_pages(context.t, options))))
    return f"{links.RULES}-{game}-{page}", menus.rules(context.t, game, page, options)


def _options(request: Request, game: str) -> Any:
    """Those of the game under way here, which may be of another edition than a new one would be."""
    for table in (request.live_table, *(each.table for each in request.shown or ())):
        if table and table.game == game and table.state is not None:
            return table.setup.options
    return options_in_edition(game, VIEWS[game].quick_options(), request.service.editions)
