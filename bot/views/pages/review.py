"""The captions under a review's chart and a result's card."""

from dataclasses import replace
from typing import Any

from bot.views import links
from bot.views.boards.board import MAX_CAPTION
from bot.views.boards.result import result
from bot.views.games import VIEWS, title
from bot.views.keyboards.buttons import Button, Keyboard, TableAction
from bot.views.table_view import TableView
from bot.views.translator import Translator, length, plain, signed
from core.ai.review import Review

EVEN = 10
"""Luck of up to so many points favours nobody."""
CLEAN = 85
"""With a lower accuracy something went wrong, even if no one move is sure to blame."""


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
    """Names the costliest moves as far as they fit. The better ones are for the player to find."""
    t, game_view = view.t, VIEWS[view.table.game]
    figures = [
        t("review-no-accuracy") if review.accuracy is None else t("review-accuracy", n=review.accuracy)
    ]
    if review.luck is not None:
        figures.append(_luck(t, review.luck, review.chances[0][seat], review.chances[-1][seat]))
    heading = t("review-title", game=title(t, view.table.game), who=view.who(seat))
    text = "\n\n".join(["\n".join([heading, *figures]), _verdict(t, review)])
    for number, mistake in enumerate(review.mistakes, 1):
        then = TableView(replace(view.table, state=mistake.state), t)
        line = t(
            "review-mistake",
            n=number,
            cost=max(1, round(100 * mistake.cost)),
            round=view.table.rules.round(mistake.state),
            who=view.name(seat),
            played=game_view.describe_move(then, mistake.played),
        )
        if length(plain(f"{text}\n{line}")) <= MAX_CAPTION:
            text += f"\n{line}"
    return text


def _verdict(t: Translator, review: Review[Any, Any]) -> str:
    if review.mistakes:
        return t("review-mistakes", n=len(review.mistakes))
    return t("review-flawless" if (review.accuracy or 0) >= CLEAN else "review-unsure")


def _luck(t: Translator, *shares: float) -> str:
    """Luck can exceed any chance, so it is shown in a sum that adds up."""
    dice, start, end = (round(100 * share) for share in shares)
    verdict = "review-lucky" if dice > EVEN else "review-unlucky" if dice < -EVEN else "review-no-luck"
    course = t("review-luck", start=start, end=end, dice=signed(dice), moves=signed(end - start - dice))
    return f"{t(verdict)} {course}"


def review_keyboard(view: TableView[Any], review: Review[Any, Any], group_bot: str) -> Keyboard:
    """In a group, whose bot is named, the button leads to the private chat."""
    label = view.t("button-study")
    if not review.mistakes:
        return []
    if group_bot:
        return [[Button(label, links.start_link(group_bot, links.STUDY + view.table.id), "primary")]]
    return [[view.table_button(label, TableAction.STUDY, style="primary")]]
