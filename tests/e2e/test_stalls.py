"""Nothing holds a table up for long, and nobody pays for a wait that is not theirs."""

from dataclasses import replace

import pytest

from bot.middlewares.onlookers import BURST as ONLOOKER_BURST
from bot.playground import Fault
from bot.playground.server import LONGEST_HOLD
from core.store import keys
from core.store.queues.tasks import MakeReview
from core.table.model import Pause
from core.table.timers import REMIND_AFTER
from tests import thoughts
from tests.buttons import acknowledges
from tests.e2e.world import PATIENCE, button, eventually
from tests.tables import ended

UPLOADS = ("sendPhoto", "editMessageMedia", "sendDocument")
UNHEARD_OF = Fault(400, description="Bad Request: SOMETHING_NEW")


def fail(room, fault, *methods):
    room.playground.faults.hook = lambda method, chat: (
        fault if chat == room.chat.id and method.startswith(methods) else None
    )


async def stopped(room):
    await room.idle()
    await room.board()
    await room.tap("Stop the game", room.users[0], on=await room.ask("/stop"))
    return await room.board()


@pytest.mark.slow
async def test_a_send_that_the_server_holds_is_waited_for(world):
    room = world.private()
    world.playground.hold(LONGEST_HOLD + 1, chat=room.chat)
    await room.ask("/solo business_club")
    await room.board()
    assert len(room.live_boards()) == 1
    assert [call.description for call in room.sends() if call.method == "sendPhoto"] == ["held", ""]


@pytest.mark.parametrize("fault", [Fault(504), Fault(413), UNHEARD_OF], ids=["504", "413", "400"])
@pytest.mark.parametrize("since", ["the start", "a move"])
@pytest.mark.slow_unless(game="machi_koro", since="a move")
async def test_while_pictures_fail_there_is_one_text_board(world, game, fault, since):
    room = world.group("Ann", "Ben")
    if since == "the start":
        fail(room, fault, *UPLOADS)
    await room.start(game)
    fail(room, fault, *UPLOADS)
    for _ in range(3):
        assert acknowledges(await room.idle())

    board = await room.board()
    await world.playground.until(lambda: room.live_boards() == [board], PATIENCE)
    assert board.photo is None
    assert len([call for call in room.sends() if call.status != 200]) <= 3
    world.playground.faults.clear()
    assert (await room.ask("/board")).photo


async def test_slow_pictures_give_way_to_text_and_come_back_by_themselves(world, monkeypatch):
    monkeypatch.setattr("bot.delivery.sender.SLOW_SECONDS", 0.3)
    room = world.group("Ann", "Ben")
    fail(room, Fault(200, hang=0.4), *UPLOADS)
    await room.start("business_club")
    for _ in range(3):
        await room.idle()
    assert (await room.board()).photo is None

    world.playground.faults.clear()
    await world.store.redis.hincrbyfloat(keys.CLOCK, "shift", 301)
    await world.store.clock.sync()
    await room.idle()
    assert (await room.board()).photo


@pytest.mark.slow
async def test_a_review_and_a_record_that_cannot_be_uploaded_get_words_instead(world):
    room = world.private()
    await room.ask("/solo business_club")
    await room.board()
    result = await stopped(room)
    fail(room, Fault(504), *UPLOADS)
    await room.tap("Review", on=result)
    assert (await room.next_message(result, lambda m: "chance of winning" in m.text)).photo is None
    assert "could not send the file" in (await room.ask("/export")).text


@pytest.mark.parametrize("status", [400, 403])
async def test_one_refusal_that_we_have_never_seen_is_tried_again(world, game, status):
    room = world.group("Ann", "Ben")
    await room.tap("Text", on=await room.ask("/settings"))
    board = await room.start(game)
    world.playground.fail(status, description="SOMETHING_NEW", chat=room.chat)
    await room.idle()
    assert (await room.board()) is board
    assert f":{(await room.table()).prompt}:" in board.buttons[0].data
    assert "runs out of time" in (await room.run_out_of_time()).text


