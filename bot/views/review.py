"""The caption under a review's chart."""

from dataclasses import replace
from typing import Any

from bot.views.board import MAX_CAPTION
from bot.views.games import VIEWS, title
from bot.views.table_view import TableView
from bot.views.teaching import reason_text
from bot.views.translator import length, plain
from core.ai.review import Review


def review_text(view: TableView[Any], review: Review[Any, Any], seat: int | None) -> str:
    """Gives the chart's title, and the seat's costliest moves as far as they fit."""
    t, game_view = view.t, VIEWS[view.table.game]
    text = t("review-title", game=title(t, view.table.game))
    if seat is not None:
        text += "\n\n" + t("review-mistakes" if review.mistakes else "review-flawless", who=view.who(seat))
    for mistake in review.mistakes:
        then = TableView(replace(view.table, state=mistake.state), t)
        line = t(
            "review-mistake",
            cost=max(1, round(100 * mistake.cost)),
            when=game_view.progress(then),
            played=game_view.describe_move(then, mistake.played),
            better=game_view.describe_move(then, mistake.better),
            reason=reason_text(t, mistake.reason),
        )
        if length(plain(f"{text}\n\n{line}")) <= MAX_CAPTION:
            text += f"\n\n{line}"
    return text
