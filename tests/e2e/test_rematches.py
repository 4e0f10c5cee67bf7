"""Rematches and their series: in a group, and by invitation."""

import asyncio

import pytest

from core.table import seats
from core.table.model import Ending, Status
from tests.e2e.friends import playing, rings, tap_own
from tests.e2e.positions import win
from tests.e2e.world import PATIENCE, eventually
from tests.tables import ended


async def stopped(world, *guests):
    rooms = await playing(world, "business_club", *guests)
    await rooms[0].change(lambda table: ended(table, Ending.STOPPED, world.store.now()))
    return rooms, [await room.board() for room in rooms]


async def next_table(room):
    return room.at((await eventually(room.tables))[0].snapshot.address)


async def test_a_series_goes_on_from_its_latest_game_in_either_game_whichever_button_is_tapped(world):
    room = world.group("Ann", "Ben")
    ann, ben = room.users
    await room.start("business_club")
    first = await win(room, ann)
    assert "series" not in first.text
    await room.tap("Rematch in Machi Koro", ben)
    assert (await room.table()).game == "machi_koro"
    assert "open already" in await room.tap("Rematch", ann, on=first)
    assert "after 2 games: " in (await win(room, ben)).text

    await room.tap("Rematch", ann)
    await room.change(lambda table: ended(table, Ending.STOPPED))
    assert "after 2 games" in (await room.board()).text
    await room.tap("Rematch", ann, on=first)
    assert (await room.table()).game == "business_club"
    assert "after 3 games: Ben\u00a02 · Ann\u00a01" in (await win(room, ben)).text

    await room.start("business_club")
    assert "series" not in (await win(room, ann)).text


@pytest.mark.parametrize("back_by", ["a robot's seat", "an old Rematch"])
async def test_whoever_sits_a_game_out_has_their_wins_on_returning(world, back_by):
    room = world.group("Ann", "Ben", "Cy")
    ann, ben, cy = room.users
    await room.start("business_club")
    first = await win(room, cy)
    await room.tap("Rematch", ann)
    await room.change(lambda table: seats.leave(table, cy.id, world.store.now()))
    await win(room, ann)
    await room.tap("Rematch", ann)
    assert "Cy\u00a01" in (await win(room, ben)).text and cy.id not in (await room.table()).users

    if back_by == "an old Rematch":
        await room.tap("Rematch", cy, on=first)
    else:
        await room.tap("Rematch", ann)
        await room.tap("Play as", cy, on=await room.page("/table", "Came late", cy))
    result = (await win(room, cy)).text
    assert "after 4 games: Cy\u00a02" in result and "earlier players" not in result


async def test_a_rival_who_never_moves_brings_no_rating(world):
    room = world.group("Ann", "Ben")
    ann, ben = room.users
    await room.start("business_club")
    first = await win(room, ann)
    before = (await world.store.ratings.overall(1, ann.id))["business_club"]

    await room.tap("Rematch", ann, on=first)
    await room.ask("/leave", ben)
    await room.idle()
    await room.tap("Take the win", ann)
    await room.counted()
    after = (await world.store.ratings.overall(1, ann.id))["business_club"]
    assert (after.points, after.rated) == (before.points, 1) and "Ben, who made no move" in (
        await room.board()
    ).text
    await room.tap("Rematch", ann, on=first)
    assert (await room.table()).users == [ann.id]


async def test_a_series_by_invitation_changes_its_game_too(world):
    first, second = await playing(world, "machi_koro", "Bob")
    await win(first, first.users[0])
    await tap_own(second, "Rematch in Business Club")
    first = await next_table(first)
    await tap_own(first, "Play again")
    assert f"after 2 games: {first.users[0].name}\u00a02" in (await win(first, first.users[0])).text


async def test_a_rematch_asks_each_person_and_the_last_to_agree_starts_it(world):
    rooms, results = await stopped(world, "Bob", "Cy")
    await tap_own(rooms[2], "Rematch", on=results[2])
    first, second, asker = [await next_table(room) for room in rooms]
    question = await first.board()
    assert f"{asker.users[0].name} asks for a rematch" in question.text and not question.silent

    await tap_own(first, "Play again")
    assert (await first.table()).status is Status.LOBBY
    await tap_own(second, "Rematch", on=results[1])
    table = await first.table()
    assert (table.status, table.users) == (Status.PLAYING, [r.users[0].id for r in (second, asker, first)])
    assert all(result in room.chat.messages for room, result in zip(rooms, results, strict=True))


