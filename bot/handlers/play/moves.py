"""Taps on a game's board."""

import html

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.delivery.leases import seconds_until_send
from bot.handlers.context import Toast, UpdateContext
from bot.views.boards.teaching import current_lesson
from bot.views.games import VIEWS
from bot.views.keyboards.buttons import BoardAction, TableAction
from bot.views.keyboards.callback_data import MoveButton, TableButton
from bot.views.protocol import Edit, Habit, Intent, Play, Roll
from bot.views.translator import MAX_TOAST, clip, length, plain
from core.games.protocol import Refused
from core.table import news, play, seats
from core.table.managing import free_seats
from core.table.model import AnyTable, Refusal, Status
from core.table.screens import drafted_in

router = Router(name=__name__)

# A board that is held back for longer than this would seem to be stuck.
NOTICEABLE_SECONDS = 2


@router.callback_query(MoveButton.filter(F.action.not_in(set(BoardAction))))
async def move(_: CallbackQuery, callback_data: MoveButton, context: UpdateContext) -> Toast:
    """Does what the game's view says that the button means."""
    table, user = context.table, context.user
    if user not in table.users and free_seats(table):
        raise Refused(Refusal.SEAT_TO_TAKE)
    if table.status is Status.PLAYING and table.seats[table.seat_of(user)].away:
        await context.commit(lambda table: seats.come_back(table, user, context.now))
        return Toast(context.t("toast-returned"))
    seat = play.require_prompt(table, user, callback_data.prompt)
    try:
        intent = VIEWS[table.game].press(context.view, callback_data.action, callback_data.arg)
    except Refused as refused:
        # Why the button is closed to the mover is nothing to the others.
        raise refused if seat == table.actor else Refused(Refusal.NOT_YOUR_TURN) from None
    return await _carry_out(context, callback_data.prompt, intent)


@router.callback_query(MoveButton.filter(F.action == BoardAction.HINT))
async def hint(_: CallbackQuery, callback_data: MoveButton, context: UpdateContext) -> Toast:
    """Asks the coach, who answers from the worker."""

    def change(table: AnyTable) -> AnyTable:
        seat = play.require_prompt(table, context.user, callback_data.prompt)
        return drafted_in(play.ask_hint(table, seat, context.now), context.place.chat)

    await context.commit(change, redraw=context.table.hint is not None)
    table = context.table
    unrated = table.assisted or table.seats[table.seat_of(context.user)].assisted
    return Toast(context.t("toast-hint-free" if unrated else "toast-hint"))


@router.callback_query(MoveButton.filter(F.action == BoardAction.PLAY_HINT))
async def play_hint(_: CallbackQuery, callback_data: MoveButton, context: UpdateContext) -> Toast:
    """Makes the move that the coach has named."""
    play.require_prompt(context.table, context.user, callback_data.prompt)
    if context.table.hint is None:
        raise Refused(Refusal.BAD_BUTTON)
    return await _carry_out(context, callback_data.prompt, Play(context.table.hint.move))


@router.callback_query(MoveButton.filter(F.action == BoardAction.UNDO))
async def undo(_: CallbackQuery, callback_data: MoveButton, context: UpdateContext) -> None:
    """Takes the user's last move back."""

    def change(table: AnyTable) -> AnyTable:
        return play.undo(table, play.require_prompt(table, context.user, callback_data.prompt), context.now)

    await context.commit(change)


@router.callback_query(MoveButton.filter(F.action == BoardAction.GOT_IT))
async def dismiss_lesson(_: CallbackQuery, callback_data: MoveButton, context: UpdateContext) -> None:
    """Takes the lesson that the button names off the board."""
    play.require_prompt(context.table, context.user, callback_data.prompt)
    lesson = current_lesson(context.view)
    if lesson is None or lesson.name != callback_data.arg or context.table.is_one_lesson:
        raise Refused(Refusal.OLD_BUTTON)
    await context.commit(lambda table: play.note_lesson(table, lesson.name))


@router.callback_query(TableButton.filter(F.action == TableAction.MANUAL))
async def stop_automation(_: CallbackQuery, context: UpdateContext) -> Toast:
    """Has the user roll and choose their dice for themselves again."""
    await context.commit(lambda table: play.stop_automation(table, context.user))
    return Toast(context.t("toast-manual"))


async def _carry_out(context: UpdateContext, prompt: int, intent: Intent) -> Toast:
    """Commits an intent, if the table is still at the prompt and the draft that it was read from."""
    before, lesson = context.table, current_lesson(context.view)
    learned = (
        lesson.name if lesson and VIEWS[before.game].acts_on(context.view, lesson.name, intent) else None
    )

    def change(table: AnyTable) -> AnyTable:
        seat = play.require_prompt(table, context.user, prompt)
        if table.draft != before.draft:
            raise Refused(Refusal.OLD_BUTTON)
        match intent:
            case Play(move):
                table = play.play(table, seat, move, context.now, context.dice)
            case Roll(from_now_on):
                table = play.roll(table, seat, context.now, context.dice, from_now_on)
            case Edit(new_draft):
                table = drafted_in(play.set_draft(table, seat, new_draft, context.now), context.place.chat)
            case Habit(move):
                table = play.set_habit(table, seat, move, context.now, context.dice)
        # After the move, so that Undo brings the lesson back with the position.
        return play.note_lesson(table, learned) if learned else table

    await context.commit(change)
    return await _outcome(context, before, intent)


async def _outcome(context: UpdateContext, before: AnyTable, intent: Intent) -> Toast:
    """Tells what the tap has done, and that the board must wait if it must."""
    t, notes = context.t, []
    if isinstance(intent, Edit | Habit) and intent.toast:
        notes.append(clip(plain(intent.toast), MAX_TOAST * 2 // 3))
    elif intent == Roll(from_now_on=True):
        notes.append(t("toast-auto-roll"))
    if context.store.pacing and not context.private:
        seconds = await seconds_until_send(context.store, context.place)
        notes += [t("toast-board-waits", seconds=round(seconds))] * (seconds > NOTICEABLE_SECONDS)
    told = plain(VIEWS[before.game].toast(context.view, news.added(before, context.table)))
    room = MAX_TOAST - sum(length(plain(note)) + 1 for note in notes)
    return Toast(html.escape("\n".join(filter(None, [clip(told, room), *map(plain, notes)]))))
