"""What a host, an admin, a latecomer and those who have to go home can do about a table."""

import pytest

from core.table.model import Pace, Status
from core.table.record import read_record
from tests.buttons import acknowledges
from tests.e2e.friends import finish_turn, playing, tap_own
from tests.e2e.positions import with_player
from tests.e2e.world import PATIENCE, Room, eventually


async def page(room, command, user, words):
    return await room.next_message(room.say(command, user), lambda m: words in m.text and not m.photo)


async def counted(room):
    """Each member's overall rating, once the result is in."""
    table = await room.until(lambda table: not table.live)
    await eventually(lambda: room.store.redis.hexists(f"boardroom:1:game:{table.id}", "counted"))
    return [(await room.store.ratings.overall(1, user.id)).get(table.game) for user in room.users]


async def past_the_first_round(room):
    while not (await room.until(lambda table: table.awaited is not None)).under_way:
        await room.idle()
    await room.board()


async def propose(room, user, label):
    panel = await page(room, "/table", user, "Out of time")
    await room.tap(label, user, on=panel)
    return await room.next_message(panel, lambda message: "proposes" in message.text)


async def test_the_host_or_an_admin_removes_somebody_from_a_lobby(world):
    room = world.group("Host", "Ben", "Cy", "Admin")
    host, ben, cy, admin = room.users
    await room.ask("/new mk")
    for user in (ben, cy):
        await room.press("join", user)
    await room.tap("Players", admin)
    assert "Only the host or a chat admin" in await room.tap("Remove Cy", ben)
    await room.tap("Remove Cy", host)
    await room.tap("Remove Host", admin)
    table = await room.table()
    assert (table.users, table.host) == ([ben.id], ben.id)


async def test_an_absent_players_seat_goes_to_the_computer_at_once_and_at_no_cost(world, game):
    room = world.group("Host", "Ben", "Cy", "Admin")
    host, ben, cy, admin = room.users
    playing_room = Room(world, room.chat, [host, ben, cy])
    await playing_room.start(game)
    while await room.awaited() != ben:
        await room.idle()
    assert not [b for b in (await page(room, "/table", cy, "Out of time")).buttons if "Replace" in b.text]
    panel, prompt = await page(room, "/table", admin, "absent?"), (await room.table()).prompt
    assert "Only the host" in await room.tap("Replace Ben", cy, on=panel)
    await room.tap("Replace Ben", admin, on=panel)
    await room.until(lambda table: table.prompt > prompt)
    assert "rated loss" not in (await room.board()).text

    await room.play_to_the_end()
    assert [rating and rating.rated for rating in await counted(room)] == [1, None, 1, None]


async def test_a_host_gains_nothing_by_replacing_their_only_rival(world):
    room = world.group("Host", "Ben")
    await room.start("business_club", "Quick")
    await room.tap("Replace Ben", room.users[0], on=await page(room, "/table", room.users[0], "absent?"))
    assert "does not change for" in (await room.play_to_the_end()).text
    host, ben = await counted(room)
    assert host.points <= 1000 and ben is None


async def test_the_clock_changes_in_mid_game(world, game):
    room = world.group("Host", "Ben", "Admin")
    await room.start(game)
    panel = await page(room, "/table", room.users[0], "absent?")
    await room.tap("Turn time: 3 min", room.users[0], on=panel)
    await world.playground.until(lambda: "How long" in panel.text, PATIENCE)
    assert "Only the host" in await room.tap("8 hours", room.users[1], on=panel)
    await room.tap("8 hours", room.users[0], on=panel)

    table = await room.until(lambda table: table.wait.deadline)
    assert table.pace is Pace.EIGHT_HOURS and table.wait.deadline > world.store.now() + 7 * 3600
    assert "New turn time: 8 hours" in (await room.board()).text


