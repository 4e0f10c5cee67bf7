"""The live message of a table: lobby, game or result."""

from dataclasses import dataclass
from typing import Any

from bot.views.boards import assignment, exercise, match
from bot.views.boards.characters import introduction, last_word, remark
from bot.views.boards.lobby import lobby_keyboard, lobby_text
from bot.views.boards.result import next_rung, result, result_keyboard
from bot.views.boards.table_buttons import conceded_to, with_table_buttons
from bot.views.boards.teaching import current_goal, current_tip, goal_line, lesson_buttons, reason_text
from bot.views.boards.turn_log import is_mid_turn, turn_log
from bot.views.games import VIEWS
from bot.views.keyboards.buttons import BoardAction, Keyboard, TableAction
from bot.views.keyboards.layout import MOST_ROWS
from bot.views.table_view import TableView
from bot.views.times import local_time
from bot.views.translator import length, plain
from core.games.protocol import BANK
from core.table.clocks import is_slow
from core.table.model import Ending, Help, Pause, Status
from core.table.screens import screen_for

MAX_TEXT, MAX_CAPTION = 4096, 1024
_TALL_KEYBOARD = 4
# The characters of log that leave the picture in sight on a phone: about ten lines, and five.
_LOG, _LOG_OVER_TALL_KEYBOARD = 320, 150
_HELP_QUESTIONS: dict[Help | None, str] = {
    Help.CONFIRM_HINT: "board-confirm-hint",
    Help.CONFIRM_UNDO: "board-confirm-undo",
}


@dataclass(frozen=True)
class Board:
    text: str
    keyboard: Keyboard
    with_picture: bool = False


def board(view: TableView[Any], *, picture: bool, deadline: float | None = None) -> Board:
    """Falls back to text if what must be read does not fit under a picture."""
    table, t, game_view = view.table, view.t, VIEWS[view.table.game]
    if table.policy.strangers and table.state is None:
        page = match.lobby(view) if table.live else match.closed_lobby(view)
        return Board(page.text, page.keyboard)
    if table.status is Status.LOBBY:
        return Board(lobby_text(view), lobby_keyboard(view))
    if table.outcome and table.state is None:
        return Board(
            t("hosting-lobby-closed" if table.outcome.ending is Ending.BY_OPERATOR else "lobby-closed"), []
        )
    heading = f"{game_view.EMOJI} <b>{view.title}</b> · {game_view.progress(view)}"
    if view.reader is not None and table.group:
        heading += f" · {t('games-in-group')}"
    foot = (
        _prompt(view, deadline)
        if table.live
        else "\n".join(
            [result(view), *last_word(view), *next_rung(view), *match.talk(view), *assignment.points(view)]
        )
    )
    if picture and (shown := _compose(view, heading, foot, with_picture=True)):
        return shown
    heading = f"{heading}\n{game_view.position(view)}"
    return _compose(view, heading, foot) or _compose(view, "", foot) or Board("…", _keyboard(view))


def _compose(view: TableView[Any], heading: str, foot: str, with_picture: bool = False) -> Board | None:
    """Puts as much of the log as fits between heading and foot. Gives None if those two are too long."""
    room = (MAX_CAPTION if with_picture else MAX_TEXT) - length(plain(heading + foot)) - len("\n…\n\n")
    if room < 0:
        return None
    keyboard = _keyboard(view)
    # The log is shortened only where a button leads to all of it.
    shorten = bool(VIEWS[view.table.game].lookups(view))
    mid_turn, tall = shorten and is_mid_turn(view), shorten and len(keyboard) >= _TALL_KEYBOARD
    fold_over = (_LOG_OVER_TALL_KEYBOARD if tall else _LOG) if shorten else None
    lines, summed_up = turn_log(view, room, mid_turn, fold_over)
    if mid_turn or tall:  # a phone has no line to spare
        text = "\n".join([*[heading] * (not with_picture), *lines, foot])
    else:
        text = "\n".join([heading, *lines, "", foot] if lines else [heading.rstrip(), "", foot])
    return Board(text, _keyboard(view, summed_up) if summed_up else keyboard, with_picture)


