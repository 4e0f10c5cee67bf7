"""A challenge in any chat: the card, who gets its seat, what it shows afterwards, and Invite."""

import asyncio
from dataclasses import replace

import pytest

from bot.playground import BOT, Fault
from bot.views.cards import card_data, read_card
from core.service import bans, cards
from core.service.service import Service
from core.service.usage_report import today_of
from core.store.cards import CARD_LIFE
from core.table.model import Ending, Status
from core.table.seats import leave
from tests.e2e.friends import invite, joining, mover, play_out, tap_own
from tests.e2e.world import PATIENCE, Room, button, eventually, start_command
from tests.tables import ended


async def offered(room, text=""):
    return await room.playground.query(room.chat, room.users[0], text, timeout=PATIENCE)


async def send_card(sender, friend, text="machi koro"):
    playground, user = sender.playground, sender.users[0]
    (result,) = (await offered(sender, text)).results
    return playground.pick(playground.pair_chat(user, friend.users[0]), user, result)


async def tap(room, card, data=None):
    return await room.playground.tap(card, room.users[0], data or card.buttons[0].data, timeout=PATIENCE)


async def accept(room, card):
    """Taps the card and follows the answer into the bot's chat. Gives that with regard to the new table."""
    return await room.open(start_command((await tap(room, card)).url))


async def shows(world, card, words):
    await world.playground.until(lambda: words in card.text, PATIENCE)


async def open_tables(world):
    return await world.store.redis.hlen(f"boardroom:{BOT.id}:homes")


def newcomer(world, name):
    """Somebody who has never started the bot."""
    user = world.playground.add_user(name)
    return Room(world, world.playground.private_chat(user, started=False), [user])


@pytest.fixture
def alice(world):
    return world.private()


@pytest.fixture
def bob(world):
    return world.private("Bob")


async def test_a_card_starts_a_game_and_shows_its_players_and_its_result_in_two_edits(world, alice, game):
    vera = world.private("Вера", "ru")
    card = await send_card(alice, vera, game)
    assert "Alice challenges you" in card.text and "1 hour a turn · rated" in card.text

    vera = await accept(vera, card)
    alice = alice.at(vera.address)
    await shows(world, card, "Now playing")
    assert "Alice" in card.text and "Вера" in card.text
    assert not (await alice.board()).silent
    assert await vera.ask(start_command((await tap(vera, card)).url)) is await vera.board()
    results = await play_out([alice, vera])
    await shows(world, card, "🥇")

    assert "Alice (you)" in results[0].text and "Вера (вы)" in results[1].text
    assert card.edits == 2 and card.buttons[0].query == ""
    assert (await vera.counted()).outcome.rated == [0, 1]
    await tap_own(alice, "Rematch")
    (rematch,) = await eventually(vera.tables)
    assert rematch.table.card is None


async def test_typing_offers_personal_cards_and_stores_nothing(world, alice):
    await offered(alice)  # makes the bot's secret
    before = set(await world.store.redis.keys(f"boardroom:{BOT.id}:*"))
    answer = await offered(alice, "anything")

    assert [each.title[2:].strip() for each in answer.results] == ["Business Club", "Machi Koro"]
    assert (answer.cache_time, answer.is_personal) == (0, True)
    assert all(b"pulse" in key for key in set(await world.store.redis.keys(f"boardroom:{BOT.id}:*")) - before)


async def test_a_name_stays_text_on_a_card(world, bob):
    card = await send_card(world.private("<b>@evil /go"), bob)
    sent = card.text
    await accept(bob, card)
    await shows(world, card, "Now playing")
    assert all("<b>@\u2060evil /\u2060go" in text for text in (sent, card.text)) and not card.mentions


@pytest.mark.parametrize("field", ["sender", "subject", "language", "issued"])
async def test_a_card_cannot_be_changed(world, alice, bob, field):
    card = await send_card(alice, bob)
    real = read_card(card.buttons[0].data)
    other = {"sender": 7, "subject": "business_club", "language": "ru", "issued": real.issued + 1}[field]

    answer = await tap(bob, card, card_data(real._replace(**{field: other})))
    assert not answer.url and "no longer open" in answer.text
    assert "no longer open" in (await bob.ask("/start card")).text


@pytest.mark.parametrize("data", ["c:", "c:1:machi_koro:en:1:я", "m:solo:machi_koro", "t:nothing:show:"])
async def test_other_data_under_a_card_is_refused(world, alice, bob, data):
    answer = await tap(bob, await send_card(alice, bob), data)
    assert answer.alert and not answer.url