async def test_nobody_is_dragged_into_a_rematch(world):
    rooms, results = await stopped(world, "Bob", "Cy", "Di")
    await tap_own(rooms[0], "Rematch", on=results[0])
    asker, willing, unwilling, silent = [await next_table(room) for room in rooms]
    await tap_own(unwilling, "No, thanks")
    await asker.next_message(results[0], lambda message: "turned the rematch down" in message.text)
    await tap_own(willing, "Play again")
    await tap_own(asker, "Start")

    assert set((await asker.table()).users) == {asker.users[0].id, willing.users[0].id}
    assert not await silent.tables() and not await unwilling.tables()
    assert "started already" in await tap_own(unwilling, "Rematch", on=results[2])


async def test_two_who_ask_for_a_rematch_at_once_meet_at_one_table(world):
    rooms, results = await stopped(world, "Bob")
    await asyncio.gather(*(tap_own(room, "Rematch", on=on) for room, on in zip(rooms, results, strict=True)))
    (one,), (other,) = [await room.tables() for room in rooms]
    assert one.table == other.table and one.table.status is Status.PLAYING


async def test_to_ask_for_the_other_game_is_not_to_agree(world):
    (one, other), results = await stopped(world, "Bob")
    await tap_own(one, "Rematch", on=results[0])
    assert "Another rematch" in await tap_own(other, "Rematch in Machi Koro", on=results[1])
    other = await next_table(other)
    assert "asks for a rematch" in (await other.board()).text and (await other.table()).status is Status.LOBBY


@pytest.mark.parametrize("withdrawn", [False, True])
async def test_whoever_has_declined_can_change_their_mind(world, withdrawn):
    (asker, other), results = await stopped(world, "Bob")
    await tap_own(asker, "Rematch", on=results[0])
    await tap_own(await next_table(other), "No, thanks")
    if withdrawn:
        await asker.ask("/leave")
    await tap_own(other, "Rematch", on=results[1])
    if withdrawn:
        await tap_own(await next_table(asker), "Play again")
    table = await (await next_table(other)).table()
    assert (table.status, len(table.users), table.rated) == (Status.PLAYING, 2, True)


async def test_whoever_the_host_has_removed_cannot_come_back_by_an_old_button(world):
    (asker, other), results = await stopped(world, "Bob")
    await tap_own(asker, "Rematch", on=results[0])
    lobby = await next_table(asker)
    table = await lobby.table()
    await world.playground.tap(results[0], asker.users[0], f"t:{table.id}:dismiss:{other.users[0].id}")
    await tap_own(other, "Rematch", on=results[1])
    assert ((await lobby.table()).status, (await lobby.table()).users) == (Status.LOBBY, [asker.users[0].id])


@pytest.mark.parametrize("takes_calls", [True, False])
async def test_asking_again_and_again_notifies_once_at_most(world, takes_calls):
    (asker, other), results = await stopped(world, "Bob")
    await world.store.preferences.set_uncalled(1, other.users[0].id, not takes_calls)
    for again in (False, True, True):
        await tap_own(asker, "Rematch", on=results[0])
        lobby = await next_table(asker)
        assert ("not asked again" in (await lobby.board()).text) == again
        if not again:
            await (await next_table(other)).board()
            assert len(rings(other, results[1])) == takes_calls
        await lobby.change(lambda table: seats.leave(table, asker.users[0].id, world.store.now()))
    assert len([call for call in other.sends() if call.method == "sendMessage"]) == 2, (
        "the first lobby, and this one"
    )

    await tap_own(asker, "Rematch", on=results[0])
    await tap_own(other, "Rematch", on=results[1])
    assert (await (await next_table(other)).table()).status is Status.PLAYING


async def test_whoever_had_left_joins_a_running_rematch_by_the_same_button(world):
    room = world.group("Ann", "Ben", "Cy")
    ann, _, cy = room.users
    await room.start("business_club")
    await room.past_the_first_round()
    await room.ask("/leave", cy)
    result = await win(room, ann)
    await room.tap("Rematch", ann, on=result)
    assert cy.id not in (await room.table()).users
    await room.tap("Rematch", cy, on=result)
    assert cy.id in (await room.table()).users


async def test_the_answer_that_ends_a_game_is_in_the_game_s_language(world):
    room = world.group("Ann")
    room.users.append(vera := world.playground.add_user("Вера", "ru"))
    room.chat.members.append(vera)
    await room.start("business_club")
    await room.tap("no winner", room.users[0], on=(panel := await room.page("/table")))
    proposal = await room.next_message(panel, lambda message: "proposes" in message.text)
    await room.tap("End the game", vera, on=proposal)
    await world.playground.until(lambda: not proposal.buttons, PATIENCE)
    assert "agree" in proposal.text
