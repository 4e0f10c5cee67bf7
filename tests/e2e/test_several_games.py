"""Several tables in one chat: the limits, which one a command means, and /games."""

import asyncio

import pytest

from bot.middlewares import throttling
from core.service import limits
from core.table.model import Status
from tests.buttons import acknowledges, unpack
from tests.e2e.friends import finish_turn, invite, joining, playing, tap_own
from tests.e2e.world import PATIENCE, Room, button


def tables_on(page):
    return [unpack(each.data).table for each in page.buttons if each.data and unpack(each.data).table]


async def test_solo_beside_a_running_game_starts_a_second_and_loses_nothing(world):
    room = world.private()
    first = await room.open("/solo bc")
    await first.idle()
    board, before = await first.board(), await first.table()
    second = await room.open("/solo mk")

    assert (await first.board(), await first.table()) == (board, before)
    assert acknowledges(await second.idle()) and acknowledges(await first.idle())
    assert len(room.live_boards()) == 2


async def test_a_double_tap_opens_one_table(world):
    for room in (world.private(), world.group("Ann", "Ben")):
        menu = await room.ask("/start")
        data = button(menu, "Machi Koro").data
        await asyncio.gather(*(world.playground.tap(menu, room.users[n], data) for n in (0, -1)))
        assert len(await room.tables()) == 1


async def test_the_same_button_opens_another_game_once_the_first_is_under_way(world):
    room = world.private()
    await tap_own(room, "Machi Koro", on=(menu := await room.ask("/start")))
    await room.idle()
    await tap_own(room, "Machi Koro", on=menu)
    assert len(await room.tables()) == 2


async def test_a_command_means_the_table_replied_to_or_else_the_one_last_played(world):
    room = world.private()
    club, koro = await room.open("/solo bc"), await room.open("/solo mk")
    assert "Machi Koro" in (await room.ask("/stop")).text
    await club.idle()
    await club.board()
    assert "Business Club" in (await room.ask("/stop")).text
    assert "Machi Koro" in (await room.ask("/stop", reply_to=await koro.board())).text

    await room.ask("/pause", reply_to=await koro.board())
    assert [bool((await each.table()).pause) for each in (club, koro)] == [False, True]
    file = await room.ask("/export", reply_to=await club.board())
    assert (await club.table()).id in file.upload.name


@pytest.mark.parametrize(("command", "label"), [("/stop", "Stop the game"), ("/leave", "Leave the table")])
async def test_a_question_about_the_wrong_table_offers_the_others(world, command, label):
    room = world.private()
    club, koro = await room.open("/solo bc"), await room.open("/solo mk")
    question = await room.ask(command)
    await tap_own(room, "Business Club", on=question)
    await world.playground.until(lambda: "Business Club" in question.text, PATIENCE)
    await tap_own(room, label, on=question)
    assert [(await each.table()).running for each in (club, koro)] == [False, True]


async def test_a_reply_to_a_game_that_has_ended_leaves_no_other_unasked(world):
    room = world.private()
    club, koro = await room.open("/solo bc"), await room.open("/solo mk")
    await koro.idle()
    await koro.board()
    await tap_own(room, "Stop the game", on=await room.ask("/stop"))
    question = await room.ask("/leave", reply_to=await koro.board())
    assert "Leave this table?\nBusiness Club" in question.text and (await club.table()).running


async def test_in_a_group_each_persons_command_means_their_own_table(world):
    room = world.group("Ann", "Ben", "Cy")
    ann, ben, _ = room.users
    anns, bens = await room.open("/solo bc", ann), await room.open("/solo mk", ben)
    question = await room.ask("/leave", ann)
    assert "Business Club" in question.text and not (await anns.table()).deserted

    assert "whoever asked" in await room.tap("Leave the table", ben, on=question)
    await room.tap("Leave the table", ann, on=question)
    assert [(await each.table()).deserted for each in (anns, bens)] == [True, False]


async def test_a_full_group_is_told_which_game_to_finish(world):
    room = world.group("Ann", "Ben", forum=True, topic=4)
    ann, ben = room.users
    bens = await room.open("/solo@BoardroomBot mk", ben)
    oldest = await room.open("/new@BoardroomBot bc", ann)
    await room.open("/new@BoardroomBot mk", ann)
    await Room(world, room.chat, room.users, topic=5).open("/new@BoardroomBot mk")

    outsider = await room.ask("/new@BoardroomBot mk", world.playground.add_user("Cy"))
    assert "could join" in outsider.text and [each.text for each in outsider.buttons] == ["Show the board"]
    page = await room.ask("/new@BoardroomBot mk", ann)
    assert "3 open tables" in page.text and tables_on(page) == [(await oldest.table()).id] * 2
    await room.tap("Stop it and start anew", ann, on=page)
    assert [each.table.game for each in await room.tables()] == ["machi_koro"] * 3
    assert (await bens.table()).status is Status.PLAYING


async def test_a_private_chat_holds_twenty_tables_and_games_lists_them_all(world, monkeypatch):
    monkeypatch.setattr(throttling, "COMMAND", 0)
    room, (friend,) = world.private("Bob"), await invite(world, "machi_koro")
    for command in ("/solo mk", "/new bc") * 10:
        await room.open(command)
    ids = {each.table.id for each in await room.tables()}
    for command in ("/solo bc", joining(await friend.board())):
        await room.next_message(room.say(command), lambda message: "20 open tables" in message.text)
    assert len(ids) == 20 and {each.table.id for each in await room.tables()} == ids

    page = await room.next_message(room.say("/games"), lambda message: "open games: 20" in message.text)
    listed = tables_on(page)
    while page.buttons[-1].text == "›":
        edits = page.edits
        await tap_own(room, "›", on=page)
        await world.playground.until(lambda edits=edits: page.edits > edits, PATIENCE)
        listed += tables_on(page)
    assert sorted(listed) == sorted(ids)


async def test_a_person_with_too_many_seats_is_told_so_without_their_rivals_names(world, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SEATS", 1)
    _, bob = await invite(world, "business_club", "Bob")
    cy = world.playground.add_user("Cy")
    group = Room(world, world.playground.add_group("Games", [cy, *bob.users]), [cy, *bob.users])
    await group.ask("/new mk")
    for told in (await group.press("join", bob.users[0]), (await group.ask("/new mk", bob.users[0])).text):
        assert "which is the most" in told and "Alice" not in told


async def test_games_puts_those_that_wait_first_and_a_tap_brings_the_board(world):
    waiting, room = await playing(world, "machi_koro", "Bob", pace="eight_hours")
    user, rival = room.users[0], waiting.users[0]
    group = Room(world, world.playground.add_group("Games", [user, rival]), [user, rival])
    await group.start("business_club", "1 day")
    if await group.awaited() != user:
        await group.idle()
    await group.until(lambda table: table.clock.deadline)

    page = await room.ask("/games")
    assert tables_on(page) == [(await each.table()).id for each in (group, room)]
    assert (
        f"Business Club · {rival.name} · in a group\n▶️ Your move · round 1 of 20 · 23 hours left" in page.text
    )
    assert f"Machi Koro · {rival.name}\n💭 {rival.name} to move · round 1 · 7 hours left" in page.text

    await finish_turn(waiting)
    await room.until(lambda table: table.clock.deadline)
    await room.board()
    page = await room.ask("/games")
    assert tables_on(page)[0] == (await room.table()).id
    for label, shown in (("1.", room), ("2.", room.at(group.address))):
        await tap_own(room, label, on=page)
        assert await shown.board() is room.chat.messages[-1]
    assert "Machi Koro" not in (await group.ask("/games@BoardroomBot")).text
