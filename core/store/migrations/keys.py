"""Converting the keys around the tables, once, before a bot or a worker begins."""

import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from redis.exceptions import ResponseError

from core.store import keys
from core.store.formats import FORMAT, Stored, Unreadable
from core.store.keys import Address
from core.store.migrations.tables import Json, follows, read_any
from core.store.queues.send_queue import mark_stale
from core.store.queues.tasks import MakeReview, PublishOutcome, add_task
from core.store.server.batch import Batch
from core.store.server.connection import Redis
from core.table.model import AnyTable

log = logging.getLogger(__name__)

Adopt = Callable[[Address, AnyTable], Batch]

# The means that the six robots were rated at. They placed a rated newcomer to the ladder on it.
_ROBOTS = {
    "business_club": (14.3, 20.1, 28.6, 35.4, 43.3, 47.7),
    "machi_koro": (11.5, 17.9, 22.6, 26.1, 30.1, 31.7),
}


async def migrate(redis: Redis, adopt: Adopt) -> None:
    """Converts the keys of an older release, unless that is done.

    It may be cut short, or run twice at once.
    """
    if await redis.get(keys.FORMAT) == FORMAT:
        return
    steps: dict[str, Callable[[Any, Batch, str], Awaitable[None]]] = {
        "*:game:*": _link_series,
        "*:chat:*:table:[-0-9]*": _link_series,
        "*:chat:*:due": _due_boards,  # before the tables, whose notes it reads
        "*:chat:*:table:*": partial(_table_keys, adopt=adopt),
        "*:chat:*:screen:*": _own_screens,
        "*:chat:*:outbox": _waiting_messages,
        "*:user:*:tables": _users_tables,
        "*:user:*:ratings": _ladder_places,
        "*:user:*:listed": _unused,
        "*:chat:*:open:*": _lasting,
        "*:user:*:open": _lasting,
        "jobs": _unused,
        "chores": _tasks,
        "reviews": _tasks,
    }
    found = 0
    for pattern, step in steps.items():
        async for key in redis.scan_iter(f"boardroom:{pattern}", count=1000):
            found += 1

            async def convert(pipe: Any, key: str = key.decode(), step: Any = step) -> None:
                with suppress(Unreadable):  # it is set aside when it is next needed
                    await step(pipe, batch := Batch(), key)
                    batch.add_to(pipe)

            try:
                await redis.transaction(convert, key)
            except ResponseError as error:
                if "WRONGTYPE" not in str(error):
                    raise
    await redis.set(keys.FORMAT, FORMAT)
    if found:
        log.info("converted %d keys to format %s", found, FORMAT.decode())


def _bot(key: str) -> int:
    return int(key.split(":")[1])


def _address(key: str, name: str) -> Address:
    _, bot, _, chat, *_ = key.split(":")
    return Address.parse(f"{bot}:{chat}:{name}")


async def _old_table(pipe: Any, home: Address) -> tuple[AnyTable | None, Json]:
    """Gives a table that is yet to be converted, and the painter's note that was stored beside it."""
    note, *fields = await pipe.hmget(home.table, "posted", *Stored._fields)
    stored = Stored(*fields)
    if stored.format in (None, FORMAT):
        return None, {}
    with suppress(ValueError):
        return read_any(stored, home), json.loads(note or "{}")
    return read_any(stored, home), {}


async def _old_json(pipe: Any, key: str) -> Json:
    """Gives a table of format 2 as it is stored, or nothing."""
    version, body = await pipe.hmget(key, "format", "table")
    with suppress(ValueError, TypeError):
        return dict(json.loads(body)) if version == b"2" else {}
    return {}


async def _link_series(pipe: Any, batch: Batch, key: str) -> None:
    """A rematch named the game before it. It now names the first, and the series names its latest."""
    old, bot = await _old_json(pipe, key), _bot(key)
    if not old.get("rematch_of") or not (first := follows(old)):
        return
    while (earlier := await _old_json(pipe, keys.archived(bot, first))) and follows(earlier):
        first = follows(earlier)
    batch.add("HSET", key, "table", json.dumps(old | {"rematch_of": first}, ensure_ascii=False))
    if old["state"] and key == keys.archived(bot, old["id"]):
        await pipe.watch(series := keys.latest_of_series(bot, first))
        latest = await _old_json(pipe, keys.archived(bot, (await pipe.get(series) or b"").decode()))
        if old["moved"] > latest.get("moved", 0):
            batch.add("SET", series, old["id"], "EX", keys.GAME_LIFE)


