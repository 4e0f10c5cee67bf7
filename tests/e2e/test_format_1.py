"""What format 1 stored, and the buttons that it sent, must open and play on in every release.

format_1/stored.json is never regenerated. A new format adds a folder of its own.
"""

import json

import pytest

from core.games.business_club.state import Bundle, Terms
from core.table.model import Status
from core.table.record import Record, replay
from tests.buttons import acknowledges
from tests.e2e.friends import moves_on, tap_own
from tests.e2e.stored import assert_whole, back_then, read_fixture, upgrade_from
from tests.e2e.world import Room

STORED = read_fixture("format_1")


@pytest.fixture
def now():
    return back_then(STORED)


@pytest.fixture
async def rooms(world):
    rooms = {}
    for name, room in STORED["rooms"].items():
        rooms[name] = world.private(*room["users"]) if room["chat"] > 0 else world.group(*room["users"])
        assert (rooms[name].chat.id, [u.id for u in rooms[name].users]) == (
            room["chat"],
            [*room["users"].values()],
        )
    await upgrade_from(world, STORED)
    return rooms


async def tap_old(rooms, name, label, user=None):
    room = rooms[name]
    data = next(data for data, text in STORED["rooms"][name]["buttons"].items() if label in text)
    board = await room.ask("/board")
    return (await room.playground.tap(board, user or await room.awaited(), data)).text


async def test_every_table_opens_whole_and_every_log_replays(rooms):
    for name, room in rooms.items():
        table, stored = await room.table(), STORED["keys"][room.address.table]["hash"]
        assert_whole(table, json.loads(stored["table"]))
        if name not in ("lobby", "swap"):  # the position of the swap was set up by hand
            opening, log = await room.store.archive.log(1, table)
            states = [ply.after for ply in replay(Record(table.game, [], opening, [e.move for e in log]))]
            assert [opening, *states][-1] == table.state


async def test_a_half_drafted_counter_offer_can_be_sent(rooms):
    assert acknowledges(await tap_old(rooms, "counter-offer", "Send"))
    assert (await rooms["counter-offer"].table()).state.proposal.terms == Terms(Bundle(), Bundle(money=7))
    assert acknowledges(await rooms["counter-offer"].tap("Accept"))


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("basket", "Trade"),
        ("swap", "No, thanks"),
        ("build", "Build nothing"),
        ("solo", "Play it"),
        ("solo", "Undo"),
    ],
)
async def test_an_old_button_moves_and_the_game_goes_on(rooms, name, label):
    room = rooms[name]
    before = await room.table()
    assert acknowledges(await tap_old(rooms, name, label))
    assert (await room.table()).state != before.state
    for _ in range(4):
        await room.board()
        before = await room.table()
        await room.move()
        assert await room.table() != before


async def test_a_lobby_starts_with_the_chats_settings(rooms):
    room = rooms["lobby"]
    assert await tap_old(rooms, "lobby", "Join", room.users[1]) == "You are in."
    await tap_old(rooms, "lobby", "Start", room.users[0])
    assert ((await room.table()).status, (await room.board()).photo) == (Status.PLAYING, None)


async def test_ratings_history_review_and_rematch(rooms):
    room = rooms["rated"]
    ratings = await room.store.ratings.top(room.address, "business_club")
    assert [(rating.points, rating.games, rating.wins) for rating in ratings] == [(1116, 1, 1), (905, 1, 0)]
    assert "1 game" in (await room.ask("/stats")).text
    assert "🏆" in (await room.ask("/history")).text

    await tap_old(rooms, "rated", "Review", room.users[0])
    await room.next_message(room.chat.messages[0], lambda message: "chance of winning" in message.text)
    await tap_old(rooms, "rated", "Rematch", room.users[0])
    assert (await room.table()).status is Status.PLAYING


async def test_old_tables_are_listed_and_get_neighbours_and_screens(world, rooms):
    for room in rooms.values():
        table = await room.table()
        if not table.live or table.awaited is None:
            continue
        user = next(user for user in room.users if user.id == table.seats[table.awaited].user)
        own = Room(world, world.playground.private_chat(user), [user]).at(room.address)
        await tap_own(own, "1.", on=await own.ask("/games"))
        assert moves_on(await own.board())
        await room.open("/new@BoardroomBot mk", user)
        assert (await room.table()).state == table.state and len(await room.tables()) == 2
