"""What a player does at a table, by its buttons."""

import re
from random import Random

import pytest

from core.games.business_club.data import Kind
from core.store import keys
from core.table.model import Ending, Level, Pace
from tests.e2e.positions import a_choice_is_open
from tests.e2e.stored import forget
from tests.e2e.world import button, eventually
from tests.tables import ended


async def test_any_basket_has_its_total_told_at_once_and_a_double_tap_adds_one_company(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club", "Classic")
    for label in ("Market", "My own", "Mines"):
        await room.tap(label)
    board, mover, spent = await room.board(), await room.awaited(), 8
    mine = button(board, "10/turn").data

    toasts = [(await world.playground.tap(board, mover, mine)).text for _ in range(2)]
    await room.tap("Factories")
    toasts.append(await room.tap("10/turn"))
    await room.tap("Confirm")

    assert toasts[0] == toasts[1]
    assert f"{20 - spent}\u2060🪙 after" in toasts[2]
    player = (await room.table()).state.players[0]
    assert (player.cash, {company.kind for company in player.companies}) == (
        20 - spent,
        {Kind.MINE, Kind.CAR_FACTORY},
    )


async def test_a_chain_a_smaller_amount_a_loan_and_an_audit(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club")
    assert "no mine" in await room.tap("Extract")
    for label in ("Market", "Whole chain", "Bank", "Another sum", "7", "Extract"):
        await room.tap(label)
    assert "must move on" in await room.tap("Bank")
    for label in ("Audit", "Call the Audit", "Produce less", "Produce:", "3"):
        await room.tap(label)

    first, second = (await room.table()).state.players
    assert (sum(first.goods), first.raw) == (3, first.mines[0].volume - 3)
    assert second.loan.principal == 7
    await room.tap("Bank")
    assert button(await room.board(), "Repay 8")


async def test_a_counter_offer_a_withdrawal_and_a_standing_offer(world):
    room = world.group("Ann", "Ben")
    await a_choice_is_open(room, "answer")
    asked = await room.awaited()
    offerer = next(user for user in room.users if user != asked)
    assert "not your move" in await room.tap("Withdraw", asked)
    for label in (
        "Counter",
        "You get",
        "Coins",
        "10",
        "You get",
        "Coins",
        "1 less",
        "Done",
        "Send",
        "Accept",
    ):
        await room.tap(label)
    assert [player.cash for player in (await room.table()).state.players] == [29, 11]

    for label in ("New offer", "You get", "Coins", "2", "Send"):
        await room.tap(label)
    await room.tap("Withdraw", offerer)
    for label in (
        "New post",
        "You get",
        "Coins",
        "25",
        "You get",
        "Coins",
        "1 less",
        "1 less",
        "Done",
        "Post the",
    ):
        await room.tap(label)
    assert "would give nothing for 23" in (await room.board()).text

    for label in ("Club", "Accept", "End the turn"):
        await room.tap(label)
    assert [player.cash for player in (await room.table()).state.players] == [6, 34]


async def test_the_lobby_sets_levels_and_first_turn_and_remembers_its_options(world):
    room = world.group("Ann", "Ben")
    await room.ask("/new machi_koro")
    await room.tap("Join", room.users[1])
    await room.choose("Harbor", "12 piles", "Computer", "6", "Computer", "2", "Computer", "1 min", "hints")
    assert "too many players" in await room.choose("Harbor")
    await room.choose("I go first", user=room.users[1])
    assert "has claimed" in await room.choose("I go first")
    assert "Only the host" in await room.tap("Start", room.users[1])
    await room.tap("Start")
    first = await room.table()
    assert [seat.name for seat in first.seats] == ["Ben", "", "", "", "Ann"]

    await room.tap(
        "Stop the game", room.users[0], on=await room.next_message(room.say("/stop"), lambda m: not m.photo)
    )
    room.say("/new machi_koro")
    again = await room.until(lambda table: table.id != first.id)
    assert (again.setup.options, again.setup.pace, again.setup.hints) == (
        first.setup.options,
        Pace.FAST,
        True,
    )
    assert [seat.level for seat in again.seats[1:]] == [Level.LEVEL6, Level.LEVEL2, Level.LEVEL2]


async def test_undo_takes_back_the_move_and_the_reply_once_the_player_has_been_told_what_it_costs(world):
    room = world.private()
    await room.ask("/solo business_club")
    old = button(await room.board(), "Pass").data
    before = await room.table()
    await room.tap("Pass")
    assert "level" not in (await room.board()).text
    await room.tap("Undo")
    assert "will not move you up a level" in (await room.board()).text
    await room.tap("No, play on")
    assert not (await room.table()).seats[(await room.table()).awaited].helped
    await room.tap("Undo")
    await room.tap("Take it back")

    board, table = await room.board(), await room.table()
    assert (table.state, table.log.length, table.seats[table.awaited].helped) == (
        before.state,
        before.log.length,
        True,
    )
    assert "out of date" in (await world.playground.tap(board, room.users[0], old)).text
    await room.tap("Pass")
    await room.tap("Undo")
    assert (await room.table()).state == before.state


async def test_a_hint_is_a_line_on_the_board_and_can_be_played(world, game):
    room = world.private()
    await room.ask(f"/solo {game}")
    await room.idle()
    await room.tap("Hint")
    await room.tap("Take the hint")
    assert re.search("💡 A strong player .* Second choice: ", (await room.board()).text)
    hinted = await room.table()

    await room.tap("Play it")

    _, log = await world.store.archive.log(1, await room.table())
    assert (log[hinted.log.length].move, hinted.seats[hinted.awaited].helped) == (
        hinted.decision.hint.move,
        True,
    )


async def test_groups_have_no_hints_or_undo_unless_chosen(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club")
    await room.tap("Pass")
    board, table, mover = await room.board(), await room.table(), await room.awaited()
    for action, refusal in (("hint", "Hints are off"), ("undo", "no move to take back")):
        assert (
            refusal
            in (await world.playground.tap(board, mover, f"g:{table.id}:{table.prompt}:{action}:")).text
        )


async def test_machi_koros_guided_game_teaches_as_it_goes(world):
    room, rng = world.private(), Random(0)
    await room.ask("/learn machi_koro")
    assert "🎓" in (await room.board()).text
    await room.tap("Next tip")
    while await room.board() and (await room.table()).live:  # the robot may be about to win
        await room.move(rng)
    result = await room.board()
    lessons = (await room.table()).lesson.taught
    assert "That is the whole game" in result.text
    assert len(set(lessons)) == len(lessons) >= 6

    await room.tap("Play a real game")
    assert "🎓" not in (await room.board()).text


async def test_the_language_follows_the_user_and_can_be_switched_for_the_chat(world):
    room = world.private("Вера", "ru")
    assert "раунд" in (await room.ask("/start machi_koro")).text
    await room.tap("English", on=await room.ask("/language"))
    assert "round" in (await room.board()).text
    assert "Commands" in (await room.ask("/help")).text


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_every_rules_page_can_be_sent(world, game, language):
    room = world.private(language=language)
    page, seen = await room.ask(f"/rules {game}"), set()
    for tab in [*page.keyboard[0][1:], page.keyboard[0][0]]:
        seen.add(page.text)
        edits = page.edits
        await world.playground.tap(page, room.users[0], tab.data)
        await world.playground.until(lambda edits=edits: page.edits > edits)
    assert len(seen) == len(page.keyboard[0]) >= 4


async def test_a_solo_game_can_be_stopped_at_no_cost(world):
    room = world.private()
    await room.ask("/solo business_club")
    await room.tap("Pass")
    await room.board()
    confirmation = await room.ask("/stop")
    assert "loss" not in confirmation.text
    await room.tap("Stop the game", on=confirmation)
    await room.counted()
    assert await world.store.ratings.overall(1, room.users[0].id) == {}


async def test_forgetme_leaves_no_trace_of_the_user_and_keeps_the_others_games(world):
    group = world.group("Zebedee", "Ben")
    zebedee, ben = group.users
    alone = type(group)(world, world.playground.private_chat(zebedee), [zebedee])
    await group.start("business_club")
    await group.play_to_the_end()
    await eventually(lambda: world.store.ratings.top(group.address, "business_club"))
    await group.tap("Rematch")
    await alone.ask("/solo machi_koro")
    await alone.board()

    await forget(alone)
    await group.board()

    redis = world.store.redis
    readers = {b"hash": redis.hgetall, b"string": redis.get, b"set": redis.smembers, b"none": redis.get}
    readers |= {b"list": lambda key: redis.lrange(key, 0, -1), b"zset": lambda key: redis.zrange(key, 0, -1)}
    for key in await redis.keys("boardroom:1:*"):
        content = str(await readers[await redis.type(key)](key))
        assert "Zebedee" not in content
        assert f'"user":{zebedee.id}' not in content
        assert f":user:{zebedee.id}:" not in key.decode()
    assert (await group.table()).users == [ben.id]
    assert [rating.name for rating in await world.store.ratings.top(group.address, "business_club")] == [
        "Ben"
    ]


async def test_every_key_but_ratings_has_a_bounded_life_or_size(world, game):
    room = world.group("Ann", "Ben", forum=True, topic=3)
    await room.start(game, "Computer")
    await room.tap("No mentions", on=await room.ask("/settings"))
    await room.past_the_first_round()
    await room.ask("/leave")
    await room.change(lambda table: ended(table, Ending.STOPPED, world.store.now()))
    await room.counted()
    await room.board()

    redis = world.store.redis
    lasting = {key.decode() for key in await redis.keys() if await redis.ttl(key) == -1}
    ratings = {
        room.address.key(f"ratings:{game}"),
        *(keys.of_user(1, room.users[0].id, n) for n in ("ratings", "rated_in", "careers")),
    }
    ratings.add(keys.FORMAT)
    # These empty themselves as their work is done, or hold one item.
    queues = {
        keys.TIMERS,
        keys.TASKS,
        keys.JOBS,
        keys.WORKER_WAKEUP,
        keys.send_queue(1),
        keys.painter_wakeup(1),
    }
    assert lasting - queues == ratings
