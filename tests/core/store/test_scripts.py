"""The store's Lua scripts, each by itself, on a real Redis."""

from functools import partial

import pytest

from core.store.server.batch import Batch, Writer
from core.store.server.connection import connect
from core.store.server.script import Script
from tests.servers import RedisServer


@pytest.fixture
async def redis():
    with RedisServer() as server:
        async with connect(server.url) as client:
            yield client


def script(redis, name):
    return Script(redis, "core.store", name)


async def test_write_if_runs_all_or_nothing_and_bears_being_sent_again(redis):
    (batch := Batch()).add("HSET", "table", "rev", "new")
    batch.add("INCR", "writes")
    tries = [("old", "new"), ("", "new"), ("", "new"), ("", "rival")]
    outcomes = [
        await Writer(redis).write_if("table", expected, batch, written) for expected, written in tries
    ]
    assert (outcomes, await redis.get("writes")) == ([False, True, True, False], b"1")


async def test_load_table_reads_everything_or_else_says_that_the_receipt_is_known(redis):
    await redis.hset("chat:table:-3", mapping={"rev": "r", "table": "{}"})
    await redis.hset("chat:settings", "view", "text")
    await redis.mset({"chat:moved": -1005, "chat:table:0": "junk"})
    await redis.lpush("receipts", 7)
    load = partial(script(redis, "load_table"), ["receipts"], prefix="chat:")
    assert await load(name="-3", receipt="8") == [[b"r", None, None, b"{}", None], [None, b"text"], b"-1005"]
    assert await load(name="-3", receipt="7") is None
    assert (await load(name="0", receipt=""))[0][1] == b"not a hash"


async def test_take_due_puts_off_what_it_hands_out(redis):
    await redis.zadd("queue", {"first": 1, "second": 2, "later": 9})
    take = script(redis, "take_due")
    assert await take(["queue"], now=5, again_at=20, most=1) == [[b"first", b"1"], b"2"]
    assert await take(["queue"], now=5, again_at=20, most=9) == [[b"second", b"2"], b"9"]


async def test_beat_keeps_the_latest_long_gaps(redis):
    for now in (100, 103, 110, 111, 120.5):
        await script(redis, "beat")(["beat", "gaps"], now=now, longest_gap=3, most_gaps=2, life=60)
    gaps = [tuple(map(float, line.split())) for line in await redis.lrange("gaps", 0, -1)]
    assert gaps == [(111, 120.5), (103, 110)]


async def test_read_clock_follows_redis_but_never_goes_back(redis):
    async def read(expected=0):
        return tuple(map(float, await script(redis, "read_clock")(["clock"], expected=expected, life=60)))

    before, (now, shift), after = (await redis.time())[0], await read(), (await redis.time())[0]
    assert (before <= now < after + 1, shift) == (True, 0)
    assert (await read(expected=now + 300))[0] == pytest.approx(now + 300, abs=1e-3)
    await redis.hincrbyfloat("clock", "shift", -300)
    assert (await read())[0] >= now + 299.999
