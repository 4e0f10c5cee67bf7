"""Between the strangers of a match: phrases, muting them, and blocking."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from core.games.protocol import Refused
from core.results.ratings import Rating
from core.service import searching
from core.service.request import Request
from core.store.store import Store
from core.store.strangers import MOST_BLOCKS
from core.store.tables.commit import Snapshot
from core.table import phrases
from core.table.model import AnyTable, Ending, Phrase, Refusal, Status
from core.table.outcome import close
from core.table.seats import update_seat


async def introduced(store: Store, bot: int, table: AnyTable) -> AnyTable:
    """Gives each seat its player's rating and preferences."""
    for user in table.users:
        rating = (await store.ratings.overall(bot, user)).get(table.game, Rating())
        quiet, muted = (
            await store.preferences.is_quiet(bot, user),
            await store.preferences.is_muted(bot, user),
        )
        table = update_seat(table, table.seat_of(user), points=rating.points, quiet=quiet, muted=muted)
    return table


async def require_may_meet(store: Store, bot: int, table: AnyTable) -> None:
    """The refusal does not say whether the other has gone, or has blocked the one who asks."""
    users = table.users
    if len(users) < 2 or any([await store.strangers.has_blocked(bot, *way) for way in (users, users[::-1])]):
        raise Refused(Refusal.NO_REMATCH)


async def _find(request: Request, table_id: str) -> tuple[AnyTable, Snapshot | None]:
    """Gives a match of the requester's, and its home for as long as it can still be changed there."""
    snapshot, table = request.snapshot, request.snapshot.table
    if table is None or table.id != table_id:
        if (game := await request.store.archive.find(request.address.bot, table_id)) is None:
            raise Refused(Refusal.OLD_BUTTON)
        snapshot, table = await request.store.tables.load(game.home), game.table
    table.seat_of(request.user)
    if not table.policy.strangers or table.state is None:
        raise Refused(Refusal.NOT_AT_THIS_TABLE)
    return table, snapshot if snapshot.table and snapshot.table.id == table_id else None


async def say(request: Request, table_id: str, phrase: Phrase) -> None:
    _, home = await _find(request, table_id)
    if home is None:
        raise Refused(Refusal.OLD_BUTTON)
    request.turn_to(home)
    await request.commit(lambda table: phrases.say(table, request.user, phrase))


async def set_muted(request: Request, table_id: str, muted: bool) -> AnyTable:
    """Holds for all of the requester's matches, the later ones too. Gives the match as it now is."""
    store, user = request.store, request.user
    match, home = await _find(request, table_id)

    def change(table: AnyTable) -> AnyTable:
        is_news = table.policy.strangers and table.seats[table.seat_of(user)].muted != muted
        return update_seat(table, table.seat_of(user), muted=muted) if is_news else table

    await store.preferences.set_muted(request.address.bot, user, muted)
    for each in filter(
        None, [home, *(each.snapshot for each in await store.directory.of_user(request.address, user))]
    ):
        with suppress(Refused):
            await store.tables.commit(each, change)
    return change(match)


async def set_blocked(request: Request, table_id: str, blocked: bool) -> AnyTable:
    """Blocks the opponent of a match, or takes that back. A game under way goes on. Gives the match."""
    store, bot, user = request.store, request.address.bot, request.user
    table, _ = await _find(request, table_id)
    if blocked and len(await store.strangers.blocks(bot, user)) >= MOST_BLOCKS:
        raise Refused(Refusal.BLOCKED_ENOUGH)
    if not (others := set(table.users) - {user}):
        raise Refused(Refusal.OLD_BUTTON)
    await store.strangers.set_blocked(bot, user, others.pop(), blocked)
    blocks = await store.strangers.blocks(bot, user)
    await searching.revise(store, bot, user, lambda search: replace(search, blocks=blocks))
    if blocked:
        await close_lobbies(request, user, lambda lobby: set(lobby.users) == set(table.users))
    return table


async def close_lobbies(request: Request, user: int, which: Callable[[AnyTable], bool]) -> None:
    """Calls off matches of the user's that have not begun. That is nobody's no-show."""

    def change(table: AnyTable) -> AnyTable:
        is_meant = table.policy.strangers and table.status is Status.LOBBY and which(table)
        return close(table, Ending.STOPPED, request.now) if is_meant else table

    for each in await request.store.directory.of_user(request.address, user):
        with suppress(Refused):
            await request.store.tables.commit(each.snapshot, change)
