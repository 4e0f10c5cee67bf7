"""BOARDROOM_ALLOWED: those on the list, their guests, and everybody else."""

from dataclasses import replace

import pytest

from bot.middlewares import throttling
from bot.playground import BOT
from bot.playground.people import FIRST_USER_ID
from core.service import rematches
from core.store import keys
from core.store.server.connection import Redis
from core.table import seats
from core.table.model import Ending, Seat, Status
from tests.buttons import idle_data, table_data
from tests.e2e.friends import finish_turn, invite, joining, mover, playing, tap_own
from tests.e2e.stored import forget
from tests.e2e.world import PATIENCE, Room, eventually
from tests.tables import ended

ALICE = FIRST_USER_ID
PRIVATE = "this bot is private"


async def allow(world, *ids):
    await world.stop_bot()
    await world.start_bot(allowed=set(ids))


async def tap(room, on, data):
    return await room.playground.tap(on, room.users[0], data, timeout=PATIENCE)


async def is_turned_away(room, text):
    """As if the minute since the last refusal had passed."""
    await room.store.redis.delete(keys.of_chat(BOT.id, room.chat.id, "once:private"))
    return PRIVATE in (await room.ask(text)).text


async def lives(world):
    """The seconds that each key has left, once nothing waits to be sent; -1 for ever."""
    redis = world.store.redis

    async def all_sent():
        return not await redis.exists(keys.send_queue(BOT.id))

    await eventually(all_sent)
    return {key.decode(): await redis.ttl(key) for key in await redis.keys()}


def own_chat(world, user):
    return Room(world, world.playground.private_chat(user), [user])


async def stopped(rooms):
    await rooms[0].change(lambda table: ended(table, Ending.STOPPED, rooms[0].store.now()))
    return [await room.board() for room in rooms]


@pytest.mark.parametrize("pacing", [False, True])
async def test_strangers_get_one_line_and_leave_nothing_that_lasts(world):
    await allow(world, 7, -7)
    before, playground = await lives(world), world.playground
    stranger, blocker = world.private("Вера", "ru"), world.private("Bob")
    group, forum = world.group("Cy", with_bot=False), world.group("Di", forum=True, topic=5)
    playground.add_bot(group.chat, start="new")
    forum.say("/new machi_koro")
    blocker.say("/start")
    playground.block(blocker.users[0])
    for text in (
        "/start",
        "/solo machi_koro",
        "/language en",
        "/forgetme",
        "hi",
        "/start join_x",
        "/start read_",
    ):
        stranger.say(text)
        group.say(text)
    playground.join(group.chat, playground.add_user("Ed"))

    for room, words in ((stranger, "закрытый бот"), (group, PRIVATE), (forum, PRIVATE)):
        (line,) = await playground.until(room.posts, PATIENCE)
        for data in ("m:solo:machi_koro", "m:language:en", "t:k3f9x2ab:rematch:", "g:x:1:pass:", "?"):
            answer = await tap(room, line, data)
            assert answer.alert and answer.text == line.text
        assert words in line.text and line.text.endswith(f": {room.chat.id}") and line.topic == room.topic
    playground.upgrade(group.chat)
    playground.kick_bot(forum.chat)
    await world.private("Last").ask("/start")

    new = {key: life for key, life in (await lives(world)).items() if key not in before}
    shared = {key for key in new if ":pulse" in key or key.endswith(":bell")}  # of the processes, one each
    assert {key: life for key, life in new.items() if key not in shared and not 0 <= life <= 125} == {}
    assert any("once:private" in key for key in new)
    assert [len(room.posts()) for room in (stranger, group, forum)] == [1, 1, 1]


async def test_a_listed_user_plays_in_private_but_not_in_any_group(world):
    await allow(world, ALICE)
    room = await world.private().open("/solo machi_koro")
    prompt = (await room.table()).prompt
    await room.idle()
    assert (await room.table()).prompt > prompt
    group = Room(world, world.playground.add_group("Games", room.users), room.users)
    assert await is_turned_away(group, "/new")


