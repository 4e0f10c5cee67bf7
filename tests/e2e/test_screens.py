"""A table with several screens: who is called where, and what one chat's trouble does to the others."""

from dataclasses import replace

import pytest

from bot.middlewares import throttling
from core.table import clocks, timers
from core.table.model import Ending, Pace, Pause, Status
from tests.buttons import acknowledges, idle_data, table_data
from tests.e2e.friends import finish_turn, invite, joining, mover, moves_on, playing, rings, tap_own
from tests.e2e.stored import forget, stored_about
from tests.e2e.world import PATIENCE, Room, button, eventually
from tests.tables import ended


async def with_own_screen(world, game, *choices):
    """A group's game, and the private chat of its second mover, who has asked for a board there."""
    group = world.group("Ann", "Ben")
    await group.start(game, *choices)
    first = await group.awaited()
    user = next(user for user in group.users if user != first)
    link = button(await group.ask("/games"), "In private").url
    own = await Room(world, world.playground.private_chat(user), [user]).open(f"/start {link.split('=')[1]}")
    return group, own


async def pass_turn(group):
    user = await group.awaited()
    while await group.awaited() == user:
        await group.idle()


async def test_on_a_slow_clock_a_new_turn_rings_its_player_once(world, game):
    first, second = await playing(world, game, "Bob", pace="hour")
    seen = [await first.board(), await second.board()]
    await finish_turn(first)
    board = await second.board()
    await second.sit_idle(timers.REMIND_AFTER + 1)
    await second.board()
    assert (rings(first, seen[0]), rings(second, seen[1])) == ([], [board])
    assert "Your move" in board.text and second.live_boards() == [board]


async def test_on_a_quick_clock_only_silence_rings(world, game):
    first, second = await playing(world, game, "Bob", pace="ten_minutes")
    seen = await second.board()
    await finish_turn(first)
    assert await second.board() is seen and moves_on(seen)
    await second.sit_idle(timers.REMIND_AFTER + 1)
    await second.next_message(seen, lambda message: not message.silent)
    assert len(rings(second, seen)) == 1


@pytest.mark.parametrize("pace", [Pace.TEN_MINUTES, Pace.HOUR, Pace.EIGHT_HOURS, Pace.THREE_DAYS])
async def test_a_long_clock_reminds_once_before_it_runs_out(world, pace):
    first, second = await playing(world, "machi_koro", "Bob", pace=pace)
    wait = (await first.until(lambda table: table.clock.deadline)).clock
    assert wait.deadline - wait.shown == pytest.approx(clocks.TURN_SECONDS[pace], abs=clocks.LATE)

    seen, deadline = [await first.board(), await second.board()], world.store.now() + timers.LAST_CALL[pace]
    await first.change(lambda table: replace(table, clock=replace(table.clock, deadline=deadline)))
    reminder = await first.next_message(seen[0])
    await first.board()
    assert "time is running out" in reminder.text
    assert (rings(first, seen[0]), rings(second, seen[1])) == ([reminder], [])
    assert "runs out of time" in (await first.run_out_of_time()).text


async def test_a_member_of_a_group_moves_from_either_chat_and_is_called_in_private(world, game):
    group, own = await with_own_screen(world, game, "1 day")
    assert not moves_on(await own.board())
    for turn_taken_in in (own, group):
        await group.board()
        seen = [group.chat.messages[-1], await own.board()]
        await pass_turn(group)
        called = await own.board()
        assert (rings(group, seen[0]), rings(own, seen[1])) == ([], [called])
        await (pass_turn(group) if turn_taken_in is group else finish_turn(own))
    assert f"Waiting for 🦊 {(await group.awaited()).name}" in (await own.board()).text

    await tap_own(own, "Hide this board")
    await world.playground.until(lambda: not own.posts(), PATIENCE)
    await pass_turn(group)
    assert (await group.board()).mentions == [own.users[0].id]


async def test_a_deal_that_is_drafted_in_private_stays_out_of_the_group(world):
    group, own = await with_own_screen(world, "business_club")
    await pass_turn(group)
    text, sends = (await group.board()).text, len(group.sends())
    for label in ("Club", "New offer", "You give"):
        await own.tap(label)
    await own.board()
    assert ((await group.board()).text, len(group.sends())) == (text, sends)
    other = next(user for user in group.users if user not in own.users)
    for user in (other, *own.users):
        assert (await group.ask("/board@BoardroomBot", user)).text == text
    assert "You give" not in (await group.ask("/pause@BoardroomBot", other)).text


async def test_a_page_that_is_open_in_private_opens_in_the_group_too(world):
    group, own = await with_own_screen(world, "business_club")
    await pass_turn(group)
    for room in (own, group):
        await room.tap("Market")
        assert button(await room.board(), "My own")


async def test_a_groups_rematch_is_asked_for_there_and_keeps_the_screens(world):
    group, own = await with_own_screen(world, "machi_koro")
    await group.idle()
    table = await group.table()
    await group.tap("Stop the game", group.users[0], on=await group.ask("/stop@BoardroomBot"))
    result = await own.board()
    assert not [each for each in result.buttons if "Rematch" in each.text]
    answer = await world.playground.tap(result, own.users[0], table_data(table.id, "rematch"))
    assert "in its group" in answer.text and not await group.tables()

    await group.tap("Rematch", group.users[0])
    assert moves_on(await own.board())


async def test_forgetme_keeps_a_game_for_a_player_who_has_hidden_their_board(world):
    host, bob = await invite(world, "machi_koro", "Bob")
    await host.choose("+ Computer")
    await tap_own(host, "Start")
    await bob.board()
    await bob.ask("/leave")
    await tap_own(bob, "Hide this board")
    await host.board()
    await forget(host)
    assert await stored_about(world.store.redis, host.users[0]) == []

    await tap_own(bob, "Former player", on=await bob.ask("/games"))
    ((_, moved),) = await bob.tables()
    assert "Welcome back" in await tap_own(bob.at(moved.address), "I am back")


