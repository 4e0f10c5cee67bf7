"""The page of /start in private: what this is for a newcomer, and what there is to do today."""

from collections.abc import Mapping, Sequence

from bot.views.boards.characters import rung_name
from bot.views.games import VIEWS, title
from bot.views.keyboards.buttons import Button, MenuAction, TableAction, menu_button
from bot.views.keyboards.layout import clipped
from bot.views.page import Page
from bot.views.pages.menus import game_buttons
from bot.views.pages.open_tables import named, waits_for
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.daily.standings import Overview
from core.results.ratings import Rating
from core.table.model import AnyTable


def home(
    t: Translator,
    user: int,
    tables: Sequence[AnyTable],
    ratings: Mapping[str, Rating],
    daily: Overview,
    bot_name: str,
) -> Page:
    """Until somebody has finished a game, it introduces that game and offers its lesson."""
    waiting = [table for table in tables if waits_for(table, user)]
    parts = (
        [t("home-title"), _today(t, len(waiting), daily), _opponents(t, ratings)] if ratings else [t("start")]
    )
    learn = [
        menu_button(t("button-learn", game=game_view.EMOJI), MenuAction.LEARN, game)
        for game, game_view in VIEWS.items()
        if game not in ratings
    ]
    keyboard = [
        _waiting(t, user, waiting),
        game_buttons(t, MenuAction.SOLO, "primary"),
        learn,
        [
            menu_button(t("button-daily"), MenuAction.DAILY),
            menu_button(t("button-puzzle"), MenuAction.PUZZLE),
        ],
        [
            menu_button(t("button-friend"), MenuAction.FRIEND),
            menu_button(t("button-find"), MenuAction.FIND),
        ],
        [Button(t("button-add-to-group"), f"https://t.me/{bot_name}?startgroup=new")],
        _rules_and_settings(t),
    ]
    return Page("\n\n".join(parts), [row for row in keyboard if row])


def guests_home(t: Translator, user: int, tables: Sequence[AnyTable]) -> Page:
    """For a private bot's guest, who can only play where they are invited."""
    waiting = _waiting(t, user, [table for table in tables if waits_for(table, user)])
    games = waiting or [menu_button(t("button-own-games"), MenuAction.GAMES, "0")]
    return Page(t("hosting-guest", id=str(user)), [games, _rules_and_settings(t)])


def _rules_and_settings(t: Translator) -> list[Button]:
    return [
        menu_button(t("button-rules"), MenuAction.RULES),
        menu_button(t("button-settings"), MenuAction.SETTINGS),
    ]


def _today(t: Translator, waiting: int, daily: Overview) -> str:
    done = sum(not attempt.is_open for attempt in daily.attempts.values())
    challenge = t("home-daily", done=done, left=len(daily.options) - done)
    days = [t("daily-days", n=daily.days_in_a_row)] * bool(daily.days_in_a_row)
    return "\n".join([*[t("home-waiting", n=waiting)] * bool(waiting), " ".join([challenge, *days])])


def _opponents(t: Translator, ratings: Mapping[str, Rating]) -> str:
    lines = [t("home-opponents")]
    for game, game_view in VIEWS.items():
        rung = ratings.get(game, Rating()).progress.next_rung(game)
        lines.append(f"{game_view.EMOJI} <b>{title(t, game)}</b> — {rung_name(t, game, rung)}")
    return "\n".join(lines)


def _waiting(t: Translator, user: int, tables: Sequence[AnyTable]) -> list[Button]:
    if len(tables) != 1:
        return [menu_button(t("button-waiting", n=len(tables)), MenuAction.GAMES, "0", "success")] * bool(
            tables
        )
    view = TableView(tables[0], t, user)
    button = view.table_button(f"▶️ {named(view, user)}", TableAction.SHOW, style="success")
    return [button._replace(text=clipped(button.text, 1))]
