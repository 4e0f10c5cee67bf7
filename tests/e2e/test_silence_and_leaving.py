"""Players who go silent, leave or come back, and tables that are abandoned."""

from dataclasses import replace

import pytest

from core.games.business_club.moves import Repay
from core.games.business_club.state import Loan
from core.table.clocks import DAY, MINUTE
from core.table.model import Source, Status
from core.table.timers import REMIND_AFTER
from tests.buttons import acknowledges
from tests.e2e.positions import a_choice_is_open, with_player
from tests.e2e.world import eventually


@pytest.mark.parametrize("choice", ["basket", "deal", "answer", "reroll", "swap", "gift"])
async def test_time_runs_out_inside_a_choice(world, choice):
    room = world.group("Ann", "Ben")
    before = await a_choice_is_open(room, choice)

    board = await room.run_out_of_time()

    table = await room.table()
    assert "runs out of time" in board.text
    assert table.state.turn > before.state.turn
    assert table.draft.page == ""
    assert acknowledges(await room.move())


@pytest.mark.parametrize("choice", ["basket", "answer", "reroll", "gift"])
@pytest.mark.parametrize("removed", [False, True], ids=["leaves", "is removed"])
async def test_the_computer_settles_the_choice_of_a_player_who_goes(world, choice, removed):
    room = world.group("Ann", "Ben", "Cy")
    before = await a_choice_is_open(room, choice)
    leaver = await room.awaited()

    if removed:
        world.playground.leave(room.chat, leaver)
    else:
        room.say("/leave", leaver)

    table = await room.until(lambda table: table.prompt > before.prompt and table.awaited is not None)
    assert table.seats[table.seat_of(leaver.id)].absence
    assert table.host != leaver.id
    assert "plays for" in (await room.board()).text


async def test_the_host_passes_the_lobby_on(world):
    room = world.group("Ann", "Ben", "Cy")
    await room.ask("/new business_club")
    for user in room.users[1:]:
        await room.tap("Join", user)
    await room.tap("Leave", room.users[0])
    await room.tap("Start", room.users[1])
    assert sorted(seat.name for seat in (await room.table()).seats) == ["Ben", "Cy"]


async def test_the_worker_ticks_a_loan_with_warnings_until_bankruptcy_and_play_goes_on(world):
    room = world.group("Ann", "Ben", "Cy")
    await room.start("business_club")
    await room.change(lambda table: with_player(table, 1, cash=0, loan=Loan(20, 18)))
    await room.idle()
    assert "interest doubles in 2 turns" in (await room.board()).text

    await room.change(lambda table: with_player(table, 2, cash=0, loan=Loan(20, 29)))
    await room.idle()
    assert "can no longer repay 60\u2060🪙" in (await room.board()).text

    for _ in range(3):
        await room.idle()
    assert "is bankrupt and out" in (await room.board()).text
    table = await room.table()
    assert (table.state.players[2].bankrupt, table.awaited) == (True, 0)


