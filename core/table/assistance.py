"""Hints and undo. Where either would cost a step up the ladder, the player is asked first."""

from dataclasses import replace
from typing import Any

from core.games.protocol import Refused
from core.table.clocks import await_actor, await_board
from core.table.model import AnyTable, Clock, Decision, Happening, Help, Hint, Note, Refusal, Remark
from core.table.seats import update_seat


def ask_hint(table: AnyTable, seat: int, confirmed: bool, now: float) -> AnyTable:
    if not table.allows_hints:
        raise Refused(Refusal.NO_HINTS)
    if table.awaits_roll:
        raise Refused(Refusal.BAD_BUTTON)
    if table.awaited != seat:
        raise Refused(Refusal.NOT_YOUR_TURN)
    if table.decision.hint:
        return table
    return _set_help(
        table, Help.COACH_THINKS if confirmed or _is_free(table, seat) else Help.CONFIRM_HINT, now
    )


def give_hint(table: AnyTable, hint: Hint[Any] | None) -> AnyTable:
    table = replace(table, decision=replace(table.decision, hint=hint, help=None))
    if hint is None or table.awaited is None:
        return table
    return await_board(update_seat(table, table.awaited, helped=True), table.touched)


def undo(table: AnyTable, seat: int, confirmed: bool, now: float) -> AnyTable:
    """Takes back the person's last move, with the computer's replies to it."""
    if table.undo is None:
        raise Refused(Refusal.NO_UNDO)
    if not (confirmed or _is_free(table, seat)):
        return _set_help(table, Help.CONFIRM_UNDO, now)
    turn = table.rules.turn(table.undo.state)
    table = replace(
        update_seat(table, seat, helped=True),
        state=table.undo.state,
        log=replace(table.log, length=table.undo.logged),
        lesson=table.undo.lesson,
        prompt=table.prompt + 1,
        news=(Note(turn, Remark(Happening.UNDID, seat)),),
        undo=None,
        decision=Decision(),
        clock=Clock(seat, seen=turn),
        moved=now,
        touched=now,
    )
    return await_actor(table, same_turn=True, new_turn=False)


def do_without(table: AnyTable, seat: int, now: float) -> AnyTable:
    if table.awaited != seat:
        raise Refused(Refusal.NOT_YOUR_TURN)
    return _set_help(table, None, now)


def _set_help(table: AnyTable, stage: Help | None, now: float) -> AnyTable:
    if stage is table.decision.help:
        return table
    return replace(table, decision=replace(table.decision, help=stage), touched=now)


def _is_free(table: AnyTable, seat: int) -> bool:
    return not table.policy.ladder or table.seats[seat].helped