@pytest.mark.parametrize("pace", ["live", "none"])
@pytest.mark.parametrize("told", [True, False])
async def test_whoever_blocks_the_bot_is_a_silent_player(world, game, pace, told):
    first, blocker = await playing(world, game, "Bob", pace=pace)
    if told:
        world.playground.block(blocker.users[0])
    blocker.chat.bot_banned = True
    await finish_turn(first)
    await first.until(lambda table: table.screen_of(blocker.users[0].id).cut_off)
    assert "do not reach" in (await first.board()).text
    sends = len(blocker.sends())

    await first.run_out_of_time()
    await finish_turn(first)
    assert len(blocker.sends()) == sends and not (await first.table()).pause

    if told:
        world.playground.unblock(blocker.users[0])
    blocker.chat.bot_banned = False
    await blocker.ask("/help")
    assert acknowledges(await blocker.idle())
    assert ("⏳" in (await blocker.board()).text) == (pace == "live")


async def test_a_table_pauses_only_once_no_screen_can_be_reached(world):
    group, own = await with_own_screen(world, "business_club")
    await pass_turn(group)
    world.playground.kick_bot(group.chat)
    await own.until(lambda table: table.group.cut_off)
    assert acknowledges(await own.idle())
    assert "runs out of time" in (await own.run_out_of_time()).text

    world.playground.block(own.users[0])
    await own.until(lambda table: table.pause is Pause.UNREACHABLE)
    world.playground.add_bot(group.chat)
    await group.until(lambda table: table.running)
    assert acknowledges(await group.idle())


async def test_a_429_delays_one_screen_and_its_players_clock_alone(world):
    first, second, late = await playing(world, "business_club", "Bob", "Cy", pace="fast")
    old = await late.board()
    text = old.text
    world.playground.fail(429, retry_after=600, chat=late.chat)
    await finish_turn(first)
    await finish_turn(second)
    assert "Waiting for" in (await first.board()).text and old.text == text
    table = await first.table()
    assert (table.awaited, table.clock.deadline) == (2, None)

    await world.store.redis.delete(f"boardroom:1:chat:{late.chat.id}:gate")  # the wait is over
    await late.ask("/board")
    await late.until(lambda table: table.clock.deadline)


async def test_leaving_and_expiry_show_on_every_screen(world, game):
    first, second = await playing(world, game, "Bob")
    await second.ask("/leave")
    assert "The computer plays for" in (await first.board()).text
    assert [each.text for each in (await first.board()).buttons if "back" in each.text] == []
    await tap_own(second, "Hide this board")
    await tap_own(second, "1.", on=await second.ask("/games"))
    await tap_own(second, "I am back")

    await first.backdate_heartbeats()
    await first.change(lambda table: replace(table, touched=table.touched - 15 * clocks.DAY))
    await first.until(lambda table: table.status is Status.EXPIRED)
    assert ["has expired" in (await room.board()).text for room in (first, second)] == [True, True]


async def test_whoever_leaves_the_group_loses_their_screen_of_its_game(world):
    group, own = await with_own_screen(world, "machi_koro")
    world.playground.leave(group.chat, own.users[0])
    await world.playground.until(lambda: not own.posts(), PATIENCE)
    assert "in its group first" in await tap_own(own, "1.", on=await own.ask("/games"))


async def test_an_upgrade_takes_every_table_and_screen_along(world):
    group, own = await with_own_screen(world, "machi_koro")
    others = [await group.open(f"/new@BoardroomBot {game}") for game in ("bc", "mk")]
    await pass_turn(group)
    old_board, ids = await own.board(), [(await room.table()).id for room in (group, *others)]
    moved = Room(world, world.playground.upgrade(group.chat), group.users)
    await moved.board()
    assert [each.table.id for each in await moved.tables()] == ids
    assert len(moved.posts()) == 3

    answer = await world.playground.tap(old_board, own.users[0], idle_data(await moved.table()))
    assert acknowledges(answer.text)
    assert "rolls" in (await own.at(moved.address).board()).text and "rolls" in (await moved.board()).text
    assert "Machi Koro" in (await own.ask("/games")).text
    assert await world.store.timers.live_tables() == 3


async def test_forgetme_reaches_every_slot_topic_and_screen_and_the_others_play_on(world, monkeypatch):
    monkeypatch.setattr(throttling, "COMMAND", 0)
    host, bob, cy = await invite(world, "business_club", "Bob", "Cy")
    await tap_own(host, "Start")
    alice = host.users[0]
    stopped = await host.open("/new mk")
    await world.private("Di").open(joining(await stopped.board()))
    await tap_own(stopped, "Start")
    await stopped.change(lambda table: ended(table, Ending.STOPPED, world.store.now()))
    await host.open("/solo mk")
    await host.open("/solo bc")
    await Room(world, host.chat, [alice], topic=5).open("/solo mk")
    group = Room(world, world.playground.add_group("Games", [alice, bob.users[0]]), [alice, bob.users[0]])
    await group.start("machi_koro")
    await host.open(f"/start show_{(await group.table()).id}")
    await eventually(lambda: world.store.history.of_user(1, alice.id))
    assert len(await stored_about(world.store.redis, alice)) > 15

    await forget(host)
    assert await stored_about(world.store.redis, alice) == []
    ((_, moved),) = await bob.tables()
    rooms = [room.at(moved.address) for room in (bob, cy)]
    assert "Former player" in (await rooms[0].board()).text
    assert acknowledges(await (await mover(rooms)).idle())
    assert await world.store.timers.live_tables() == 1
