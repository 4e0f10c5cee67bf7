"""`boardroom tables` and `boardroom stop`, beside a running bot."""

import json
from dataclasses import replace

import pytest

from bot.playground import BOT
from core.store import keys
from core.store.keys import Address
from core.table import seats
from core.table.model import Status
from tests.e2e.friends import finish_turn, invite, mover, playing
from tests.e2e.stored import read_fixture, restore
from tests.tables import ANN, BEN, open_lobby


async def listed(command):
    code, out, _ = await command("tables", "--json")
    assert code == 0
    return {row["id"]: row for row in json.loads(out)}


async def put(world, address, table):
    await world.store.tables.open(await world.store.tables.load(address), table)


async def test_a_stopped_game_is_told_to_each_chat_and_counts_for_nobody(world, command):
    rooms = await playing(world, "machi_koro", world.private("Вера", "ru"), "Cy")
    for _ in rooms:
        await finish_turn(await mover(rooms))
    await rooms[0].change(lambda table: seats.leave(table, table.users[-1], world.store.now()))
    boards, table = [await room.board() for room in rooms], await rooms[0].table()
    row = (await listed(command))[table.id]
    assert (row["game"], row["state"], row["chat"]) == ("machi_koro", "playing", rooms[0].address.chat)
    assert [(seat["user"], seat["away"]) for seat in row["seats"]] == [
        (s.user, s.absence is not None) for s in table.seats
    ]

    code, out, _ = await command("stop", table.id)
    assert code == 0 and "told now" in out
    for room, before in zip(rooms, boards, strict=True):
        board, in_russian = await room.board(), room.users[0].name == "Вера"
        assert ("Владелец бота остановил" if in_russian else "owner has stopped") in board.text
        assert board.id > before.id
    await rooms[0].counted()
    assert [await world.store.ratings.overall(BOT.id, user) for user in table.users] == [{}] * 3
    assert await command("tables") == (0, "No open tables.\n", "")
    code, _, err = await command("stop", table.id)
    assert code == 1 and err.startswith("boardroom: no open table") and err.count("\n") == 1


async def test_lobbies_and_lessons_are_told_too(world, command):
    group = await world.group("Аня", language="ru").open("/new machi_koro")
    host, guest = await invite(world, "business_club", "Bob")
    lesson = await world.private("Cy").open("/learn business_club")
    rows = await listed(command)
    assert sorted(row["state"] for row in rows.values()) == ["lobby", "lobby", "playing"]
    for table_id in rows:
        await command("stop", table_id)
    assert "Владелец бота закрыл" in (await group.board()).text
    for room in (host, guest, lesson):
        assert "The bot's owner has" in (await room.board()).text


@pytest.mark.parametrize("table_id", ["-habcdef", "--versio", "--------", "-1234567"])
async def test_another_bot_s_table_whose_id_begins_with_a_dash(world, command, table_id):
    home = Address(99, -5, 3, 1)
    await put(world, home, open_lobby(ANN, table_id=table_id, now=world.store.now() - 7300))
    _, out, _ = await command("tables")
    assert out.splitlines()[1].split() == [
        table_id,
        "99",
        "-5",
        "business_club",
        "lobby",
        "2h",
        "Ann",
        "(101)",
    ]
    code, out, _ = await command("stop", table_id)
    assert code == 0 and "when the bot next runs" in out
    assert (await world.store.tables.load(home)).table.status is Status.STOPPED


async def test_tables_of_format_1(world, command):
    await world.stop_worker()  # or they would expire
    await world.stop_bot()
    await restore(world.store.redis, stored := read_fixture("format_1"))
    rows = await listed(command)
    assert len(rows) == len(stored["keys"][keys.TIMERS]["zset"]) > 5
    for table_id in rows:
        assert (await command("stop", table_id))[0] == 0
    assert await world.store.timers.live_tables() == 0


async def test_names_cannot_command_the_terminal(world, command):
    table = open_lobby(ANN, BEN, now=world.store.now())
    names = ("\x1b[2J\x9b\a\u202eAnn", "B\r\nen\u2028")
    table = replace(table, seats=tuple(replace(s, name=n) for s, n in zip(table.seats, names, strict=True)))
    await put(world, Address(99, -5), table)
    lines = (await command("tables"))[1].splitlines()
    assert len(lines) == 2 and lines[1].endswith("[2JAnn (101), B en (102)")
    assert [seat["name"] for seat in (await listed(command))["t"]["seats"]] == ["[2JAnn", "B en"]


async def test_an_unreadable_table_is_named_and_left_alone(world, command):
    await put(world, home := Address(99, -5), open_lobby(ANN, table_id="k3f9x2ab", now=world.store.now()))
    await world.store.redis.hset(home.table, "format", 999)
    for arguments, expected in ((["tables"], 0), (["stop", "k3f9x2ab"], 1)):
        code, _, err = await command(*arguments)
        assert code == expected and home.table in err
    assert await world.store.redis.exists(home.table)
