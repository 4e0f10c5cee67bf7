"""The worker's part in finding opponents: opening matches, and seeing to those that close."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from core.matching import no_shows
from core.matching.pairing import pair
from core.matching.searches import TERMS, Search, Speed, games_of, lineup
from core.service.bans import is_banned
from core.service.opening import free_number, new_lobby
from core.service.searching import new_search_id
from core.service.service import Service
from core.service.strangers import introduced
from core.store import keys
from core.store.keys import Address
from core.store.queues.notices import SearchLapsed
from core.store.queues.send_queue import add_notice, is_behind
from core.store.queues.tasks import SettleMatch
from core.store.searches import add_search, drop_search, pool_key
from core.store.server.batch import Batch
from core.store.strangers import Strangers, blocks_key, no_shows_key, set_no_shows
from core.store.usage import count_wait
from core.table import lobby
from core.table.clocks import LATE
from core.table.model import AnyTable, Arrival, Kind, Screen, Seat

WAVE_EVERY = 2
MOST_A_WAVE = 50
"""Of matches, and of searches that lapse. More could not be told before the next wave."""
_PAIRED = TypeAdapter(list[Search])


def _paired_key(bot: int, table_id: str) -> str:
    return keys.of_bot(bot, f"match:{table_id}")


async def pair_waiting(service: Service, bot: int) -> float:
    """Runs one wave, and gives the time of the next.

    While the bot is behind with its boards it opens nothing, or people would be late for an unseen call.
    """
    store = service.store
    for speed in Speed if not await is_behind(store.redis, bot, service.now - LATE) else ():
        waiting, now = await store.searches.waiting(bot, speed), service.now
        for search in [search for search in waiting if search.until <= now][:MOST_A_WAVE]:
            await _lapse(service, bot, search)
        for searches in pair((search for search in waiting if search.until > now), now)[:MOST_A_WAVE]:
            await _open(service, bot, searches)
    await store.searches.rest_if_empty(bot)
    return service.now + WAVE_EVERY


async def _lapse(service: Service, bot: int, search: Search) -> None:
    drop_search(batch := Batch(), bot, search.user, search.speed)
    notice = SearchLapsed(search.speed, search.choice, search.language)
    add_notice(batch, Address(bot, search.user, search.topic), f"lapsed:{search.speed}", notice, service.now)
    _count(service, batch, bot, search, waited=None)
    await service.store.searches.write_if_waiting(bot, [search], batch)


async def _open(service: Service, bot: int, searches: Sequence[Search]) -> None:
    """One write takes both searches out of the queue and opens their table, so a kill loses neither."""
    store, speed, table = service.store, searches[0].speed, await _new_match(service, bot, searches)
    # A slot that is drawn needs no look at the chat's other tables.
    home = Address(bot, searches[0].user, searches[0].topic, slot=secrets.randbits(48))
    batch = store.tables.opening(home, table)
    for search in searches:
        drop_search(batch, bot, search.user, speed)
        _count(service, batch, bot, search, waited=service.now - search.since)
    kept = _PAIRED.dump_json([*searches] if speed is Speed.NOW else [])
    batch.add("SET", _paired_key(bot, table.id), kept, "EX", no_shows.REMEMBERED)
    await store.searches.write_if_waiting(bot, searches, batch)


def _count(service: Service, batch: Batch, bot: int, search: Search, waited: float | None) -> None:
    if not search.is_first:  # it was counted when it was first paired
        count_wait(batch, bot, service.store.clock.time_of_day(service.now), search.speed, waited)


async def _new_match(service: Service, bot: int, searches: Sequence[Search]) -> AnyTable:
    """Those who want a game now are first asked whether they are ready."""
    speed, (one, other) = searches[0].speed, service.dice.sample(searches, 2)
    game = service.dice.choice([game for game in games_of(one.choice) if game in games_of(other.choice)])
    arrival = Arrival.ASKED if speed is Speed.NOW else Arrival.AT_START
    people: list[Seat[Any]] = [Seat(each.user, each.name, arrival=arrival) for each in (one, other)]
    screens = [Screen(each.user, each.topic, each.user, each.language, rings=0) for each in (one, other)]
    table = replace(new_lobby(service, game, Kind.MATCH, lineup(game, speed), people, screens), host=None)
    tables_of = service.store.directory.of_user
    theirs = [each for user in table.users for each in await tables_of(Address(bot, user), user)]
    table = await introduced(service.store, bot, replace(table, number=free_number(table, theirs)))
    return table if speed is Speed.NOW else lobby.begin(table, 0, service.now, service.dice)


async def settle(service: Service, task: SettleMatch) -> None:
    """Puts back into the queue whoever was let down, and notes who did not come. It does so once."""
    bot, key = task.home.bot, _paired_key(task.home.bot, task.table)
    table = (await service.store.tables.load(task.home)).table

    async def once(pipe: Any) -> None:
        if (stored := await pipe.get(key)) is None:
            return
        (batch := Batch()).add("DEL", key)
        if table and table.id == task.table:
            await _see_to_players(service, pipe, batch, bot, table, _PAIRED.validate_json(stored))
        batch.add_to(pipe)

    await service.store.redis.transaction(once, key)


async def _see_to_players(
    service: Service, pipe: Any, batch: Batch, bot: int, table: AnyTable, searches: Sequence[Search]
) -> None:
    strangers, now = Strangers(pipe), service.now
    absent = no_shows.no_shows(table, [search.user for search in searches])
    for user in absent:
        await pipe.watch(no_shows_key(bot, user))
        if (times := await strangers.no_shows(bot, user)) is not None:
            set_no_shows(batch, bot, user, no_shows.with_another(times, now))
    for search in (search for search in searches if search.user in no_shows.still_looking(table)):
        await pipe.watch(no_shows_key(bot, search.user), blocks_key(bot, search.user))
        has_asked_anew = await pipe.hexists(pool_key(bot, search.speed), search.user)
        is_forgotten = await strangers.no_shows(bot, search.user) is None
        if has_asked_anew or is_forgotten or is_banned(service, search.user):
            continue
        again = replace(
            search,
            id=new_search_id(),
            until=now + TERMS[search.speed].life,
            blocks=await strangers.blocks(bot, search.user),
            avoids=frozenset(each.tag for each in searches if each.user in absent),
            is_first=True,
        )
        add_search(batch, bot, again, now)
