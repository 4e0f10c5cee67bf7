"""Commands about an open table, and their buttons: /board, /pause, /resume and /leave."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.handlers.context import Toast, UpdateContext
from bot.handlers.play.finding import find_table
from bot.views.boards import match
from bot.views.games import title
from bot.views.keyboards.buttons import MenuAction, TableAction
from bot.views.keyboards.callback_data import MenuButton, TableButton
from bot.views.page import Page
from bot.views.pages import confirmations
from bot.views.pages.open_tables import named
from core.games.protocol import Refused
from core.service import finding, presence, screens
from core.service.request import Request
from core.table.model import Arrival, Refusal, Status

router = Router(name=__name__)


@router.message(Command("board", ignore_case=True))
@router.callback_query(MenuButton.filter(F.action == MenuAction.BOARD))
async def board(_: TelegramObject, context: UpdateContext, request: Request) -> None:
    """Sends the board anew."""
    if context.is_tap and request.user not in request.table.users:
        raise Refused(Refusal.NOT_SEATED)
    await find_table(context, lambda table: table.screen_in(request.address.chat))
    await (screens.bring_board(request) if request.is_shown_here else screens.show_here(request))


@router.message(Command("pause", ignore_case=True))
async def pause(_: Message, context: UpdateContext, request: Request) -> None:
    """Stops the game's clock and buttons."""
    await find_table(
        context, lambda table: table.running and not table.exercise and table.screen_in(request.address.chat)
    )
    await presence.pause(request)
    await _tell_if_unseen(context, "paused-elsewhere")


@router.message(Command("resume", ignore_case=True))
@router.callback_query(TableButton.filter(F.action == TableAction.RESUME))
async def resume(_: TelegramObject, context: UpdateContext, request: Request) -> None:
    """Ends a pause, and gives the user their seat back if they had left."""
    await find_table(
        context, lambda table: table.pause or table.seats[table.seat_of(request.user)].may_return
    )
    await presence.resume(request, below=not context.is_tap)
    await _tell_if_unseen(context, "resumed-elsewhere")


async def _tell_if_unseen(context: UpdateContext, key: str) -> None:
    if not context.request.is_shown_here:
        await context.reply(key, Page(context.t(key, table=named(context.view, context.request.user))))


@router.message(Command("leave", ignore_case=True))
@router.callback_query(TableButton.filter(F.action == TableAction.LEAVE))
async def leave(_: TelegramObject, context: UpdateContext, request: Request) -> Toast:
    """Takes the user out of the lobby, or hands their seat to the computer. In any doubt it asks which."""
    await find_table(context, lambda table: table.seats[table.seat_of(request.user)].present)
    if not context.is_tap and request.live_table and await _is_in_doubt(context):
        await context.reply(f"leave:{request.user}", await _question(context))
    elif farewell := await _leave(context):
        await context.reply("left", farewell)
    return Toast(context.t("toast-left"))


async def _is_in_doubt(context: UpdateContext) -> bool:
    request = context.request
    is_plain = request.is_shown_here and context.replied_table in (None, request.table.id)
    return not is_plain or len(request.shown or ()) > 1 or bool(await finding.other_tables(request))


async def _question(context: UpdateContext) -> Page:
    request = context.request
    request.table.seat_of(request.user)
    return confirmations.confirm_leave(context.view, request.user, await finding.other_tables(request))


@router.callback_query(TableButton.filter(F.action == TableAction.ASK_LEAVE))
async def ask_about_another(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Puts the question again, of the table that the user has picked."""
    context.require_asker(callback_data.arg)
    await context.replace_tapped(await _question(context))


@router.callback_query(TableButton.filter(F.action == TableAction.QUIT))
async def leave_confirmed(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Leaves the table that the question named."""
    context.require_asker(callback_data.arg)
    await context.replace_tapped(await _leave(context) or Page(context.t("toast-left")))


async def _leave(context: UpdateContext) -> Page | None:
    """Gives the words to say if this chat has lost the table's board by it."""
    request = context.request
    before, seat, t = context.view, request.table.seat_of(request.user), context.t
    await presence.leave(request, below=not context.is_tap)
    if (
        before.table.status is not Status.LOBBY
        or request.by.in_group
        or not before.table.screen_in(request.address.chat)
    ):
        return None
    if before.table.policy.strangers:  # the other's board tells them
        words = [t("match-left"), *[t("match-no-show")] * (not before.table.is_rematch)]
        return Page(" ".join(words), [[match.find_button(before)]])
    if before.table.seats[seat].arrival is not Arrival.ASKED:
        return Page(t("left-lobby", game=title(t, before.table.game)))
    for screen in request.table.screens:
        await context.tell(
            screen, f"declined:{seat}", lambda t: Page(t("rematch-declined", who=before.name(seat)))
        )
    return Page(t("rematch-you-declined"))


@router.callback_query(TableButton.filter(F.action == TableAction.RETURN))
async def come_back(_: CallbackQuery, context: UpdateContext, request: Request) -> Toast:
    """Takes the user's seat back from the computer."""
    await presence.come_back(request)
    return Toast(context.t("toast-returned"))
