"""Invitations: opening a link, and replacing one."""

from aiogram import F, Router
from aiogram.filters import CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Toast, UpdateContext
from bot.handlers.limits import require_room, require_seat_to_spare
from bot.handlers.tables.new_game import new_secret
from bot.views import links
from bot.views.keyboards.buttons import TableAction
from bot.views.keyboards.callback_data import TableButton
from bot.views.pages import menus
from core.games.protocol import Refused
from core.table import invitations
from core.table.model import AnyTable, Refusal
from core.table.screens import add_screen

router = Router(name=__name__)

_WHY_NOT = {
    Refusal.FULL: "invitation-full",
    Refusal.STARTED: "invitation-started",
    Refusal.GAME_OVER: "invitation-ended",
}


@router.message(CommandStart(ignore_case=True, magic=F.args.startswith(links.JOIN)), F.chat.type == "private")
async def open_invitation(_: Message, command: CommandObject, context: UpdateContext) -> None:
    """Seats whoever has the link, or says why not. A player gets their board."""
    try:
        await _take_seat(context, *links.read_token((command.args or "").removeprefix(links.JOIN)))
    except Refused as refused:
        why = next(
            (key for reason, key in _WHY_NOT.items() if reason is refused.reason), "invitation-unknown"
        )
        await context.reply("invitation", menus.no_seat(context.t, context.t(why)))


async def _take_seat(context: UpdateContext, table_id: str, secret: str) -> None:
    found = (await context.store.directory.by_id(context.place, table_id)).tables
    if not found:
        ended = await context.store.archive.find(context.place.bot, table_id)
        raise Refused(
            Refusal.GAME_OVER if ended and invitations.admits(ended.table, secret) else Refusal.NO_TABLE
        )
    ((table, snapshot),) = found
    person, screen = await context.person(), context.screen

    def change(latest: AnyTable) -> AnyTable:
        if context.user in latest.users:
            return add_screen(latest, screen)
        return invitations.join(latest, secret, person, screen, context.now)

    change(table)  # what is wrong with the link comes before what is wrong with the guest's chat
    if table.screen_of(context.user) is None:
        await require_room(context, context.place)
    if context.user not in table.users:
        await require_seat_to_spare(context)
    context.turn_to(snapshot)
    await context.commit(change)


@router.callback_query(TableButton.filter(F.action == TableAction.RENEW))
async def renew_link(_: CallbackQuery, context: UpdateContext) -> Toast:
    """Replaces the link, so that the old one admits nobody."""
    secret = new_secret()
    await context.commit(lambda table: invitations.renew_link(table, context.user, secret, context.now))
    return Toast(context.t("toast-renewed"))
