"""Taps on a game's board."""

import html

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.delivery.leases import seconds_until_send
from bot.handlers.context import Toast, UpdateContext
from bot.views.boards.teaching import current_tip
from bot.views.games import VIEWS
from bot.views.keyboards.buttons import BoardAction, TableAction
from bot.views.keyboards.callback_data import MoveButton, TableButton
from bot.views.keyboards.layout import fits_toast
from bot.views.protocol import Edit, Habit, Intent, Play, Roll
from bot.views.translator import plain
from core.games.protocol import Refused
from core.service import presence, turns
from core.service.request import Request
from core.table import news
from core.table.model import AnyTable, Help, Refusal, Status
from core.table.play import require_prompt
from core.table.seats import free_seats

router = Router(name=__name__)

# A board that is held back for longer than the first seems slow, and for longer than the second stuck.
NOTICEABLE_SECONDS, FROZEN_SECONDS = 2, 6


@router.callback_query(MoveButton.filter(F.action.not_in(set(BoardAction))))
async def move(
    _: CallbackQuery, callback_data: MoveButton, context: UpdateContext, request: Request
) -> Toast:
    """Does what the game's view says that the button means."""
    table, user = request.table, request.user
    if user not in table.users and free_seats(table):
        raise Refused(Refusal.SEAT_TO_TAKE)
    if table.status is Status.PLAYING and table.seats[table.seat_of(user)].absence:
        await presence.come_back(request)
        return Toast(context.t("toast-returned"))
    seat = require_prompt(table, user, callback_data.prompt)
    try:
        intent = VIEWS[table.game].press(context.view, callback_data.action, callback_data.arg)
    except Refused as refused:
        # Why the button is closed to the mover is nothing to the others.
        raise refused if seat == table.actor else Refused(Refusal.NOT_YOUR_TURN) from None
    return await _carry_out(context, callback_data.prompt, intent)


@router.callback_query(MoveButton.filter(F.action == BoardAction.HINT))
async def hint(
    _: CallbackQuery, callback_data: MoveButton, context: UpdateContext, request: Request
) -> Toast:
    """Asks the coach. The button of the question whether the player means it has an argument."""
    await turns.ask_hint(request, callback_data.prompt, confirmed=bool(callback_data.arg))
    return Toast(context.t("toast-hint") if request.table.decision.help is Help.COACH_THINKS else "")


@router.callback_query(MoveButton.filter(F.action == BoardAction.PLAY_HINT))
async def play_hint(
    _: CallbackQuery, callback_data: MoveButton, context: UpdateContext, request: Request
) -> Toast:
    """Makes the move that the coach has named."""
    require_prompt(request.table, request.user, callback_data.prompt)
    if request.table.decision.hint is None:
        raise Refused(Refusal.BAD_BUTTON)
    return await _carry_out(context, callback_data.prompt, Play(request.table.decision.hint.move))


@router.callback_query(MoveButton.filter(F.action == BoardAction.UNDO))
async def undo(_: CallbackQuery, callback_data: MoveButton, request: Request) -> None:
    """Takes the user's last move back, likewise."""
    await turns.undo(request, callback_data.prompt, confirmed=bool(callback_data.arg))


@router.callback_query(MoveButton.filter(F.action == BoardAction.NO_HELP))
async def decline_help(_: CallbackQuery, callback_data: MoveButton, request: Request) -> None:
    """Takes that question off the board."""
    await turns.decline_help(request, callback_data.prompt)


@router.callback_query(MoveButton.filter(F.action == BoardAction.GOT_IT))
async def dismiss_tip(
    _: CallbackQuery, callback_data: MoveButton, context: UpdateContext, request: Request
) -> None:
    """Takes the tip that the button names off the board."""
    require_prompt(request.table, request.user, callback_data.prompt)
    tip = current_tip(context.view)
    if tip is None or tip.name != callback_data.arg or request.table.is_short_lesson:
        raise Refused(Refusal.OLD_BUTTON)
    await turns.dismiss_tip(request, callback_data.prompt, tip.name)


@router.callback_query(TableButton.filter(F.action == TableAction.MANUAL))
async def stop_automation(_: CallbackQuery, context: UpdateContext, request: Request) -> Toast:
    """Has the user roll and choose their dice for themselves again."""
    await turns.stop_automation(request)
    return Toast(context.t("toast-manual"))


async def _carry_out(context: UpdateContext, prompt: int, intent: Intent) -> Toast:
    request, view = context.request, context.view
    tip = current_tip(view)
    taught = tip.name if tip and VIEWS[view.table.game].acts_on(view, tip.name, intent) else None
    match intent:
        case Play(chosen):
            await turns.move(request, prompt, chosen, taught)
        case Roll(from_now_on):
            await turns.roll(request, prompt, from_now_on, taught)
        case Edit(draft):
            await turns.set_draft(request, prompt, draft, taught)
        case Habit(habit):
            await turns.set_habit(request, prompt, habit, taught)
    return await _toast(context, view.table, intent)


async def _toast(context: UpdateContext, before: AnyTable, intent: Intent) -> Toast:
    """Tells what the tap has done, and that the board must wait if it must."""
    request, t, note = context.request, context.t, ""
    told = plain(VIEWS[before.game].toast(context.view, news.added(before, request.table)))
    if isinstance(intent, Edit | Habit):
        note = plain(intent.toast)
    elif intent == Roll(from_now_on=True):
        note = t("toast-auto-roll")
    parts = [part for part in (note, told) if part]
    is_paced = request.store.pacing and request.by.in_group
    seconds = round(await seconds_until_send(request.store, request.address)) if is_paced else 0
    if seconds > FROZEN_SECONDS:
        return Toast("\n".join([*parts, t("toast-board-frozen", seconds=seconds)]), alert=True)
    if seconds > NOTICEABLE_SECONDS:
        parts.insert(0, t("toast-board-waits", seconds=seconds))
    # The first part matters most, and the board will tell the rest.
    wordings = (" · ".join(parts), " · ".join(part.partition(". ")[0] for part in parts), "".join(parts[:1]))
    return Toast(html.escape(next(filter(fits_toast, wordings), wordings[-1])))
