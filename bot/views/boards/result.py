"""The foot of a board whose game has ended, and its buttons. All of it is read from the outcome."""

from collections.abc import Sequence
from typing import Any

from bot.views.boards import assignment, match
from bot.views.boards.characters import robot, rung_name, style
from bot.views.boards.teaching import current_goal, goal_line, lesson_buttons
from bot.views.games import VIEWS, options_for, title
from bot.views.keyboards.buttons import Button, Keyboard, MenuAction, TableAction, menu_button
from bot.views.table_view import TableView, as_text, told_apart
from bot.views.translator import signed
from core.daily.challenges import score_at
from core.results.ladder import level_at, rung_beaten, rung_of, rungs, stage_at, top_rung
from core.results.ratings import Rating
from core.table.editions import can_be_repeated
from core.table.model import (
    AnyTable,
    Counts,
    Ending,
    Outcome,
    Placing,
    RatingChange,
    Rematch,
    Scope,
    Score,
    Status,
)
from core.table.series import scoreboard, series_after

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_UNRATED = (Counts.LATECOMER, Counts.NO_RIVAL, Counts.NO_MOVE)


def result(view: TableView[Any]) -> str:
    table, t, outcome, goal = view.table, view.t, _outcome(view), current_goal(view)
    if outcome.ending is Ending.BY_OPERATOR:
        return t("hosting-stopped")
    if outcome.ending is Ending.NO_SHOW:
        forfeited = [seat for seat, placing in enumerate(outcome.placings) if placing.forfeited]
        absent = min(forfeited, key=lambda seat: outcome.placings[seat].counts is not Counts.NO_MOVE)
        return (
            t("match-own-no-show") if absent == view.own_seat else t("ending-no_show", who=view.who(absent))
        )
    if table.exercise:
        return t("exercise-closed")
    if goal and not outcome.winners:
        return goal_line(view, goal) if goal.done else t("board-lesson-left")
    if not outcome.winners:
        losers = [t("board-forfeit", who=view.all_of(outcome.rated))] if outcome.rated else []
        return "\n".join([t(f"ending-{outcome.ending}"), *losers, *_rating_changes(view), *series(view)])
    if goal:
        notes = [goal_line(view, goal) if goal.done else t("board-goal-missed")]
    elif table.lesson:
        notes = [t("board-guide-done")]
    elif not table.policy.is_game:
        score = None if table.day is None else score_at(table)
        notes = [*([] if score is None else [t("daily-score", score=signed(score))]), t("board-practice")]
    else:
        notes = [*_rating_changes(view), *_why_unrated(view), *series(view)]
    return "\n".join([*placed(view), *notes])


def placed(view: TableView[Any]) -> list[str]:
    """Names the winners, and gives everybody's place."""
    outcome, t = _outcome(view), view.t
    key = "board-you-win" if outcome.winners == [view.own_seat] else "board-winner"
    how = (
        _finished_by_stand_in(view)
        if outcome.ending is Ending.PLAYED_OUT
        else [t(f"ending-{outcome.ending}")]
    )
    return [
        t(key, who=view.all_of(outcome.winners), n=len(outcome.winners)),
        *standings(view, outcome.placings),
        *how,
    ]


def _finished_by_stand_in(view: TableView[Any]) -> list[str]:
    """Explains why the seat with the best score has not won."""
    placings, by_score = _outcome(view).placings, view.table.rules.standings(view.state)
    best = [seat for seat, each in enumerate(placings) if each.forfeited and by_score[seat] == 1]
    return [view.t("board-stand-in-best", who=view.all_of(best))] if best else []


def _outcome(view: TableView[Any]) -> Outcome:
    assert view.table.outcome
    return view.table.outcome


def standings(view: TableView[Any], placings: Sequence[Placing]) -> list[str]:
    """A line for each seat, best first, with its score."""
    t, game, lines = view.t, view.table.game, []
    for place, seat in sorted((placing.place or 0, seat) for seat, placing in enumerate(placings)):
        placing, score = placings[seat], VIEWS[game].score(view, seat)
        if placing.forfeited or placing.tie_break:
            score += f" ({t('board-absent') if placing.forfeited else t(f'tie-{game}-{placing.tie_break}')})"
        who = view.who(seat) + f" ({t('lobby-you')})" * (seat == view.own_seat)
        medal = None if placing.forfeited else _MEDALS.get(place)
        lines.append(f"{medal or f'{place}.'} {who} — {score}")
    return lines


def _rating_changes(view: TableView[Any]) -> list[str]:
    """A line for each rating, but for one whose figures are those of the line above."""
    outcome, lines, above = _outcome(view), [], ""
    for scope in Scope:
        changes = sorted(
            (each for each in outcome.changes if each.scope is scope),
            key=lambda each: outcome.places[each.seat] or 0,
        )
        figures = " · ".join(_rating_change(view, each) for each in changes)
        if figures and figures != above:
            lines.append(view.t(f"board-rating-{scope}", figures=figures))
        above = figures
    is_new = any(each.scope is Scope.OVERALL and each.before == Rating().points for each in outcome.changes)
    return lines + [f"<i>{view.t('board-rating-new')}</i>"] * is_new


def _rating_change(view: TableView[Any], change: RatingChange) -> str:
    gain = f"{change.after - change.before:+}".replace("-", "−")
    return f"{view.name(change.seat)}\u00a0<b>{change.after}</b>\u00a0({gain})"


