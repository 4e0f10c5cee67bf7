"""What a host, an admin, a latecomer and those who have to go home can do about a table."""

import pytest

from core.table.model import Absence, Ending, Pace, Status
from core.table.record import read_record
from tests.buttons import acknowledges
from tests.e2e.friends import finish_turn, playing, tap_own
from tests.e2e.positions import with_player
from tests.e2e.world import PATIENCE, Room


async def counted(room):
    """Each member's overall rating, once the result is in."""
    table = await room.counted()
    return [(await room.store.ratings.overall(1, user.id)).get(table.game) for user in room.users]


async def propose(room, user, label):
    panel = await room.page("/table", "Out of time", user)
    await room.tap(label, user, on=panel)
    return await room.next_message(panel, lambda message: "proposes" in message.text)


async def test_the_host_or_an_admin_removes_somebody_from_a_lobby(world):
    room = world.group("Host", "Ben", "Cy", "Admin")
    host, ben, cy, admin = room.users
    await room.ask("/new mk")
    for user in (ben, cy):
        await room.press("join", user)
    await room.tap("Options", admin)
    await room.tap("Players", admin)
    assert "Only the host or a chat admin" in await room.tap("Remove Cy", ben)
    await room.tap("Remove Cy", host)
    await room.tap("Remove Host", admin)
    table = await room.table()
    assert (table.users, table.host) == ([ben.id], ben.id)


async def test_the_computer_stands_in_for_a_silent_player_whose_seat_keeps_its_place(world):
    room = world.group("Host", "Ben", "Cy", "Admin")
    host, ben, cy, admin = room.users
    await Room(world, room.chat, [host, ben, cy]).start("business_club")
    await room.past_the_first_round()
    while await room.awaited() != ben:
        await room.idle()
    await room.run_out_of_time()
    assert not [b for b in (await room.page("/table", "Out of time", cy)).buttons if "Ben" in b.text]
    panel = await room.page("/table", "gone silent", admin)
    assert "Only the host" in await room.tap("Stand in for Ben", cy, on=panel)
    await room.tap("Stand in for Ben", admin, on=panel)
    assert "come last" not in (await room.board()).text

    await room.change(lambda table: with_player(table, table.seat_of(ben.id), cash=900))
    assert "Ben wins" in (await room.play_to_the_end()).text
    ratings = await counted(room)
    assert [rating and rating.wins for rating in ratings] == [0, 1, 0, None] and ratings[1].points > 1000


async def test_to_be_put_out_of_the_group_is_no_forfeit(world):
    room = world.group("Ann", "Ben", "Admin")
    _, ben, admin = room.users
    await room.start("business_club")
    world.playground.notice(room.chat, admin, {"left_chat_member": ben.to_json()})
    await room.until(lambda table: table.seats[table.seat_of(ben.id)].absence is Absence.STOOD_IN)


async def test_in_a_rated_game_stop_offers_to_resign_or_to_propose_an_end(world, game):
    room = world.group("Host", "Ben")
    host, ben = room.users
    await room.start(game)
    early = await room.page("/stop", "for good")
    await room.past_the_first_round()
    assert "cannot stop" in await room.tap("Stop the game", host, on=early)

    page = await room.page("/stop", "is rated")
    assert [each.text for each in page.buttons] == [
        "Propose: end by the standings",
        "Propose: end with no winner",
        "🏳 Resign",
        "Cancel",
    ]
    assert "whoever asked" in await room.tap("Resign", ben, on=page)
    await room.tap("Resign", host, on=page)
    assert [rating.points for rating in await counted(room)] == [905, 1116] and "Ben wins" in (
        await room.board()
    ).text
    await room.tap("Rematch", ben)
    assert sorted((await room.table()).users) == [host.id, ben.id]


async def test_the_clock_changes_once_everybody_agrees(world, game):
    room = world.group("Host", "Ben")
    await room.start(game)
    panel = await room.page("/table", "Out of time")
    await room.tap("Turn time: 3 min", room.users[0], on=panel)
    await world.playground.until(lambda: "How long" in panel.text, PATIENCE)
    await room.tap("8 hours", room.users[0], on=panel)
    proposal = await room.next_message(panel, lambda message: "proposes a new turn time" in message.text)
    assert (await room.table()).setup.pace is Pace.LIVE
    await room.tap("Change it", room.users[1], on=proposal)

    table = await room.until(lambda table: table.clock.deadline)
    assert table.setup.pace is Pace.EIGHT_HOURS and table.clock.deadline > world.store.now() + 7 * 3600
    assert "New turn time: 8 hours" in (await room.board()).text


