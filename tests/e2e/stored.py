"""Putting what a release stored back into Redis, and finding what is stored about somebody."""

import json
import time
from pathlib import Path

from bot.views.translator import LANGUAGES, Translator
from core.store.formats import formats
from core.store.keys import Address
from core.table.clocks import DAY
from tests.e2e.world import PATIENCE, eventually

FOLDER = Path(__file__).parent


def read_fixture(name):
    return json.loads((FOLDER / name / "stored.json").read_text(encoding="utf-8"))


def back_then(stored):
    """A clock that goes on from when the fixture was made, or its tables would have expired."""
    began = time.monotonic()
    return lambda: stored["time"] + time.monotonic() - began


async def upgrade_from(world, stored):
    """As in an upgrade: the bot and the worker start on what the old release has left."""
    await world.stop_bot()
    await world.stop_worker()
    await restore(world.store.redis, stored)
    await world.start_bot()
    await world.start_worker()


async def restore(redis, stored):
    pipe = redis.pipeline().flushall()
    writers = {
        "hash": lambda key, value: pipe.hset(key, mapping=value),
        "list": lambda key, value: pipe.rpush(key, *value),
        "set": lambda key, value: pipe.sadd(key, *value),
        "zset": pipe.zadd,
        "string": pipe.set,
    }
    for key, typed in stored["keys"].items():
        ((kind, value),) = typed.items()
        writers[kind](key, value)
    await pipe.execute()


def holds(new, old):
    """Everything that was stored is still there. A later release may add to it."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def assert_whole(table, old):
    """Holds a table to the JSON that format 1 or 2 stored for it."""
    new = formats(table.game).table.dump_python(table, mode="json")
    new |= (
        new["setup"] | new["lobby"] | new["decision"] | {"status": table.status, "logged": table.log.length}
    )
    same = "id game options pace hints host first status state prompt logged touched moved pause news"
    same += " hint secret"
    assert holds(new, {name: old[name] for name in same.split() if name in old})
    assert holds(new["undo"], old["undo"] and {name: old["undo"][name] for name in ("state", "logged")})
    assert table.state is None or holds(new["draft"], old["draft"])
    assert (table.lesson and list(table.lesson.taught)) == (old["lessons"] if old["guided"] else None)
    assert (table.proposal and list(table.proposal.agreed)) == (old.get("ending") or {}).get(
        "agreed"
    ) or not table.live
    assert table.clock.deadline == old["wait"]["deadline"] or table.pause
    assert table.series.games == old.get("earlier_games", 0)
    assert sum(score.wins for score in table.series.scores) == old.get("earlier_wins", 0)
    for seat, was in zip(new["seats"], old["seats"], strict=True):
        kept = "user name level misses quiet habit auto_roll last_turn forgotten"
        assert holds(seat, {name: was[name] for name in kept.split() if name in was})
        assert bool(seat["absence"]) == was["away"] or was["forgotten"]
    own = {screen["user"]: screen["language"] for screen in old.get("screens", ())}
    assert all(table.screen_of(user).language == language for user, language in own.items())
    assert len(table.screens) == len(own) + (not old.get("by_invitation"))


async def is_gone(redis, key):
    return not await redis.exists(key)


def says(message, text):
    return message.text in [Translator(language)(text) for language in LANGUAGES]


async def forget(room, user=None):
    """Sends /forgetme, confirms it, and waits until the user has been told that it is done."""
    asked = room.say("/forgetme", user)
    question = await room.next_message(asked, lambda message: says(message, "forget-confirm"))
    await room.playground.tap(question, user or room.users[0], question.buttons[0].data, timeout=PATIENCE)
    await room.next_message(question, lambda message: says(message, "forgotten"))
    await eventually(lambda: is_gone(room.store.redis, Address(1, room.chat.id).key("due")))


async def _lasts(redis, key):
    return (seconds := await redis.ttl(key)) == -1 or seconds > DAY


async def stored_about(redis, user):
    """The keys that name a user, in themselves or in their values, but for those that lapse within a day."""
    found = []
    for key in await redis.keys("boardroom:*"):
        read = {b"hash": redis.hgetall, b"set": redis.smembers, b"string": redis.get}.get(
            kind := await redis.type(key)
        )
        value = await (read(key) if read else (redis.lrange if kind == b"list" else redis.zrange)(key, 0, -1))
        words = repr((key, value)).translate(str.maketrans(":,' ", "    ")).split()
        if (str(user.id) in words or user.name in repr(value)) and await _lasts(redis, key):
            found.append(key)
    return found
