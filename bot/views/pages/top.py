"""A group's best players or the bot's, this month and of all time, in words."""

from collections.abc import Mapping, Sequence

from bot.views.drawing.ratings import Top
from bot.views.games import VIEWS, title
from bot.views.keyboards.buttons import MenuAction, menu_button, ticked
from bot.views.page import Page
from bot.views.table_view import as_text, told_apart
from bot.views.translator import Translator
from core.results.public_lists import MOST_WITH_ONE, Ranking
from core.results.ratings import Rating

BEST = 10


def introduction(t: Translator, top: Top, last_month: Mapping[str, Sequence[Rating]]) -> str:
    """Says what the figures are, and names the last month's winner in each game."""
    month, lines = t("month", n=(top.month - 2) % 12 + 1), [t("top-title")]
    for game, ranking in last_month.items():
        if best := [rating for rating in ranking if rating.points == ranking[0].points]:
            who = ", ".join(_names(t, best[:3]))
            lines.append(t("top-winner", month=month, game=title(t, game), who=who))
    return "\n".join(lines)


def rankings(t: Translator, top: Top) -> str:
    """Says all that the picture shows."""
    parts = []
    for game, both in top.rankings.items():
        for when, ranking in zip((t("month", n=top.month), t("pic-all-time")), both, strict=True):
            parts.append(
                "\n".join([f"<b>{title(t, game)} · {when}</b>", *(_lines(t, ranking) or [t("pic-no-games")])])
            )
    return "\n\n".join(parts)


def of_the_bot(t: Translator, game: str, month: int, lists: Sequence[Ranking], is_listed: bool) -> Page:
    """`lists` are the month's, and that of all time."""
    parts = [t("top-public", game=title(t, game))]
    for when, ranking in zip((t("month", n=month % 12 + 1), t("pic-all-time")), lists, strict=True):
        if lacking := ranking.own.opponents_lacking:
            own = t("top-lacking", n=lacking)
        else:
            key = "top-own-place" if is_listed else "top-would-be"
            own = t(key, place=str(ranking.place), points=str(ranking.own.rating.points))
        parts.append("\n".join([f"<b>{when}</b>", *(_lines(t, ranking.best) or [t("top-nobody")]), own]))
    parts.append(t("top-rules", most=MOST_WITH_ONE))
    tabs = [menu_button(ticked(title(t, each), each == game), MenuAction.TOP, each) for each in VIEWS]
    switch = t("button-unlist" if is_listed else "button-list-me")
    return Page(
        "\n\n".join(parts),
        [
            tabs,
            [menu_button(switch, MenuAction.LISTED, f"{int(not is_listed)}.{game}")],
            [menu_button(t("button-find"), MenuAction.FIND)],
        ],
    )


def _lines(t: Translator, ranking: Sequence[Rating]) -> list[str]:
    """Equal ratings share a place."""
    return [
        t(
            "top-line",
            place=1 + sum(other.points > each.points for other in ranking),
            who=name,
            points=str(each.points),
            wins=each.wins,
            games=each.games,
        )
        for name, each in zip(_names(t, ranking), ranking, strict=True)
    ]


def _names(t: Translator, ranking: Sequence[Rating]) -> list[str]:
    return list(map(as_text, told_apart(rating.name or t("name-player") for rating in ranking)))
