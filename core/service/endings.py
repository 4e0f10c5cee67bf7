"""Ending a game early: stopping, resigning, taking a conceded win, and proposals."""

from contextlib import suppress

from core.games.protocol import Refused
from core.service.request import Request
from core.service.service import Service
from core.store.keys import Address
from core.store.tables.overview import read_overview
from core.table import managing, proposals, seats
from core.table.managing import Asker
from core.table.model import AnyTable, Motion, Pace, Refusal


async def may_stop(request: Request) -> bool:
    if not request.table.live:
        raise Refused(Refusal.GAME_OVER)
    return managing.may_stop(request.table, await _stopper(request), request.now)


async def stop(request: Request, to_open_another: bool = False) -> None:
    """If the request goes on to open a table, that stores its receipt."""
    if to_open_another:
        request.require_may_open()
    asker = await _stopper(request)
    await request.commit(
        lambda table: managing.stop(table, asker, request.now), store_receipt=not to_open_another
    )


async def _stopper(request: Request) -> Asker:
    return await request.asker(lambda table, asker: managing.may_stop(table, asker, request.now))


async def resign(request: Request) -> None:
    await request.commit(lambda table: seats.resign(table, request.user, request.now), below=True)


async def take_win(request: Request) -> None:
    await request.commit(lambda table: seats.take_win(table, request.user, request.now), below=True)


async def propose(request: Request, motion: Motion, pace: Pace | None = None) -> None:
    await request.commit(lambda table: proposals.propose(table, request.user, motion, pace, request.now))


async def answer(request: Request, proposal: str, agrees: bool) -> None:
    await request.commit(lambda table: proposals.answer(table, request.user, proposal, agrees, request.now))


async def stop_by_operator(service: Service, table_id: str) -> tuple[Address | None, list[Address]]:
    """Stops a table of any bot. Gives its home, or else None and the tables that could not be read."""

    def change(table: AnyTable) -> AnyTable:
        if table.id != table_id:
            raise Refused(Refusal.NO_TABLE)
        return managing.stop_by_operator(table, service.now)

    tables = service.store.tables
    while (found := await read_overview(service.store.redis, table_id)).tables:
        with suppress(Refused):  # it has just ended, or moved
            return (await tables.commit(await tables.load(next(iter(found.tables))), change)).address, []
    return None, found.unreadable
