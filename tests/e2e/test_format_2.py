"""All that format 2 stored opens whole, and games under way go on under today's rules.

format_2/ was written by commit 17464b2, with what that release made of it, and is never regenerated.
"""

import json
import shutil
from dataclasses import asdict

import pytest

from core.store import keys
from core.store.keys import Address
from core.store.migrations.keys import migrate
from core.table.model import Absence, Counts, Ending, Kind, Status
from core.table.record import Record, read_record, replay
from core.table.series import scoreboard
from tests.buttons import acknowledges
from tests.e2e.friends import mover
from tests.e2e.positions import win
from tests.e2e.stored import (
    FOLDER,
    assert_whole,
    back_then,
    forget,
    holds,
    is_gone,
    read_fixture,
    restore,
    stored_about,
    upgrade_from,
)
from tests.e2e.world import Room, eventually

STORED = read_fixture("format_2")
EXPECTED = STORED["expected"]
CHATS = json.loads((FOLDER / "format_2/playground.json").read_text(encoding="utf-8"))["chats"]
LAST_MESSAGE = {chat["id"]: chat["last_message_id"] for chat in CHATS}


@pytest.fixture
def now():
    return back_then(STORED)


@pytest.fixture
def saved_chats(tmp_path):
    return shutil.copy(FOLDER / "format_2/playground.json", tmp_path)


@pytest.fixture
async def rooms(world):
    """Each with regard to its last table."""
    await upgrade_from(world, STORED)
    found = {}
    for name, room in STORED["rooms"].items():
        chat, known = world.playground.world.chats[room["chat"]], world.playground.world.users
        users = [known[user] for user in room["users"].values()]
        found[name] = Room(world, chat, users, room["topic"]).at(Address(*room["tables"][-1]["home"]))
    return found


@pytest.fixture
async def migrated(store, clock):
    """With no bot or worker to act on it. It is migrated twice, as when the first run was cut short."""
    clock.now = STORED["time"]
    await restore(store.redis, STORED)
    for _ in range(2):
        await store.redis.delete(keys.FORMAT)
        await migrate(store.redis, store.tables.adopt)
    return store


async def tap_old(room, label, user=None):
    """Taps a button that the release has sent."""
    message = next(m for m in reversed(room.posts()) if any(label in each.text for each in m.buttons))
    return await room.tap(label, user or room.users[0], on=message)


async def test_every_table_opens_whole_and_is_found_by_its_players(migrated):
    hashes = {
        key: each["hash"] for key, each in STORED["keys"].items() if ":table:" in key or ":game:" in key
    }
    assert len(hashes) > 60
    for key, stored in hashes.items():
        old = json.loads(stored["table"])
        if ":game:" in key:
            table = (await migrated.archive.find(1, old["id"])).table
        else:
            table = (
                await migrated.tables.load(
                    Address.parse(key.replace("boardroom:", "").replace("chat:", "").replace("table:", ""))
                )
            ).table
        assert_whole(table, old)
        for user in table.users if table.live else ():
            assert table in [each.table for each in await migrated.directory.of_user(Address(1, user), user)]
        if table.live and table.state:
            opening, log = await migrated.archive.log(1, table)
            assert [
                opening,
                *(ply.after for ply in replay(Record(table.game, [], opening, [e.move for e in log]))),
            ][-1] == table.state


async def test_results_ratings_ladders_and_careers_stay_as_they_were(migrated):
    for table_id, was in EXPECTED["games"].items():
        table = (await migrated.archive.find(1, table_id)).table
        wins = {score.user: score.wins for score in scoreboard(table) if score.user}
        assert table.winners == was["winners"] and (
            not table.winners or list(table.outcome.places) == was["final_places"]
        )
        had = {user: won for user, won in zip(was["users"], was["series_wins"], strict=True) if user}
        assert wins == had or table.kind is Kind.LESSON, "a lesson has no rematch, and so no series"
    for user, was in EXPECTED["users"].items():
        for game, rating in (ratings := await migrated.ratings.overall(1, int(user))).items():
            assert holds(
                asdict(rating),
                {
                    name: was["ratings"][game][name]
                    for name in ("name", "mu", "sigma", "games", "wins", "rated")
                },
            )
            assert (rating.progress.level, rating.progress.beaten) == (
                was["fitting_level"][game],
                was["ratings"][game]["progress"]["beaten"],
            )
        assert ratings.keys() == was["ratings"].keys()
        assert holds(
            json.loads(json.dumps(await migrated.careers.of(1, int(user)), default=asdict)), was["careers"]
        )
        assert holds(
            json.loads(json.dumps(await migrated.careers.rivals_of(1, int(user)), default=asdict)),
            was["rivals"],
        )
    for name, games in EXPECTED["top"].items():
        chat = Address(1, STORED["rooms"][name]["chat"])
        for game, was in games.items():
            tops = (
                await migrated.ratings.top(chat, game),
                await migrated.ratings.top_of_month(chat, game, EXPECTED["month"]),
            )
            assert [[each.points for each in top] for top in tops] == [
                [each["points"] for each in was[when]] for when in ("all_time", "this_month")
            ]


