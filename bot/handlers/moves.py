"""Taps on a game's board."""

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.handlers.context import Toast, UpdateContext
from bot.views.buttons import BoardAction
from bot.views.callback_data import MoveButton
from bot.views.games import VIEWS
from bot.views.protocol import Edit, Habit, Intent, Play
from bot.views.teaching import current_lesson
from core.games.protocol import Refused
from core.table import play, seats
from core.table.model import AnyTable, Refusal, Status

router = Router(name=__name__)


@router.callback_query(MoveButton.filter(F.action.not_in(set(BoardAction))))
async def move(_: CallbackQuery, callback_data: MoveButton, context: UpdateContext) -> Toast | None:
    """Does what the game's view says that the button means."""
    table, user = context.table, context.user
    if table.status is Status.PLAYING and table.seats[table.seat_of(user)].away:
        await context.commit(lambda table: seats.come_back(table, user, context.now))
        return Toast(context.t("toast-returned"))
    seat = play.require_prompt(table, user, callback_data.prompt)
    try:
        intent = VIEWS[table.game].press(context.view, callback_data.action, callback_data.arg)
    except Refused as refused:
        # Why the button is closed to the mover is nothing to the others.
        raise refused if seat == table.actor else Refused(Refusal.NOT_YOUR_TURN) from None
    await _carry_out(context, callback_data.prompt, intent)
    return None if isinstance(intent, Play) else Toast(intent.toast)


@router.callback_query(MoveButton.filter(F.action == BoardAction.HINT))
async def hint(_: CallbackQuery, callback_data: MoveButton, context: UpdateContext) -> Toast:
    """Asks the coach, who answers from the worker."""

    def change(table: AnyTable) -> AnyTable:
        return play.ask_hint(
            table, play.require_prompt(table, context.user, callback_data.prompt), context.now
        )

    await context.commit(change, redraw=False)
    return Toast(context.t("toast-hint"))


@router.callback_query(MoveButton.filter(F.action == BoardAction.PLAY_HINT))
async def play_hint(_: CallbackQuery, callback_data: MoveButton, context: UpdateContext) -> None:
    """Makes the move that the coach has named."""
    play.require_prompt(context.table, context.user, callback_data.prompt)
    if context.table.hint is None:
        raise Refused(Refusal.BAD_BUTTON)
    await _carry_out(context, callback_data.prompt, Play(context.table.hint.move))


@router.callback_query(MoveButton.filter(F.action == BoardAction.UNDO))
async def undo(_: CallbackQuery, callback_data: MoveButton, context: UpdateContext) -> None:
    """Takes the user's last move back."""

    def change(table: AnyTable) -> AnyTable:
        return play.undo(table, play.require_prompt(table, context.user, callback_data.prompt), context.now)

    await context.commit(change)


async def _carry_out(context: UpdateContext, prompt: int, intent: Intent) -> None:
    """Commits an intent, if the table is still at the prompt and the draft that it was read from."""
    draft, lesson = context.table.draft, current_lesson(context.view)

    def change(table: AnyTable) -> AnyTable:
        seat = play.require_prompt(table, context.user, prompt)
        if table.draft != draft:
            raise Refused(Refusal.OLD_BUTTON)
        table = play.note_lesson(table, lesson.name) if lesson else table
        match intent:
            case Play(move):
                return play.play(table, seat, move, context.now, context.dice)
            case Edit(new_draft):
                return play.set_draft(table, seat, new_draft, context.now)
            case Habit(move):
                return play.set_habit(table, seat, move, context.now, context.dice)

    await context.commit(change)
