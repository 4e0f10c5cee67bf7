"""Parts that go away and come back, and unreadable tables. tests/chaos kills real processes."""

from dataclasses import replace

import pytest

from core.store import keys
from core.table.model import Source
from tests.buttons import acknowledges, idle_data
from tests.e2e.friends import playing
from tests.e2e.positions import a_choice_is_open
from tests.e2e.world import button
from tests.servers import RedisServer


@pytest.fixture
def redis_server():
    with RedisServer(durable=True) as server:
        yield server


@pytest.mark.logs_errors
@pytest.mark.parametrize("part", ["bot", "worker", "redis"])
@pytest.mark.parametrize(("choice", "label"), [("answer", "Accept"), ("reroll", "Roll again")])
async def test_after_an_outage_the_same_buttons_work_and_nobody_is_timed_out(
    world, redis_server, part, choice, label
):
    room = world.group("Ann", "Ben")
    before = await a_choice_is_open(room, choice)
    board, mover = await room.board(), await room.awaited()
    data = button(board, label).data
    await room.backdate_heartbeats()

    # The outage outlasts the turn: the part's last heartbeat and the deadline both lie in the past.
    await (world.stop_bot() if part != "worker" else world.stop_worker())
    if part == "redis":
        await world.stop_worker()
    await world.store.redis.hset(keys.heartbeat(None if part == "worker" else 1), "beat", 1)
    await room.change(lambda table: replace(table, clock=replace(table.clock, deadline=world.store.now())))
    if part == "redis":
        redis_server.kill()
        redis_server.start()
    if part != "bot":
        await world.start_worker()
    if part != "worker":
        await world.start_bot()

    table = await room.until(lambda table: (table.clock.deadline or 0) > world.store.now() + 100)
    assert (table.state, table.prompt) == (before.state, before.prompt)
    assert acknowledges((await world.playground.tap(board, mover, data)).text)
    _, log = await world.store.archive.log(1, await room.table())
    assert next(entry.by for entry in log if entry.prompt == before.prompt) is Source.TAP


@pytest.mark.logs_errors
@pytest.mark.slow_unless(game="business_club")
async def test_a_running_bot_and_worker_outlive_redis(world, redis_server, game):
    room = world.private()
    await room.ask(f"/solo {game}")
    board, before = await room.board(), await room.table()
    data = idle_data(before)

    redis_server.kill()
    assert "We are held up" in (await world.playground.tap(board, room.users[0], data)).text
    redis_server.start()

    assert "out of date" in (await world.playground.tap(board, room.users[0], data)).text
    await room.idle()
    await room.board()
    assert (await room.table()).state.turn >= before.state.turn + 2


@pytest.mark.logs_errors
@pytest.mark.parametrize("damage", ["cut short", "newer format", "unknown game", "wrong type"])
async def test_an_unreadable_table_is_set_aside_whole_and_the_chat_starts_again(world, game, damage, caplog):
    room, other, redis = world.private(), world.private("Bob"), world.store.redis
    for each in (room, other):
        await each.ask(f"/solo {game}")
    board = await room.board()
    if damage == "wrong type":
        await redis.set(room.address.table, "junk")
    else:
        cut = (await redis.hget(room.address.table, "table"))[:99]
        fields = {
            "cut short": ("table", cut),
            "newer format": ("format", 4),
            "unknown game": ("game", "chess"),
        }
        await redis.hset(room.address.table, *fields[damage])

    async def content(key):
        return await (redis.get(key) if damage == "wrong type" else redis.hgetall(key))

    stored = await content(room.address.table)

    assert "no game here" in (await world.playground.tap(board, room.users[0], board.buttons[0].data)).text

    assert "cannot be read" in (await room.next_message(board)).text
    (aside,) = await redis.keys(room.address.key("aside:*"))
    assert await content(aside) == stored
    assert aside.decode() in caplog.text
    assert (await room.ask(f"/solo {game}")).photo
    assert acknowledges(await other.idle())


@pytest.mark.logs_errors
async def test_every_screen_is_told_of_a_table_that_is_set_aside(world):
    rooms = await playing(world, "machi_koro", "Bob", "Cy")
    boards = [await room.board() for room in rooms]
    await world.store.redis.hset(rooms[0].address.table, "table", "{")
    rooms[1].say("/board")
    for room, board in zip(rooms, boards, strict=True):
        await room.next_message(board, lambda message: "cannot be read" in message.text)
