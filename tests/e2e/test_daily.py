"""The daily challenge and the home page, through the bot and the worker."""

import pytest

from core.daily.challenges import day_of
from core.store.secret import secret_of
from core.table.model import Kind
from core.table.record import read_record
from tests.buttons import table_data
from tests.e2e.friends import tap_own
from tests.e2e.positions import with_player, with_state
from tests.e2e.stored import forget, stored_about
from tests.e2e.world import Room
from tests.tables import ended


async def quickly(room):
    """Plays Business Club's challenge with a last round of its first. Gives the message with the score."""
    game = await room.open("/daily bc")
    await game.change(lambda table: with_state(table, last_round=1))
    board = await game.board()
    await game.idle()
    return await room.next_message(board, lambda message: "Your score" in message.text)


async def test_two_who_make_the_same_moves_play_the_same_game_and_its_record_has_no_seed(world, game):
    rooms, states = [await world.private(name).open(f"/daily {game}") for name in ("Ann", "Ben")], []
    for room in rooms:
        for _ in range(8):
            await room.move()
        board = await room.board()
        states.append((await room.table()).state)
    assert states[0] == states[1] and states[0].round > 2
    assert not [each for each in board.buttons if "Hint" in each.text or "Undo" in each.text]

    table, record = await room.table(), (await room.ask("/export")).document[1]
    secret = await secret_of(world.store.redis, 1)
    assert len(read_record(record).moves) == table.log.length
    shown = repr((record, board.text, board.buttons))
    assert table.fixed.seed not in shown and secret.decode() not in shown


async def test_a_score_comes_with_par_and_then_the_challenge_is_only_practice(world):
    room = world.private()
    welcome = await room.ask("/start")
    await tap_own(room, "Daily", on=welcome)
    assert "not played it yet" in (await room.next_message(welcome)).text

    scored = await quickly(room)
    par = await world.store.daily.par(1, day_of(world.store.now()), "business_club")
    assert f"par {par:+}".replace("-", "−").replace("+0", "0") in scored.text and "Day 1" in scored.text
    played = await room.table()

    assert "Your score is" in (await room.ask("/daily bc")).text and not await room.tables()
    await tap_own(room, "practice", on=scored)
    practice = await room.until(lambda table: table.kind is Kind.PRACTICE)
    assert (practice.setup.options, practice.fixed.seed) == (played.setup.options, played.fixed.seed)
    assert "Hint" in str((await room.board()).buttons)
    assert "One of today's challenges is still open. 🔥" in (await room.page("/start", "Boardroom")).text

    await room.change(lambda table: ended(with_player(table, table.awaited, cash=99), now=room.store.now()))
    low, high = sorted(player.net_worth for player in (await room.table()).state.players)
    assert f"Your score is +{high - low}." in (await room.board()).text


@pytest.mark.parametrize(("has_moved", "words"), [(True, "attempt is used"), (False, "not played it yet")])
async def test_stopping_uses_the_attempt_once_a_move_has_been_made(world, has_moved, words):
    room = await world.private().open("/daily bc")
    if has_moved:
        await room.idle()
    question = await room.page("/stop", "for good")
    assert ("one attempt" in question.text) == has_moved
    await tap_own(room, "Stop the game", on=question)
    assert words in (await room.page("/daily", "challenges of")).text.partition("Machi Koro")[0]


async def test_a_group_sees_the_scores_of_those_who_have_asked_there_until_they_go(world):
    ann, *_ = rooms = [world.private(name) for name in ("Ann", "Ben", "Cy")]
    for room in rooms:
        await quickly(room)
    users = [room.users[0] for room in rooms]
    group = Room(world, world.playground.add_group("Games", users), users)
    await group.page("/daily", "challenges of", users[0])
    page = await group.page("/daily", "challenges of", users[1])
    assert ("1. Ann" in page.text, "1. Ben" in page.text, "Cy" in page.text) == (True, True, False)
    assert not await group.tables() and page.buttons[0].url.endswith("start=daily")

    await tap_own(ann, "Remind me", on=await ann.page("/daily", "challenges of"))
    await forget(ann)
    assert await stored_about(world.store.redis, users[0]) == []
    world.playground.notice(group.chat, users[1], {"left_chat_member": users[1].to_json()})
    page = await group.page("/daily", "challenges of", users[2])
    assert ("Ann" in page.text, "Ben" in page.text, "1. Cy" in page.text) == (False, False, True)


async def test_home_leads_to_the_game_that_waits(world):
    room = await world.private().open("/solo mk")
    old = await room.board()
    await tap_own(room, "▶️ Machi Koro · Bolt", on=await room.page("/start", "Boardroom"))
    assert await room.next_message(old, lambda message: message.photo)


@pytest.mark.parametrize("command", ["/daily mk", "/puzzle mk"])
async def test_no_clock_can_make_moves_in_a_challenge_or_a_puzzle(world, command):
    room = await world.private().open(command)
    table, board = await room.table(), await room.board()
    assert "Turn time" not in str((await room.page("/table", "Machi Koro")).buttons)
    refusal = await world.playground.tap(board, room.users[0], table_data(table.id, "clock", "fast"))
    assert "does not allow" in refusal.text and (await room.table()).setup == table.setup


async def test_forgetme_gives_no_second_attempt(world):
    room = world.private()
    await quickly(room)
    await forget(room)
    assert "attempt is used" in (await room.page("/daily bc", "challenges of")).text
    assert not await room.tables()
