"""A Redis that is small, fails over, is full, limits its user, or keeps odd time."""

import asyncio
import time
from types import SimpleNamespace

import pytest
import redis

from core.service.outcomes import publish
from core.service.service import Service
from core.store import keys
from core.store.server.connection import connect
from core.store.store import Store
from core.table.model import Source
from tests.buttons import acknowledges
from tests.e2e.world import World
from tests.servers import ManagedRedis, RedisServer
from tests.tables import ended

TRUE_TIME = time.time


class LimitedUser(RedisServer):
    def __enter__(self):
        super().__enter__()
        with redis.Redis.from_url(self.url) as client:
            rules = ("on", ">secret", "~boardroom:*", "~arq:*", "+@all", "-@dangerous", "+flushall")
            client.execute_command("ACL", "SETUSER", "games", *rules)
        self.admin_url, self.url = self.url, f"{self.url}?username=games&password=secret"
        return self


SERVERS = {
    "usual": RedisServer,
    "small": lambda: RedisServer("--maxclients", "30"),
    "managed": ManagedRedis,
    "limited": LimitedUser,
}


@pytest.fixture
def kind():
    return "usual"


@pytest.fixture
def redis_server(kind):
    with SERVERS[kind]() as server:
        yield server


@pytest.mark.parametrize("kind", ["small"])
async def test_hundreds_of_updates_at_once_are_served_through_a_bounded_pool(world):
    rooms, store = [world.private(str(number)) for number in range(300)], world.store
    await store.redis.client_pause(1000)
    await asyncio.gather(*(room.ask("/help") for room in rooms))

    assert (await store.redis.info())["rejected_connections"] == 0
    await rooms[0].ask("/solo business_club")
    assert acknowledges(await rooms[0].idle())


async def test_results_counted_together_do_not_use_the_pool_up(world):
    room = world.private()
    await room.ask("/solo business_club")
    await room.board()
    await world.stop_worker()
    await room.change(ended)
    table = await room.table()
    await asyncio.gather(*(publish(Service(world.store), 1, table.id) for _ in range(50)))
    assert (await world.store.ratings.overall(1, room.users[0].id))["business_club"].games == 1


@pytest.mark.parametrize("kind", ["managed"])
async def test_play_goes_on_after_a_failover_behind_one_address(world, redis_server, game):
    room = world.private()
    await room.ask(f"/solo {game}")
    await room.idle()
    board, before = await room.board(), await room.table()
    await asyncio.to_thread(redis_server.fail_over)

    await room.pass_unseen(board)
    async with connect(redis_server.url) as new_master:
        room.store = Store(new_master, pacing=False)
        await room.until(lambda table: table.state.turn >= before.state.turn + 2)
        await room.move()
        assert (await room.table()).touched > before.touched


@pytest.mark.parametrize(
    "setting", [("maxmemory", 1), ("min-replicas-to-write", 1)], ids=lambda pair: pair[0]
)
async def test_a_tap_waits_while_redis_refuses_writes(world, setting, monkeypatch):
    monkeypatch.setattr("bot.updates.queue.LATE_TAP_SECONDS", 1)
    room = world.group("Ann", "Ben")
    board, before = await room.start("business_club"), await room.table()
    await world.store.redis.config_set(*setting)
    assert "We are held up" in await room.pass_unseen(board)

    await world.store.redis.config_set(setting[0], 0)
    await room.until(lambda table: table.prompt == before.prompt + 1)
    assert acknowledges(await room.idle())


@pytest.mark.parametrize("kind", ["limited"])
async def test_a_user_limited_to_our_keys_can_run_everything(world, redis_server):
    room = world.private()
    await room.ask("/help")
    await room.ask("/solo business_club")
    result = await room.play_to_the_end()
    await room.tap("Review", on=result)
    await room.next_message(result, lambda message: "chance of winning" in message.text)
    await room.tap("Delete my data", on=await room.ask("/forgetme"))
    with redis.Redis.from_url(redis_server.admin_url) as admin:
        assert admin.acl_log() == []


def step_this_machines_clock(monkeypatch, seconds):
    """Not Telegram's: the playground, in the same process, keeps the true time."""
    monkeypatch.setattr("bot.playground.chats.time", SimpleNamespace(time=TRUE_TIME))
    for name in ("time.time", "arq.utils.time"):
        monkeypatch.setattr(name, lambda: TRUE_TIME() + seconds)


@pytest.mark.parametrize("pacing", [True])
@pytest.mark.parametrize("seconds", [-300, 300])
@pytest.mark.parametrize("whose", ["the bot's", "Redis's"])
@pytest.mark.slow_unless(whose="Redis's", seconds=-300)
async def test_play_and_deadlines_outlive_a_step_of_a_clock(world, monkeypatch, whose, seconds):
    room, store = world.private(), world.store
    await room.start("business_club", "1 min")
    before = await room.table()

    if whose == "the bot's":
        step_this_machines_clock(monkeypatch, seconds)
    else:  # to the shared clock, the same as a step of the time that this is added to
        await store.redis.hincrbyfloat(keys.CLOCK, "shift", seconds)
    await store.clock.sync()
    await room.ask("/help")

    for _ in range(2):
        assert acknowledges(await room.idle())
    await room.ask("/board")
    board, table = await room.board(), await room.table()
    _, log = await store.archive.log(1, table)
    assert table.state.turn == before.state.turn + 4
    assert Source.TIMEOUT not in {entry.by for entry in log}
    (printed,) = (entity["unix_time"] for entity in board.body.entities if entity["type"] == "date_time")
    assert 30 < printed - TRUE_TIME() <= 61, "the deadline is told in the time that the players' phones keep"
    assert "runs out of time" in (await room.run_out_of_time()).text


async def test_a_worker_on_a_machine_with_another_time_times_nobody_out(world, monkeypatch):
    room = world.private()
    await room.start("business_club", "1 min")
    await room.backdate_heartbeats()
    await world.stop_worker()
    step_this_machines_clock(monkeypatch, 3600)
    elsewhere = World(world.playground, Store(world.store.redis, pacing=False))
    await elsewhere.start_worker()
    assert abs(elsewhere.store.now() - world.store.now()) < 5

    await room.idle()
    await room.board()
    await elsewhere.stop_worker()
    _, log = await world.store.archive.log(1, await room.table())
    assert {entry.by for entry in log} - {Source.AUTO} == {Source.TAP, Source.COMPUTER}
