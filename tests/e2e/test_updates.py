"""Updates that come in batches, during outages, twice, forwarded, or nested deep."""

import asyncio

import pytest

from core.table.model import Pause
from tests.buttons import acknowledges
from tests.e2e.world import PATIENCE, Room, button
from tests.servers import RedisServer


@pytest.fixture
def redis_server():
    with RedisServer(durable=True) as server:
        yield server


async def test_a_batch_takes_effect_in_the_order_in_which_it_was_made(world):
    baskets = []
    for _ in range(6):
        room = world.group("Ann", "Ben")
        await room.start("business_club", "Classic")
        for label in ("Market", "My own"):
            await room.tap(label)
        choices = []
        for kind in ("Mines", "Factories"):
            await room.tap(kind)
            choices.append(button(await room.board(), "10/turn").data)
            await room.tap("Back")
        baskets.append((room, await room.board(), await room.awaited(), *choices))

    await world.hold_updates_back()
    taps = []
    for _, board, mover, mine, factory in baskets:
        for data in (mine, factory, mine.replace("=1", "=0"), button(board, "Nothing chosen").data):
            taps.append(asyncio.create_task(world.playground.tap(board, mover, data, timeout=PATIENCE)))
    await asyncio.sleep(0)
    assert len(world.playground.updates.pending) >= len(taps)
    world.playground.faults.clear()

    assert all("You pay 4" in answer.text for answer in (await asyncio.gather(*taps))[3::4])
    for room, *_ in baskets:
        assert [company.kind for company in (await room.table()).state.players[0].companies] == [
            "car_factory"
        ]


async def test_a_chat_waits_for_its_own_slow_update_and_no_other_does(world, monkeypatch):
    monkeypatch.setattr("bot.handlers.admins.ASKING_SECONDS", PATIENCE)
    room, other = world.group("Host", "Guest", "Admin"), world.private()
    await room.start("business_club")
    world.playground.hold(PATIENCE, method="getChatAdministrators")
    room.say("/stop", room.users[1])
    room.say("/pause")

    for _ in range(2):
        await other.ask("/help")
    assert (await room.table()).pause is None
    world.playground.faults.clear()
    await room.until(lambda table: table.pause is Pause.ASKED)


async def test_an_answer_that_hangs_holds_nothing_up(world):
    room = world.group("Ann", "Ben")
    board = await room.start("business_club")
    world.playground.hold(PATIENCE, method="answerCallbackQuery")
    unanswered = asyncio.create_task(room.pass_unseen(board))
    await world.playground.until(lambda: any(call.description == "held" for call in world.playground.calls))
    assert acknowledges(await room.idle())
    assert not unanswered.done()
    world.playground.faults.clear()
    await unanswered


@pytest.mark.parametrize("bot_dies", [False, True], ids=["the bot waits", "the bot dies"])
async def test_what_comes_while_redis_is_away_is_handled_later(world, redis_server, bot_dies):
    room, playground = world.group("Ann", "Ben", "Cy"), world.playground
    await room.start("business_club")
    redis_server.kill()
    playground.calls.clear()
    playground.leave(room.chat, room.users[2])
    room.say("/pause", room.users[1])

    await playground.until(
        lambda: [call.method for call in playground.calls].count("getUpdates") >= 3, PATIENCE
    )
    assert len(playground.updates.pending) == 2, "neither is confirmed"
    if bot_dies:
        await world.stop_bot()
    redis_server.start()
    if bot_dies:
        await world.start_bot()

    table = await room.until(lambda table: table.pause is Pause.ASKED)
    assert table.seats[table.seat_of(room.users[2].id)].absence
    await playground.until(lambda: not playground.updates.pending, PATIENCE)


async def test_an_update_that_was_handled_but_not_confirmed_has_no_second_effect(world):
    room, playground = world.group("Ann", "Ben"), world.playground
    await room.start("business_club")
    for command in ("/board", "/stats", "/leave"):
        sent = room.say(command)
        repeated = [*playground.updates.pending][-1]
        await room.next_message(sent)
        if command == "/leave":
            await room.tap("I am back", room.users[0])
        await room.board()
        await world.stop_bot()
        table, sends = await room.table(), len(room.sends())

        playground.updates.pending.appendleft(repeated)
        await world.start_bot()
        await room.ask("/help")
        assert (await room.table(), len(room.sends())) == (table, sends + 1)


async def test_a_forwarded_command_is_not_obeyed(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club")
    elsewhere = world.playground.say(world.private("Cy").chat, room.users[1], "/leave@BoardroomBot")
    world.playground.forward(elsewhere, room.chat, room.users[0])
    await room.next_message(room.say("/help"), lambda message: "Commands" in message.text)
    assert not any(seat.absence for seat in (await room.table()).seats)


def rich(text):
    """So deep that checking it with aiogram's models would never end."""
    for kind in ("bold", "italic", "underline") * 5:
        text = {"type": kind, "text": [text]}
    return {"rich_message": {"blocks": [{"type": "paragraph", "text": text}]}}


async def test_deeply_nested_text_costs_nothing_and_a_command_in_it_works(world):
    room = world.private()
    nested = room.say("", fields=rich("/help"))
    assert "Commands" in (await room.next_message(nested)).text
    assert "📊" in (await room.ask("/stats", reply_to=nested, fields={"photo": "of a later Bot API"})).text


async def test_nor_does_it_cost_anything_in_the_post_that_the_bot_replies_to(world):
    room = world.group("Ann", supergroup=True)
    post = world.playground.channel_post(room.chat, "")
    post.extra |= rich("News")
    await room.tap("Machi Koro", on=await room.ask("/new", reply_to=post))
    await world.playground.until(lambda: len(room.posts()) == 2, PATIENCE)


async def test_what_came_just_before_an_upgrade_is_not_left_behind(world):
    room = world.group("Ann", "Ben", "Cy")
    await room.start("business_club")
    await world.hold_updates_back()
    for command in ("/stats", "/top", "/help"):
        room.say(command)
    world.playground.leave(room.chat, room.users[2])
    moved = Room(world, world.playground.upgrade(room.chat), room.users)
    world.playground.faults.clear()

    await moved.until(lambda table: table.seats[table.seat_of(room.users[2].id)].absence)
    await world.playground.until(lambda: len([m for m in moved.posts() if not m.photo]) == 3, PATIENCE)