async def _due_boards(pipe: Any, batch: Batch, key: str) -> None:
    """`B:TOPIC:SLOT` was a stale board at a table's home.

    It also stood for the last result there, if undelivered.
    """
    for item in await pipe.zrange(key, 0, -1):
        if item.startswith(b"B:"):
            batch.add("ZREM", key, item)
            home = _address(key, item[2:].decode())
            with suppress(Unreadable):
                table, note = await _old_table(pipe, home)
                if note.get("live"):
                    mark_stale(batch, home._replace(slot=0), note["table"], 1)
                if table:
                    mark_stale(batch, home._replace(slot=0), table.id, 2)


async def _table_keys(pipe: Any, batch: Batch, key: str, adopt: Adopt) -> None:
    home = _address(key, key.partition(":table:")[2])
    table, note = await _old_table(pipe, home)
    if table is None:
        return
    if note.get("table"):
        batch.add("HSET", screen := home.screen(note["table"]), "home", str(home), "posted", _note(note))
        batch.add("EXPIRE", screen, keys.GAME_LIFE)
    batch.add("HDEL", key, "posted")
    batch.commands += adopt(home, table).commands


def _note(old: Json) -> str:
    """A fallback of the painter's named its table beside its repost."""
    return json.dumps(
        old | {name: old[name][1] for name in ("no_photos", "plain") if isinstance(old.get(name), list)}
    )


async def _own_screens(pipe: Any, batch: Batch, key: str) -> None:
    with suppress(ValueError):
        if note := await pipe.hget(key, "posted"):
            batch.add("HSET", key, "posted", _note(json.loads(note)))


async def _waiting_messages(pipe: Any, batch: Batch, key: str) -> None:
    """A picture's rankings were called ladders."""
    for item, stored in (await pipe.hgetall(key)).items():
        with suppress(ValueError, LookupError, TypeError):
            message = json.loads(stored)
            message["picture"]["rankings"] = message["picture"].pop("ladders")
            batch.add("HSET", key, item, json.dumps(message))


async def _users_tables(pipe: Any, batch: Batch, key: str) -> None:
    """A line began with the table's home, and was scored by its opening, however long the game then took."""
    for line, at in await pipe.zrange(key, 0, -1, withscores=True):
        if b" " in line:
            table_id = line.split()[1].decode()
            if await pipe.exists(keys.archived(_bot(key), table_id)):  # an open table has a new line
                batch.add("ZADD", key, "NX", at + keys.SETTINGS_LIFE, table_id)
            batch.add("ZREM", key, line)


async def _ladder_places(pipe: Any, batch: Batch, key: str) -> None:
    for game, stored in (await pipe.hgetall(key)).items():
        with suppress(ValueError, LookupError):
            rating = json.loads(stored)
            if rating["rated"] and not rating.get("progress", {}).get("rung"):
                outranked = sum(mu <= rating["mu"] - rating["sigma"] for mu in _ROBOTS[game.decode()])
                batch.add("HSET", key, game, json.dumps(rating | {"progress": {"rung": max(1, outranked)}}))


async def _tasks(pipe: Any, batch: Batch, key: str) -> None:
    """A task's address was called its place, and format 1 kept reviews among the other tasks."""
    for stored, at in await pipe.zrange(key, 0, -1, withscores=True):
        with suppress(ValueError, LookupError, TypeError):
            task = json.loads(stored)
            address = Address(*task["place"])
            if task["kind"] == "review":
                add_task(batch, MakeReview(address, task["table"], task["seat"], task["language"]), at)
            elif not await pipe.hexists(keys.archived(address.bot, task["table"]), "counted"):
                add_task(batch, PublishOutcome(address.bot, task["table"]), at)
            batch.add("ZREM", key, stored)


async def _unused(pipe: Any, batch: Batch, key: str) -> None:
    batch.add("DEL", key)


async def _lasting(pipe: Any, batch: Batch, key: str) -> None:
    batch.add("PERSIST", key)
