"""Taps and commands that are doubled, stale, made up, out of turn or too many."""

import asyncio
from dataclasses import replace

import pytest

from bot.middlewares.throttling import BURST
from core.store.server.batch import Writer
from core.table.model import Source, Status
from tests.buttons import acknowledges, idle_data, move_data, table_data
from tests.e2e.world import button


async def decisions(room):
    _, log = await room.store.archive.log(1, await room.table())
    return [entry for entry in log if entry.by is not Source.AUTO]


async def test_ten_people_join_together(world, game):
    room = world.group(*(f"Player {n}" for n in range(11)))
    lobby = await room.ask(f"/new {game}")
    join = button(lobby, "Join").data

    answers = await asyncio.gather(*(world.playground.tap(lobby, user, join) for user in room.users[1:]))

    room_for = {"business_club": 5, "machi_koro": 3}[game]
    assert (
        sorted(a.text for a in answers)
        == ["The table is full."] * (10 - room_for) + ["You are in."] * room_for
    )
    assert len(set((await room.table()).users)) == room_for + 1


async def test_a_double_tap_moves_once_and_both_are_answered(world, game):
    room = world.group("Ann", "Ben")
    board, mover = await room.start(game), await room.awaited()
    data = idle_data(await room.table())

    answers = await asyncio.gather(*(world.playground.tap(board, mover, data) for _ in range(2)))

    assert sorted("out of date" in answer.text for answer in answers) == [False, True]
    assert len(await decisions(room)) == 1


@pytest.mark.parametrize("first", [Source.TAP, Source.TIMEOUT])
async def test_a_tap_racing_its_timeout_has_one_effect(world, game, first, monkeypatch):
    """Both read the table before either writes it, and then `first` does."""
    room, write_if = world.group("Ann", "Ben"), Writer.write_if
    board, mover, table = await room.start(game), await room.awaited(), await room.table()
    await room.backdate_heartbeats()
    ready, written = {Source.TAP: asyncio.Event(), Source.TIMEOUT: asyncio.Event()}, asyncio.Event()

    async def in_order(writer, key, revision, batch, new=""):
        moves = b"".join(word for command in batch.commands if command[0] == "RPUSH" for word in command[2:])
        by = next((source for source in ready if f'[{table.prompt},"{source}"'.encode() in moves), None)
        if by:
            ready[by].set()
            await asyncio.gather(
                *(event.wait() for event in ready.values()), *[written.wait() for _ in range(by is not first)]
            )
        done = await write_if(writer, key, revision, batch, new)
        if by is first:
            written.set()
        return done

    monkeypatch.setattr(Writer, "write_if", in_order)
    await room.change(lambda t: replace(t, clock=replace(t.clock, deadline=world.store.now())))
    toast = (await world.playground.tap(board, mover, idle_data(table))).text

    await room.board()
    assert [entry.by for entry in await decisions(room) if entry.prompt == table.prompt] == [first]
    assert acknowledges(toast) == (first is Source.TAP)


async def test_an_update_delivered_twice_has_one_effect(world):
    room = world.group("Ann", "Ben")
    world.playground.deliver_twice()
    await room.ask("/new business_club")
    await room.tap("Options")
    world.playground.deliver_twice()
    await room.tap("Computer")
    await room.tap("Done")
    await room.tap("Start")
    world.playground.deliver_twice()
    await room.tap("Pass")
    await room.board()

    assert len((await room.table()).seats) == 2
    assert [entry.by for entry in await decisions(room)].count(Source.TAP) == 1
    assert len(await room.tables()) == 1


async def test_old_and_made_up_buttons_get_a_toast_and_change_nothing(world, game, monkeypatch):
    monkeypatch.setattr("bot.middlewares.throttling.COMMAND", 0)  # those that set the scene
    room = world.private()
    await room.ask(f"/solo {game}")
    await room.board()
    earlier = await room.table()
    await room.tap("Stop the game", on=await room.ask("/stop"))
    room.say(f"/solo {game}")
    await room.until(lambda table: table.id != earlier.id)
    await room.board()
    old = idle_data(await room.table())
    await world.playground.tap(await room.board(), room.users[0], old)
    board, table, sends = await room.board(), await room.table(), len(room.sends())

    made_up = [
        *(
            "",
            "x",
            "g:::",
            "g:a:b:c:d",
            "m:solo:chess",
            "m:rule:machi_koro.99",
            "m:language:xx",
            "m:forget:1",
        ),
        *(table_data(table.id, *parts) for parts in [("start",), ("review",)]),
        *(
            move_data(table.id, table.prompt, *parts)
            for parts in {
                "business_club": [
                    ("go", "moon"),
                    ("borrow", "21"),
                    ("borrow", "x"),
                    ("take", "-1"),
                    ("page", "deal"),
                    ("page", "amount.give.zz"),
                    ("obey",),
                ],
                "machi_koro": [
                    ("page", "deal"),
                    ("build", "airport"),
                    ("erect", "airport"),
                    ("dice", "3"),
                    ("obey",),
                ],
            }[game]
        ),
    ]
    for data in [old, idle_data(replace(table, id=earlier.id)), *made_up]:
        toast = (await world.playground.tap(board, room.users[0], data)).text
        assert toast
        assert "went wrong" not in toast
        assert "Too many" not in toast
    assert await room.table() == table
    assert len(room.sends()) == sends


