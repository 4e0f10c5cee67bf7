"""Reading and choosing: /help, /rules, /settings and /language."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from bot.handlers.reception import tapped, well_formed
from bot.handlers.visit import Answer, Visit
from bot.views import menus
from bot.views.buttons import MenuTap
from bot.views.games import find_game
from bot.views.words import LANGUAGES, Words
from core.games.protocol import Refused
from core.store.letters import Page
from core.table.model import AnyTable, Refusal
from core.table.seats import update_seat

_CHAT_SETTINGS = {"language": LANGUAGES, "view": ("picture", "text")}


def register(router: Router) -> None:
    router.message.register(show_help, Command("help", ignore_case=True))
    router.message.register(rules, Command("rules", ignore_case=True))
    router.message.register(settings, Command("settings", "language", ignore_case=True))
    router.callback_query.register(rules, tapped(MenuTap, "rules"))
    router.callback_query.register(turn_page, tapped(MenuTap, "rule"))
    router.callback_query.register(settings, tapped(MenuTap, "settings"))
    router.callback_query.register(set_for_chat, tapped(MenuTap, *_CHAT_SETTINGS))
    router.callback_query.register(set_mentions, tapped(MenuTap, "mentions"))
    router.message.register(not_understood, _in_private)


async def show_help(_: Message, visit: Visit) -> None:
    await visit.post("help", menus.help_page(visit.t))


async def rules(_: Message | CallbackQuery, visit: Visit, command: CommandObject | None = None) -> None:
    if visit.tapped:
        visit.require_seat()
    table, t = visit.seen.table, visit.t
    game = find_game((command and command.args) or "") or (table.game if table and table.live else None)
    await visit.post(
        "rules", menus.rules(t, game, 0) if game else menus.choose_game(t, t("choose-game"), "rule")
    )


async def turn_page(_: CallbackQuery, visit: Visit, tap: MenuTap) -> None:
    game, _dot, number = tap.arg.partition(".")
    with well_formed():
        page = menus.rules(visit.t, game, int(number or 0))
    await visit.rewrite(page)


async def settings(_: Message | CallbackQuery, visit: Visit, command: CommandObject | None = None) -> None:
    """`/language ru` and `/language русский` choose at once."""
    if visit.tapped:
        visit.require_seat()
    typed = ((command and command.args) or "").strip().casefold()
    for code in LANGUAGES:
        if typed in (code, Words(code)("language-name").casefold()):
            await _set(visit, "language", code)
    await visit.post("settings", await _settings_page(visit))


async def set_for_chat(_: CallbackQuery, visit: Visit, tap: MenuTap) -> None:
    if tap.arg not in _CHAT_SETTINGS[tap.action]:
        raise Refused(Refusal.BAD_BUTTON)
    await _set(visit, tap.action, tap.arg)
    await visit.rewrite(await _settings_page(visit))


async def _settings_page(visit: Visit) -> Page:
    return menus.settings(visit.t, visit.seen.text_board, await visit.seat() if visit.sender else None)


async def _set(visit: Visit, name: str, value: str) -> None:
    if visit.is_onlooker and not await visit.is_admin():
        raise Refused(Refusal.NOT_SEATED)
    await visit.store.preferences.set_for_chat(visit.place, name, value)
    visit.seen = await visit.store.tables.load(visit.place)
    if visit.seen.table and visit.seen.table.live:
        await visit.store.mail.redraw(visit.place)


async def set_mentions(_: CallbackQuery, visit: Visit, tap: MenuTap) -> Answer:
    quiet, user = tap.arg == "off", visit.user

    def change(table: AnyTable) -> AnyTable:
        return update_seat(table, table.seat_of(user), quiet=quiet) if table.live else table

    await visit.store.preferences.set_quiet(visit.place.bot, user, quiet)
    await visit.store.change_tables_of(visit.place.bot, user, change)
    await visit.rewrite(await _settings_page(visit))
    return visit.t("toast-mentions-off" if quiet else "toast-mentions-on")


async def _in_private(message: Message) -> bool:
    """Neither a service message nor a command that names another bot is ours to answer, even here."""
    if message.text is None:
        return False
    command = message.text.partition(" ")[0]
    return message.chat.type == "private" and not (command.startswith("/") and "@" in command)


async def not_understood(_: Message, visit: Visit) -> None:
    await visit.post("not-understood", Page(visit.t("not-understood"), []))
