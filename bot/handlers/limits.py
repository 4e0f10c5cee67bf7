"""How many tables a chat and a person may have open, and finding a slot for one more."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from bot.delivery.places import most_tables
from bot.handlers.context import UpdateContext
from bot.views.games import title
from bot.views.page import Page
from bot.views.pages import confirmations
from bot.views.table_view import TableView
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.tables.directory import OpenTable
from core.store.tables.listings import open_of
from core.table import seats
from core.table.clocks import is_solo_in_a_group
from core.table.model import AnyTable, Status

MOST_SEATS = 60
"""For one person, in all chats together."""


@dataclass
class NoRoom(Exception):
    page: Page
    """Says which game to finish."""


async def require_room(context: UpdateContext, place: Place, besides: str | None = None) -> None:
    """Raises NoRoom if a chat is full without the table `besides`."""
    shown = (await context.store.directory.at(place)).shown
    _require_room(context, place, [each for each in shown if each.table.id != besides], "")


def _require_room(context: UpdateContext, place: Place, shown: Sequence[OpenTable], next_game: str) -> None:
    if len(shown) < most_tables(place):
        return
    user, now = context.user_if_known, context.now

    def unfitness(table: AnyTable) -> tuple[bool, bool, bool, float]:
        """One that the user may stop is named first, then one of theirs, then one that they could join."""
        is_lobby = table.status is Status.LOBBY
        return not seats.may_stop(table, user, now), user not in table.users, not is_lobby, table.touched

    table = min((each.table for each in shown), key=unfitness)
    offered = next_game if seats.may_stop(table, user, now) or is_solo_in_a_group(table) else ""
    view = TableView(table, context.t, user if context.private else None)
    raise NoRoom(
        confirmations.busy(view, user, most_tables(place), offered, seats.losers_if_stopped(table, user, now))
    )


async def require_seat_to_spare(context: UpdateContext) -> None:
    """Raises NoRoom if the sender has too many seats. It names no rival, since a group may read it."""
    store, place = context.store, context.place
    if context.sender and await store.redis.scard(open_of(place.bot, context.user)) >= MOST_SEATS:
        tables = [each.table for each in await store.directory.of_user(place, context.user)]
        if len(tables) >= MOST_SEATS:
            oldest = title(context.t, min(tables, key=lambda table: table.touched).game)
            raise NoRoom(Page(context.t("busy-everywhere", n=MOST_SEATS, game=oldest)))


async def put_table(
    context: UpdateContext,
    home: Place,
    table: AnyTable,
    is_twin: Callable[[AnyTable], bool],
    next_game: str = "",
) -> OpenTable | None:
    """Opens a table in the first free slot of `home`. If its twin is open there, gives that instead."""
    shown_at = context.place if table.by_invitation else home
    taken: set[int] = set()
    while True:
        found = await context.store.directory.at(home)
        if twin := next((each for each in found.tables if is_twin(each.table)), None):
            return twin
        shown = found.shown if shown_at == home else (await context.store.directory.at(shown_at)).shown
        _require_room(context, shown_at, shown, next_game)
        await require_seat_to_spare(context)
        taken |= {each.snapshot.place.slot for each in found.tables if each.snapshot.place[:3] == home[:3]}
        taken.add(free := next(slot for slot in count() if slot not in taken))
        with suppress(Refused):  # somebody else has just taken it
            await context.open(await context.store.tables.load(home._replace(slot=free)), table)
            return None
