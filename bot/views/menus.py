"""The pages that answer commands."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from bot.views.board import MAX_TEXT, result
from bot.views.buttons import menu_button, ticked
from bot.views.games import VIEWS, title
from bot.views.scene import Scene, as_text, told_apart
from bot.views.words import LANGUAGES, Words, length, plain
from core.store.letters import Button, Page
from core.table.clocks import MINUTE, SOLO_IN_A_GROUP_IDLE, is_solo_in_a_group
from core.table.model import AnySeat, AnyTable, Status
from core.table.results import Rating

COMMANDS = (
    *("solo", "new", "learn", "board", "rules", "pause", "resume", "leave", "stop"),
    *("stats", "top", "history", "export", "settings", "language", "forgetme", "help"),
)
PRIVATE_COMMANDS = tuple(command for command in COMMANDS if command != "top")
# The others work in a group too, but are for one person.
GROUP_COMMANDS = tuple(command for command in COMMANDS if command not in ("solo", "learn", "forgetme"))
TOP = 10
ANONYMOUS = 0
"""In a button, for whoever asked as an anonymous admin."""


def commands(t: Words, names: Sequence[str] = COMMANDS) -> dict[str, str]:
    return {command: t(f"command-{command}") for command in names}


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


def greeting(t: Words) -> Page:
    """For a group. Its buttons open a lobby."""
    return Page(t("start-group"), [_games(t, "new", "primary")])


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


def settings(t: Words, text_board: bool, reader: AnySeat | None) -> Page:
    """The choice of mentions is ticked for `reader`, unless nobody knows who asked."""
    quiet = reader and reader.quiet
    whose = f"\n{t('settings-whose', who=as_text(reader.name or t('name-player')))}" if reader else ""
    return Page(
        t("settings") + whose,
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
                menu_button(ticked(t("button-mentions-on"), quiet is False), "mentions", "on"),
                menu_button(ticked(t("button-mentions-off"), quiet is True), "mentions", "off"),
            ],
        ],
    )


def busy(scene: Scene[Any], then: str, losers: Sequence[int]) -> Page:
    """`then` is what to open in its place, and `losers` are the seats for which stopping would be a loss."""
    t, table = scene.t, scene.table
    lines = [t("busy", game=title(t, table.game))]
    if is_solo_in_a_group(table):
        lines.append(t("busy-solo", minutes=SOLO_IN_A_GROUP_IDLE // MINUTE))
    return Page(
        "\n".join([*lines, *_warning(scene, losers)]),
        [[menu_button(t("button-show-board"), "board")], [_stop(scene, t("button-replace"), then, losers)]],
    )


def confirm_stop(scene: Scene[Any], then: str, losers: Sequence[int], asker: int | None) -> Page:
    t = scene.t
    stop = _stop(scene, t("button-replace" if then else "button-stop"), then, losers)
    text = "\n".join([t("stop-confirm", game=title(t, scene.table.game)), *_warning(scene, losers)])
    return Page(text, [[stop], [_cancel(t, asker)]])


def confirm_forget(t: Words, user: int) -> Page:
    forget = menu_button(t("button-forget"), "forget", str(user), "danger")
    return Page(t("forget-confirm"), [[forget], [_cancel(t, user)]])


def _warning(scene: Scene[Any], losers: Sequence[int]) -> list[str]:
    return [scene.t("stop-is-loss", who=scene.all_of(losers))] if losers else []


def _stop(scene: Scene[Any], text: str, then: str, losers: Sequence[int]) -> Button:
    """The button names the seats that its page warned of, and may cost no other any rating."""
    if losers:
        return scene.table_key(text, "resign", f"{''.join(map(str, losers))}.{then}", "danger")
    return scene.table_key(text, "stop", then, "danger")


def _cancel(t: Words, asker: int | None) -> Button:
    return menu_button(t("button-cancel"), "cancel", str(asker or ANONYMOUS))


def stats(t: Words, name: str, overall: Mapping[str, Rating], in_group: Mapping[str, Rating]) -> Page:
    parts = [t("stats-title", who=as_text(name or t("name-player")))]
    for heading, ratings in ((t("stats-overall"), overall), (t("stats-in-group"), in_group)):
        if ratings:
            parts.append("\n".join([heading, *(_stats_line(t, *each) for each in ratings.items())]))
    return Page("\n\n".join(parts if overall else [*parts, t("stats-none")]), [])


def _stats_line(t: Words, game: str, rating: Rating) -> str:
    points = t("stats-rating", points=str(rating.points)) if rating.rated else t("stats-unrated")
    return t("stats-line", game=title(t, game), games=rating.games, wins=rating.wins, rating=points)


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
    return Page("\n\n".join([t("top-title"), *parts]) if parts else t("top-none"), [])


def history(t: Words, tables: Sequence[AnyTable]) -> Page:
    """As many of the games as one message holds."""
    text, keyboard = t("history-title"), []
    for number, table in enumerate(tables, 1):
        scene = Scene(table, t)
        date = datetime.fromtimestamp(table.moved, UTC).strftime("%d.%m.%Y")
        heading = t("history-line", number=number, date=date, game=title(t, table.game))
        longer = "\n".join([text, "", heading, *_outcome(scene)])
        if length(plain(longer)) > MAX_TEXT:
            break
        text = longer
        keyboard.append(
            [
                scene.table_key(f"{number}. {t('button-review')}", "review"),
                scene.table_key(f"{number}. {t('button-record')}", "record"),
            ]
        )
    return Page(text if tables else t("stats-none"), keyboard)


def _outcome(scene: Scene[Any]) -> list[str]:
    table = scene.table
    if table.status is Status.FINISHED:
        return [result(scene)]
    scores = [
        f"{scene.who(seat)} — {VIEWS[table.game].score(scene, seat)}" for seat in range(len(table.seats))
    ]
    return [result(scene), *scores]
