"""Deleting all that is stored about one user. It grows with their history, so the worker does it in steps."""

import logging
from contextlib import suppress
from typing import Any

from redis.exceptions import ResponseError

from core.games import GAMES
from core.games.protocol import Refused
from core.matching.searches import Speed
from core.service import searching
from core.service.request import Request
from core.service.service import Service
from core.store import keys
from core.store.activity import mark_of
from core.store.formats import write_table
from core.store.keys import Address
from core.store.queues.notices import Forgotten
from core.store.queues.send_queue import add_notice
from core.store.queues.tasks import ForgetUser, Remind, RewriteFile, add_task, drop_task
from core.store.results.retention import delete_game
from core.store.results.seasons import forget_seasons
from core.store.searches import drop_search
from core.store.server import append_only
from core.store.server.batch import Batch
from core.store.server.outages import is_outage
from core.store.store import Store
from core.store.tables.archive import Archive
from core.store.tables.commit import Change
from core.store.tables.listings import screen_address
from core.store.tournaments import index_of
from core.table import seats
from core.table.clocks import MINUTE
from core.table.model import AnyTable
from core.tournament import entries

log = logging.getLogger(__name__)

A_STEP = 25
"""Tables or groups."""
REWRITE_EVERY = 10 * MINUTE
_OWN_KEYS = (
    "tables",
    "open",
    "ratings",
    "rated_in",
    "history",
    "kept",
    "careers",
    "rivals",
    "quiet",
    "uncalled",
    "card",
    "daily",
    "puzzles",
    "entries",
    "blocks",
    "no_shows",
    "muted",
    "tournaments",
    "invited",
    *(f"mistakes:{game}" for game in GAMES),
)


async def is_stored(store: Store, own_chat: Address) -> bool:
    """Tells whether they have played or chosen anything that is still stored."""
    return bool(await store.redis.exists(*own_keys(own_chat)))


def own_keys(own_chat: Address) -> list[str]:
    """Gives the keys that a player leaves. The mark of activity is not one, since onlookers have it too."""
    return [*_user_keys(own_chat), *_chat_keys(own_chat)]


def _user_keys(own_chat: Address) -> list[str]:
    return [keys.of_user(own_chat.bot, own_chat.chat, name) for name in _OWN_KEYS]


def _chat_keys(own_chat: Address) -> list[str]:
    return [own_chat.table, own_chat.key("settings"), own_chat.key("topics")]


async def ask(request: Request, language: str) -> None:
    await request.store.tasks.add(ForgetUser(request.user, request.address, language))


async def take_step(service: Service, task: ForgetUser) -> bool:
    """Gives True once nothing is left. Each index loses its line last, so that a step can be taken again."""
    store, user, own_chat = service.store, task.user, Address(task.address.bot, chat=task.user)
    tables, groups = (keys.of_user(own_chat.bot, user, name) for name in ("tables", "rated_in"))
    await searching.withdraw_all(store, own_chat.bot, user)
    # Before the tables, or a new round could seat them again.
    if some := await store.redis.zrevrange(events := index_of(own_chat.bot, user), 0, A_STEP - 1):
        for event in some:
            with suppress(Refused):  # it is no longer kept
                await store.tournaments.commit(
                    own_chat.bot, event.decode(), lambda e: entries.forget(e, user)
                )
        await store.redis.zrem(events, *some)
    elif some := await store.redis.zrevrange(tables, 0, A_STEP - 1):  # the open ones come first
        for table_id in some:
            await _forget_at_table(service, own_chat, table_id.decode())
        await store.redis.zrem(tables, *some)
    elif some := await store.redis.srandmember(groups, A_STEP):
        for chat in some:
            await _forget_in_group(store, Address(own_chat.bot, int(chat)), user)
        await store.redis.srem(groups, *some)
    else:
        await store.careers.forget(own_chat.bot, user)
        await store.public_lists.set_listed(own_chat.bot, user, False)
        await store.daily.forget(own_chat.bot, user, store.clock.time_of_day(service.now))
        await store.tasks.drop_set_aside(naming=user)
        return await _finish(service, task, own_chat)
    return False


