"""Asking for an opponent, and withdrawing the request."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace

from core.games.protocol import Refused
from core.matching.no_shows import barred_until
from core.matching.searches import TERMS, Outlook, Search, Speed, games_of, speed_of, usual_choice
from core.results.ratings import Rating
from core.service import screens
from core.service.limits import require_room, require_seat_to_spare
from core.service.request import Request
from core.service.service import Service
from core.store.searches import add_search, drop_search
from core.store.secret import secret_of
from core.store.server.batch import Batch
from core.store.store import Store
from core.store.strangers import set_no_shows, tag_of
from core.store.tables.directory import OpenTable
from core.store.tables.receipts import add_receipt, latest_receipt, write_if_latest
from core.table.clocks import MINUTE
from core.table.model import Refusal


def new_search_id() -> str:
    return secrets.token_hex(6)


async def outlook(request: Request, choice: str | None = None) -> Outlook:
    """Without a choice of game, it is for that of the user's own search, or else their usual one."""
    require_may_search(request)
    store, bot, user = request.store, request.address.bot, request.user
    own = await own_searches(request)
    choice = choice or next((search.choice for search in own), None)
    choice = choice or usual_choice(await store.ratings.overall(bot, user))
    others = {speed: await _others(request, speed, choice) for speed in Speed}
    barred = barred_until(await store.strangers.no_shows(bot, user) or ()) - request.now
    return Outlook(choice, others, own, max(0, barred), request.now)


async def _others(request: Request, speed: Speed, choice: str) -> int:
    """Counts those whom the requester could meet. Among many, a block is lost in the count anyway."""
    store, bot, user = request.store, request.address.bot, request.user
    count, some = await store.searches.sample(bot, speed, choice, request.now)
    tag, blocks = await store.strangers.tag(bot, user), await store.strangers.blocks(bot, user)
    return count - sum(each.user == user or each.tag in blocks or tag in each.blocks for each in some)


async def own_searches(request: Request) -> list[Search]:
    found = await request.store.searches.of_user(request.address.bot, request.user)
    return [search for search in found.values() if search.until > request.now]


def require_may_search(request: Request) -> None:
    if request.by.in_group:
        raise Refused(Refusal.IN_PRIVATE)
    request.require_may_open()


async def ask(request: Request, speed: Speed, choice: str) -> bool:
    """Queues a search, unless the user must wait. Gives False if it has brought the board of a match instead.

    To ask again keeps one's place in the queue.
    """
    require_may_search(request)
    store, bot, user = request.store, request.address.bot, request.user
    latest = await latest_receipt(store.redis, request.receipt)
    # In this order: a search that has been met between the two reads is then seen as a match.
    earlier = (await store.searches.of_user(bot, user)).get(speed)
    matches = [each for each in await store.directory.of_user(request.address, user) if speed_of(each.table)]
    if current := next((each for each in matches if _is_in_the_way(each, user, speed, request.now)), None):
        request.turn_to(current.snapshot)
        await screens.show_here(request)
        return False
    no_shows = await store.strangers.no_shows(bot, user) or ()
    if barred_until(no_shows) > request.now:
        return True
    await require_room(request)
    await require_seat_to_spare(request)
    search, batch = await _new_search(request, speed, choice, matches), Batch()
    if earlier and earlier.until > request.now:
        search = replace(search, since=earlier.since, is_first=earlier.is_first)
    add_search(batch, bot, search, request.now)
    set_no_shows(batch, bot, user, no_shows)
    if earlier:
        add_receipt(batch, request.receipt)
        await store.searches.write_if_waiting(bot, [earlier], batch)
        return True
    # Another copy of the bot may have queued a twin of this tap meanwhile, and that may have been met.
    is_queued = await write_if_latest(store.redis, latest, request.receipt, batch)
    return is_queued or await ask(request, speed, choice)


def _is_in_the_way(match: OpenTable, user: int, speed: Speed, now: float) -> bool:
    """Nobody can play two matches by the minute. A slow one that has just begun is a double tap's."""
    table = match.table
    seat, is_only_offered = table.seats[table.seat_of(user)], table.is_rematch and table.state is None
    if speed_of(table) is not speed or seat.forfeited or is_only_offered:
        return False
    return speed is Speed.NOW or (seat.last_turn is None and now - table.touched < MINUTE)


async def _new_search(request: Request, speed: Speed, choice: str, matches: list[OpenTable]) -> Search:
    store, bot, user, now = request.store, request.address.bot, request.user, request.now
    secret, ratings = await secret_of(store.redis, bot), await store.ratings.overall(bot, user)
    rivals = await store.careers.rivals_of(bot, user)
    last = sorted(rivals, key=lambda rival: rivals[rival].last_played)[-1:]
    opponents = {*last, *(other for each in matches for other in each.table.users)} - {user}
    return Search(
        new_search_id(),
        user,
        speed,
        choice,
        since=now,
        until=now + TERMS[speed].life,
        points=max(ratings.get(game, Rating()).points for game in games_of(choice)),
        tag=tag_of(secret, user),
        blocks=await store.strangers.blocks(bot, user),
        avoids=frozenset(tag_of(secret, other) for other in opponents),
        name=request.by.name,
        language=request.screen.language,
        topic=request.address.topic,
    )


async def withdraw(request: Request, speed: Speed) -> bool:
    """Gives False if the search had been met, or had lapsed."""
    store, bot = request.store, request.address.bot
    if (search := (await store.searches.of_user(bot, request.user)).get(speed)) is None:
        return False
    drop_search(batch := Batch(), bot, search.user, speed)
    return await store.searches.write_if_waiting(bot, [search], batch)


async def withdraw_all(store: Store, bot: int, user: int, speeds: Iterable[Speed] = Speed) -> None:
    batch = Batch()
    for speed in speeds:
        drop_search(batch, bot, user, speed)
    await store.tasks.write(batch)


async def revise(store: Store, bot: int, user: int, change: Callable[[Search], Search]) -> None:
    """Changes the user's searches, so that no wave which has read them already can pair them as they were."""
    for search in (await store.searches.of_user(bot, user)).values():
        add_search(batch := Batch(), bot, replace(change(search), id=new_search_id()), store.now())
        await store.searches.write_if_waiting(bot, [search], batch)


async def withdraw_unlisted(service: Service, bot: int) -> None:
    """For a bot that has become private. The worker, which pairs, knows no list."""
    for speed in Speed if service.allowed else ():
        for search in await service.store.searches.waiting(bot, speed):
            if service.allowed and not await service.allowed.has(search.user):
                await withdraw_all(service.store, bot, search.user)