async def test_onlookers_and_players_out_of_turn_get_a_toast_and_the_chat_nothing(world, game):
    room = world.group("Ann", "Ben")
    board, mover = await room.start(game), await room.awaited()
    waiting, onlooker = next(u for u in room.users if u != mover), world.playground.add_user("Eve")
    table, sends = await room.table(), len(room.sends())

    for move in (b for b in board.buttons if b.data.startswith("g:")):
        assert (await world.playground.tap(board, waiting, move.data)).text == "It is not your move."
        assert "not playing" in (await world.playground.tap(board, onlooker, move.data)).text

    assert (await room.table(), len(room.sends())) == (table, sends)


@pytest.mark.parametrize(
    "old",
    [
        "t:{id}:look:green",
        "t:{id}:resign:0.",
        "g:{id}:{prompt}:digit:ask.money=7",
        "g:{id}:{prompt}:basket:a.",
    ],
)
async def test_a_button_that_is_no_longer_made_brings_a_player_the_board_and_an_onlooker_nothing(
    world, game, old
):
    room = world.group("Ann", "Ben")
    board, mover, table = await room.start(game), await room.awaited(), await room.table()
    data, sends = old.format(id=table.id, prompt=table.prompt), len(room.sends())

    await world.playground.tap(board, world.playground.add_user("Eve"), data)
    assert (await room.board(), len(room.sends())) == (board, sends)
    assert "button is old" in (await world.playground.tap(board, mover, data)).text
    assert (
        await room.next_message(board) is await room.board() and (await room.table()).prompt == table.prompt
    )


@pytest.mark.parametrize("topic", [None, 7])
async def test_a_tap_on_a_days_old_message_works(world, game, topic):
    room = world.group("Ann", "Ben", forum=bool(topic), topic=topic)
    board, mover = await room.start(game), await room.awaited()
    answer = await world.playground.tap(board, mover, idle_data(await room.table()), inaccessible=True)
    assert (acknowledges(answer.text), len(await decisions(room))) == (True, 1)


@pytest.mark.parametrize("how", ["anonymous", "channel"])
async def test_a_shared_id_is_never_seated(world, how):
    room = world.group("Ann", "Admin")
    admin = room.users[-1]
    assert "cannot tell who you are" in (await room.ask("/solo machi_koro", admin, **{how: True})).text

    await room.ask("/new machi_koro", admin, **{how: True})
    assert (await room.table()).seats == ()
    await room.tap("Join", admin)
    table = await room.table()
    assert (table.users, table.host) == ([admin.id], admin.id)


@pytest.mark.parametrize(
    ("command", "game", "status"),
    [
        ("/NEW@BoardroomBot  Machi Koro", "machi_koro", Status.LOBBY),
        ("/solo мачи коро", "machi_koro", Status.PLAYING),
        ("/solo Бизнес-Клуб", "business_club", Status.PLAYING),
        ("/start@boardroombot business_club", "business_club", Status.LOBBY),
    ],
)
async def test_commands_are_understood_as_people_type_them(world, command, game, status):
    room = world.group("Ann")
    await room.ask(command)
    table = await room.table()
    assert (table.game, table.status) == (game, status)


async def test_a_command_for_another_bot_is_ignored_and_an_unknown_game_is_asked_about(world):
    for room in (world.group("Ann"), world.private()):
        room.say("/new@OtherBot machi_koro")
        reply = await room.ask("/new chess")
        assert "no game by that name" in reply.text
        assert (len(room.sends()), await room.table()) == (1, None)


async def test_a_flood_is_throttled_and_others_play_on(world, game):
    room = world.group("Ann", "Ben")
    board, flooder = await room.start(game), world.playground.add_user("Eve")
    count = 3 * int(BURST)

    flood = asyncio.gather(
        *(world.playground.tap(board, flooder, board.buttons[0].data) for _ in range(count))
    )
    for _ in range(count):
        room.say("/help", flooder)
    assert acknowledges(await room.idle())

    assert sum("Too many taps" in answer.text for answer in await flood) > count / 3
    await room.board()
    assert len([message for message in room.chat.messages if "Commands" in message.text]) < count / 4
    assert len(await decisions(room)) == 1


async def test_a_double_tap_in_the_lobby_has_one_effect(world):
    room = world.group("Ann")
    await room.ask("/new machi_koro")
    await room.tap("Options")
    for label, seats in (("Computer", 2), ("Computer", 3), ("− Computer", 2), ("I go first", 2)):
        lobby = await room.board()
        data = button(lobby, label).data
        await asyncio.gather(*(world.playground.tap(lobby, room.users[0], data) for _ in range(2)))
        assert len((await room.table()).seats) == seats
    assert (await room.table()).lobby.first == room.users[0].id


async def test_a_made_up_menu_button_cannot_replace_the_board(world):
    room = world.group("Ann", "Eve")
    await room.ask("/new machi_koro")
    lobby, eve = await room.board(), room.users[1]
    assert not (await world.playground.tap(lobby, eve, f"m:cancel:{eve.id}")).text
    assert await room.board() is lobby and button(lobby, "Join")
