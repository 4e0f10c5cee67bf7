"""Friends who share no group: the link, a board for each, the rematch, and what a stranger gets."""

import asyncio
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest

from core.games.business_club.data import Field
from core.table.model import Ending
from tests.buttons import acknowledges, idle_data, table_data
from tests.e2e.friends import invite, joining, mover, moves_on, play_out, playing, tap_own
from tests.e2e.positions import with_player
from tests.e2e.world import PATIENCE, button, eventually
from tests.tables import arranged, ended


async def test_friends_play_a_whole_game_each_in_their_own_language_and_style(world, game):
    vera = world.private("Вера", "ru")
    await tap_own(vera, "Текст", on=await vera.ask("/settings"))
    rooms = await playing(world, game, vera)
    alice, vera = sorted(rooms, key=lambda room: room.users[0].id, reverse=True)

    for room in rooms:
        board, is_mover = await room.board(), room is rooms[0]
        assert bool(board.photo) == (room is alice)
        assert bool(moves_on(board)) == is_mover
        assert (("Your move" if room is alice else "Ваш ход") in board.text) == is_mover
    results = await play_out([alice, vera])

    assert "Alice (you)" in results[0].text and "Вера (вы)" in results[1].text
    assert ("You win" in results[0].text) != ("вы победили" in results[1].text)
    for room in rooms:
        ratings = await eventually(lambda room=room: world.store.ratings.overall(1, room.users[0].id))
        assert (ratings[game].games, ratings[game].rated) == (1, 1)
    assert not await world.store.redis.keys("*:chat:*:ratings:*")
    assert not await world.store.redis.keys("*:open*") + await world.store.redis.keys("*:homes")


async def test_new_in_private_shows_a_link_to_share_and_still_starts_a_solo_game(world, game):
    room = world.private()
    lobby = await room.ask(f"/new {game}")
    shared = urlsplit(button(lobby, "Send the link").url)
    (link,) = parse_qs(shared.query)["url"]
    assert shared.path == "/share/url" and link.startswith("https://t.me/BoardroomBot?start=join_")
    assert link in lobby.text

    await tap_own(room, "Start")
    assert (await room.table()).policy.alone and "Your move" not in (await room.board()).text
    assert acknowledges(await room.move())


async def test_a_guest_rings_the_host_and_has_no_link_or_start(world):
    (host,) = await invite(world, "machi_koro")
    before = await host.board()
    guest = await world.private("Bob").open(joining(before))
    lobby, guests = await host.board(), await guest.board()

    assert lobby.id > before.id and not lobby.silent and "Bob" in lobby.text
    assert "Bob · you" in guests.text and "join_" not in guests.text
    assert [each.text for each in guests.buttons] == ["I go first", "Leave"]
    assert (await guest.ask(joining(before))).text == guests.text
    assert len((await host.table()).seats) == 2


@pytest.mark.parametrize(
    ("why", "words"),
    [
        ("full", "is full"),
        ("started", "has started"),
        ("stopped", "has closed"),
        ("closed", "may have closed"),
        ("renewed", "leads to no table"),
        ("id alone", "leads to no table"),
        ("nonsense", "leads to no table"),
    ],
)
async def test_a_link_that_seats_nobody_says_why_and_offers_a_game(world, why, words):
    host, *_ = await invite(world, "machi_koro", *["Bob"] * {"full": 2, "closed": 0}.get(why, 1))
    link, late = joining(await host.board()), world.private("Late")
    if why == "full":
        await world.private("Last").open(link)
        assert "join_" not in (full := await host.board()).text and "Invite" not in str(full.buttons)
    if why in ("started", "stopped"):
        await tap_own(host, "Start")
        await host.board()
    if why == "stopped":
        await host.change(lambda table: ended(table, Ending.STOPPED))
    if why == "closed":
        await tap_own(host, "Stop the game", on=await host.ask("/stop"))
    if why in ("stopped", "closed"):
        await host.open("/solo mk")  # takes its slot
    if why == "renewed":
        await tap_own(host, "Options")
        await tap_own(host, "Players")
        await tap_own(host, "New link")
    link = {"id alone": link[: len("/start join_") + 8], "nonsense": "/start join_я ?"}.get(why, link)

    page = await late.ask(link)
    assert words in page.text and not await late.tables()
    await tap_own(late, "Business Club", on=page)
    assert "join_" in (await late.board()).text


async def test_ten_who_open_a_link_together_each_get_a_seat_or_a_reason(world):
    (host,) = await invite(world, "machi_koro")
    link = joining(await host.board())
    answers = await asyncio.gather(*(world.private(f"Guest {n}").ask(link) for n in range(10)))
    assert sorted("is full" in answer.text for answer in answers) == [False] * 3 + [True] * 7
    assert len((await host.table()).screens) == 4


