"""The foot of a board whose game has ended, and its buttons."""

from collections.abc import Sequence
from typing import Any

from bot.views.boards.characters import robot, style
from bot.views.boards.teaching import current_goal, goal_line, lesson_buttons
from bot.views.games import VIEWS, options_for, title
from bot.views.keyboards.buttons import Keyboard, TableAction
from bot.views.table_view import TableView
from core.table.ladder import level_at, rung_of, top_rung
from core.table.model import Level, Status
from core.table.results import final_places, forfeits, series_games, series_wins, winners

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def result(view: TableView[Any]) -> str:
    table, t = view.table, view.t
    if table.stopped_by_operator:
        return t("hosting-stopped")
    goal = current_goal(view)
    if goal and table.status is not Status.FINISHED:
        return goal_line(view, goal) if goal.done else t("board-lesson-left")
    if table.by_agreement and table.status is Status.STOPPED:
        return "\n".join([t("board-agreed-unrated"), *series(view)])
    if table.status is not Status.FINISHED:
        lines = [t("board-stopped" if table.status is Status.STOPPED else "board-expired")]
        if losers := forfeits(table):
            lines.append(t("board-forfeit", who=view.all_of(losers)))
        return "\n".join([*lines, *series(view)])
    best = winners(table)
    key = "board-you-win" if best == [view.own_seat] else "board-winner"
    lines = [t(key, who=view.all_of(best), n=len(best)), *standings(view, final_places(table))]
    lines += [t("board-agreed")] * table.by_agreement + series(view)
    if unrated := [index for index, seat in enumerate(table.seats) if seat.unrated and seat.user]:
        lines.append(f"<i>{t('board-not-rated', who=view.all_of(unrated))}</i>")
    if goal:
        lines.append(goal_line(view, goal) if goal.done else t("board-goal-missed"))
    elif table.assisted:
        lines.append(t("board-guide-done") if table.guided else f"<i>{t('board-unrated')}</i>")
    elif helped := [index for index, seat in enumerate(table.seats) if seat.assisted]:
        lines.append(f"<i>{t('board-helped', who=view.all_of(helped))}</i>")
    return "\n".join(lines)


def series(view: TableView[Any]) -> list[str]:
    """The running score, once a rematch has made a series."""
    table, wins = view.table, series_wins(view.table)
    if not table.earlier_games:
        return []
    order = sorted(range(len(wins)), key=lambda seat: -wins[seat])
    scores = [(view.name(seat), wins[seat]) for seat in order]
    if gone := table.earlier_wins - sum(seat.wins for seat in table.seats):
        scores.append((view.t("series-gone"), gone))
    score = " · ".join(f"{name}\u00a0<b>{won}</b>" for name, won in scores)
    return [view.t("board-series", n=series_games(table), score=score)]


def standings(view: TableView[Any], places: Sequence[int]) -> list[str]:
    """A line for each seat, best first, with its score."""
    table, game_view, lines = view.table, VIEWS[view.table.game], []
    for place, seat in sorted((place, seat) for seat, place in enumerate(places)):
        absent = f" ({view.t('board-absent')})" if table.seats[seat].away else ""
        who = view.who(seat) + f" ({view.t('lobby-you')})" * (seat == view.own_seat)
        lines.append(f"{_MEDALS.get(place, f'{place}.')} {who} — {game_view.score(view, seat)}{absent}")
    return lines


def _other_level(view: TableView[Any]) -> Level | None:
    """The rung above after a lone player's win, and the one below after a loss, if the ladder has it."""
    table, rung = view.table, top_rung(view.table)
    if not (rung and table.solo and table.status is Status.FINISHED) or table.guided:
        return None
    level = level_at(rung + (1 if table.seat_of(table.users[0]) in winners(table) else -1))
    return level if rung_of(level) != rung else None


def next_rung(view: TableView[Any]) -> list[str]:
    """Says whom a win has brought within reach."""
    level, t = _other_level(view), view.t
    if level is None or rung_of(level) < top_rung(view.table):
        return []
    return [t("board-next-level", who=robot(t, level), style=style(t, view.table.game, level))]


def result_keyboard(view: TableView[Any]) -> Keyboard:
    t, goal = view.t, current_goal(view)
    if goal and view.table.status is Status.STOPPED:  # the next lesson has taken its place
        return []
    rematch = [view.table_button(t("button-rematch"), TableAction.REMATCH, style="primary")]
    rows = [lesson_buttons(view, goal) if goal else rematch]
    if level := _other_level(view):
        is_up = rung_of(level) > top_rung(view.table)
        label = t(
            "button-next-level" if is_up else "button-easier-level", who=robot(t, level), n=rung_of(level)
        )
        other = [view.table_button(label, TableAction.REMATCH, level, "primary" if is_up else None)]
        rows = [other, [rematch[0]._replace(style=None)]] if is_up else [rematch, other]
    table = view.table
    if table.in_group and view.in_private:
        rows = []
    elif not (goal or table.solo):
        others = [game for game in VIEWS if game != table.game and options_for(game, len(table.seats))]
        rows += [
            [view.table_button(t("button-switch", game=title(t, game)), TableAction.SWITCH, game)]
            for game in others
        ]
    rows.append(
        [
            view.table_button(t("button-review"), TableAction.REVIEW),
            view.table_button(t("button-record"), TableAction.RECORD),
        ]
    )
    if table.status is Status.FINISHED and not goal:
        rows.append([view.table_button(t("button-card"), TableAction.CARD)])
    return rows
