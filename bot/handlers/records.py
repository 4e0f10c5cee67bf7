"""What is kept of games: /stats, /top, /history, /export, reviews and /forgetme."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from bot.handlers.reception import tapped
from bot.handlers.visit import Answer, Visit
from bot.views import menus
from bot.views.buttons import MenuTap, TableTap
from core.games import GAMES
from core.games.protocol import Refused
from core.store.chores import MakeReview
from core.store.letters import Page, RecordFile
from core.table.model import AnyTable, Refusal


def register(router: Router) -> None:
    commands = {"stats": stats, "top": top, "history": history, "export": export, "forgetme": ask_to_forget}
    for name, handler in commands.items():
        router.message.register(handler, Command(name, ignore_case=True))
    router.callback_query.register(record, tapped(TableTap, "record"))
    router.callback_query.register(review, tapped(TableTap, "review"))
    router.callback_query.register(forget, tapped(MenuTap, "forget"))


async def stats(_: Message, visit: Visit) -> None:
    overall = await visit.store.archive.ratings_of(visit.place.bot, visit.user)
    in_group = await visit.store.archive.ratings_in(visit.place, visit.user)
    await visit.post(f"stats:{visit.user}", menus.stats(visit.t, visit.name, overall, in_group))


async def top(_: Message, visit: Visit) -> None:
    ladders = {game: await visit.store.archive.top(visit.place, game) for game in GAMES}
    await visit.post(
        "top", Page(visit.t("top-private"), []) if visit.place.private else menus.top(visit.t, ladders)
    )


async def history(_: Message, visit: Visit) -> None:
    await visit.post("history", menus.history(visit.t, await visit.store.archive.history(visit.place)))


async def export(_: Message, visit: Visit) -> None:
    table = visit.seen.table
    if table is None or table.state is None:
        past = await visit.store.archive.history(visit.place)
        table = next((game for game in past if game.private == visit.place.private), None)
    if table is None:
        raise Refused(Refusal.NO_RECORD)
    await visit.post(f"record:{table.id}", RecordFile(table.id, visit.t.language))


async def record(_: CallbackQuery, visit: Visit, tap: TableTap) -> None:
    table = await _past_game(visit, tap)
    await visit.post(f"record:{table.id}", RecordFile(table.id, visit.t.language))


async def review(_: CallbackQuery, visit: Visit, tap: TableTap) -> Answer:
    table = await _past_game(visit, tap)
    await visit.store.schedule.add(
        MakeReview(visit.place, table.id, table.seat_of(visit.user), visit.t.language)
    )
    return visit.t("toast-review")


async def _past_game(visit: Visit, tap: TableTap) -> AnyTable:
    """Only for its players."""
    game = await visit.store.archive.find(visit.place.bot, tap.table)
    if game is None:
        raise Refused(Refusal.NO_RECORD)
    if visit.user not in game.table.users:
        raise Refused(Refusal.NOT_ITS_PLAYER)
    return game.table


async def ask_to_forget(_: Message, visit: Visit) -> None:
    await visit.post(f"forget:{visit.user}", menus.confirm_forget(visit.t, visit.user))


async def forget(_: CallbackQuery, visit: Visit, tap: MenuTap) -> None:
    if tap.arg != str(visit.user):
        raise Refused(Refusal.NOT_YOURS)
    await visit.store.forget(visit.place.bot, visit.user)
    await visit.rewrite(Page(visit.t("forgotten"), []))
