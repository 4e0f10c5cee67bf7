"""Moves at the table: a person's, the computer's and the bank's, and all that follows by itself."""

from dataclasses import replace
from math import inf
from random import Random
from typing import Any

from core.games.protocol import BANK, CHANCE, Refused, draw
from core.table import exercises
from core.table.clocks import await_actor, await_board
from core.table.contact import is_out_of_reach
from core.table.model import (
    Absence,
    AnyTable,
    Checkpoint,
    Decision,
    Draft,
    Ending,
    Entry,
    Happening,
    Log,
    Note,
    Pause,
    Refusal,
    Source,
    Status,
)
from core.table.news import worth_telling
from core.table.outcome import close
from core.table.seats import close_if_alone, no_show, remark, step_away, update_seat

MISSES_ALLOWED = 3


def require_prompt(table: AnyTable, user: int, prompt: int) -> int:
    """The user's seat, if the game is on and their button is still the current one."""
    table.require(Status.PLAYING)
    seat = table.seat_of(user)
    if prompt != table.prompt or (table.exercise and table.exercise.answered):
        raise Refused(Refusal.OLD_BUTTON)
    if table.pause is Pause.ASKED:
        raise Refused(Refusal.PAUSED)
    if not table.seats[seat].present:
        raise Refused(Refusal.NOT_YOUR_TURN)
    return seat


def play(table: AnyTable, seat: int, move: Any, now: float, rng: Random) -> AnyTable:
    """A person's move."""
    if table.rules.mover(table.state, move) != seat:
        raise Refused(Refusal.NOT_YOUR_TURN)
    return exercises.answer(table, move, now) if table.exercise else _by_hand(table, seat, move, now, rng)


def roll(table: AnyTable, seat: int, now: float, rng: Random, from_now_on: bool = False) -> AnyTable:
    """A person's throw of the dice. With `from_now_on`, their later ones are made for them."""
    if table.actor != seat:
        raise Refused(Refusal.NOT_YOUR_TURN)
    if not table.awaits_roll:
        raise Refused(Refusal.BAD_BUTTON)
    if from_now_on:
        table = update_seat(table, seat, auto_roll=True)
    return _by_hand(table, seat, _draw(table, table.state, rng), now, rng)


def _draw(table: AnyTable, state: Any, rng: Random) -> Any:
    return table.fixed.draw(table.rules, state) if table.fixed else draw(table.rules, state, rng)


def _by_hand(table: AnyTable, seat: int, move: Any, now: float, rng: Random) -> AnyTable:
    turn, policy = table.rules.turn(table.state), table.policy
    is_first = table.seats[seat].last_turn is None
    undoable = table.rules.undoable and policy.alone and policy.hints
    table = replace(
        update_seat(table, seat, misses=0, proposals=0, pauses=0, last_turn=turn),
        undo=Checkpoint(table.state, table.log.length, table.lesson) if undoable else None,
        touched=now,
        clock=table.clock if table.clock.seen == turn else replace(table.clock, seen=turn),
    )
    table = advance(table, move, Source.TAP, now, rng)
    return close_if_alone(table, now) if is_first and not policy.waits_for_all else table


def set_draft(table: AnyTable, seat: int, draft: Draft, now: float) -> AnyTable:
    if table.actor != seat:
        raise Refused(Refusal.NOT_YOUR_TURN)
    if draft == table.draft:
        return table
    return await_board(replace(table, decision=replace(table.decision, draft=draft), touched=now), now)


def note_tip(table: AnyTable, tip: str) -> AnyTable:
    """Marks a tip of a lesson as taught."""
    assert table.lesson
    return replace(table, lesson=replace(table.lesson, taught=(*table.lesson.taught, tip)))


def set_habit(table: AnyTable, seat: int, habit: Any, now: float, rng: Random) -> AnyTable:
    """Sets a seat's habit, or at any moment ends it. One that fits the open prompt answers it at once."""
    if habit is not None and table.actor != seat:
        raise Refused(Refusal.NOT_YOUR_TURN)
    table = replace(update_seat(table, seat, habit=habit), touched=now)
    if habit in table.rules.moves(table.state):
        return play(table, seat, habit, now, rng)
    return table


