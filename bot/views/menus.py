"""The pages that answer commands."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from bot.views.board import winners
from bot.views.buttons import TableTap, menu_button, rows_of, ticked
from bot.views.games import VIEWS, title
from bot.views.scene import Scene, as_text, told_apart
from bot.views.words import LANGUAGES, Words
from core.store.letters import Button, Keyboard, Page
from core.table.model import AnyTable, Status
from core.table.results import Rating

COMMANDS = (
    *("solo", "new", "learn", "board", "rules", "pause", "resume", "leave", "stop"),
    *("stats", "top", "history", "export", "settings", "language", "forgetme", "help"),
)
TOP = 10


def commands(t: Words) -> dict[str, str]:
    return {command: t(f"command-{command}") for command in COMMANDS}


def welcome(t: Words, bot_name: str) -> Page:
    return Page(
        t("start"),
        [
            _games(t, "solo", "primary"),
            [menu_button(t("button-learn"), "learn", game) for game in VIEWS],
            [Button(t("button-add-to-group"), f"https://t.me/{bot_name}?startgroup=new")],
            [menu_button(t("button-rules"), "rules"), menu_button(t("button-settings"), "settings")],
        ],
    )


def choose_game(t: Words, text: str, action: str) -> Page:
    return Page(text, [_games(t, action)])


def _games(t: Words, action: str, style: str | None = None) -> list[Button]:
    return [
        menu_button(f"{view.EMOJI} {title(t, game)}", action, game, style) for game, view in VIEWS.items()
    ]


def help_page(t: Words) -> Page:
    return Page(t("help", commands="\n".join(f"/{name} — {text}" for name, text in commands(t).items())), [])


def rules(t: Words, game: str, number: int) -> Page:
    pages = VIEWS[game].rules_pages(t)
    tabs = [menu_button(ticked(str(n + 1), n == number), "rule", f"{game}.{n}") for n in range(len(pages))]
    return Page(f"📖 <b>{title(t, game)}</b>\n\n{pages[number]}", [tabs, _games(t, "rule")])


def settings(t: Words, text_board: bool) -> Page:
    return Page(
        t("settings"),
        [
            [
                menu_button(ticked(Words(code)("language-name"), code == t.language), "language", code)
                for code in LANGUAGES
            ],
            [
                menu_button(ticked(t("button-view-picture"), not text_board), "view", "picture"),
                menu_button(ticked(t("button-view-text"), text_board), "view", "text"),
            ],
            [
                menu_button(t("button-mentions-on"), "mentions", "on"),
                menu_button(t("button-mentions-off"), "mentions", "off"),
            ],
        ],
    )


def busy(t: Words, table: AnyTable, then: str, resigns: bool) -> Page:
    """`then` is what to open in its place."""
    replace = Button(t("button-replace"), TableTap(table.id, "stop", then).pack(), "danger")
    text = t("busy", game=title(t, table.game)) + _warning(t, resigns)
    return Page(text, [[menu_button(t("button-show-board"), "board")], [replace]])


def confirm_stop(t: Words, table: AnyTable, resigns: bool) -> Page:
    text = t("stop-confirm", game=title(t, table.game)) + _warning(t, resigns)
    return Page(text, _confirmation(t, Button(t("button-stop"), TableTap(table.id, "stop").pack(), "danger")))


def confirm_forget(t: Words, user: int) -> Page:
    return Page(
        t("forget-confirm"), _confirmation(t, menu_button(t("button-forget"), "forget", str(user), "danger"))
    )


def _warning(t: Words, resigns: bool) -> str:
    return f"\n{t('stop-is-loss')}" if resigns else ""


def _confirmation(t: Words, yes: Button) -> Keyboard:
    return [[yes, menu_button(t("button-cancel"), "cancel")]]


def stats(t: Words, name: str, ratings: Mapping[str, Rating]) -> Page:
    lines = [
        t(
            "stats-line",
            game=title(t, game),
            games=rating.games,
            wins=rating.wins,
            rating=t("stats-rating", points=str(rating.points)) if rating.rated else t("stats-unrated"),
        )
        for game, rating in ratings.items()
    ]
    return Page(
        "\n".join([t("stats-title", who=as_text(name or t("name-player"))), *(lines or [t("stats-none")])]),
        [],
    )


def top(t: Words, ladders: Mapping[str, Sequence[Rating]]) -> Page:
    parts = []
    for game, ladder in ladders.items():
        best = ladder[:TOP]
        names = told_apart(rating.name or t("name-player") for rating in best)
        lines = [
            t("top-line", place=place, who=as_text(name), points=str(r.points), wins=r.wins, games=r.games)
            for place, (name, r) in enumerate(zip(names, best, strict=True), 1)
        ]
        parts += ["\n".join([f"🏆 <b>{title(t, game)}</b>", *lines])] if lines else []
    return Page("\n\n".join(parts) or t("top-none"), [])


def history(t: Words, tables: Sequence[AnyTable]) -> Page:
    lines, buttons = [t("history-title")], []
    for number, table in enumerate(tables, 1):
        scene = Scene(table, t)
        result = (
            f"🏆 {', '.join(winners(scene))}" if table.status is Status.FINISHED else t("history-unfinished")
        )
        date = datetime.fromtimestamp(table.moved, UTC).strftime("%d.%m.%Y")
        lines.append(t("history-line", number=number, date=date, game=title(t, table.game), result=result))
        buttons += [
            scene.table_key(f"{number}. {t('button-review')}", "review"),
            scene.table_key(f"{number}. {t('button-record')}", "record"),
        ]
    return Page("\n".join(lines) if tables else t("stats-none"), rows_of(buttons, 2))
