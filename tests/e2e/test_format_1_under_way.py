"""Work that format 1 left unfinished: notes of live boards, waiting messages and tasks, with the chats.

format_1_under_way/ was written by commit d02e1ab, and is never regenerated.
"""

import shutil

import pytest

from core.store import keys
from core.table.record import read_record
from tests.buttons import acknowledges
from tests.e2e.stored import FOLDER, back_then, read_fixture, upgrade_from
from tests.e2e.world import PATIENCE, Room, eventually

STORED = read_fixture("format_1_under_way")


@pytest.fixture
def now():
    return back_then(STORED)


@pytest.fixture
def saved_chats(tmp_path):
    return shutil.copy(FOLDER / "format_1_under_way/playground.json", tmp_path)


@pytest.fixture
async def rooms(world):
    await upgrade_from(world, STORED)
    chats = world.playground.world.chats
    return {
        name: Room(world, chats[room["chat"]], chats[room["chat"]].members, room["topic"])
        for name, room in STORED["rooms"].items()
    }


async def test_a_stale_board_is_edited_where_it_stands(rooms):
    room = rooms["stale"]
    board, table = await room.board(), await room.table()
    assert (board.id, [call.method for call in room.sends()]) == (3, ["editMessageMedia"])
    assert f":{table.prompt}:" in board.buttons[0].data


async def test_a_text_board_stays_one_where_photos_were_refused(rooms):
    room = rooms["no-photos"]
    assert acknowledges(await room.idle())
    assert (await room.board()).id == 4
    assert {call.method for call in room.sends()} == {"editMessageText"}


async def test_every_waiting_message_is_sent(rooms):
    room = rooms["letters"]
    await room.board()

    old_board, rules, new = (
        room.chat.find(3),
        room.chat.find(5),
        [m for m in room.chat.messages if m.id > 100],
    )
    assert (old_board.buttons, rules.keyboard[0][1].text) == ([], "✓ 2")
    record, set_aside, review, commands = new
    assert read_record(record.document.content).players
    assert "cannot be read" in set_aside.text
    assert review.photo
    assert "chance of winning" in review.text
    assert "Commands" in commands.text


async def test_waiting_tasks_are_done(rooms):
    room, redis = rooms["chores"], rooms["chores"].store.redis
    await room.playground.until(lambda: "chance of winning" in room.chat.messages[-1].text, PATIENCE)

    async def none_waits():
        return not await redis.exists(keys.TASKS)

    await eventually(none_waits)
    assert [rating.rated for rating in await room.store.ratings.top(room.address, "business_club")] == [1, 1]


async def test_a_solo_game_that_was_stopped_costs_nothing(rooms):
    room = rooms["hinted"]
    assert (await room.counted()).seats[1].helped
    assert await room.store.ratings.overall(1, room.users[0].id) == {}
