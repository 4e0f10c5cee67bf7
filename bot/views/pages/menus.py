"""The pages for starting, reading and choosing, and the list of commands."""

from collections.abc import Sequence
from typing import Any

from bot.views import links
from bot.views.games import VIEWS, title
from bot.views.keyboards.buttons import Button, MenuAction, menu_button, ticked
from bot.views.page import Page
from bot.views.table_view import as_text
from bot.views.translator import LANGUAGES, Translator
from core.table.model import AnySeat

COMMANDS = (
    *("start", "solo", "find", "new", "learn", "daily", "puzzle", "tournament", "tournaments"),
    *("games", "board", "rules"),
    *("pause", "resume", "table", "leave", "stop"),
    *("stats", "top", "history", "export", "settings", "language", "forgetme", "help"),
)
# A menu lists ten at most. The others work too, and /help has them.
PRIVATE_COMMANDS = ("start", "solo", "find", "new", "daily", "puzzle", "games", "stats", "stop", "help")
GROUP_COMMANDS = ("new", "games", "board", "table", "rules", "stats", "top", "tournament", "stop", "help")


def commands(t: Translator, names: Sequence[str] = COMMANDS) -> dict[str, str]:
    return {command: t(f"command-{command}") for command in names}


def greeting(t: Translator) -> Page:
    """Gives a group's first page, whose buttons open a lobby."""
    return Page(t("start-group"), [game_buttons(t, MenuAction.NEW, "primary")])


def no_seat(t: Translator, text: str) -> Page:
    """Says why an invitation leads nowhere, and offers a game of one's own."""
    return choose_game(t, f"{text}\n\n{t('invitation-own')}", MenuAction.FRIEND)


def puzzles_in_private(t: Translator, bot_name: str) -> Page:
    return Page(
        t("puzzle-in-private"), [[Button(t("button-puzzle"), links.start_link(bot_name, links.PUZZLE))]]
    )


def choose_game(t: Translator, text: str, action: MenuAction) -> Page:
    return Page(text, [game_buttons(t, action)])


def game_buttons(t: Translator, action: MenuAction, style: str | None = None) -> list[Button]:
    return [
        menu_button(f"{game_view.EMOJI} {title(t, game)}", action, game, style)
        for game, game_view in VIEWS.items()
    ]


def help_page(t: Translator) -> Page:
    return Page(t("help", commands="\n".join(f"/{name} — {text}" for name, text in commands(t).items())))


def rules(t: Translator, game: str, number: int, options: Any) -> Page:
    pages = VIEWS[game].rules_pages(t, options)
    tabs = [
        menu_button(ticked(str(n + 1), n == number), MenuAction.RULES_PAGE, f"{game}.{n}")
        for n in range(len(pages))
    ]
    return Page(
        f"📖 <b>{title(t, game)}</b>\n\n{pages[number]}", [tabs, game_buttons(t, MenuAction.RULES_PAGE)]
    )


def settings(t: Translator, text_board: bool, reader: AnySeat | None, uncalled: bool | None = None) -> Page:
    """The choices of mentions and calls are ticked for `reader`, unless nobody knows who asked."""
    quiet = reader and reader.quiet
    whose = f"\n{t('settings-whose', who=as_text(reader.name or t('name-player')))}" if reader else ""
    return Page(
        t("settings") + whose,
        [
            [
                menu_button(
                    ticked(Translator(code)("language-name"), code == t.language), MenuAction.LANGUAGE, code
                )
                for code in LANGUAGES
            ],
            [
                menu_button(ticked(t("button-view-picture"), not text_board), MenuAction.VIEW, "picture"),
                menu_button(ticked(t("button-view-text"), text_board), MenuAction.VIEW, "text"),
            ],
            [
                menu_button(ticked(t("button-mentions-on"), quiet is False), MenuAction.MENTIONS, "on"),
                menu_button(ticked(t("button-mentions-off"), quiet is True), MenuAction.MENTIONS, "off"),
            ],
            [
                menu_button(ticked(t("button-calls-on"), uncalled is False), MenuAction.CALLS, "on"),
                menu_button(ticked(t("button-calls-off"), uncalled is True), MenuAction.CALLS, "off"),
            ],
        ],
    )
