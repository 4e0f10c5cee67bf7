"""The caption under a review's chart."""

from dataclasses import replace
from typing import Any

from bot.views.board import MAX_CAPTION
from bot.views.games import VIEWS, title
from bot.views.scene import Scene
from bot.views.words import length, plain
from core.ai.review import Review


def review_text(scene: Scene[Any], review: Review[Any, Any], seat: int | None) -> str:
    """Without a seat, only the chart's title."""
    t, view = scene.t, VIEWS[scene.table.game]
    text = t("review-title", game=title(t, scene.table.game))
    if seat is not None:
        text += "\n\n" + t("review-mistakes" if review.mistakes else "review-flawless", who=scene.who(seat))
    for mistake in review.mistakes:
        then = Scene(replace(scene.table, state=mistake.state), t)
        line = t(
            "review-mistake",
            cost=max(1, round(100 * mistake.cost)),
            when=view.progress(then),
            played=view.describe_move(then, mistake.played),
            better=view.describe_move(then, mistake.better),
            reason=t(mistake.reason.key, **mistake.reason.values),
        )
        if length(plain(f"{text}\n\n{line}")) <= MAX_CAPTION:
            text += f"\n\n{line}"
    return text