async def test_an_end_with_no_winner_costs_only_whoever_had_left(world, game):
    room = world.group("Ann", "Ben", "Gone")
    await room.start(game)
    await room.past_the_first_round()
    await room.ask("/leave", room.users[2])
    proposal = await propose(room, room.users[0], "no winner")
    assert "as a loss for" in proposal.text
    await room.tap("End the game", room.users[1], on=proposal)
    assert "with no winner" in (await room.board()).text
    assert [rating and rating.points < 1000 for rating in await counted(room)] == [None, None, True]


async def test_a_latecomer_takes_over_a_computers_seat_unrated(world, game):
    room = world.group("Ann", "Ben")
    board = await room.start(game, "+ Computer")
    room.users.append(late := world.playground.add_user("Late"))
    assert "take a computer's seat" in (await world.playground.tap(board, late, board.buttons[0].data)).text
    panel = await room.page("/table", "Came late", late)
    assert "unrated for you" in await room.tap("Magnet", late, on=panel)
    assert "out of date" in await room.tap("Magnet", world.playground.add_user("Later"), on=panel)

    while await room.awaited() != late:
        await room.idle()
    assert acknowledges(await room.idle())
    await room.play_to_the_end()
    assert [rating and rating.rated for rating in await counted(room)] == [1, 1, 0]


async def test_those_present_end_a_game_by_the_standings(world):
    room = world.group("Ann", "Ben", "Cy", "Gone")
    ann, ben, cy, gone = room.users
    await room.start("business_club")
    assert not [each for each in (await room.page("/table", "Out of")).buttons if "standings" in each.text]
    await room.past_the_first_round()
    await room.ask("/leave", gone)
    await room.change(lambda table: with_player(table, table.seat_of(ben.id), cash=90))
    proposal = await propose(room, ann, "by the standings")
    assert set(proposal.mentions) == {ben.id, cy.id} and "Ben — net worth 90" in proposal.text
    assert "not playing" in await room.tap("End the game", gone, on=proposal)
    await room.tap("End the game", ben, on=proposal)
    assert (await room.table()).live

    await room.tap("End the game", cy, on=proposal)
    result, ratings = await room.board(), await counted(room)
    assert "Ben wins" in result.text and "Everybody agreed" in result.text
    assert [rating.wins for rating in ratings] == [0, 1, 0, 0] and ratings[3].points < 1000
    file = await room.next_message(room.say("/export"), lambda message: message.document)
    assert read_record(file.document.content).agreed


async def test_a_proposal_that_waited_only_for_somebody_who_leaves_is_carried(world):
    room = world.group("Ann", "Ben", "Cy")
    await room.start("machi_koro")
    await room.tap("End the game", room.users[1], on=await propose(room, room.users[0], "no winner"))
    room.say("/leave", room.users[2])
    await room.until(lambda table: table.outcome and table.outcome.ending is Ending.CALLED_OFF)


@pytest.mark.parametrize("why", ["declined", "other standings", "a round later"])
async def test_a_proposal_lapses(world, why):
    room = world.group("Ann", "Ben")
    ann, ben = room.users
    await room.start("business_club")
    await room.past_the_first_round()
    proposal = await propose(room, ann, "by the standings")
    agree = proposal.buttons[0].data
    if why == "declined":
        await room.tap("Play on", ben, on=proposal)
    elif why == "other standings":
        await room.change(lambda table: with_player(table, 0, cash=90))
    for _ in range(3 * (why == "a round later")):
        await room.idle()
    assert "has lapsed" in (await world.playground.tap(proposal, ben, agree)).text
    assert (await room.table()).live


async def test_friends_by_invitation_agree_from_their_own_chats(world, game):
    first, second = await playing(world, game, world.private("Вера", "ru"))
    for room in (first, second):
        await finish_turn(room)
    alice, vera = sorted((first, second), key=lambda room: room.users[0].id, reverse=True)
    seen = await vera.board()
    await tap_own(alice, "no winner", on=await alice.page("/table", "Out of time", None))
    await tap_own(vera, "Закончить", on=await vera.next_message(seen, lambda m: "предлагает" in m.text))
    assert (await alice.table()).status is Status.STOPPED
    assert "Everybody agreed" in (await alice.board()).text and "согласились" in (await vera.board()).text


async def test_nobody_ends_a_solo_game_by_agreeing_with_themselves(world):
    room = world.private()
    await room.ask("/solo bc")
    await room.past_the_first_round()
    panel, table = await room.page("/table", "Business Club", None), await room.table()
    assert [each.text for each in panel.buttons] == ["⏳ Turn time: no clock ›"]
    await world.playground.tap(panel, room.users[0], f"t:{table.id}:end:0")
    assert (await room.table()).live