async def test_a_guest_has_that_table_and_no_other(world, monkeypatch):
    monkeypatch.setattr(throttling, "BURST", 1000)  # trying everything at once is a flood
    await allow(world, ALICE)
    rooms = await playing(world, "machi_koro", "Bob")
    guest = next(room for room in rooms if room.chat.id != ALICE)
    for _ in rooms:
        await finish_turn(await mover(rooms))
    table = await guest.table()
    assert all(seat.last_turn is not None for seat in table.seats)

    for text in (
        "/games",
        "/rules",
        "/help",
        "/settings",
        "hi",
        "/board",
        "/pause",
        "/resume",
        "/leave",
        "/resume",
    ):
        await guest.board()
        assert not await is_turned_away(guest, text), text
    board = await guest.board()
    own = [
        table_data(table.id, "read", "log"),
        f"m:read:{guest.chat.id}_0_log_{table.id}",
        "m:rule:machi_koro.1",
    ]
    for data in (*own, "m:view:text", "m:games:0", "m:mentions:off"):
        assert not (await tap(guest, board, data)).alert, data

    await guest.board()
    for text in ("/solo machi_koro", "/new mk", "/learn machi_koro", "/start machi_koro"):
        assert await is_turned_away(guest, text), text
    opening = [f"m:{mode}:machi_koro" for mode in ("solo", "new", "learn", "friend")] + [
        "m:lesson:business_club.0"
    ]
    opening += [
        table_data(table.id, "stop", "solo.machi_koro"),
    ]
    for data in opening:
        assert PRIVATE in (await tap(guest, board, data)).text, data
    assert await world.store.timers.live_tables() == 1


async def test_only_a_valid_link_admits(world):
    await allow(world, ALICE)
    (host,) = await invite(world, "machi_koro")
    old, stranger = joining(await host.board()), world.private("Bob")
    await tap(host, await host.board(), table_data(table_id := (await host.table()).id, "renew"))
    for text in (old, f"/start join_{table_id}", f"/start show_{table_id}", "/start games", "/help"):
        assert await is_turned_away(stranger, text), text
    await stranger.open(joining(await host.board()))


async def test_a_guest_reads_the_result_and_answers_a_rematch_but_asks_for_none(world):
    await allow(world, ALICE)
    rooms = sorted(await playing(world, "machi_koro", "Bob", "Cy"), key=lambda room: room.chat.id)
    await finish_turn(await mover(rooms))
    (host, bob, cy), results = rooms, await stopped(rooms)
    for action in ("record", "review"):
        last = bob.chat.messages[-1]
        await tap(bob, results[1], table_data((await bob.table()).id, action))
        assert PRIVATE not in (await bob.next_message(last)).text
    for label in ("Rematch", "Rematch in Business Club"):
        assert PRIVATE in await tap_own(bob, label, on=results[1])
    assert await world.store.timers.live_tables() == 0

    await tap_own(host, "Rematch", on=results[0])
    await tap_own(bob, "Play again")
    await tap_own(cy, "Rematch", on=results[2])
    assert (await host.table()).status is Status.PLAYING and await world.store.timers.live_tables() == 1


async def test_a_guest_who_taps_rematch_as_the_host_withdraws_theirs_opens_no_table(world, monkeypatch):
    await allow(world, ALICE)
    rooms = sorted(await playing(world, "machi_koro", "Bob"), key=lambda room: room.chat.id)
    (host, guest), results, play_again = rooms, await stopped(rooms), rematches.play_again
    await tap_own(host, "Rematch", on=results[0])

    async def once_admitted(*args, **how):
        await host.change(lambda table: seats.leave(table, ALICE, world.store.now()))
        await play_again(*args, **how)

    monkeypatch.setattr(rematches, "play_again", once_admitted)
    assert PRIVATE in await tap_own(guest, "Rematch", on=results[1])
    assert await world.store.timers.live_tables() == 0


