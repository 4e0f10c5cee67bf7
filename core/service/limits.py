"""How many tables a chat may show, and how many seats a person may hold."""

from dataclasses import dataclass

from core.service.request import Request
from core.store.keys import Address
from core.store.store import Store
from core.store.tables.listings import MOST_IN_A_GROUP, MOST_IN_PRIVATE
from core.table.lobby import is_full
from core.table.managing import Asker, may_stop
from core.table.model import AnyTable, Kind, Status

MOST_SEATS = 60
"""For one person, in all chats together."""


@dataclass
class ChatFull(Exception):
    most: int
    table: AnyTable
    """The one that is best stopped, finished or joined."""
    may_stop: bool


@dataclass
class TooManySeats(Exception):
    most: int
    table: AnyTable
    """The one that costs least to stop."""


def most_tables(in_group: bool) -> int:
    return MOST_IN_A_GROUP if in_group else MOST_IN_PRIVATE


async def require_room(request: Request, besides: str | None = None) -> None:
    """Raises ChatFull if the requester's chat is full without the table `besides`."""
    shown = (await request.store.directory.at(request.address)).counted
    shown = [each for each in shown if each.table.id != besides]
    if len(shown) < (most := most_tables(request.by.in_group)):
        return
    asker = Asker(request.by.user)

    def unfitness(table: AnyTable) -> tuple[object, ...]:
        """One that the user may stop is named first, then one of theirs, then one that they could join."""
        can_join = table.status is Status.LOBBY and not is_full(table)
        is_own = asker.user in table.users
        return not may_stop(table, asker, request.now), not is_own, not (is_own or can_join), *_cost(table)

    table = min((each.table for each in shown), key=unfitness)
    raise ChatFull(most, table, may_stop(table, asker, request.now))


async def require_seat_to_spare(request: Request) -> None:
    if request.by.user is not None and (
        tables := await at_seat_limit(request.store, request.address, request.user)
    ):
        raise TooManySeats(MOST_SEATS, min(tables, key=_cost))


async def at_seat_limit(store: Store, address: Address, user: int) -> list[AnyTable]:
    """Gives the user's tables if they can sit at no more, and otherwise none."""
    if await store.directory.count_of_user(address.bot, user) < MOST_SEATS:
        return []
    tables = [
        each.table for each in await store.directory.of_user(address, user) if each.table.policy.limited
    ]
    return tables if len(tables) >= MOST_SEATS else []


def _cost(table: AnyTable) -> tuple[bool, int, int, float]:
    """Orders tables by what stopping one would cost: a rating or score, others' game, the moves made."""
    return table.rated or table.kind is Kind.DAILY, len(table.users), table.log.length, table.touched
