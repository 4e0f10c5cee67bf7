"""`boardroom ban`, `unban` and `bans`, beside a running bot."""

import pytest

from bot.playground import BOT
from core.matching.searches import Speed
from core.store import keys
from core.store.keys import Address
from core.store.queues.tasks import TASK, Remind
from core.table.model import Ending
from tests.e2e.friends import finish_turn, mover, playing, tap_own
from tests.e2e.positions import win
from tests.e2e.stored import forget, is_gone, says, stored_about
from tests.e2e.test_daily import quickly
from tests.e2e.test_strangers import look, match
from tests.e2e.world import eventually


@pytest.fixture
def ban(world, command):
    """Returns once the bot has learnt of it by itself."""

    async def run(user, action="ban"):
        async def is_known():
            return (user.id in world.store.bans.since) == (action == "ban")

        code, out, _ = await command(action, str(user.id))
        assert code == 0
        await eventually(is_known)
        return out

    return run


async def settled(room, after):
    """The bot's messages since that one, once all that was said has been handled and answered."""
    await tap_own(room, "", on=after)  # a chat's updates are handled in order
    await eventually(lambda: is_gone(room.store.redis, Address(BOT.id, room.chat.id).key("due")))
    return [message for message in room.posts() if message.id > after.id]


async def test_a_banned_player_loses_the_game_and_gets_one_line(world, ban, game):
    rooms = await playing(world, game, vera := world.private("Вера", "ru"))
    for _ in rooms:
        await finish_turn(await mover(rooms))
    vera, alice = sorted(rooms, key=lambda room: room.chat is not vera.chat)
    board = await vera.board()
    assert "forfeit any open games now" in await ban(vera.users[0])

    table = await alice.counted()
    assert table.outcome.ending is Ending.CONCEDED and table.winners == [table.seat_of(alice.users[0].id)]
    for text in ("/solo machi_koro", "/start", "почему?"):
        vera.say(text)
    (line,) = await settled(vera, board)
    assert "закрыл вам доступ" in line.text and not vera.live_boards() and not await vera.tables()
    assert "закрыл вам доступ" in await tap_own(vera, "", on=board)

    await ban(vera.users[0], "unban")
    await vera.open("/solo machi_koro")


async def test_in_a_group_they_get_toasts_alone_and_no_seat_or_call(world, ban):
    room = world.group("Ann", "Ben", "Cy")
    ann, ben, cy = room.users
    await room.start("business_club")
    result = await win(room, ann)
    await room.counted()
    await ban(ann)
    for text in ("/new machi_koro", "/help", "/forgetme"):
        room.say(text)
    assert await settled(room, result) == []
    assert "banned you" in await room.tap("Rematch", ann, on=result)

    await room.tap("Rematch", ben, on=result)
    assert sorted((await room.table()).users) == [ben.id, cy.id]
    await win(room, ben)
    await room.counted()
    lobby = await room.ask("/new machi_koro", ben)
    await room.tap("Call the regulars", ben)
    assert set((await room.next_message(lobby)).mentions) == {cy.id}


async def test_they_are_not_asked_for_a_rematch(world, ban):
    alice, bob, cy = sorted(await playing(world, "business_club", "Bob", "Cy"), key=lambda room: room.chat.id)
    await win(alice, alice.users[0])
    await ban(bob.users[0])
    await tap_own(alice, "Rematch")
    table = (await eventually(cy.tables))[0].table
    assert sorted(table.users) == [alice.chat.id, cy.chat.id] and not table.screen_in(bob.chat.id)


async def test_their_opponent_in_a_match_that_has_not_begun_waits_no_longer(world, ban):
    ann, boris = await match(world, "now")
    await look(boris, "slow")
    await tap_own(ann, "Ready")
    await ban(boris.users[0])
    await ann.until(lambda table: not table.live)
    assert "first in the queue" in (await ann.board()).text
    assert not await world.store.searches.waiting(BOT.id, Speed.SLOW)


async def test_forgetme_works_and_leaves_the_ban_alone(world, ban, command):
    room = await world.private().open("/solo machi_koro")
    (user,), board = room.users, await room.board()
    await ban(user)
    await room.next_message(board, lambda message: says(message, "hosting-banned"))
    question = await room.ask("/forgetme")
    assert not await tap_own(room, "Cancel", on=question)
    await forget(room)
    assert set(await stored_about(world.store.redis, user)) - {keys.TASKS.encode()} == {keys.BANS.encode()}
    assert "banned you" in await tap_own(room, "", on=board)
    assert str(user.id) in (await command("bans"))[1]


async def test_a_ban_made_while_nothing_runs_ends_the_daily_game_and_its_reminder(world, command):
    room = world.private()
    await tap_own(room, "Remind", on=await quickly(room))
    reminder = TASK.dump_json(Remind(BOT.id, room.chat.id))
    assert await world.store.redis.zscore(keys.TASKS, reminder)
    daily = await room.open("/daily machi_koro")
    await daily.idle()
    board = await daily.board()
    await world.stop_bot()
    await world.stop_worker()
    await world.store.redis.delete(keys.heartbeat(None))
    assert "when a worker next runs" in (await command("ban", str(room.chat.id)))[1]

    await world.start_bot()
    assert "banned you" in await tap_own(room, "", on=board)
    await world.start_worker()
    await daily.counted()

    async def is_done():
        return not any(b'"score"' in task for task in await world.store.redis.zrange(keys.TASKS, 0, -1))

    await eventually(is_done)
    assert not await world.store.redis.zscore(keys.TASKS, reminder)
    assert [says(message, "hosting-banned") for message in await settled(room, board)] == [True]


async def test_a_group_to_which_they_add_the_bot_is_not_greeted(world, ban):
    room = world.group("Ann")
    await ban(room.users[0])
    world.playground.kick_bot(room.chat)
    world.playground.add_bot(room.chat, room.users[0])
    await world.playground.tap(room.say("hello"), room.users[0], "m:x:")
    assert not await world.store.redis.exists(room.address.key("once:greeting"))


async def test_the_commands_say_what_they_have_done(command):
    assert await command("bans") == (0, "Nobody is banned.\n", "")
    assert (await command("ban", "7001"))[1].startswith("Banned 7001.")
    assert await command("ban", "7001") == (0, "7001 is banned already.\n", "")
    assert [line.split()[0] for line in (await command("bans"))[1].splitlines()] == ["USER", "7001"]
    assert (await command("unban", "7001"))[1].startswith("Unbanned 7001.")
    code, _, err = await command("unban", "7001")
    assert code == 1 and "7001 is not banned" in err
    for bad in ("@ann", "0", "1.5", "٣", "", "9" * 16, "9" * 5000, "-1001234567890"):
        code, _, err = await command("ban", bad)
        assert code == 2 and ("a group's id" if bad.startswith("-") else "not a user's id") in err
    assert await command("bans") == (0, "Nobody is banned.\n", "")