def _why_unrated(view: TableView[Any]) -> list[str]:
    table, t, placings = view.table, view.t, _outcome(view).placings
    if table.policy.ladder:
        is_unearned = any(table.seats[seat].helped for seat in table.winners) and top_rung(table)
        return [f"<i>{t('board-helped')}</i>"] if is_unearned else []
    if table.policy.alone:
        return []
    lines = [t("counts-friendly")] * any(placing.counts is Counts.FRIENDLY for placing in placings)
    for reason in _UNRATED:
        if seats := [seat for seat, placing in enumerate(placings) if placing.counts is reason]:
            lines.append(t(f"counts-{reason}", who=view.all_of(seats)))
    return [f"<i>{line}</i>" for line in lines]


def series(view: TableView[Any]) -> list[str]:
    """The running score, once a rematch has made a series."""
    if not view.table.series.games:
        return []
    scores = scoreboard(view.table)
    names = told_apart(_holder(view, score) for score in scores)
    figures = " · ".join(
        f"{as_text(name)}\u00a0<b>{score.wins}</b>" for name, score in zip(names, scores, strict=True)
    )
    return [view.t("board-series", n=series_after(view.table).games, score=figures)]


def _holder(view: TableView[Any], score: Score) -> str:
    if score.level:
        return view.t(f"robot-{score.level}" if rung_of(score.level) else "name-computer")
    return score.name or view.t("name-player" if score.user else "series-gone")


def _other_rung(table: AnyTable) -> int | None:
    """The rung above if it has been earned, and the one below after a loss, if the ladder has it."""
    if not ((rung := top_rung(table)) and table.policy.ladder and table.winners):
        return None
    has_lost = all(table.seats[seat].is_robot for seat in table.winners)
    other = rung + bool(rung_beaten(table)) - has_lost
    return other if other != rung and 1 <= other <= rungs(table.game) else None


def next_rung(view: TableView[Any]) -> list[str]:
    """Says what a win has brought within reach."""
    table, t = view.table, view.t
    if not (beaten := rung_beaten(table)):
        return []
    if beaten == rungs(table.game):
        return [t("board-ladder-done")]
    line = t("board-next-level", who=rung_name(t, table.game, beaten + 1))
    is_robot = stage_at(table.game, beaten + 1) is None
    return [f"{line} <i>{style(t, table.game, level_at(beaten + 1))}</i>" if is_robot else line]


def result_keyboard(view: TableView[Any]) -> Keyboard:
    table, t, button = view.table, view.t, view.table_button
    if table.lesson:
        goal = current_goal(view)
        is_left = goal and table.status is Status.STOPPED  # the next lesson has taken its place
        return [] if is_left else [lesson_buttons(view, goal is None or goal.done)]
    if table.day is not None and not table.policy.is_game:
        return [[menu_button(t("button-practise"), MenuAction.PRACTISE, f"{table.game}.{table.day}")]]
    if table.assignment:
        return [
            assignment.button(view),
            *[_review_and_record(view)] * (table.is_kept and not view.is_onlooker),
        ]
    if table.policy.strangers:
        return _after_a_match(view)
    if not table.is_kept:
        return (
            [] if table.policy.is_game else [[menu_button(t("button-puzzle"), MenuAction.PUZZLE, table.game)]]
        )
    rows = (
        [] if table.policy.rematch is Rematch.NONE or (table.group and view.in_private) else _rematches(view)
    )
    rows.append(_review_and_record(view))
    home = [menu_button(t("button-home"), MenuAction.HOME, "")] * view.in_private
    card = [button(t("button-card-short" if home else "button-card"), TableAction.CARD)] * bool(table.winners)
    return [*rows, card + home] if card or home else rows


def _review_and_record(view: TableView[Any]) -> list[Button]:
    t, button = view.t, view.table_button
    return [button(t("button-review"), TableAction.REVIEW), button(t("button-record"), TableAction.RECORD)]


def _after_a_match(view: TableView[Any]) -> Keyboard:
    table, t, button = view.table, view.t, view.table_button
    home = menu_button(t("button-home"), MenuAction.HOME)
    if not table.winners:
        return [[match.find_button(view)], [*match.block_button(view) * table.is_kept, home]]
    rematch = [button(t("button-rematch"), TableAction.REMATCH, style="primary")] * (len(table.users) > 1)
    return [
        *match.talk_buttons(view),
        [*rematch, match.find_button(view)],
        _review_and_record(view),
        [*match.block_button(view), home],
    ]


def _rematches(view: TableView[Any]) -> Keyboard:
    table, t, button = view.table, view.t, view.table_button
    rematch = button(t("button-rematch"), TableAction.REMATCH, style="primary")
    same = [[button(t(f"button-same-{table.game}"), TableAction.SAME)]] if can_be_repeated(table) else []
    if rung := _other_rung(table):
        other = _to_rung(view, rung)
        if rung > top_rung(table):
            return [[other._replace(style="primary")], [rematch._replace(style=None)], *same]
        return [[rematch], *same, [other]]
    others = (
        []
        if table.policy.alone
        else [game for game in VIEWS if game != table.game and options_for(game, len(table.seats))]
    )
    return [
        [rematch],
        *same,
        *([button(t("button-switch", game=title(t, game)), TableAction.SWITCH, game)] for game in others),
    ]


def _to_rung(view: TableView[Any], rung: int) -> Button:
    """From robot to robot the options stay as they were. A stage has its own."""
    table, t, here = view.table, view.t, top_rung(view.table)
    stage = stage_at(table.game, rung)
    what = t(f"stage-short-{stage.name}") if stage else robot(t, level_at(rung))
    label = t("button-next-level" if rung > here else "button-easier-level", who=what, n=rung)
    if stage or stage_at(table.game, here):
        return menu_button(label, MenuAction.RUNG, f"{table.game}.{rung}")
    return view.table_button(label, TableAction.REMATCH, level_at(rung))