async def test_a_latecomer_takes_over_a_computers_seat_unrated(world, game):
    room = world.group("Ann", "Ben")
    board = await room.start(game, "+ Computer")
    room.users.append(late := world.playground.add_user("Late"))
    assert "take a computer's seat" in (await world.playground.tap(board, late, board.buttons[0].data)).text
    panel = await page(room, "/table", late, "Came late")
    assert "unrated for you" in await room.tap("Magnet", late, on=panel)
    assert "out of date" in await room.tap("Magnet", world.playground.add_user("Later"), on=panel)

    while await room.awaited() != late:
        await room.idle()
    assert acknowledges(await room.idle())
    await room.play_to_the_end()
    assert [rating and rating.rated for rating in await counted(room)] == [1, 1, None]


async def test_those_present_end_a_game_by_the_standings(world):
    room = world.group("Ann", "Ben", "Cy", "Gone")
    ann, ben, cy, gone = room.users
    await room.start("business_club")
    assert "first round" in await room.tap(
        "by the standings", ann, on=await page(room, "/table", ann, "Out of")
    )
    await past_the_first_round(room)
    await room.ask("/leave", gone)
    await room.change(lambda table: with_player(table, table.seat_of(ben.id), cash=90))
    proposal = await propose(room, ann, "by the standings")
    assert set(proposal.mentions) == {ben.id, cy.id} and "Ben — net worth 90" in proposal.text
    assert "not playing" in await room.tap("End the game", gone, on=proposal)
    await room.tap("End the game", ben, on=proposal)
    assert (await room.table()).live

    await room.tap("End the game", cy, on=proposal)
    result, ratings = await room.board(), await counted(room)
    assert "Ben wins" in result.text and "by agreement" in result.text
    assert [rating.wins for rating in ratings] == [0, 1, 0, 0] and ratings[3].points < 1000
    file = await room.next_message(room.say("/export"), lambda message: message.document)
    assert read_record(file.document.content).agreed


async def test_a_proposal_that_waited_only_for_somebody_who_leaves_is_carried(world):
    room = world.group("Ann", "Ben", "Cy")
    await room.start("machi_koro")
    await room.tap("End the game", room.users[1], on=await propose(room, room.users[0], "unrated"))
    room.say("/leave", room.users[2])
    await room.until(lambda table: table.by_agreement)


async def test_a_player_puts_a_longer_clock_back(world):
    host, guest = sorted(
        await playing(world, "machi_koro", "Bob", pace="live"), key=lambda room: room.chat.id
    )
    await world.playground.tap(await host.board(), host.users[0], f"t:{(await host.table()).id}:clock:none")
    await tap_own(guest, "Back to 3 min", on=await page(guest, "/table", None, "Out of time"))
    assert (await host.table()).pace is Pace.LIVE


async def test_an_unrated_end_costs_nobody_anything(world, game):
    room = world.group("Ann", "Ben", "Gone")
    await room.start(game)
    await past_the_first_round(room)
    await room.ask("/leave", room.users[2])
    await room.tap("End the game", room.users[1], on=await propose(room, room.users[0], "unrated"))
    assert "by agreement, unrated" in (await room.board()).text
    assert await counted(room) == [None] * 3


@pytest.mark.parametrize("why", ["declined", "other standings", "a round later"])
async def test_a_proposal_lapses(world, why):
    room = world.group("Ann", "Ben")
    ann, ben = room.users
    await room.start("business_club")
    await past_the_first_round(room)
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
    await tap_own(alice, "end unrated", on=await page(alice, "/table", None, "Out of time"))
    await tap_own(vera, "Закончить", on=await vera.next_message(seen, lambda m: "предлагает" in m.text))
    assert (await alice.table()).status is Status.STOPPED
    assert "by agreement" in (await alice.board()).text and "по согласию" in (await vera.board()).text


async def test_nobody_ends_a_solo_game_by_agreeing_with_themselves(world):
    room = world.private()
    await room.ask("/solo bc")
    await past_the_first_round(room)
    panel, table = await page(room, "/table", None, "Business Club"), await room.table()
    assert [each.text for each in panel.buttons] == ["⏳ Turn time: no clock ›"]
    await world.playground.tap(panel, room.users[0], f"t:{table.id}:end:0")
    assert (await room.table()).live
