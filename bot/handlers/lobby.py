"""The lobby's buttons."""

from dataclasses import asdict

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.handlers.reception import tapped, well_formed
from bot.handlers.visit import Answer, Visit
from bot.views.buttons import TableTap
from core.table import lobby
from core.table.model import AnyTable, Level, Pace
from core.table.record import adapter


def register(router: Router) -> None:
    router.callback_query.register(join, tapped(TableTap, "join"))
    router.callback_query.register(
        arrange, tapped(TableTap, "add", "remove", "level", "hints", "pace", "option", "first", "start")
    )


async def join(_: CallbackQuery, visit: Visit, tap: TableTap) -> Answer:
    person = await visit.seat()
    await visit.commit(lambda table: lobby.join(table, person, visit.now), of=tap.table)
    return visit.t("toast-joined")


async def arrange(_: CallbackQuery, visit: Visit, tap: TableTap) -> None:
    await visit.commit(lambda table: _arranged(table, visit, tap), of=tap.table)


def _arranged(table: AnyTable, visit: Visit, tap: TableTap) -> AnyTable:
    user, now = visit.user, visit.now
    if tap.action == "start":
        return lobby.start(table, user, now, visit.dice)
    with well_formed():
        match tap.action, tap.arg.split("."):
            case "add", [computers]:
                return lobby.add_computer(table, user, int(computers), now)
            case "remove", [seat, computers]:
                return lobby.remove_computer(table, user, int(seat), int(computers), now)
            case "level", [seat, level]:
                return lobby.set_level(table, user, int(seat), Level(level), now)
            case "first", [claims]:
                return lobby.claim_first(table, user, bool(int(claims)), now)
            case "hints", [on]:
                return lobby.configure(table, user, now, hints=bool(int(on)))
            case "pace", [pace]:
                return lobby.configure(table, user, now, pace=Pace(pace))
            case "option", [name, value]:
                options = adapter(table.rules.types.options).validate_python(
                    asdict(table.options) | {name: value}, extra="forbid"
                )
                return lobby.configure(table, user, now, options=options)
        raise LookupError(tap.arg)
