"""Commands find the game that they suit, and the bot's pages tell games apart."""

from bot.views.boards.turn_log import turn_log
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.table.model import Pause
from tests.e2e.friends import tap_own
from tests.e2e.world import Room


async def in_a_group_too(world):
    """Ann's own chat, and a group in which she plays."""
    own, ben = world.private("Ann"), world.playground.add_user("Ben")
    group = Room(world, world.playground.add_group("Games", [*own.users, ben]), [*own.users, ben])
    await group.start("business_club", "1 day")
    return own, group


async def test_in_private_a_groups_game_can_be_paused_resumed_and_left(world):
    own, group = await in_a_group_too(world)
    assert "is paused:\nBusiness Club · Ben" in (await own.ask("/pause")).text
    assert (await group.table()).pause is Pause.ASKED
    assert "goes on:\nBusiness Club · Ben" in (await own.ask("/resume")).text
    assert (await group.table()).running

    await tap_own(own, "Leave the table", on=await own.page("/leave", "Business Club · Ben"))
    assert (await group.table()).seats[(await group.table()).seat_of(own.users[0].id)].absence
    assert await own.page("/resume", "in its group first")


async def test_leave_offers_the_groups_game_beside_the_one_that_is_shown(world):
    own, _ = await in_a_group_too(world)
    await own.open("/solo mk")
    question = await own.page("/leave", "Machi Koro · Bolt")
    assert [b.text for b in question.buttons if "Ben" in b.text]


async def test_resume_finds_the_paused_game_behind_a_later_one(world):
    room = world.private()
    paused = await room.open("/solo mk")
    room.say("/pause")
    await paused.until(lambda table: table.pause)
    await (await room.open("/solo bc")).idle()
    room.say("/resume")
    await paused.until(lambda table: table.running)


async def test_two_games_against_one_robot_have_different_names(world):
    room = world.private()
    await room.open("/solo mk")
    second = await room.open("/solo mk")
    labels = sorted(b.text[3:] for b in (await room.page("/games", "open games")).buttons)
    assert labels == ["Machi Koro #2 · Bolt", "Machi Koro · Bolt"]
    assert "Machi Koro #2" in (await second.board()).text


async def test_a_full_chat_names_the_game_that_costs_least_to_stop(world):
    room = world.group("Ann")
    far = await room.open("/solo bc")
    await far.past_the_first_round()
    await room.open("/solo mk")
    await (await room.open("/solo bc")).past_the_first_round()
    assert "costs least to stop:\nMachi Koro" in (await room.page("/solo mk", "no more")).text


async def test_a_full_chat_does_not_send_anybody_to_a_full_lobby(world):
    room = world.group("Ann", "Ben", "Cy", "Di", "Late", "Admin")
    full = await room.open("/new mk")
    for user in room.users[1:4]:
        await full.press("join", user)
    assert "Join" not in [b.text for b in (await full.board()).buttons]
    await room.open("/new bc")
    await room.open("/solo mk")
    page = await room.page("/new mk", "no more", room.users[4])
    assert "could join this one, which has not started:\nBusiness Club" in page.text


async def test_a_latecomer_joins_from_the_board_in_a_robots_place(world):
    room = world.group("Ann", "Late")
    await Room(world, room.chat, room.users[:1]).start("business_club", "+ Computer")
    await room.past_the_first_round()
    assert "take over from 🧲 Magnet" in await room.tap("Join", room.users[1])
    assert set((await room.table()).users) == {user.id for user in room.users}
    assert not [b for b in (await room.board()).buttons if "Join" in b.text]
    told = turn_log(TableView(await room.table(), Translator("en")), room=4000).lines
    assert [line for line in told if line.startswith("🧲 Magnet")]
    assert [line for line in told if "Late" in line] == [line for line in told if "takes over" in line]


async def test_a_second_pause_does_not_reach_for_a_groups_game(world):
    own, group = await in_a_group_too(world)
    solo = await own.open("/solo mk")
    own.say("/pause")
    await solo.until(lambda table: table.pause)
    assert await own.page("/pause", "is paused. Tap") and (await group.table()).running