async def test_games_under_way_go_on_on_their_old_boards(rooms):
    kinds = {"edition": Kind.GROUP, "series": Kind.GROUP, "hints": Kind.GROUP, "slots": Kind.LESSON}
    for name in (
        *kinds,
        "replaced",
        "left",
        "taken-over",
        "clock-changed",
        "latecomer",
        "forgotten",
        "stale",
    ):
        room = rooms[name]
        board, table = await room.board(), await room.table()
        assert board.id <= LAST_MESSAGE[room.chat.id] or name == "stale", "the release's own message"
        assert (table.kind, table.rated) == (kinds.get(name, Kind.GROUP), name not in ("hints", "slots")), (
            name
        )
        assert acknowledges(await room.idle()), name
    friends = [rooms["invitation-game"], rooms["invitation-game-guest"]]
    assert acknowledges(await (await mover(friends)).idle()) and "раунд" in (await friends[1].board()).text
    await tap_old(rooms["paused"], "Resume")
    assert acknowledges(await rooms["paused"].idle())
    rooms["unreachable"].playground.add_bot(rooms["unreachable"].chat)
    await rooms["unreachable"].until(lambda table: table.running)
    assert acknowledges(await rooms["unreachable"].idle())


async def test_a_draft_on_a_private_board_stays_there(rooms):
    group, own = rooms["private-board"], rooms["private-board-own"]
    assert (await own.table()).draft.page and (await group.ask("/board@BoardroomBot")).buttons != (
        await own.ask("/board")
    ).buttons
    assert "Your open games: 4" in (await rooms["slots"].ask("/games")).text


async def test_lobbies_start_and_open_proposals_are_answered(rooms):
    await tap_old(rooms["invitation-lobby"], "Start")
    await tap_old(rooms["rematch-silent"], "Play again")
    await tap_old(rooms["clock-page"], "1 hour")
    await rooms["clock-page"].tap("Done")
    await rooms["clock-page"].tap("Start")
    for name in ("invitation-lobby-guest", "rematch-asker", "clock-page"):
        assert ((await rooms[name].table()).status, (await rooms[name].table()).rated) == (
            Status.PLAYING,
            True,
        )
    for name, ending in (("proposal-standings", Ending.AGREED), ("proposal-unrated", Ending.CALLED_OFF)):
        await tap_old(rooms[name], "End the game", rooms[name].users[-1])
        assert (await rooms[name].counted()).outcome.ending is ending


async def test_seats_finish_under_the_new_rules(rooms):
    for name, who, absence, place, counts in (
        ("replaced", "Rex", Absence.STOOD_IN, 1, Counts.RATED),
        ("left", "Lev", Absence.LEFT, 3, Counts.RATED),
        ("latecomer", "Late", None, 1, Counts.LATECOMER),
    ):
        room = rooms[name]
        await win(room, user := next(user for user in room.users if user.name == who))
        table = await room.table()
        seat = table.seat_of(user.id)
        assert (
            table.seats[seat].absence,
            table.outcome.places[seat],
            table.outcome.placings[seat].counts,
        ) == (absence, place, counts)


async def test_an_old_series_goes_on_from_its_latest_game(rooms):
    room = rooms["series"]
    first = next(message for message in room.posts() if "Wanda wins" in message.text)
    assert "open already" in await room.tap("Rematch", room.users[0], on=first)
    assert "after 3 games: Sid\u00a02" in (await win(room, room.users[0])).text
    await room.tap("Rematch", room.users[0], on=first)
    assert (await room.table()).series.games == 3


async def test_waiting_messages_boards_and_tasks_are_dealt_with(world, rooms):
    await eventually(lambda: is_gone(world.store.redis, keys.REVIEWS))
    for name in ("letters", "stale", "stale-own", "uncounted"):
        await eventually(
            lambda name=name: is_gone(world.store.redis, Address(1, rooms[name].chat.id).key("due"))
        )
    letters = rooms["letters"].chat.messages[-5:]
    assert sorted((bool(each.photo), bool(each.document)) for each in letters) == [
        (False, False),
        (False, True),
        *[(True, False)] * 3,
    ]
    assert read_record(next(each.document for each in letters if each.document).content).moves
    for name in ("stale", "stale-own"):
        assert f":{(await rooms[name].table()).prompt}:" in (await rooms[name].board()).buttons[0].data
    assert [bool(each.photo) for each in rooms["uncounted"].chat.messages[-2:]] == [True, True]

    for name in ("uncounted", "uncounted-solo", "uncounted-replaced"):
        await rooms[name].counted()
    assert [
        each.points for each in await world.store.ratings.top(rooms["uncounted"].address, "business_club")
    ] == [1116, 905]
    assert "You have beaten 🔩 Bolt, level 1 of 6" in (await rooms["uncounted-solo"].ask("/stats")).text
    assert await world.store.ratings.top(rooms["uncounted-replaced"].address, "business_club") == []
    assert (await world.store.ratings.overall(1, rooms["agreed-standings"].users[0].id))[
        "business_club"
    ].games == 1


async def test_the_release_s_players_can_be_forgotten(world, rooms):
    for name in (
        "slots",
        "invitation-game",
        "invitation-game-guest",
        "rematch-asker",
        "lesson-done",
        "private-board-own",
    ):
        await forget(rooms[name])
        assert await stored_about(world.store.redis, rooms[name].users[0]) == [], name
