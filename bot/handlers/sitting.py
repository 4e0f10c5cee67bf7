"""Commands about the table that is open: /board, /pause, /resume, /leave and /stop."""

from collections.abc import Callable

from aiogram import Router
from aiogram.dispatcher.event.handler import CallbackType
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from bot.handlers.opening import open_table, require_known
from bot.handlers.reception import tapped
from bot.handlers.visit import Answer, Visit
from bot.views import menus
from bot.views.buttons import MenuTap, TableTap
from core.games.protocol import Refused
from core.store.letters import Page
from core.table import seats
from core.table.model import AnyTable, Refusal


def register(router: Router) -> None:
    commands: dict[str, CallbackType] = {
        "board": board,
        "pause": pause,
        "resume": resume,
        "leave": leave,
        "stop": ask_to_stop,
    }
    for name, handler in commands.items():
        router.message.register(handler, Command(name, ignore_case=True))
    router.callback_query.register(board, tapped(MenuTap, "board"))
    router.callback_query.register(resume, tapped(TableTap, "resume"))
    router.callback_query.register(leave, tapped(TableTap, "leave"))
    router.callback_query.register(come_back, tapped(TableTap, "return"))
    router.callback_query.register(stop, tapped(TableTap, "stop"))


async def board(_: Message | CallbackQuery, visit: Visit) -> None:
    await visit.commit(seats.repost)


async def pause(_: Message, visit: Visit) -> None:
    await visit.commit(lambda table: seats.repost(seats.pause(table, visit.user, visit.now)))


async def resume(_: Message | CallbackQuery, visit: Visit, tap: TableTap | None = None) -> None:
    await _change(visit, tap, seats.resume)


async def leave(_: Message | CallbackQuery, visit: Visit, tap: TableTap | None = None) -> Answer:
    await _change(visit, tap, seats.leave)
    return visit.t("toast-left") if tap else None


async def come_back(_: CallbackQuery, visit: Visit, tap: TableTap) -> Answer:
    await _change(visit, tap, seats.come_back)
    return visit.t("toast-returned")


async def _change(
    visit: Visit, tap: TableTap | None, change: Callable[[AnyTable, int, float], AnyTable]
) -> None:
    """After a command the board comes down to it, as its answer."""
    if tap:
        await visit.commit(lambda table: change(table, visit.user, visit.now), of=tap.table)
    else:
        await visit.commit(lambda table: seats.repost(change(table, visit.user, visit.now)))


async def ask_to_stop(_: Message, visit: Visit) -> None:
    await _require_right_to_stop(visit)
    resigns = seats.would_resign(visit.table, visit.user_if_known, visit.now)
    await visit.post("stop", menus.confirm_stop(visit.t, visit.table, resigns))


async def stop(_: CallbackQuery, visit: Visit, tap: TableTap) -> None:
    """The button may name a game to open in its place."""
    await _require_right_to_stop(visit)
    t, (way, _dot, game) = visit.t, tap.arg.partition(".")
    if tap.arg:
        require_known(way, game)
    await visit.commit(lambda table: seats.stop(table, visit.user, visit.now), of=tap.table)
    if tap.arg:
        await open_table(visit, way, game)
    await visit.rewrite(Page(t("stopped"), []))


async def _require_right_to_stop(visit: Visit) -> None:
    if not visit.table.live:
        raise Refused(Refusal.GAME_OVER)
    if not seats.may_stop(visit.table, visit.user_if_known, visit.now) and not await visit.is_admin():
        raise Refused(Refusal.MAY_NOT_STOP)