async def _forget_at_table(service: Service, own_chat: Address, table_id: str) -> None:
    store, user = service.store, own_chat.chat

    def without_user(table: AnyTable) -> AnyTable:
        is_named = user in (
            *table.users,
            *table.onlookers,
            table.host,
            *(score.user for score in table.series.scores),
        )
        return seats.forget(table, user, service.now) if table.id == table_id and is_named else table

    if found := (await store.directory.by_id(own_chat, table_id)).tables:
        home = found[0].snapshot.address
    elif ended := await store.archive.find(own_chat.bot, table_id):
        home = ended.home
    else:
        return
    await store.tables.try_commit(home, without_user)
    if home.chat == own_chat.chat:  # the others play on, under a key that does not name the user
        await store.tables.move_home(home)
    await _rewrite_archived(store, own_chat, table_id, without_user)
    await store.redis.delete(own_chat.screen(table_id))


async def _rewrite_archived(store: Store, own_chat: Address, table_id: str, change: Change) -> None:
    """Changes an archived game, or deletes one that was nobody else's."""
    key = keys.archived(own_chat.bot, table_id)

    async def rewrite(pipe: Any) -> None:
        if game := await Archive(pipe).find(own_chat.bot, table_id):
            table, batch = change(game.table), Batch()
            if table.group or table.users:
                chat = keys.NO_CHAT if game.home.chat == own_chat.chat else game.home.chat
                batch.add("HSET", key, "chat", chat, *write_table(table).pairs())
                batch.add("HDEL", key, "changes")  # the table has those of the others now
                for screen in table.screens if chat == keys.NO_CHAT else ():
                    batch.add("HDEL", screen_address(own_chat.bot, screen).screen(table_id), "home")
            else:
                delete_game(batch, game)
            batch.add_to(pipe)

    await store.redis.transaction(rewrite, key)


async def _forget_in_group(store: Store, group: Address, user: int) -> None:
    group = group._replace(chat=await store.archive.current_id(group.bot, group.chat))
    for game in GAMES:
        await store.redis.hdel(group.key(f"ratings:{game}"), user)
    await forget_seasons(store.redis, group, user)
    await store.daily.remove_member(group, user)


async def _finish(service: Service, task: ForgetUser, own_chat: Address) -> bool:
    """Deletes the user's own keys and tells them, unless they have sat down somewhere meanwhile."""
    own = _user_keys(own_chat)
    chat = await service.store.archive.current_id(own_chat.bot, task.address.chat)

    async def finish(pipe: Any) -> bool:
        if await pipe.exists(
            *(keys.of_user(own_chat.bot, task.user, name) for name in ("tables", "rated_in", "tournaments"))
        ):
            return False
        (batch := Batch()).add("DEL", *own, *_chat_keys(own_chat), mark_of(own_chat.bot, task.user))
        drop_task(batch, Remind(own_chat.bot, task.user))
        for speed in Speed:  # a match that has just closed may have put them back
            drop_search(batch, own_chat.bot, task.user, speed)
        add_notice(
            batch,
            task.address._replace(chat=chat),
            f"forgotten:{task.user}",
            Forgotten(task.language),
            service.now,
        )
        # The second is for what lapses by itself within a day.
        for delay in (0, keys.CLOSED_LIFE + REWRITE_EVERY):
            period = int((service.now + delay) // REWRITE_EVERY) + 1
            add_task(batch, RewriteFile(period), period * REWRITE_EVERY)
        batch.add_to(pipe)
        return True

    return bool(await service.store.redis.transaction(finish, *own, value_from_callable=True))


async def rewrite_file(service: Service) -> float | None:
    """Gives the time at which to try again, if Redis is busy with an earlier rewrite."""
    try:
        await append_only.rewrite(service.store.redis)
    except ResponseError as error:
        if "in progress" in str(error) or await is_outage(service.store.redis, error):
            return service.now + MINUTE
        log.warning("Redis does not rewrite its append-only file, so deleted data stay in it: %s", error)
    return None