def stop_automation(table: AnyTable, user: int) -> AnyTable:
    """Has the user roll and choose for themselves again, whoever's turn it is."""
    table.require(Status.PLAYING)
    seat = table.seat_of(user)
    if not table.seats[seat].automated:
        raise Refused(Refusal.NOT_AUTOMATED)
    return update_seat(table, seat, habit=None, auto_roll=False)


def time_out(table: AnyTable, now: float, rng: Random) -> AnyTable:
    """Safe moves to the end of the turn: a silent player costs one wait, not one for each choice."""
    game, seat = table.rules, table.awaited
    assert seat is not None
    if not table.policy.waits_for_all and table.seats[seat].last_turn is None:
        return no_show(table, seat, now)
    had_full_time, turn = table.clock.timed == seat, game.turn(table.state)
    table = remark(table, Happening.TIMED_OUT, seat)
    if had_full_time:
        table = update_seat(table, seat, misses=table.seats[seat].misses + 1)
    while table.status is Status.PLAYING and game.turn(table.state) == turn:
        move = _draw(table, table.state, rng) if table.awaits_roll else game.default(table.state)
        table = advance(table, move, Source.TIMEOUT, now, rng)
    if table.status is Status.PLAYING and table.seats[seat].misses >= MISSES_ALLOWED:
        table = step_away(table, seat, Absence.TIMED_OUT, now)
    return table


def call_time(table: AnyTable, now: float) -> AnyTable:
    """Makes this round of a tournament's game its last. One that nobody is playing ends at once."""
    table.require(Status.PLAYING)
    assert table.assignment
    if not table.running or is_out_of_reach(table):
        return close(table, Ending.STOPPED if table.deserted else Ending.OUT_OF_TIME, now)
    if table.assignment.last_round:
        return table
    return replace(table, assignment=replace(table.assignment, last_round=table.rules.round(table.state)))


def release(table: AnyTable) -> AnyTable:
    """Lets the game of a cancelled tournament go on as an ordinary one."""
    table.require(Status.PLAYING)
    assert table.assignment
    return replace(table, assignment=replace(table.assignment, is_cancelled=True, last_round=None))


def advance(table: AnyTable, move: Any | None, by: Source, now: float, rng: Random) -> AnyTable:
    """Makes a move, then whatever needs no decision, and opens the next prompt."""
    game, state = table.rules, table.state
    turn = game.turn(state)
    news, entries = list(table.news), []
    if move is None:
        move, by = _without_asking(table, state, rng), Source.AUTO
    while move is not None:
        before, during = state, game.turn(state)
        state, events = game.apply(state, move)
        if table.fixed:
            table = replace(table, fixed=table.fixed.after(game, before, state))
        news += [Note(during, event) for event in events]
        entries.append(Entry(table.prompt, by, move))
        move, by = _without_asking(table, state, rng), Source.AUTO
    log = table.log
    after = replace(
        table,
        state=state,
        prompt=table.prompt + 1,
        log=Log(log.length + len(entries), log.opening, (*log.unsaved, *entries)),
        news=worth_telling(table, state, news),
        moved=now,
        decision=Decision(),
    )
    if game.actor(state) is None:
        return close(after, Ending.PLAYED_OUT, now)
    if table.assignment and game.round(state) > (table.assignment.last_round or inf):
        return close(after, Ending.OUT_OF_TIME, now)
    same_turn = game.turn(state) == turn
    return await_actor(after, same_turn, not same_turn or game.actor(state) != table.actor or not log.length)


def _without_asking(table: AnyTable, state: Any, rng: Random) -> Any | None:
    game = table.rules
    actor = game.actor(state)
    if actor is None or actor == BANK:
        return None
    if actor == CHANCE:
        roller = game.roller(state)
        by_hand = roller is not None and table.seats[roller].present and not table.seats[roller].auto_roll
        return None if by_hand else _draw(table, state, rng)
    seat = table.seats[actor]
    if seat.habit is not None and seat.present and seat.habit in game.moves(state):
        return seat.habit
    return game.forced(state)
