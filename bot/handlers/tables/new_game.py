"""Opening a table: /start, /solo, /new and /learn."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from bot.handlers.chats.membership import greet
from bot.handlers.context import UpdateContext
from bot.views.games import VIEWS, find_game
from bot.views.keyboards.buttons import MenuAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton
from bot.views.page import Page
from bot.views.pages import menus
from bot.views.pages.home import guests_home, home
from core.games import GAMES
from core.results.ladder import rungs
from core.service import daily, opening
from core.service.opening import Mode
from core.service.request import Request

router = Router(name=__name__)


@router.message(Command("start", ignore_case=True))
async def start(_: Message, command: CommandObject, context: UpdateContext, request: Request) -> None:
    """Shows the home page, or opens the game that a link names: /start machi_koro."""
    if game := find_game(command.args or ""):
        await open_table(context, Mode.NEW if request.by.in_group else Mode.SOLO, game)
    elif not request.by.in_group:
        await context.reply("start", await _home(context))
    elif command.args:  # from the link that has just added the bot, which greets by itself
        await greet(context)
    else:
        await context.reply("greeting", menus.greeting(context.t))


@router.callback_query(MenuButton.filter(F.action == MenuAction.HOME))
async def go_home(_: CallbackQuery, context: UpdateContext, request: Request) -> None:
    """Shows the home page."""
    require_ours(not request.by.in_group)
    await context.reply("start", await _home(context))


async def _home(context: UpdateContext) -> Page:
    request, store = context.request, context.request.store
    tables = [each.table for each in await store.directory.of_user(request.address, request.user)]
    if request.by.is_guest:
        return guests_home(context.t, request.user, tables)
    ratings = await store.ratings.overall(request.address.bot, request.user)
    return home(context.t, request.user, tables, ratings, await daily.overview(request), context.bot_name)


@router.message(Command(Mode.SOLO, Mode.NEW, Mode.LEARN, ignore_case=True))
async def open_by_command(_: Message, command: CommandObject, context: UpdateContext) -> None:
    """Opens the game that the command names, or asks which."""
    mode, t = Mode(command.command.lower()), context.t
    if game := find_game(command.args or ""):
        await open_table(context, mode, game)
    else:
        await context.reply(
            mode, menus.choose_game(t, t("unknown-game" if command.args else "choose-game"), MenuAction(mode))
        )


@router.callback_query(MenuButton.filter((F.action == MenuAction.FRIEND) & (F.arg == "")))
async def play_with_a_friend(_: CallbackQuery, context: UpdateContext, request: Request) -> None:
    """Asks which game."""
    require_ours(not request.by.in_group)
    await context.reply(
        "friend", menus.choose_game(context.t, context.t("choose-for-friend"), MenuAction.FRIEND)
    )


@router.callback_query(MenuButton.filter(F.action.in_(set(Mode))))
async def open_by_button(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Opens the game that the button names."""
    require_ours(callback_data.arg in GAMES)
    await open_table(context, Mode(callback_data.action), callback_data.arg)


@router.callback_query(MenuButton.filter(F.action == MenuAction.LESSON))
async def open_lesson(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Opens the lesson that the button names."""
    game, lesson = read_arg(callback_data.arg, tuple[str, int])
    require_ours(game in GAMES and lesson in range(GAMES[game].lessons))
    await open_table(context, Mode.LEARN, game, lesson)


@router.callback_query(MenuButton.filter(F.action == MenuAction.RUNG))
async def open_rung(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Opens a solo game at the rung that the button names."""
    game, rung = read_arg(callback_data.arg, tuple[str, int])
    require_ours(game in GAMES and 1 <= rung <= rungs(game))
    await open_table(context, Mode.SOLO, game, rung)


async def open_table(context: UpdateContext, mode: Mode, game: str, number: int = 0) -> None:
    context.next_game = f"{mode}.{game}"
    await opening.open_table(
        context.request, mode, game, VIEWS[game].quick_options(), number, context.tapped_message
    )
