"""Joining a lobby, setting it up and starting it."""

from core.games.protocol import Refused
from core.service.limits import require_room, require_seat_to_spare
from core.service.opening import new_secret, solo_seat
from core.service.request import Request
from core.table import invitations, lobby, managing, screens
from core.table.editions import chosen_edition, in_edition
from core.table.model import AnyTable, Joining, Level, Pace, Refusal


async def join(request: Request) -> None:
    person = await request.person()
    await require_seat_to_spare(request)
    await request.commit(lambda table: lobby.join(table, person, Joining.IN_GROUP, request.now))


async def join_by_link(request: Request, table_id: str, secret: str) -> None:
    """Seats whoever has the link. A player gets their board."""
    found = (await request.store.directory.by_id(request.address, table_id)).tables
    if not found:
        ended = await request.store.archive.find(request.address.bot, table_id)
        raise Refused(
            Refusal.GAME_OVER if ended and invitations.admits(ended.table, secret) else Refusal.NO_TABLE
        )
    ((table, snapshot),), person = found, await request.person()

    def change(latest: AnyTable) -> AnyTable:
        if request.user in latest.users:
            return screens.add_screen(latest, request.screen)
        return invitations.join(latest, secret, person, request.screen, request.now)

    change(table)  # what is wrong with the link comes before what is wrong with the guest's chat
    await require_room(request, besides=table.id)
    if request.user not in table.users:
        await require_seat_to_spare(request)
    request.turn_to(snapshot)
    await request.commit(change)


async def renew_link(request: Request) -> None:
    secret = new_secret()
    await request.commit(lambda table: invitations.renew_link(table, request.user, secret, request.now))


async def remove_player(request: Request, user: int) -> None:
    asker = await request.asker(managing.manages)
    await request.commit(lambda table: managing.remove(table, user, asker, request.now))


async def add_computer(request: Request, computers: int) -> None:
    await request.commit(lambda table: lobby.add_computer(table, request.user, computers, request.now))


async def remove_computer(request: Request, seat: int, computers: int) -> None:
    await request.commit(
        lambda table: lobby.remove_computer(table, request.user, seat, computers, request.now)
    )


async def set_level(request: Request, seat: int, level: Level) -> None:
    await request.commit(lambda table: lobby.set_level(table, request.user, seat, level, request.now))


async def claim_first(request: Request, claims: bool) -> None:
    await request.commit(lambda table: lobby.claim_first(table, request.user, claims, request.now))


async def set_hints(request: Request, hints: bool) -> None:
    await request.commit(lambda table: lobby.configure(table, request.user, request.now, hints=hints))


async def set_pace(request: Request, pace: Pace, next_page: str) -> None:
    def change(table: AnyTable) -> AnyTable:
        table = lobby.configure(table, request.user, request.now, pace=pace)
        return screens.open_page(table, request.address.chat, next_page)

    await request.commit(change)


async def set_edition(request: Request, name: str) -> None:
    service = request.service
    if name not in service.editions.get(request.table.game, ()):
        raise Refused(Refusal.OLD_BUTTON)

    def change(table: AnyTable) -> AnyTable:
        chosen = lobby.configure(table, request.user, request.now, edition=name)
        is_news = chosen_edition(table) != name or table.lobby.same_edition
        return in_edition(chosen, service.editions, service.dice) if is_news else table

    await request.commit(change)


async def set_option(request: Request, name: str, value: str) -> None:
    await request.commit(lambda table: lobby.set_option(table, request.user, name, value, request.now))


async def turn_page(request: Request, page: str) -> None:
    """For the lobby's players, and an admin who has come to remove one."""
    if request.user not in request.table.users:
        managing.require_manager(request.table, await request.asker(managing.manages))
    await request.commit(lambda table: screens.open_page(table, request.address.chat, page))


async def start(request: Request) -> None:
    seat = await solo_seat(request, request.table.game)
    await request.commit(
        lambda table: lobby.start(table, request.user, request.now, request.service.dice, seat)
    )
