"""Which table a command means. In private, that can be any that /games lists."""

from collections.abc import Callable

from core.service.request import Request
from core.store.tables.directory import OpenTable
from core.table.model import AnyTable


async def within_reach(request: Request) -> list[OpenTable]:
    """Gives the requester's open tables: in a group those that are shown here, and in private all."""
    directory = request.store.directory
    if not request.by.in_group:
        return await directory.of_user(request.address, request.user)
    shown = (await directory.at(request.address)).shown if request.shown is None else request.shown
    return [each for each in shown if request.by.user in each.table.users]


async def turn_to_own(request: Request, suits: Callable[[AnyTable], object] = lambda _: True) -> None:
    """Turns to the table that suits the command: a game before a puzzle, one shown here, the latest."""

    def likelihood(each: OpenTable) -> tuple[bool, bool, bool, float]:
        played = each.table.seats[each.table.seat_of(request.user)].played
        return bool(suits(each.table)), not each.table.exercise, each.is_shown_at(request.address), played

    meant = max(await within_reach(request), key=likelihood, default=None)
    if meant and meant.snapshot.address != request.snapshot.address:
        request.turn_to(meant.snapshot)


async def other_tables(request: Request) -> list[AnyTable]:
    """Gives the others that the requester may have meant, the latest first."""
    others = [table for table, _ in await within_reach(request) if table.id != request.table.id]
    return sorted(others, key=lambda table: -table.touched)