async def test_a_guest_who_is_left_with_the_lobby_starts_no_solo_game(world):
    await allow(world, ALICE)
    host, guest = await invite(world, "machi_koro", "Bob")
    await host.choose("+ Computer")
    await host.ask("/leave")
    assert PRIVATE in await tap_own(guest, "Start")


async def test_guests_play_on_when_their_host_is_forgotten_and_can_be_forgotten_later(world):
    await allow(world, ALICE)
    host, guest = sorted(await playing(world, "machi_koro", "Bob"), key=lambda room: room.chat.id)
    await host.change(
        lambda table: replace(
            table, seats=(*table.seats, Seat()), state=table.rules.start(table.setup.options, 3)
        )
    )
    await forget(host)
    guest = guest.at((await guest.tables())[0].snapshot.address)
    await guest.idle()
    await stopped([guest])

    async def counted():
        return await world.store.history.of_user(BOT.id, guest.chat.id)

    await eventually(counted)
    await forget(guest)
    assert not [key for key in await lives(world) if f":user:{guest.chat.id}:" in key]


async def test_a_player_from_before_the_list_can_only_be_forgotten(world):
    room = await world.private().open("/solo machi_koro")
    await allow(world, 7)
    assert PRIVATE in (await tap(room, await room.board(), idle_data(await room.table()))).text
    assert await is_turned_away(room, "/board")
    await forget(room)
    assert await room.table() is None


async def test_a_group_s_player_has_a_screen_and_an_onlooker_the_reference(world):
    group = world.group("Ann", "Ben")
    await allow(world, group.chat.id)
    board, table = await group.start("machi_koro"), await group.table()
    world.playground.join(group.chat, watcher := world.playground.add_user("Cy"))
    player, onlooker = own_chat(world, await group.awaited()), own_chat(world, watcher)
    await tap(onlooker, board, table_data(table.id, "read", "log"))
    link = next(b.url for b in group.pages_of(watcher)[0].buttons if b.url).partition("?start=")[2]

    for room in (player, onlooker):
        page = await room.ask(f"/start {link}")
        assert "Machi Koro" in page.text and not (await tap(room, page, page.buttons[0].data)).text
        assert await is_turned_away(room, "/solo machi_koro")
    assert await is_turned_away(onlooker, f"/start {link.removesuffix(table.secret)}")
    assert await is_turned_away(onlooker, f"/start show_{table.id}")
    await (await player.open(f"/start show_{table.id}")).idle()
    assert (await group.table()).prompt > table.prompt

    await allow(world, 7)
    assert await is_turned_away(onlooker, f"/start {link}") and await is_turned_away(player, "/board")


@pytest.mark.parametrize("before_the_list", [False, True])
async def test_a_group_stays_allowed_as_a_supergroup(world, before_the_list):
    group = world.group("Ann", "Ben")
    if not before_the_list:
        await allow(world, group.chat.id)
    await group.start("machi_koro")
    successor = Room(world, world.playground.upgrade(group.chat), group.users)
    await successor.board()
    await allow(world, group.chat.id)
    prompt = (await successor.table()).prompt
    await successor.idle()
    assert (await successor.table()).prompt > prompt
    assert (await lives(world))[group.address.key("moved")] == -1


@pytest.mark.parametrize("allowed", [None, {ALICE}])
async def test_a_tap_costs_no_more_requests(world, allowed, monkeypatch):
    await world.stop_bot()
    await world.start_bot(allowed=allowed)
    room = await world.private().open("/solo machi_koro")
    board, table, naming = await room.board(), await room.table(), []
    execute = Redis.execute_command

    async def noting(self, *command, **options):
        naming.extend([command] * (f":{ALICE}:" in str(command)))
        return await execute(self, *command, **options)

    monkeypatch.setattr(Redis, "execute_command", noting)
    await tap(room, board, f"g:{table.id}:{table.prompt - 1}:pass:")
    assert len(naming) == 1  # finding the table
