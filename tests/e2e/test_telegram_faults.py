"""Telegram that limits, fails, hangs, forbids and renumbers."""

import re

import pytest

from bot.playground import Fault
from core.table.model import Pause
from core.table.timers import REMIND_AFTER
from tests.buttons import acknowledges
from tests.e2e.world import Room, eventually


@pytest.mark.parametrize("fault", ["429", "502", "hang"])
async def test_a_troubled_chat_waits_then_gets_the_latest_board_and_others_go_on(world, game, fault):
    room, other = world.group("Ann", "Ben"), world.group("Cy", "Di")
    board = await room.start(game)
    await other.start(game)
    before = len(room.sends())
    if fault == "hang":
        world.playground.hang(chat=room.chat, method="editMessageMedia")
    else:
        world.playground.fail(
            int(fault), retry_after=600, times=99, chat=room.chat, method="editMessageMedia"
        )

    await room.pass_unseen(board)
    await world.playground.until(lambda: len(room.sends()) > before)
    await room.pass_unseen(board)
    for _ in range(3):
        await other.idle()

    table = await room.table()
    assert table.clock.deadline is None, "no clock runs on a board that nobody has seen"
    assert len(room.sends()) - before <= (1 if fault != "502" else 5)
    world.playground.faults.clear()
    if fault == "429":
        gate = float(await world.store.redis.hget(room.address.key("gate"), "until"))
        assert gate > world.store.now() + 500
        await world.store.redis.delete(room.address.key("gate"))  # ten minutes pass
        await world.store.redis.zadd("boardroom:1:queue", {room.chat.id: 1})
    assert f":{table.prompt}:" in (await room.board()).buttons[0].data
    assert (await room.table()).clock.deadline


@pytest.mark.parametrize("by", ["a failed edit", "/board", "a reminder"])
async def test_a_deleted_or_buried_board_is_posted_again_and_only_one_is_live(world, game, by):
    room = world.group("Ann", "Ben")
    old = await room.start(game)
    chatter = room.say("so, about Friday")

    if by == "a failed edit":
        world.playground.delete_message(old)
        await room.pass_unseen(old)
    elif by == "/board":
        room.say("/board")
    else:
        await room.sit_idle(REMIND_AFTER)

    new = await room.next_message(chatter)
    await world.playground.until(lambda: room.live_boards() == [new])
    assert acknowledges(await room.idle())


async def test_a_board_too_old_to_delete_loses_its_buttons(world):
    room = world.group("Ann", "Ben")
    old = await room.start("business_club")
    world.playground.fail(500, chat=room.chat, method="deleteMessage")
    new = await room.ask("/board")
    await world.playground.until(lambda: room.live_boards() == [new])
    assert old in room.chat.messages


async def test_games_in_two_topics_are_independent(world):
    club = world.group("Ann", "Ben", forum=True, topic=7)
    koro = Room(world, club.chat, club.users, topic=9)
    await club.start("business_club")
    await koro.start("machi_koro")
    waiting = await koro.table()

    await club.idle()
    await club.sit_idle(REMIND_AFTER)
    await club.ask("/rules")
    await club.ask("/export")

    assert await koro.table() == waiting
    topics = {m.topic for m in club.chat.messages if m.from_bot and "Machi Koro" not in m.text}
    assert (topics, (await koro.board()).topic) == ({7}, 9)


async def test_a_plain_reply_is_not_a_topic(world):
    room = world.group("Ann", "Ben")
    board = await room.start("business_club")
    assert (await room.ask("/board", reply_to=board)).photo


