"""Taking a turn: a move, a draft, a hint, an undo.

`prompt` is the one that the button was made for, and `tip` that of a lesson on which the tap acts.
"""

from collections.abc import Callable
from typing import Any

from core.games.protocol import Refused
from core.service.request import Request
from core.table import assistance, play
from core.table.model import AnyTable, Draft, Help, Refusal
from core.table.screens import drafted_in

SeatsChange = Callable[[AnyTable, int], AnyTable]


async def move(request: Request, prompt: int, chosen: Any, tip: str | None) -> None:
    await _act(
        request,
        prompt,
        tip,
        lambda table, seat: play.play(table, seat, chosen, request.now, request.service.dice),
    )


async def roll(request: Request, prompt: int, from_now_on: bool, tip: str | None) -> None:
    await _act(
        request,
        prompt,
        tip,
        lambda table, seat: play.roll(table, seat, request.now, request.service.dice, from_now_on),
    )


async def set_habit(request: Request, prompt: int, habit: Any, tip: str | None) -> None:
    await _act(
        request,
        prompt,
        tip,
        lambda table, seat: play.set_habit(table, seat, habit, request.now, request.service.dice),
    )


async def set_draft(request: Request, prompt: int, draft: Draft, tip: str | None) -> None:
    def change(table: AnyTable, seat: int) -> AnyTable:
        return drafted_in(play.set_draft(table, seat, draft, request.now), request.address.chat)

    await _act(request, prompt, tip, change)


async def _act(request: Request, prompt: int, tip: str | None, act: SeatsChange) -> None:
    """A button was read against the draft, so it holds only while that is the same."""
    draft = request.table.draft

    def change(table: AnyTable, seat: int) -> AnyTable:
        if table.draft != draft:
            raise Refused(Refusal.OLD_BUTTON)
        # The tip is noted after the move, so that Undo brings it back with the position.
        return play.note_tip(act(table, seat), tip) if tip else act(table, seat)

    await _at_prompt(request, prompt, change)


async def ask_hint(request: Request, prompt: int, confirmed: bool) -> None:
    """Asks the coach, who answers from the worker."""

    def change(table: AnyTable, seat: int) -> AnyTable:
        return drafted_in(assistance.ask_hint(table, seat, confirmed, request.now), request.address.chat)

    # The board need not say that the coach thinks: the hint follows at once.
    thinks = (
        change(request.table, play.require_prompt(request.table, request.user, prompt)).decision.help
        is Help.COACH_THINKS
    )
    await _at_prompt(request, prompt, change, redraw=not thinks)


async def undo(request: Request, prompt: int, confirmed: bool) -> None:
    await _at_prompt(
        request, prompt, lambda table, seat: assistance.undo(table, seat, confirmed, request.now)
    )


async def decline_help(request: Request, prompt: int) -> None:
    await _at_prompt(request, prompt, lambda table, seat: assistance.do_without(table, seat, request.now))


async def dismiss_tip(request: Request, prompt: int, tip: str) -> None:
    await _at_prompt(request, prompt, lambda table, _: play.note_tip(table, tip))


async def stop_automation(request: Request) -> None:
    await request.commit(lambda table: play.stop_automation(table, request.user))


async def _at_prompt(request: Request, prompt: int, change: SeatsChange, redraw: bool = True) -> None:
    await request.commit(
        lambda table: change(table, play.require_prompt(table, request.user, prompt)), redraw=redraw
    )