async def test_a_board_that_is_refused_again_and_again_comes_plain(world):
    room = world.group("Ann", "<b>&")
    await room.start("business_club")
    world.playground.fail(400, description="SOMETHING_NEW", times=3, chat=room.chat)
    await room.idle()
    board = await room.board()
    assert (board.photo, board.body.entities, {b.style for b in board.buttons}) == (None, [], {None})
    assert "<b>&" in board.text
    assert acknowledges(await room.idle())


@pytest.mark.logs_errors
@pytest.mark.parametrize("by", ["Telegram", "a fault of ours"])
async def test_a_board_that_cannot_be_shown_at_all_pauses_the_table_and_says_so(world, by, monkeypatch):
    room = world.group("Ann", "Ben")
    old = await room.start("business_club")
    if by == "Telegram":
        world.playground.fail(400, description="SOMETHING_NEW", times=4, chat=room.chat)
    else:
        monkeypatch.setattr("bot.delivery.boards.board", None)
    await room.pass_unseen(old)

    assert "it is paused" in (await room.next_message(old)).text
    await room.until(lambda table: table.pause is Pause.UNREACHABLE)
    monkeypatch.undo()
    assert (await room.ask("/board")).photo
    assert acknowledges(await room.idle())


@pytest.mark.parametrize("text", ["message media can't be edited", "message not found"])
async def test_a_board_beyond_editing_is_posted_anew_at_once(world, text):
    room = world.group("Ann", "Ben")
    old = await room.start("business_club")
    fail(room, Fault(400, description=f"Bad Request: {text}"), "edit")
    await room.pass_unseen(old)
    assert (await room.next_message(old)).photo
    assert len([call for call in room.sends() if call.status == 400]) == 1


@pytest.mark.parametrize(
    ("status", "text"),
    [
        *((status, "have no write access to the chat") for status in (400, 403)),
        *((400, text) for text in ("can't access the chat", "CHAT_SEND_PLAIN_FORBIDDEN", "PEER_ID_INVALID")),
        *((403, text) for text in ("CHAT_GUEST_SEND_FORBIDDEN", "user is deactivated")),
        (400, "CHANNEL_PRIVATE"),
    ],
)
async def test_a_chat_that_is_closed_to_the_bot_pauses_at_the_first_refusal(world, status, text):
    room = world.group("Ann", "Ben")
    old = await room.start("business_club")
    fail(room, Fault(status, description=text), "send", "edit")
    await room.pass_unseen(old)
    await room.until(lambda table: table.pause is Pause.UNREACHABLE)
    assert len([call for call in room.sends() if call.status != 200]) == 1


@pytest.mark.parametrize("pacing", [True])
async def test_an_onlookers_commands_take_few_of_the_groups_sends(world):
    room, eve = world.group("Ann", "Ben"), world.playground.add_user("Eve")
    await room.start("business_club")
    before = len(room.sends())
    for command in ("/help", "/top", "/rules", "/stats", "/board", "/history", "/settings", "/pause", "/new"):
        room.say(command, eve)
    await room.pass_unseen(room.live_boards()[0])
    await room.board()
    assert len(room.sends()) - before <= ONLOOKER_BURST + 2


async def test_no_move_waits_behind_hundreds_of_reviews(world, monkeypatch):
    room, other = world.private(), world.private()
    await room.ask("/solo business_club")
    await room.board()
    await stopped(room)
    monkeypatch.setattr("worker.thoughts.reviewed", thoughts.hang)
    game = await room.table()
    try:
        for number in range(300):
            await world.store.tasks.add(MakeReview(room.address._replace(topic=number), game.id, 0, "en"))
        await other.start("business_club", "1 min")
        await other.idle()
        assert "runs out of time" in (await other.run_out_of_time()).text
        assert await world.store.redis.zcard(keys.REVIEWS) == 300
    finally:
        await world.stop_worker()


@pytest.mark.logs_errors
async def test_work_that_always_fails_is_set_aside_and_the_chat_is_told(world, monkeypatch):
    for module in ("core.store.queues.timers", "worker.analyses"):
        monkeypatch.setattr(f"{module}.RETRY", 0.3)
    room, redis = world.private(), world.store.redis
    await room.ask("/solo business_club")
    await room.idle()
    await room.board()
    await redis.set(keys.of_user(1, room.users[0].id, "history"), "damaged")
    await redis.set(keys.of_user(1, room.users[0].id, "kept"), "damaged")
    await redis.zadd(keys.TASKS, {"not a task": 1})
    await redis.zadd(keys.REVIEWS, {"not a review": 1})
    monkeypatch.setattr("worker.thoughts.reviewed", thoughts.fail)

    result = await stopped(room)
    await room.tap("Review", on=result)
    await room.next_message(result, lambda message: "could not be made" in message.text)

    async def all_are_set_aside():
        return await world.store.tasks.count_set_aside() == 4 and not await redis.exists(
            keys.TASKS, keys.REVIEWS
        )

    await eventually(all_are_set_aside)


