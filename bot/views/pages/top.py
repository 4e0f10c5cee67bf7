"""A group's best players, this month and of all time, in words."""

from collections.abc import Mapping, Sequence

from bot.views.drawing.ratings import Top
from bot.views.games import title
from bot.views.table_view import as_text, told_apart
from bot.views.translator import Translator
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
            lines = [
                t(
                    "top-line",
                    place=place,
                    who=name,
                    points=str(each.points),
                    wins=each.wins,
                    games=each.games,
                )
                for place, (name, each) in enumerate(zip(_names(t, ranking), ranking, strict=True), 1)
            ]
            parts.append("\n".join([f"<b>{title(t, game)} · {when}</b>", *(lines or [t("pic-no-games")])]))
    return "\n\n".join(parts)


def _names(t: Translator, ranking: Sequence[Rating]) -> list[str]:
    return list(map(as_text, told_apart(rating.name or t("name-player") for rating in ranking)))
