"""Opening a table: /start, /solo, /new, /learn and Rematch."""

import secrets
from typing import Any

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import UpdateContext
from bot.handlers.membership import greet
from bot.views import confirmations, menus
from bot.views.buttons import MenuAction, TableAction, read_arg, require_ours
from bot.views.callback_data import MenuButton, TableButton
from bot.views.games import VIEWS, find_game
from bot.views.table_view import TableView
from core.games import GAMES
from core.games.protocol import Refused
from core.table import lobby, seats
from core.table.model import AnyTable, Level, Refusal, Status
from core.table.results import fitting_level

router = Router(name=__name__)

MODES = (MenuAction.SOLO, MenuAction.NEW, MenuAction.LEARN)
"""Against the computer at once, through a lobby, or guided. Each is a command too."""


@router.message(Command("start", ignore_case=True))
async def start(_: Message, command: CommandObject, context: UpdateContext) -> None:
    """Says what the bot is and offers the games, or opens the one that a link names: /start machi_koro."""
    if game := find_game(command.args or ""):
        await open_table(context, MenuAction.SOLO if context.private else MenuAction.NEW, game)
    elif context.private:
        await context.reply("start", menus.welcome(context.t, context.bot_name))
    elif command.args:  # from the link that has just added the bot, which greets by itself
        await greet(context)
    else:
        await context.reply("greeting", menus.greeting(context.t))


@router.message(Command(*MODES, ignore_case=True))
async def open_by_command(_: Message, command: CommandObject, context: UpdateContext) -> None:
    """Opens the game that the command names, or asks which."""
    mode, t = MenuAction(command.command.lower()), context.t
    if game := find_game(command.args or ""):
        await open_table(context, mode, game)
    else:
        await context.reply(
            mode, menus.choose_game(t, t("unknown-game" if command.args else "choose-game"), mode)
        )


@router.callback_query(MenuButton.filter(F.action.in_(MODES)))
async def open_by_button(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Opens the game that the button names."""
    require_ours(callback_data.arg in GAMES)
    await open_table(context, callback_data.action, callback_data.arg)


@router.callback_query(MenuButton.filter(F.action == MenuAction.LESSON))
async def open_lesson(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Opens the lesson that the button names."""
    game, lesson = read_arg(callback_data.arg, tuple[str, int])
    require_ours(game in GAMES and lesson in range(GAMES[game].lessons))
    await open_table(context, MenuAction.LEARN, game, lesson)


@router.callback_query(TableButton.filter(F.action == TableAction.REMATCH))
async def rematch(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Starts a game with the seats and options of one that has ended in this chat, or with another level."""
    store, bot = context.store, context.place.bot
    game = await store.archive.find(bot, callback_data.table)
    if game is None or game.chat != context.place.chat:
        raise Refused(Refusal.OLD_BUTTON)
    quiet = {user for user in game.table.users if await store.preferences.is_quiet(bot, user)}
    old = lobby.in_edition(game.table, context.editions)
    if callback_data.arg:
        old = lobby.against(old, read_arg(callback_data.arg, Level))
    await context.open(lobby.rematch(old, new_table_id(), context.user, quiet, context.now, context.dice))


async def open_table(context: UpdateContext, mode: MenuAction, game: str, lesson: int = 0) -> None:
    """Opens a table, or offers to stop the one that is in the way."""
    table = await _new_table(context, mode, game, lesson)
    if (old := context.live_table) and _is_simply_replaced(old, context.user_if_known):
        await context.commit(
            lambda table: seats.stop(table, context.user, context.now), redraw=False, store_receipt=False
        )
    if (old := context.live_table) is None:
        await context.open(table)
    elif context.is_tap and context.is_onlooker:
        raise Refused(Refusal.TABLE_BUSY)
    else:
        losers = seats.losers_if_stopped(old, context.user_if_known, context.now)
        await context.reply("busy", confirmations.busy(TableView(old, context.t), f"{mode}.{game}", losers))


def _is_simply_replaced(table: AnyTable, user: int | None) -> bool:
    """Nothing is lost with a private lobby, or with one's own lesson."""
    return (table.private and table.status is Status.LOBBY) or (table.is_one_lesson and user in table.users)


def new_table_id() -> str:
    return secrets.token_urlsafe(6)


async def _solo_setup(context: UpdateContext, game: str, options: Any) -> lobby.Setup[Any]:
    ratings = await context.store.ratings.overall(context.place.bot, context.user)
    return lobby.solo_setup(options, fitting_level(game, ratings.get(game)))


async def _new_table(context: UpdateContext, mode: MenuAction, game: str, lesson: int) -> AnyTable:
    private, now = context.private, context.now
    if mode is MenuAction.NEW:
        setup = await context.store.preferences.last_setup(context.place, game)
        options = GAMES[game].types.options()
        setup = setup or (
            await _solo_setup(context, game, options) if private else lobby.group_setup(options)
        )
        host = await context.person() if context.sender else None
    else:
        setup, host = await _solo_setup(context, game, VIEWS[game].quick_options()), await context.person()
    table = lobby.open_lobby(new_table_id(), game, setup, host, context.own_language, private, now)
    if mode is MenuAction.LEARN:
        return lobby.start_guided(table, now, context.dice, lesson)
    table = lobby.in_edition(table, context.editions)
    return lobby.start(table, context.user, now, context.dice) if mode is MenuAction.SOLO else table