@pytest.mark.logs_errors
async def test_a_table_whose_timer_always_fails_is_paused_and_says_so(world, monkeypatch):
    monkeypatch.setattr("core.store.queues.timers.RETRY", 0.3)
    room = world.group("Ann", "Ben")
    board = await room.start("business_club")
    monkeypatch.setattr("core.table.clocks.remind", None)
    await room.sit_idle(REMIND_AFTER)
    assert "it is paused" in (await room.next_message(board)).text


@pytest.mark.parametrize("needed", ["a page", "a reminder"])
@pytest.mark.slow
async def test_the_clock_waits_for_what_the_awaited_player_needs(world, needed):
    room, store = world.group("Ann", "Ben"), world.store
    await room.start("business_club")
    await room.backdate_heartbeats()
    board, before = await room.board(), await room.table()
    world.playground.fail(429, retry_after=9, chat=room.chat)

    if needed == "a page":
        await room.tap("Market", on=board)
    else:
        await room.sit_idle(REMIND_AFTER)
    await world.playground.until(lambda: room.sends()[-1].status == 429, PATIENCE)
    # It was asked for with five seconds to go, which run out while Telegram makes it wait.
    await room.change(lambda t: replace(t, clock=replace(t.clock, deadline=store.now() + 5)))

    await room.board()
    table = await room.table()
    assert (table.prompt, table.clock.deadline > store.now()) == (before.prompt, True)


async def test_a_short_gap_in_a_heartbeat_gives_a_day_long_turn_only_seconds(world):
    room, store = world.group("Ann", "Ben"), world.store
    await room.start("business_club", "1 day")
    await room.backdate_heartbeats()
    before = await room.table()
    await store.redis.hset(keys.heartbeat(None), "beat", store.now() - 4)
    await store.heartbeats.beat(None)
    await eventually(lambda: store.redis.exists(f"{keys.heartbeat(None)}:gaps"))
    deadline = store.now()
    await room.change(lambda table: replace(table, clock=replace(table.clock, deadline=deadline)))

    table = await room.until(lambda table: (table.clock.deadline or 0) > deadline)
    assert (table.prompt, table.clock.deadline < store.now() + 60) == (before.prompt, True)


@pytest.mark.parametrize("by", ["/new", "Rematch"])
async def test_a_result_that_still_waits_is_shown_before_the_next_table(world, game, by):
    room = world.group("Ann", "Ben")
    old = await room.start(game)
    before = await room.table()
    world.playground.fail(429, retry_after=2, chat=room.chat)
    await room.change(lambda table: ended(table))
    await world.playground.until(lambda: room.sends()[-1].status == 429, PATIENCE)

    if by == "/new":
        room.say(f"/new {game}")
    else:
        await world.playground.tap(old, room.users[0], f"t:{before.id}:rematch:")
    new = await room.next_message(old)
    assert ("🏆" in old.text, old in room.chat.messages) == (True, True)
    assert await room.board() is new


async def test_edits_that_keep_failing_give_way_to_a_new_board(world):
    room = world.group("Ann", "Ben")
    old = await room.start("business_club")
    fail(room, Fault(500), "edit")
    await room.tap("Market")
    assert button(await room.next_message(old), "My own")


@pytest.mark.logs_errors
@pytest.mark.slow
async def test_a_send_that_is_told_of_a_missing_message_is_not_repeated_for_ever(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club")
    fail(room, Fault(400, description="Bad Request: message not found"), "send")
    room.say("/board")
    await room.until(lambda table: table.pause is Pause.UNREACHABLE)
    await room.board()
    assert len([call for call in room.sends() if call.status == 400]) == 8, (
        "four of the board, four of the notice"
    )
