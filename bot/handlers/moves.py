"""Taps on a game's board."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.handlers.reception import MAX_TOAST, tapped, well_formed
from bot.handlers.visit import Alert, Answer, Visit
from bot.views.board import lesson
from bot.views.buttons import GameTap, TableTap
from bot.views.games import VIEWS
from bot.views.protocol import Edit, Habit, Intent, Play
from bot.views.scene import Scene
from bot.views.words import length
from core.games.protocol import Refused
from core.table import play, seats
from core.table.model import AnyTable, Refusal, Status


def register(router: Router) -> None:
    router.callback_query.register(hint, tapped(GameTap, "hint"))
    router.callback_query.register(undo, tapped(GameTap, "undo"))
    router.callback_query.register(move, tapped(GameTap))
    router.callback_query.register(look_up, tapped(TableTap, "look"))


async def move(_: CallbackQuery, visit: Visit, tap: GameTap) -> Answer:
    toast = ""

    def change(table: AnyTable) -> AnyTable:
        nonlocal toast
        if table.status is Status.PLAYING and table.seats[table.seat_of(visit.user)].away:
            toast = visit.t("toast-returned")
            return seats.come_back(table, visit.user, visit.now)
        seat, scene = play.require_prompt(table, visit.user, tap.prompt), Scene(table, visit.t)
        intent = _intent(scene, seat, tap)
        if taught := lesson(scene):
            table = replace(table, lessons=(*table.lessons, taught[0]))
        if isinstance(intent, Play):
            return play.play(table, seat, intent.move, visit.now, visit.dice)
        toast = intent.toast
        if isinstance(intent, Habit):
            return play.set_habit(table, seat, intent.move, visit.now, visit.dice)
        assert isinstance(intent, Edit)
        return play.set_draft(table, seat, intent.draft, visit.now)

    await visit.commit(change, of=tap.table)
    return toast


def _intent(scene: Scene[object], seat: int, tap: GameTap) -> Intent:
    table = scene.table
    if tap.action == "obey" and table.hint:
        return Play(table.hint.move)
    try:
        with well_formed():
            return VIEWS[table.game].press(scene, tap.action, tap.arg)
    except Refused:
        # Why the button is closed to the mover is nothing to the others.
        if seat != table.actor:
            raise Refused(Refusal.NOT_YOUR_TURN) from None
        raise


async def hint(_: CallbackQuery, visit: Visit, tap: GameTap) -> Answer:
    def change(table: AnyTable) -> AnyTable:
        return play.ask_hint(table, play.require_prompt(table, visit.user, tap.prompt), visit.now)

    await visit.commit(change, of=tap.table, redraw=False)
    return visit.t("toast-hint")


async def undo(_: CallbackQuery, visit: Visit, tap: GameTap) -> None:
    def change(table: AnyTable) -> AnyTable:
        return play.undo(table, play.require_prompt(table, visit.user, tap.prompt), visit.now)

    await visit.commit(change, of=tap.table)


async def look_up(_: CallbackQuery, visit: Visit, tap: TableTap) -> Answer:
    table = visit.table
    if table.id != tap.table or table.state is None:
        raise Refused(Refusal.OLD_BUTTON)
    with well_formed():
        lines = VIEWS[table.game].look_up(Scene(table, visit.t), tap.arg)
    pages = _pages(lines, MAX_TOAST - 1 - length(visit.t("toast-page", page=10, pages=10)))
    if len(pages) == 1:
        return Alert(pages[0])
    page = await visit.store.preferences.next_page(visit.place.bot, visit.user, tap.pack()) % len(pages)
    return Alert(f"{pages[page]}\n{visit.t('toast-page', page=page + 1, pages=len(pages))}")


def _pages(lines: list[str], room: int) -> list[str]:
    pages = lines[:1]
    for line in lines[1:]:
        if length(pages[-1]) + 1 + length(line) <= room:
            pages[-1] += f"\n{line}"
        else:
            pages.append(line)
    return pages
