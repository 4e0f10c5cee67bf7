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
from bot.views.scene import Scene
from core.games.protocol import Refused
from core.store.letters import Page
from core.table import seats
from core.table.clocks import await_board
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
    router.callback_query.register(stop, tapped(TableTap, "stop", "resign"))
    router.callback_query.register(cancel, tapped(MenuTap, "cancel"))


async def board(_: Message | CallbackQuery, visit: Visit) -> None:
    def change(table: AnyTable) -> AnyTable:
        asked_by_mover = table.awaited is not None and table.seats[table.awaited].user == visit.user_if_known
        return seats.repost(await_board(table, visit.now) if asked_by_mover else table)

    if visit.tapped and visit.user not in visit.table.users:
        raise Refused(Refusal.NOT_SEATED)
    await visit.commit(change)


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
    await visit.post(f"stop:{visit.user_if_known}", _confirmation(visit, ""))


async def stop(_: CallbackQuery, visit: Visit, tap: TableTap) -> None:
    """The button may name a game to open in its place. One that gave no warning of a loss asks again."""
    warned, _dot, then = tap.arg.partition(".") if tap.action == "resign" else ("", "", tap.arg)
    t, (way, _dot, game) = visit.t, then.partition(".")
    if then:
        require_known(way, game)

    def change(table: AnyTable) -> AnyTable:
        losers = seats.losers_if_stopped(table, visit.user, visit.now)
        return seats.stop(table, visit.user, visit.now) if all(str(s) in warned for s in losers) else table

    # A game that has ended meanwhile can still make way for the next.
    if visit.table.live or not then:
        await _require_right_to_stop(visit)
        await visit.commit(change, of=tap.table, last=False)
    if visit.table.live:
        await visit.rewrite(_confirmation(visit, then))
        return
    if then:
        await open_table(visit, way, game)
    await visit.rewrite(Page(t("stopped"), []))


def _confirmation(visit: Visit, then: str) -> Page:
    losers = seats.losers_if_stopped(visit.table, visit.user_if_known, visit.now)
    return menus.confirm_stop(Scene(visit.table, visit.t), then, losers, visit.user_if_known)


async def cancel(_: CallbackQuery, visit: Visit, tap: MenuTap) -> None:
    """The button names who asked. Those of format 1 name nobody, and are for any player."""
    if not tap.arg:
        visit.require_seat()
    elif tap.arg != str(visit.user) and not (tap.arg == str(menus.ANONYMOUS) and await visit.is_admin()):
        raise Refused(Refusal.NOT_YOURS)
    await visit.rewrite(Page(visit.t("cancelled"), []))


async def _require_right_to_stop(visit: Visit) -> None:
    if not visit.table.live:
        raise Refused(Refusal.GAME_OVER)
    if not seats.may_stop(visit.table, visit.user_if_known, visit.now) and not await visit.is_admin():
        raise Refused(Refusal.MAY_NOT_STOP)