@pytest.mark.parametrize("told_by", ["service messages", "an error"])
async def test_a_group_becomes_a_supergroup(world, told_by):
    room = world.group("Ann", "Ben")
    await room.start("business_club")
    await room.tap("Text", on=await room.ask("/settings"))
    await room.play_to_the_end()
    ratings = await eventually(lambda: world.store.ratings.top(room.address, "business_club"))
    await room.tap("Rematch")
    await room.board()
    before = await room.table()

    if told_by == "an error":
        await world.stop_bot()
    moved = Room(world, world.playground.upgrade(room.chat), room.users)
    if told_by == "an error":
        await world.outbox.redraw(room.address, (await room.table()).id)
        world.playground.faults.hook = lambda method, _: Fault(502) if method == "getUpdates" else None
        await world.start_bot()
        await moved.until(lambda table: True)
        world.playground.faults.clear()

    board = await moved.board()
    assert (await moved.table()).state == before.state
    assert (board.photo, await room.table()) == (None, None)
    assert await world.store.ratings.top(moved.address, "business_club") == ratings
    assert await world.store.ratings.top(room.address, "business_club") == []
    assert await world.store.redis.zrange("boardroom:timers", 0, -1) == [str(moved.address).encode()]
    assert "🏆" in (await moved.ask("/history")).text
    assert "runs out of time" in (await moved.run_out_of_time()).text


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (
            ["<b>&amp;", "\u202eשלום", "\u200b\u3164\u2060", "🎲🎲"],
            ["<b>&amp;", "\u2068שלום\u2069", "Player", "🎲🎲"],
        ),
        (
            ["W" * 128, "W" * 128, "/stop @all"],
            ["W" * 15 + "…(?! 2)", "W" * 15 + "… 2", "/\u2060stop @\u2060all"],
        ),
    ],
)
async def test_awkward_names_stay_text_and_are_told_apart(world, game, names, shown):
    room = world.group(*names)
    assert (await room.start(game)).photo
    await room.tap("Text", on=await room.ask("/settings"))
    board = await room.board()
    assert board.photo is None
    assert all(re.search(name, board.text) for name in shown)
    assert "\u202e" not in board.text


@pytest.mark.parametrize("trouble", ["blocked", "removed", "muted", "topic closed"])
async def test_a_chat_out_of_reach_pauses_without_retries_and_resumes(world, game, trouble):
    playground = world.playground
    if trouble == "blocked":
        room = world.private()
        await room.start(game, "1 min")
    else:
        room = world.group("Ann", "Ben", forum=True, topic=7)
        await room.start(game)
    begin, end = {
        "blocked": (lambda: playground.block(room.users[0]), lambda: playground.unblock(room.users[0])),
        "removed": (lambda: playground.kick_bot(room.chat), lambda: playground.add_bot(room.chat)),
        "muted": (
            lambda: playground.restrict(room.chat, sending=False),
            lambda: playground.restrict(room.chat),
        ),
        "topic closed": (
            lambda: playground.close_topic(room.chat, 7),
            lambda: playground.reopen_topic(room.chat, 7),
        ),
    }[trouble]
    before, sends = await room.table(), len(room.sends())

    begin()
    await world.outbox.redraw(room.address, (await room.table()).id)
    await room.until(lambda table: table.pause is Pause.UNREACHABLE)
    await eventually(lambda: nothing_is_due(room))
    assert len(room.sends()) - sends <= 2
    assert await world.store.redis.zscore("boardroom:timers", str(room.address)) > world.store.now() + 86_400

    end()
    await room.ask("/board")
    await room.board()
    table = await room.table()
    assert (table.pause, table.prompt) == (None, before.prompt)
    assert table.clock.deadline > before.clock.deadline
    assert acknowledges(await room.idle())


async def nothing_is_due(room):
    return not await room.store.redis.exists(room.address.key("due"))


async def test_without_the_right_to_send_photos_the_board_is_text_until_it_is_back(world, game):
    room = world.group("Ann", "Ben")
    world.playground.restrict(room.chat, photos=False)
    assert (await room.start(game)).photo is None
    for _ in range(3):
        await room.idle()
    await room.board()
    assert [call.method for call in room.sends()].count("sendPhoto") == 1

    world.playground.restrict(room.chat)
    assert (await room.ask("/board")).photo


@pytest.mark.parametrize("pacing", [True])
async def test_with_pacing_quick_changes_merge_and_no_limit_is_hit(world):
    room = world.group("Ann", "Ben", "Cy")
    await room.ask("/new business_club")
    lobby = await room.board()
    for user, label in ((1, "Join"), (2, "Join"), (0, "Start")):
        await room.tap(label, room.users[user], on=lobby)
    board = await room.board()
    before = len(room.sends())

    for _ in range(3):
        await room.pass_unseen(board)

    assert (await room.board()).text.count("passes at the Club") == 3
    assert len(room.sends()) - before < 3
    assert all(call.status == 200 for call in room.sends())