async def test_the_sender_and_a_latecomer_are_told_why_not(world, alice, bob):
    card, late = await send_card(alice, bob), world.private("Late")
    accepting = card.buttons[0].data
    assert "your own challenge" in (await tap(alice, card)).text
    await accept(bob, card)
    await shows(world, card, "Now playing")

    for data in (accepting, card.buttons[0].data):
        answer = await tap(late, card, data)
        assert answer.alert and "taken this seat" in answer.text and "@BoardroomBot" in answer.text
        assert "start=show_" in (await tap(alice, card, data)).url


async def test_of_many_who_accept_at_once_and_twice_one_is_seated(world, alice):
    friends = [world.private(f"Friend {number}") for number in range(6)]
    card = await send_card(alice, friends[0])
    await asyncio.gather(*(tap(friend, card) for friend in friends))
    world.playground.hold(times=len(friends), method="sendChatAction")  # so that all have passed the checks
    sent = [friend.say("/start card") for friend in friends]
    for friend in friends:
        friend.say("/start card")
    calls = world.playground.calls
    await world.playground.until(
        lambda: sum(c.description == "held" for c in calls) == len(friends), PATIENCE
    )
    world.playground.faults.clear()
    answers = [await friend.next_message(said) for friend, said in zip(friends, sent, strict=True)]

    assert sum("taken this seat" in answer.text for answer in answers) == len(friends) - 1
    assert await open_tables(world) == 1


async def test_a_cards_data_opens_no_second_game_from_another_message(world, alice, bob):
    card, stranger = await send_card(alice, bob), world.private("Stranger")
    data, other = card.buttons[0].data, await send_card(stranger, bob)
    await tap(stranger, other, data)
    bob = await accept(bob, card)
    await bob.change(lambda table: ended(table, Ending.STOPPED))
    await shows(world, card, "without a winner")

    for room in (bob, stranger):
        assert "taken this seat" in (await tap(room, other, data)).text
        await room.page("/start card", "taken this seat")
    assert not await open_tables(world) and not other.edits
    assert await world.store.redis.ttl(bob.address.table) > CARD_LIFE - PATIENCE


async def test_a_card_lasts_for_a_day(world, alice, bob, monkeypatch):
    card, now = await send_card(alice, bob), world.store.now
    assert (await tap(bob, card)).url
    monkeypatch.setattr(world.store, "now", lambda: now() + CARD_LIFE)
    assert "no longer open" in (await tap(bob, card)).text


async def test_a_friend_who_never_starts_the_bot_takes_no_seat(world, alice, bob):
    card = await send_card(alice, bob)
    assert (await tap(newcomer(world, "Shy"), card)).url
    assert not await open_tables(world)
    assert (await (await accept(bob, card)).table()).status is Status.PLAYING


@pytest.mark.parametrize("why", ["never started", "blocked"])
async def test_the_game_waits_for_a_sender_whom_the_bot_cannot_reach(world, bob, why):
    alice = newcomer(world, "Alice") if why == "never started" else world.private()
    if why == "blocked":
        world.playground.block(alice.users[0])
    bob = await accept(bob, card := await send_card(alice, bob))
    await shows(world, card, "If you sent it")
    await world.playground.until(lambda: any("cannot write" in each.text for each in bob.posts()), PATIENCE)
    assert (await bob.until(lambda table: table.screens[0].cut_off)).status is Status.LOBBY

    if why == "blocked":
        world.playground.unblock(alice.users[0])
    await alice.ask(start_command((await tap(alice, card)).url))
    await tap_own(alice.at(bob.address), "Start")
    await shows(world, card, "Now playing")
    assert "Alice" in card.text


async def test_a_sender_with_a_full_chat_gets_no_more_games(world, alice, bob, monkeypatch):
    monkeypatch.setattr(cards, "most_tables", lambda in_group: 1)
    first, second = await send_card(alice, bob), await send_card(alice, bob, "business club")
    playing = await accept(bob, first)
    await bob.page(start_command((await tap(bob, second)).url), "too many games")

    await playing.change(lambda table: ended(table, Ending.STOPPED))
    assert (await (await accept(bob, second)).table()).game == "business_club"


@pytest.mark.parametrize(
    "fault", [None, Fault(429, 600), Fault(403, description="Forbidden: bot was kicked from")]
)
async def test_a_card_that_cannot_be_edited_harms_no_game(world, alice, bob, fault):
    card = await send_card(alice, bob)
    command = start_command((await tap(bob, card)).url)
    if fault is None:
        world.playground.delete_message(card)
    world.playground.faults.hook = lambda *call: fault if call == ("editMessageText", None) else None
    bob = await bob.open(command)
    await world.playground.until(
        lambda: any(c[1:3] == ("editMessageText", None) for c in world.playground.calls)
    )

    room = await mover([alice.at(bob.address), bob])
    await room.idle()
    await room.board()
    table = await room.table()
    assert table.log.length and not table.pause and not any(each.cut_off for each in table.screens)


