"""Opening a table: /start, /solo, /new, /learn and Rematch."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from bot.handlers.membership import greet
from bot.handlers.reception import tapped
from bot.handlers.visit import Visit, new_table_id
from bot.views import menus
from bot.views.buttons import MenuTap, TableTap
from bot.views.games import VIEWS, find_game
from bot.views.scene import Scene
from core.games import GAMES
from core.games.protocol import Refused
from core.table import lobby, seats
from core.table.model import AnyTable, Refusal, Status

WAYS = ("solo", "new", "learn")


def register(router: Router) -> None:
    router.message.register(start, Command("start", ignore_case=True))
    router.message.register(by_command, Command(*WAYS, ignore_case=True))
    router.callback_query.register(by_button, tapped(MenuTap, *WAYS))
    router.callback_query.register(rematch, tapped(TableTap, "rematch"))


async def start(_: Message, visit: Visit, command: CommandObject) -> None:
    """A link can name a game: /start machi_koro."""
    if game := find_game(command.args or ""):
        await open_table(visit, "solo" if visit.place.private else "new", game)
    elif visit.place.private:
        await visit.post("start", menus.welcome(visit.t, visit.bot_name))
    elif command.args:  # from the link that has just added the bot, which greets by itself
        await greet(visit.store, visit.place, visit.t)
    else:
        await visit.post("greeting", menus.greeting(visit.t))


async def by_command(_: Message, visit: Visit, command: CommandObject) -> None:
    way = command.command.lower()
    if game := find_game(command.args or ""):
        await open_table(visit, way, game)
    else:
        await visit.post(
            way, menus.choose_game(visit.t, visit.t("unknown-game" if command.args else "choose-game"), way)
        )


async def by_button(_: CallbackQuery, visit: Visit, tap: MenuTap) -> None:
    await open_table(visit, tap.action, tap.arg)


def require_known(way: str, game: str) -> None:
    if way not in WAYS or game not in GAMES:
        raise Refused(Refusal.BAD_BUTTON)


async def open_table(visit: Visit, way: str, game: str) -> None:
    require_known(way, game)
    table = await _new_table(visit, way, game)
    if (old := visit.seen.table) and old.private and old.status is Status.LOBBY:
        await visit.commit(
            lambda lobby: seats.stop(lobby, visit.user, visit.now), of=old.id, redraw=False, last=False
        )
    if (old := visit.seen.table) and old.live:
        if visit.tapped and visit.is_onlooker:
            raise Refused(Refusal.TABLE_BUSY)
        losers = seats.losers_if_stopped(old, visit.user_if_known, visit.now)
        await visit.post("busy", menus.busy(Scene(old, visit.t), f"{way}.{game}", losers))
    else:
        await visit.open(table)


async def _new_table(visit: Visit, way: str, game: str) -> AnyTable:
    place, now = visit.place, visit.now
    if way == "new":
        setup = await visit.store.preferences.last_setup(place, game)
        setup = setup or lobby.usual_setup(GAMES[game].types.options(), solo=place.private)
        host = await visit.seat() if visit.sender else None
    else:
        setup, host = lobby.usual_setup(VIEWS[game].quick_options(), solo=True), await visit.seat()
    table = lobby.open_lobby(new_table_id(), game, setup, host, visit.own_language, place.private, now)
    if way == "learn":
        return lobby.start_guided(table, now, visit.dice)
    return lobby.start(table, visit.user, now, visit.dice) if way == "solo" else table


async def rematch(_: CallbackQuery, visit: Visit, tap: TableTap) -> None:
    game = await visit.store.archive.find(visit.place.bot, tap.table)
    if game is None or game.chat != visit.place.chat:
        raise Refused(Refusal.OLD_BUTTON)
    quiet = {
        user for user in game.table.users if await visit.store.preferences.is_quiet(visit.place.bot, user)
    }
    await visit.open(lobby.rematch(game.table, new_table_id(), visit.user, quiet, visit.now, visit.dice))
