"""Calling a group's regulars to a lobby, and turning that off."""

from dataclasses import replace

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.handlers.context import Toast, UpdateContext
from bot.views.boards import invitation
from bot.views.keyboards.buttons import TableAction, require_ours
from bot.views.keyboards.callback_data import TableButton
from core.games.protocol import Refused
from core.table.clocks import DAY, HOUR
from core.table.model import AnyTable, Refusal, Status

router = Router(name=__name__)

LATELY, AGAIN_AFTER = 30 * DAY, HOUR
# Bots' authors report that a message notifies only its first four or five mentions.
MENTIONS_A_MESSAGE, MOST_CALLED = 4, 12


@router.callback_query(TableButton.filter(F.action == TableAction.CALL))
async def call(_: CallbackQuery, context: UpdateContext) -> Toast:
    """Mentions them: once for a lobby, and once an hour for a group, however many lobbies are opened."""
    table = context.table
    table.require(Status.LOBBY)
    table.seat_of(context.user)
    require_ours(not context.private)
    if not table.can_call:
        raise Refused(Refusal.CALLED)
    if not (people := list((await regulars(context, table)).items())):
        raise Refused(Refusal.NO_REGULARS)
    for start in range(0, len(people), MENTIONS_A_MESSAGE):
        page = invitation.call(context.view, context.user, people[start : start + MENTIONS_A_MESSAGE])
        if not await context.outbox.add_once(context.place, f"call:{start}", page, AGAIN_AFTER):
            raise Refused(Refusal.CALLED)
    await context.commit(lambda table: replace(table, can_call=False))
    return Toast(context.t("toast-called"))


async def regulars(context: UpdateContext, lobby: AnyTable) -> dict[int, str]:
    """Gives by user the names of those in the group's recent games who are not seated, and may be called."""
    store, bot, found = context.store, context.place.bot, dict[int, str]()
    for game in await store.archive.history_of_chat(context.place):
        for seat in game.seats if context.now - game.moved < LATELY else ():
            if seat.user is not None and seat.user not in lobby.users and not seat.invited:
                found.setdefault(seat.user, seat.name)
    willing = [
        user
        for user in found
        if not (await store.preferences.is_uncalled(bot, user) or await store.preferences.is_quiet(bot, user))
    ]
    return {user: found[user] for user in willing[:MOST_CALLED]}