async def test_a_result_reaches_the_card_after_a_restart_and_a_failure(world, alice, bob):
    bob = await accept(bob, card := await send_card(alice, bob))
    await shows(world, card, "Now playing")
    await world.stop_bot()
    await bob.change(lambda table: ended(table, Ending.STOPPED))
    world.playground.fail(502, method="editMessageText")
    await world.start_bot()
    await shows(world, card, "without a winner")


async def test_forgetting_a_player_ends_the_card_and_erases_its_id(world, alice, bob):
    bob = await accept(bob, card := await send_card(alice, bob))
    await (await mover([alice.at(bob.address), bob])).idle()
    await tap_own(bob, "Delete", on=await bob.page("/forgetme", "delete"))
    await shows(world, card, "Former player")

    async def is_forgotten():
        return not await world.store.redis.keys(f"*:user:{bob.chat.id}:*")

    await eventually(is_forgotten)
    table = await bob.table()
    assert "Bob" not in card.text and table.card is None
    assert (await world.store.archive.find(BOT.id, table.id)).table.card is None


async def test_on_a_private_bot_only_listed_users_send_cards_and_anybody_accepts(world, alice, bob):
    early = await send_card(bob, alice)
    await world.stop_bot()
    await world.start_bot(allowed={alice.chat.id})
    refused = await offered(bob)
    assert not refused.results and str(bob.chat.id) in (await bob.ask(f"/start {refused.start}")).text
    assert "no longer open" in (await tap(alice, early)).text

    assert (await (await accept(bob, await send_card(alice, bob))).table()).status is Status.PLAYING
    assert not (await offered(bob)).results


async def test_a_banned_user_neither_sends_nor_accepts_a_card(world, alice, bob):
    card, bobs = await send_card(alice, bob), await send_card(bob, alice)
    await bans.ban(Service(world.store), alice.chat.id)
    await world.store.bans.refresh()
    assert not (await offered(alice)).results and not (await tap(alice, bobs)).url
    assert "no longer open" in (await tap(bob, card)).text


async def lobby_card(world, friend):
    (host,) = await invite(world, "machi_koro")
    return host, await send_card(host, friend, button(await host.board(), "Invite").query)


async def test_invite_sends_a_card_that_starts_the_lobby_with_its_options(world, bob):
    (host,) = await invite(world, "machi_koro")
    await host.choose("1 day")
    query = button(await host.board(), "Invite").query
    assert len((await offered(bob, query)).results) == 2  # anybody else gets cards of their own
    card = await send_card(host, bob, query)
    assert "1 day a turn" in card.text and "your own challenge" in (await tap(host, card)).text

    assert (await accept(bob, card)).address == host.address
    assert (await host.table()).status is Status.PLAYING
    await shows(world, card, "Now playing")


async def test_once_a_guest_has_come_by_the_link_the_host_starts_the_game(world, bob):
    host, card = await lobby_card(world, bob)
    accepting = card.buttons[0].data
    await world.private("Carol").open(joining(await host.board()))
    assert "/share/url" in button(await host.board(), "Invite").url
    await accept(bob, card)
    table = await host.table()
    assert table.status is Status.LOBBY and len(table.users) == 3
    assert "taken this seat" in (await tap(world.private("Late"), card, accepting)).text

    await tap_own(host, "Start")
    await shows(world, card, "Carol")


@pytest.mark.parametrize(
    "change",
    [
        lambda t: replace(t, secret="renewed"),
        lambda t: ended(t, Ending.STOPPED),
    ],
)
async def test_a_lobbys_card_ends_with_its_link(world, bob, change):
    host, card = await lobby_card(world, bob)
    await host.change(change)
    assert "no longer open" in (await tap(bob, card)).text


async def test_a_lobbys_card_ends_when_its_sender_has_left(world, bob):
    host, card = await lobby_card(world, bob)
    await world.private("Carol").open(joining(await host.board()))
    await host.change(lambda table: leave(table, host.chat.id, world.store.now()))
    assert "no longer open" in (await tap(bob, card)).text


async def test_without_inline_mode_invite_shares_the_link(world):
    await world.stop_bot()
    world.playground.world.inline_mode = False
    await world.start_bot()
    (host,) = await invite(world, "machi_koro")
    lobby = await host.board()
    assert "/share/url" in button(lobby, "Invite").url and "card" not in lobby.text


async def test_both_who_come_by_a_card_count_as_new(world):
    alice, bob = newcomer(world, "Alice"), newcomer(world, "Bob")
    await accept(bob, await send_card(alice, bob))
    await alice.ask("/start")
    day = await today_of(world.store, BOT.id)
    assert (day.active_users, day.new_users) == (2, 2)
