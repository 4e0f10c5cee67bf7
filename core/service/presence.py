"""Coming and going in a game: leaving, returning, pausing, stand-ins and latecomers."""

from contextlib import suppress

from core.games.protocol import Refused
from core.service.limits import require_room, require_seat_to_spare
from core.service.request import Request
from core.service.screens import tables_in_chat
from core.service.tournaments import taking_part
from core.table import managing, seats
from core.table.model import AnyTable, Status
from core.table.screens import add_screen


async def leave(request: Request, below: bool) -> None:
    await request.commit(lambda table: seats.leave(table, request.user, request.now), below=below)


async def come_back(request: Request) -> None:
    await request.commit(lambda table: seats.come_back(table, request.user, request.now))


async def pause(request: Request) -> None:
    await request.commit(lambda table: seats.pause(table, request.user, request.now), below=True)


async def resume(request: Request, below: bool) -> None:
    def change(table: AnyTable) -> AnyTable:
        # Whoever takes their seat back needs a board, which somebody who was put out of a group cannot get.
        if table.seats[table.seat_of(request.user)].absence and not table.screen_in(request.address.chat):
            table = add_screen(table, request.screen)
        return seats.resume(table, request.user, request.now)

    if not (request.table.group or request.is_shown_here):
        await require_room(request)
    await request.commit(change, below=below)


async def could_stand_in(request: Request) -> list[int]:
    """Gives the seats in which the requester could have the computer stand in."""

    def open_to(table: AnyTable, asker: managing.Asker) -> list[int]:
        return managing.silent_seats(table, asker, request.now) if managing.manages(table, asker) else []

    request.table.require(Status.PLAYING)
    with suppress(Refused):  # nobody knows whether they are an admin
        return open_to(request.table, await request.asker(open_to))
    return []


async def stand_in(request: Request, user: int) -> None:
    asker = await request.asker(managing.manages)
    await request.commit(lambda table: managing.stand_in(table, user, asker, request.now), below=True)


async def take_over(request: Request, seat: int) -> None:
    person = await request.person()
    await require_seat_to_spare(request)
    await request.commit(lambda table: seats.take_over(table, seat, person, request.now), below=True)


async def leave_group(request: Request, user: int) -> None:
    """Takes a member who has gone out of the group's tables. The requester has put them out, or is they."""
    await request.store.daily.remove_member(request.address, user)
    await taking_part.leave_group(request.store, request.address, user)
    for each in await tables_in_chat(request):
        with suppress(Refused):
            await request.store.tables.commit(
                each.snapshot,
                lambda table: seats.leave_group(table, user, user != request.by.user, request.now),
            )


async def set_mentions(request: Request, quiet: bool) -> None:
    """Turns the requester's mentions on or off, at their open tables too."""
    store, user = request.store, request.user

    def change(table: AnyTable) -> AnyTable:
        is_news = table.live and table.seats[table.seat_of(user)].quiet != quiet
        return seats.update_seat(table, table.seat_of(user), quiet=quiet) if is_news else table

    await store.preferences.set_quiet(request.address.bot, user, quiet)
    for each in await store.directory.of_user(request.address, user):
        with suppress(Refused):
            await store.tables.commit(each.snapshot, change)