async def test_a_timeout_after_the_last_tick_repays_the_loan(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club")
    await room.change(lambda table: with_player(table, 0, cash=60, loan=Loan(20, 30)))
    await room.run_out_of_time()
    _, log = await world.store.archive.log(1, await room.table())
    assert [(entry.by, entry.move) for entry in log] == [(Source.TIMEOUT, Repay())]


async def test_a_silent_player_is_mentioned_once_then_moved_for_then_replaced_until_they_return(world, game):
    room = world.group("Ann", "Ben")
    first = await room.start(game)
    silent = await room.awaited()

    await room.sit_idle(REMIND_AFTER)
    reminder = await room.next_message(first)
    assert (list(reminder.mentions), reminder.silent) == ([silent.id], False)
    await world.playground.until(lambda: first not in room.chat.messages)
    await room.sit_idle(REMIND_AFTER)
    assert (await room.board()).id == reminder.id

    for _ in range(3):
        while await room.awaited() != silent:
            await room.idle()
        await room.run_out_of_time()
    assert "plays for" in (await room.board()).text

    assert "Welcome back" in await room.tap("I am back", silent)
    assert not any(seat.absence for seat in (await room.table()).seats)


async def test_a_slow_game_mentions_at_once_unless_the_player_has_turned_that_off(world):
    room = world.group("Ann", "Ben")
    board = await room.start("business_club", "1 day")
    first = await room.awaited()
    second = next(user for user in room.users if user != first)
    assert (list(board.mentions), board.silent) == ([first.id], False)

    await room.tap("No mentions", second, on=await room.ask("/settings", second))
    await room.idle()
    quiet = await room.board()
    assert (quiet.id, list(quiet.mentions)) == (board.id, [])

    await room.idle()
    assert (await room.board()).id > board.id


async def test_whoever_is_asked_to_answer_a_deal_is_mentioned(world):
    room = world.group("Ann", "Ben")
    await a_choice_is_open(room, "answer")
    board, asked = await room.board(), await room.awaited()
    await room.sit_idle(REMIND_AFTER)
    assert list((await room.next_message(board)).mentions) == [asked.id]


async def test_an_abandoned_lobby_expires(world):
    room = world.group("Ann", "Ben")
    await room.ask("/new machi_koro")
    await room.sit_idle(DAY)
    await room.until(lambda table: table.status is Status.EXPIRED)
    assert not (await room.board()).buttons


async def test_no_computer_plays_on_for_nobody_and_a_solo_game_waits_a_month(world, game):
    room = world.private()
    await room.ask(f"/solo {game}")
    await room.board()
    await room.ask("/leave")
    left = await room.table()

    await room.sit_idle(31 * DAY)
    assert "waits for a player" in (await room.board()).text
    assert (await room.table()).log.length == left.log.length

    await room.sit_idle(15 * DAY)
    await room.until(lambda table: table.status is Status.EXPIRED)


async def test_who_may_stop_a_game(world):
    room = world.group("Host", "Guest", "Admin")
    host, guest, admin = room.users
    await room.start("business_club")

    assert "cannot stop" in (await room.ask("/stop", guest)).text
    confirmation = await room.ask("/stop", admin)
    assert "cannot stop" in await room.tap("Stop the game", guest, on=confirmation)
    await room.tap("Cancel", host, on=confirmation)
    assert (await room.table()).status is Status.PLAYING

    await room.sit_idle(31 * MINUTE)
    await room.tap(
        "Stop the game", guest, on=await room.next_message(room.say("/stop", guest), lambda m: not m.photo)
    )
    assert "stopped" in (await room.board()).text
    assert (await room.table()).status is Status.STOPPED


async def test_a_player_comes_back_to_the_same_seat_and_debts_and_gets_one_result(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club")
    await room.idle()
    await room.change(lambda table: with_player(table, 0, loan=Loan(7, 2)))
    table = await room.table()
    debtor = next(user for user in room.users if user.id == table.seats[0].user)

    await room.ask("/leave", debtor)
    await room.tap("I am back", debtor)

    table = await room.table()
    assert (table.seat_of(debtor.id), table.state.players[0].loan) == (0, Loan(7, 2))
    await room.play_to_the_end()
    await eventually(lambda: world.store.ratings.top(room.address, "business_club"))
    assert [rating.games for rating in await world.store.ratings.top(room.address, "business_club")] == [1, 1]


async def test_pause_stops_taps_and_the_clock(world, game):
    room = world.group("Ann", "Ben")
    board = await room.start(game)
    mover, before = await room.awaited(), await room.table()

    paused = await room.ask("/pause")
    assert "Paused" in paused.text
    assert "paused" in (await world.playground.tap(paused, mover, board.buttons[0].data)).text
    await room.change(
        lambda t: replace(
            t, clock=replace(t.clock, deadline=t.clock.deadline - DAY, stopped=t.clock.stopped - DAY)
        )
    )

    await room.tap("Resume", room.users[1])
    await room.board()
    table = await room.table()
    assert (table.prompt, table.clock.deadline > before.clock.deadline) == (before.prompt, True)