def _prompt(view: TableView[Any], deadline: float | None) -> str:
    table, t, game_view = view.table, view.t, VIEWS[view.table.game]
    if table.exercise and table.exercise.answered:
        return exercise.verdict(view, table.exercise)
    if question := _HELP_QUESTIONS.get(table.decision.help) if table.running else None:
        return t(question)
    words = [] if is_mid_turn(view) else [*introduction(view), *remark(view)]
    lines = [
        *words,
        *match.introduction(view),
        *match.talk(view),
        *assignment.notes(view),
        *game_view.notes(view),
        *_absences(view),
    ]
    if table.exercise and not table.draft.page:
        lines.append(exercise.task(view, table.exercise))
    if table.pause is Pause.ASKED:
        lines.append(t("board-paused"))
    if (goal := current_goal(view)) and not table.draft.page and (goal.done or not table.log.length):
        lines.append(goal_line(view, goal))
    if (seat := table.awaited) is not None:
        if taught := current_tip(view):
            lines.append(t("board-step" if table.is_short_lesson else "board-lesson", lesson=taught.text))
        if hint := table.decision.hint:
            reason = reason_text(t, hint.reason)
            lines.append(t("board-hint", move=game_view.describe_move(view, hint.move), reason=reason))
            if hint.next_best is not None:
                lines[-1] += " " + t("board-next-best", move=game_view.describe_move(view, hint.next_best))
        lines += _call(view, seat)
        if deadline:
            lines[-1] += " " + _until(view, deadline)
    elif table.running and table.actor is not None:
        lines.append(
            t("board-bank") if table.actor == BANK else t("board-thinking", who=view.who(table.actor))
        )
    if view.own_seat is not None and view.is_watching:
        lines.append(t("board-you-are", who=view.who(view.own_seat)))
    return "\n".join(lines)


def _call(view: TableView[Any], seat: int) -> list[str]:
    """Says whose move it is, and to them what they are asked."""
    table, t, who = view.table, view.t, view.who(seat)
    cut_off = len(table.screens) > 1 and not screen_for(table, table.seats[seat])
    lines = [t("board-cut-off", who=who)] if cut_off else []
    if view.is_watching:
        return [*lines, t("board-waiting", who=who)]
    if view.calls and table.clock.last_call:
        lines.append(t("board-last-call", who=view.mention(seat)))
    elif view.calls and view.own_seat is None:
        lines.append(t("board-mention", who=view.mention(seat)))
    question = VIEWS[table.game].question(view)
    if view.own_seat is None:
        return [*lines, t("board-turn", who=who, question=question)]
    return [*lines, t("board-your-turn", mark=view.marks[seat], question=question)]


def _absences(view: TableView[Any]) -> list[str]:
    table, t = view.table, view.t
    if table.deserted:
        return [t("board-deserted-for-points" if table.is_for_points else "board-deserted")]
    away = [
        at
        for at, seat in enumerate(table.seats)
        if seat.absence and seat.user and not table.rules.is_out(table.state, at)
    ]
    lines = [t("board-away", who=view.all_of(away))] if away else []
    if may_return := [at for at in away if table.seats[at].forfeited and table.seats[at].may_return]:
        lines.append(t("board-absence-is-loss", who=view.all_of(may_return)))
    if (winner := conceded_to(view)) is not None:
        lines.append(t("board-conceded", who=view.who(winner)))
    return lines


def _until(view: TableView[Any], deadline: float) -> str:
    """The day stands apart from the time, since Russian would have to decline it."""
    if is_slow(view.table):
        return view.t("board-until-day", day=local_time(deadline, "w"), time=local_time(deadline, "t"))
    return view.t("board-until", time=local_time(deadline, "T"))


def _help_answers(view: TableView[Any]) -> Keyboard:
    is_hint = view.table.decision.help is Help.CONFIRM_HINT
    label, action = (
        ("button-take-hint", BoardAction.HINT) if is_hint else ("button-take-back", BoardAction.UNDO)
    )
    return [
        [
            view.move_button(view.t(label), action, 1),
            view.move_button(view.t("button-no-help"), BoardAction.NO_HELP, style="primary"),
        ]
    ]


def _keyboard(view: TableView[Any], summed_up: bool = False) -> Keyboard:
    table, game_view = view.table, VIEWS[view.table.game]
    if not table.live:
        return result_keyboard(view)
    if view.is_onlooker:
        stop = view.table_button(view.t("button-stop-watching"), TableAction.HIDE)
        return [*game_view.lookups(view), [stop]]
    if table.exercise and table.exercise.answered:
        return exercise.verdict_keyboard(view, table.exercise)
    if table.pause is Pause.ASKED:
        rows = [[view.table_button(view.t("button-resume"), TableAction.RESUME, style="primary")]]
    elif table.running and table.decision.help in _HELP_QUESTIONS:
        return _help_answers(view)
    elif table.deserted:
        rows = []
    else:
        rows = game_view.waiting_keyboard(view) if view.is_watching else game_view.keyboard(view)
    if table.exercise:  # a coloured button would read as the answer
        rows = [[button._replace(style=None) for button in row] for row in rows]
    lookups = [button for row in game_view.lookups(view) for button in row]
    if goal := current_goal(view):
        keyboard = with_table_buttons(view, rows, lookups[:1])
        has_room = len(keyboard) < MOST_ROWS and not table.draft.page
        return [*keyboard, lesson_buttons(view, goal.done)] if has_room else keyboard
    tip = current_tip(view)
    keyboard = with_table_buttons(view, rows, lookups, tip.name if tip else None, summed_up)
    return [*keyboard, *match.talk_buttons(view)][:MOST_ROWS] if table.policy.strangers else keyboard