async def test_the_host_removes_a_guest_who_cannot_come_back_by_an_old_link(world):
    host, bob, eve = await invite(world, "business_club", "Bob", world.private("<b>Eve", "ru"))
    link, table, lobby = joining(await host.board()), await host.table(), await eve.board()
    refused = await world.playground.tap(
        await bob.board(), bob.users[0], table_data(table.id, "dismiss", eve.users[0].id)
    )
    assert "Only the host" in refused.text

    await tap_own(host, "Options")
    await tap_own(host, "Players")
    await tap_own(host, "Remove <b>Eve")
    await tap_own(host, "New link")
    await eve.next_message(lobby, lambda message: "Ведущий убрал вас" in message.text)
    await world.playground.until(lambda: lobby not in eve.chat.messages, PATIENCE)
    assert "стола нет" in (await eve.ask(link)).text
    assert "Eve" not in (await bob.board()).text
    await world.private("Cy").open(joining(await host.board()))


async def test_a_lobby_outlives_its_host(world):
    host, bob, cy = await invite(world, "business_club", "Bob", "Cy")
    assert "no longer at that table" in (await host.ask("/leave")).text
    assert "You are the host now" in (await bob.board()).text
    assert "no game here" in (await host.ask("/board")).text

    await tap_own(host, "Business Club", on=host.posts()[1])  # the button that opened the first
    assert len(await host.tables()) == 1
    solo = await host.open("/solo bc")
    await tap_own(bob, "Start")
    assert acknowledges(await (await mover([bob, cy])).idle()) and acknowledges(await solo.idle())


async def test_only_the_host_stops_the_game_and_every_screen_says_so(world, game):
    rooms = await playing(world, game, "Bob")
    host, guest = sorted(rooms, key=lambda room: room.users[0].id)
    assert "cannot stop" in (await guest.ask("/stop")).text
    question = await host.ask("/stop")
    assert "Bob" in question.text
    await tap_own(host, "Stop the game", on=question)
    assert ["was stopped" in (await room.board()).text for room in rooms] == [True, True]


async def test_a_draft_and_a_hint_show_to_their_author_and_cost_the_other_no_send(world):
    first, second = await playing(world, "business_club", "Bob")
    await first.change(lambda table: arranged(table, hints=True))
    watching = await second.board()
    sends, text = len(second.sends()), watching.text
    for label in ("Market", "My own", "Mines", "20/turn"):
        await first.tap(label)
    await first.board()
    assert ((await second.board()).text, len(second.sends())) == (text, sends)

    again = await second.ask("/board")
    assert (again.text, again.photo) == (text, watching.photo)


async def test_an_offer_is_withdrawn_by_its_sender_and_nothing_for_the_mover_is_said_to_a_watcher(world):
    receiver, sender = await playing(world, "business_club", "Bob")
    await receiver.tap("Pass")
    for label in ("Club", "New offer", "You give", "Coins", "5", "Send"):
        await sender.tap(label)
    assert not [each for each in (await receiver.board()).buttons if "Withdraw" in each.text]
    assert [each.text for each in moves_on(await sender.board())] == ["Withdraw my offer"]
    await tap_own(sender, "Withdraw my offer")
    assert (await sender.table()).state.proposal is None

    await sender.change(lambda table: with_player(table, 0, field=Field.CRISIS))
    await receiver.ask("/board")
    assert "you cannot" not in (await receiver.board()).text


async def test_the_start_and_the_end_ring_those_who_are_not_looking(world):
    host, guest = await invite(world, "machi_koro", "Bob")
    await host.choose("I go first", "3 min")
    for last_tap in (lambda: tap_own(host, "Start"), lambda: stop(host)):
        await host.change(lambda t: replace(t, seats=tuple(replace(s, played=0) for s in t.seats)))
        await last_tap()
        assert [(await room.board()).silent for room in (host, guest)] == [True, False]
    assert "was stopped" in guest.posts()[-1].text and len(guest.posts()) == 1


async def stop(host):
    await tap_own(host, "Stop the game", on=await host.ask("/stop"))


@pytest.mark.parametrize("where", ["lobby", "invitation", "group"])
async def test_a_stranger_gets_for_a_true_id_what_they_get_for_a_made_up_one(world, where):
    if where == "group":
        await (room := world.group("Ann", "Ben")).start("machi_koro")
    else:
        room, _ = await (invite if where == "lobby" else playing)(world, "machi_koro", "Bob")
    await room.board()
    table = await room.table()

    async def answers(table):
        page = await (eve := world.private("Eve")).ask("/start")
        actions = ["join", "start", "show", "leave", "stop", "accept", "renew", "rematch", "record", "review"]
        taps = [idle_data(table), *(table_data(table.id, action) for action in actions)]
        taps += [table_data(table.id, "read", "log"), f"m:read:{room.address.chat}_0_log_{table.id}"]
        links = [f"join_{table.id}", f"show_{table.id}", f"read_{room.address.chat}_0_log_{table.id}"]
        toasts = [await world.playground.tap(page, eve.users[0], data) for data in taps]
        return toasts, [(await eve.ask(f"/start {link}")).text for link in links]

    assert await answers(table) == await answers(replace(table, id="x" * 8))
    assert await room.table() == table
