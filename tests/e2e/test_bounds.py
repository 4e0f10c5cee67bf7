"""No one person or table can stall or fill the bot, and whatever holds updates back costs nobody a turn."""

import asyncio
from dataclasses import replace

import pytest

from bot.updates.polling import MOST_A_POLL
from core.service import forgetting
from core.store import keys
from core.store.results import retention
from core.table.clocks import DAY, HOUR
from core.table.model import Ending, Source, Status
from tests import thoughts
from tests.buttons import acknowledges, idle_data
from tests.e2e.positions import win, with_player
from tests.e2e.stored import forget, says, stored_about
from tests.e2e.world import PATIENCE, Room, eventually
from tests.servers import RedisServer
from tests.veteran import archive_games


@pytest.fixture
def redis_server():
    with RedisServer(durable=True) as server:
        yield server


async def skip(store, seconds):
    await store.redis.hincrbyfloat(keys.CLOCK, "shift", seconds)
    await store.clock.sync()


@pytest.mark.parametrize("games", [300, pytest.param(5000, marks=pytest.mark.slow)])
async def test_others_play_on_while_a_veteran_is_forgotten(world, games):
    group, other = world.group("Zebedee", "Ben"), world.private()
    own = Room(world, world.playground.private_chat(zebedee := group.users[0]), [zebedee])
    ids = await archive_games(world.store, group.chat, count=games)
    await other.ask("/solo business_club")
    question = await own.ask("/forgetme")

    await own.tap("Delete my data", on=question)
    assert acknowledges(await other.idle())
    await other.board()
    assert await world.store.redis.zcard(keys.of_user(1, zebedee.id, "tables")), "it is still being done"

    await world.playground.until(lambda: says(own.chat.messages[-1], "forgotten"), 150, chat=own.chat)
    await eventually(lambda: is_empty(stored_about(world.store.redis, zebedee)))
    assert (await world.store.archive.find(1, ids[0])).table.users == [group.users[1].id]


async def is_empty(found):
    return not await found


async def test_the_append_only_file_loses_the_name_in_one_rewrite_for_all_who_ask(world, redis_server):
    def is_in_the_file():
        return any(b"Zebedee" in file.read_bytes() for file in redis_server.folder.rglob("*.aof*"))

    async def rewrites():
        return (await world.store.redis.info("persistence"))["aof_rewrites"]

    async def is_rewritten():
        return await rewrites() > before and not (await world.store.redis.info())["aof_rewrite_in_progress"]

    await world.store.redis.config_set("rdbcompression", "no")
    await skip(world.store, -world.store.now() % forgetting.REWRITE_EVERY + 1)
    before = await rewrites()
    for room in (world.private("Zebedee"), world.private("Zebedee too")):
        await room.ask("/solo business_club")
        await room.idle()
        await forget(room)
    assert is_in_the_file()

    await skip(world.store, forgetting.REWRITE_EVERY)
    await eventually(is_rewritten)
    assert (is_in_the_file(), await rewrites()) == (False, before + 1)


async def test_tapping_through_lessons_keeps_nothing_for_long(world):
    async def lasting():
        return {key for key in await redis.keys("boardroom:1:*") if await redis.ttl(key) > HOUR}

    room, redis, kept = world.private(), world.store.redis, []
    await room.ask("/learn business_club")
    for _ in range(3):
        await room.tap("Market")
        await room.tap("Whole chain")
        await room.board()
        kept.append(await lasting())
        await room.ask("/learn business_club")
    assert kept[0] == kept[2]
    assert not await redis.keys("boardroom:1:game:*")
    assert "Business Club" not in (await room.ask("/history")).text


async def test_the_oldest_games_of_a_host_or_a_group_give_way_to_new_ones(world, monkeypatch):
    monkeypatch.setattr(retention, "MOST_KEPT", 2)
    room, redis, ids = world.group("Ann", "Ben"), world.store.redis, []
    for _ in range(4):
        await room.start("business_club")
        ids.append((await room.table()).id)
        await win(room, room.users[0])
        room.users.reverse()  # the other one hosts the next
    for kind in ("game", "log", "chat:*:screen"):
        found = await redis.keys(f"boardroom:1:{kind}:*")
        assert {key.decode().rpartition(":")[2] for key in found} == set(ids[2:]), kind
    assert (await world.store.ratings.overall(1, room.users[0].id))["business_club"].games == 4


