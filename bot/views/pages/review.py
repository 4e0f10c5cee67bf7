"""The captions under a review's chart and a result's card."""

from dataclasses import replace
from typing import Any

from bot.views.boards.board import MAX_CAPTION
from bot.views.boards.result import result
from bot.views.boards.teaching import reason_text
from bot.views.games import VIEWS, title
from bot.views.table_view import TableView
from bot.views.translator import length, plain
from core.ai.review import Review


def result_caption(view: TableView[Any], review: Review[Any, Any]) -> str:
    """Gives the result, and what happened at the turning point as far as it fits."""
    table, t = view.table, view.t
    text = f"{VIEWS[table.game].EMOJI} <b>{title(t, table.game)}</b>\n{result(view)}"
    if (point := review.turning_point) is None:
        return text
    state, events = point.state, list[Any]()
    for move in point.moves:
        state, caused = table.rules.apply(state, move)
        events += caused
    winner = table.winners[0]
    before, after = (round(100 * review.chances[row][winner]) for row in (point.row, point.row + 1))
    heading = t(
        "card-turning-point", round=review.rounds[point.row], who=view.who(winner), before=before, after=after
    )
    told = VIEWS[table.game].tell(TableView(replace(table, state=state), t), events)
    wordings = ("\n".join([text, "", heading, *told]), f"{text}\n\n{heading}")
    return next((each for each in wordings if length(plain(each)) <= MAX_CAPTION), text)


def review_text(view: TableView[Any], review: Review[Any, Any], seat: int) -> str:
    """Gives the chart's title, and the seat's costliest moves as far as they fit."""
    t, game_view = view.t, VIEWS[view.table.game]
    text = t("review-title", game=title(t, view.table.game))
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
