"""Where a table is shown: bringing its board, closing a screen, and chats that go out of reach."""

from collections.abc import Sequence
from contextlib import suppress

from core.games.protocol import Refused
from core.service.limits import require_room
from core.service.request import Request
from core.store.store import Store
from core.store.tables.directory import OpenTable
from core.table import clocks, contact, screens
from core.table.model import AnyTable, Refusal


async def bring_board(request: Request) -> None:
    """Sends this chat's board anew. If the awaited player asks, their clock waits for it."""

    def change(table: AnyTable) -> AnyTable:
        by_mover = table.awaited is not None and table.seats[table.awaited].user == request.by.user
        return screens.repost(
            clocks.await_board(table, request.now) if by_mover else table, request.address.chat
        )

    await request.commit(change)


async def show_here(request: Request) -> None:
    """Brings a table's board to this chat and topic. A lobby is everybody's to see, a game its players'."""
    table = request.table
    if table.state is not None:
        table.seat_of(request.user)
    if request.is_shown_here or not table.live:
        await bring_board(request)
        return
    if request.by.in_group and not table.screen_in(request.address.chat):
        raise Refused(Refusal.BAD_BUTTON)
    await require_room(request)
    await request.commit(
        lambda table: contact.regain_contact(
            screens.add_screen(table, request.screen), request.address.chat, request.now
        )
    )


async def show_by_id(request: Request, table_id: str) -> None:
    found = (await request.store.directory.by_id(request.address, table_id)).tables
    if not found or request.user not in found[0].table.users:
        raise Refused(Refusal.NOT_SEATED)
    request.turn_to(found[0].snapshot)
    await show_here(request)


async def hide(request: Request) -> None:
    await request.commit(lambda table: screens.close_screen(table, request.user))


async def set_for_chat(request: Request, name: str, value: str) -> None:
    """Sets the chat's language or style. While a group's game is on, that is for its players and admins."""
    if request.is_onlooker and not await request.by.is_admin_of(request.address.chat):
        raise Refused(Refusal.NOT_SEATED)
    await request.store.preferences.set_for_chat(request.address, name, value)
    request.here = await request.store.tables.load(request.address)


async def tables_in_chat(request: Request) -> list[OpenTable]:
    """Gives the tables of every topic. A commit on one that came with the request follows a chat's move."""
    shown = request.shown or []
    known = {each.table.id for each in shown}
    return shown + [
        each for each in await request.store.directory.in_chat(request.address) if each.table.id not in known
    ]


async def tables_to_list(request: Request) -> list[AnyTable]:
    """Gives a group's tables in this topic, and those whose own topic is closed or has been deleted."""
    return [
        table
        for table, snapshot in await tables_in_chat(request)
        if OpenTable(table, snapshot).is_shown_at(request.address) or (table.group and table.group.cut_off)
    ]


async def lose_contact(store: Store, tables: Sequence[OpenTable], chat: int) -> None:
    """Tells tables that a chat is out of reach. Their other screens say so."""
    for each in tables:
        with suppress(Refused):
            await store.tables.commit(
                each.snapshot, lambda table: contact.lose_contact(table, chat, store.now())
            )


async def regain_contact(request: Request, tables: Sequence[OpenTable]) -> None:
    """Tells tables that the requester's chat has been heard from."""
    for each in tables:
        with suppress(Refused):
            after = await request.store.tables.commit(
                each.snapshot, lambda table: contact.regain_contact(table, request.address.chat, request.now)
            )
            if each.snapshot is request.snapshot:
                request.snapshot = after
