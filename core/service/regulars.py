"""Those who have played in a group lately, and calling them to a lobby."""

from dataclasses import replace

from core.games.protocol import Refused
from core.service import bans
from core.service.request import Request
from core.table.clocks import DAY
from core.table.model import AnyTable, Refusal, Status

LATELY, MOST_CALLED = 30 * DAY, 12


async def regulars(request: Request, lobby: AnyTable) -> dict[int, str]:
    """Gives by user the names of those in the group's recent games who are not seated, and may be called."""
    store, found = request.store, dict[int, str]()
    for game in await store.history.of_chat(request.address):
        for seat in game.seats if request.now - game.moved < LATELY else ():
            if seat.user is not None and seat.user not in lobby.users and seat.last_turn is not None:
                found.setdefault(seat.user, seat.name)
    willing = [
        user
        for user in found
        if not bans.is_banned(request.service, user)
        and await store.preferences.takes_calls(request.address.bot, user)
    ]
    return {user: found[user] for user in willing[:MOST_CALLED]}


async def to_call(request: Request) -> dict[int, str]:
    """Gives the regulars, if the requester may call them to this lobby."""
    table = request.table
    table.require(Status.LOBBY)
    table.seat_of(request.user)
    if not (table.lobby.can_call and request.by.in_group):
        raise Refused(Refusal.CALLED)
    if not (people := await regulars(request, table)):
        raise Refused(Refusal.NO_REGULARS)
    return people


async def note_called(request: Request) -> None:
    await request.commit(lambda table: replace(table, lobby=replace(table.lobby, can_call=False)))