@pytest.mark.logs_errors
async def test_a_robot_that_hangs_holds_up_no_other_table_and_gives_way_to_the_safe_move(world, monkeypatch):
    monkeypatch.setattr("worker.thoughts.move", thoughts.hang_if_rich)
    monkeypatch.setattr("worker.thinking.THINK_SECONDS", PATIENCE)
    stuck, other = world.private(), world.private()
    for room in (stuck, other):
        await room.ask("/solo business_club")
        await room.board()

    async def hang():
        await stuck.change(lambda t: with_player(t, 1 - t.awaited, cash=thoughts.HANGS_FROM_CASH))
        await stuck.idle()
        return await stuck.table()

    before = await hang()
    for _ in range(3):
        assert acknowledges(await other.idle())
    assert (await stuck.table()).prompt == before.prompt

    monkeypatch.setattr("worker.thinking.THINK_SECONDS", 0.5)
    await world.stop_worker()
    await world.start_worker()
    table = await stuck.until(lambda table: table.prompt > before.prompt)
    _, log = await world.store.archive.log(1, table)
    assert (log[-1].move, log[-1].by) == (table.rules.default(before.state), Source.COMPUTER)


async def test_days_with_the_bot_switched_off_count_towards_no_deadline(world):
    game, lobby, store = world.group("Ann", "Ben"), world.group("Cy"), world.store
    await game.start("business_club", "1 day")
    await lobby.ask("/new machi_koro")
    await game.backdate_heartbeats()
    before = await game.table()
    await world.stop_bot()
    await world.stop_worker()
    await skip(store, 15 * DAY)
    await world.start_worker()
    await world.start_bot()

    table = await game.until(lambda table: (table.clock.deadline or 0) > store.now() + 23 * HOUR)
    assert (table.status, table.prompt) == (Status.PLAYING, before.prompt)
    assert (await lobby.until(lambda table: table.clock.expires > store.now() + 23 * HOUR)).live

    await skip(store, 2 * DAY)
    await lobby.backdate_heartbeats()
    await lobby.sit_idle(DAY)
    await lobby.change(lambda table: replace(table, clock=replace(table.clock, expires=0)))
    assert (await lobby.until(lambda table: not table.live)).outcome.ending is Ending.EXPIRED


async def test_what_a_game_needs_goes_before_any_number_of_stats(world):
    room = world.group("Ann", "Ben", *(f"Member {number}" for number in range(25)))
    (ann, ben), members, room.users = room.users[:2], room.users[2:], room.users[:2]
    await room.start("business_club")
    board = await room.past_the_first_round()
    world.playground.fail(429, retry_after=2, chat=room.chat)
    for member in members:
        room.say("/stats", member)
    await world.playground.until(lambda: room.sends()[-1].status == 429, PATIENCE)

    room.say("/stop", ann)
    await world.playground.tap(board, ann, f"t:{(await room.table()).id}:end:1", timeout=PATIENCE)
    await room.board()
    later = [
        message for message in room.posts() if message.id > board.id and message not in room.live_boards()
    ]
    assert [bool(message.buttons) for message in later[:4]] == [False, True, True, False]
    await room.tap("End the game", ben, on=later[2])
    assert (await room.counted()).outcome.ending is Ending.AGREED


@pytest.mark.parametrize("held_by", ["its own chat", "a full poll"])
async def test_a_tap_that_is_held_back_past_the_deadline_still_counts(world, held_by, monkeypatch):
    monkeypatch.setattr("bot.handlers.admins.ASKING_SECONDS", PATIENCE)
    room, store = world.group("Ann", "Ben"), world.store
    slow = room if held_by == "its own chat" else world.group("Cy", "Di")
    for each in {room, slow}:
        await each.start("business_club")
    await room.backdate_heartbeats()
    board, mover, before = await room.board(), await room.awaited(), await room.table()
    world.playground.hold(PATIENCE, method="getChatAdministrators")
    slow.say("/stop", world.playground.add_user("Eve"))
    for _ in range(MOST_A_POLL * (slow is not room)):
        slow.say("/help")
    tap = asyncio.create_task(world.playground.tap(board, mover, idle_data(before), timeout=PATIENCE))
    await world.playground.until(lambda: world.playground.calls[-1].method == "getUpdates", PATIENCE)

    deadline = store.now() + 0.5
    await room.change(lambda t: replace(t, clock=replace(t.clock, deadline=deadline, last_call=True)))
    table = await room.until(lambda table: table.clock.deadline != deadline)
    assert table.prompt == before.prompt
    world.playground.faults.clear()
    await tap
    table = await room.until(lambda table: table.prompt > before.prompt)
    assert (await store.archive.log(1, table))[1][-1].by is Source.TAP
