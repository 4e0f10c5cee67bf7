"""What has happened lately, in lines."""

from itertools import compress, groupby
from typing import Any, NamedTuple

from bot.views.games import VIEWS
from bot.views.table_view import TableView
from bot.views.translator import length, plain
from core.table.model import Happening, Remark

# In characters: about seven lines on a phone.
_LONGEST_TURN = 200


class TurnLog(NamedTuple):
    lines: list[str]
    summed_up: bool


def is_mid_turn(view: TableView[Any]) -> bool:
    """Whether the awaited player has tapped in this turn, and so has seen a board with the earlier ones."""
    table = view.table
    if table.awaited is None or view.is_watching:
        return False
    return bool(table.draft.page) or table.seats[table.awaited].last_turn == table.rules.turn(table.state)


def turn_log(
    view: TableView[Any], room: int, this_turn_only: bool = False, fold_over: int | None = None
) -> TurnLog:
    """Tells the latest turns in so many characters. Older ones, for which there is no room, are summed up.

    A log of more characters than `fold_over` shows sums. Its sentences open at a tap.
    """
    table = view.table
    news = [n for n in table.news if not this_turn_only or n.turn == table.rules.turn(table.state)]
    # Whoever has the dice thrown for them gets one board a turn, which must also tell what a rival did.
    mover = None if table.awaited is None or view.is_watching else table.seats[table.awaited]
    rolled_for = bool(fold_over and mover and mover.automated and not this_turn_only)
    if rolled_for and mover and mover.last_turn is not None:
        news = [note for note in news if note.turn > mover.last_turn]
    in_sight = 2 if rolled_for and len(table.seats) == 2 else 1
    turns = [[note.event for note in notes] for _, notes in groupby(news, lambda note: note.turn)]
    told = [lines_of_turn(view, events) for events in turns]
    if not table.live:
        in_sight = _closing_turns(view, [note.turn for note in news], told, room)
    turns, told = list(compress(turns, told)), list(filter(None, told))
    for skipped in range(len(turns) + 1):
        lines = [line for turn in told[skipped:] for line in turn]
        if fold_over and lines and (_length(lines) > fold_over or _length(told[-1]) > _LONGEST_TURN):
            lines = _folded(view, turns, skipped, in_sight)
        elif skipped:
            lines.insert(0, _sum_up(view, turns[:skipped]))
        if _length(lines) <= room:
            return TurnLog(lines, skipped > 0)
    return TurnLog([], bool(turns))


def _closing_turns(view: TableView[Any], numbers: list[int], told: list[list[str]], room: int) -> int:
    """How many turns a result leaves in sight: all from its readers' last move on, unless they are long."""
    seats = view.table.seats if view.own_seat is None else [view.table.seats[view.own_seat]]
    since = min(
        (seat.last_turn for seat in seats if seat.present and seat.last_turn is not None), default=None
    )
    if since is None:
        return 1
    closing = [
        lines for (turn, _), lines in zip(groupby(numbers), told, strict=True) if lines and turn >= since
    ]
    return len(closing) if closing and sum(map(_length, closing)) <= room // 2 else 1


def _folded(view: TableView[Any], turns: list[list[Any]], skipped: int, in_sight: int) -> list[str]:
    """Leaves in sight the table's remarks, such as a timeout, and the last turns or their outcomes."""
    game_view, earlier, shown = VIEWS[view.table.game], turns[:-in_sight], []
    quoted = [f"{_sum_up(view, earlier)} {view.t('log-unfold')}", *["…"] * bool(skipped)] if earlier else []
    quoted += [line for events in earlier[skipped:] for line in lines_of_turn(view, _of_game(events))]
    for events in map(_of_game, turns[-in_sight:]):
        lines = lines_of_turn(view, events)
        if _length(lines) > _LONGEST_TURN and (outcome := game_view.in_short(view, events)):
            quoted, lines = quoted + lines, [outcome]
        shown += lines
    remarks = [event for events in turns for event in events if isinstance(event, Remark)]
    if earlier:  # below the quotation, an undo would seem to take back the move that has replaced it
        remarks = [each for each in remarks if each.what is not Happening.UNDID]
    quotation = "<blockquote expandable>" + "\n".join(quoted) + "</blockquote>"
    return [*[quotation] * bool(quoted), *lines_of_turn(view, remarks), *shown]


def _length(lines: list[str]) -> int:
    return sum(length(plain(line)) + 1 for line in lines)


def _of_game(events: list[Any]) -> list[Any]:
    return [event for event in events if not isinstance(event, Remark)]


def _sum_up(view: TableView[Any], turns: list[list[Any]]) -> str:
    summary = VIEWS[view.table.game].sum_up(view, [event for turn in turns for event in _of_game(turn)])
    return f"{view.t('log-earlier', n=len(turns))} {summary}".rstrip()


def lines_of_turn(view: TableView[Any], events: list[Any]) -> list[str]:
    """A remark of the table stands where it happened, or before the turn if that is told in one line."""
    tell, lines = VIEWS[view.table.game].tell, []
    remarks = [event for event in events if isinstance(event, Remark)]
    if remarks and remarks != events and len(tell(view, _of_game(events))) == 1:
        events = remarks + _of_game(events)
    for of_table, run in groupby(events, lambda event: isinstance(event, Remark)):
        if of_table:
            pace = view.t(f"pace-{view.table.setup.pace}")
            lines += [view.t(f"remark-{each.what}", who=view.who(each.seat), pace=pace) for each in run]
        else:
            told = list(run)
            lines += tell(view.as_of(told[0]), told)
    return lines
