"""A first evening in a group: being added, privacy mode, comments, admins, upgrades and onlookers."""

import re

import pytest

from bot.delivery.client import make_bot
from bot.runtime.profile import update_profile
from core.table.model import Pause, Status
from tests.buttons import acknowledges, table_data
from tests.e2e.friends import tap_own
from tests.e2e.stored import forget, stored_about
from tests.e2e.world import PATIENCE, Room

BARE_COMMAND = re.compile(r"(?<!\S)/[a-z]+\b(?!@BoardroomBot)")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.slow_unless(game="business_club", language="ru")
async def test_a_whole_game_from_add_to_group_beside_another_bot(world, game, language):
    playground, room = world.playground, world.group("Ann", "Ben", language=language, with_bot=False)
    ann, ben = room.users
    welcome = await Room(world, playground.private_chat(ann), [ann]).ask("/start")
    start = next(b.url for b in welcome.buttons if b.url).partition("?startgroup=")[2]

    playground.add_bot(room.chat, ann, start)
    (greeting,) = await playground.until(room.posts, PATIENCE)
    await playground.tap(greeting, ben, next(b.data for b in greeting.buttons if b.data.endswith(game)))
    await room.press("join", ann)
    await room.press("start", ben)
    await room.board()
    playground.other_bot_posts(room.chat)
    await room.ask(re.findall(r"/help\S*", greeting.text)[0])
    toast = (await playground.tap(greeting, ann, "g:old:1:pass:")).text
    result = await room.play_to_the_end()

    assert "🏆" in result.text
    assert [m for m in room.posts() if m.text == greeting.text] == [greeting]
    assert "out of date" in toast or "устарела" in toast
    assert not [m.text for m in room.posts() if BARE_COMMAND.search(m.text)]


async def test_commands_stay_short_in_private(world):
    assert "@" not in (await world.private().ask("/help")).text


@pytest.mark.parametrize("older_server", [False, True])
async def test_a_group_is_greeted_when_it_adds_the_bot_and_not_when_it_promotes_it(
    world, older_server, caplog
):
    world.playground.world.older_server = older_server
    added, promoted = world.group("Ann", with_bot=False), world.group("Ben")
    world.playground.add_bot(added.chat)
    world.playground.promote_bot(promoted.chat)
    for room in (added, promoted):
        await room.next_message(room.say("/stats@BoardroomBot"), lambda m: "📊" in m.text)
    assert (len(added.posts()), len(promoted.posts())) == (2, 1)
    assert "cannot be read" not in caplog.text


async def test_descriptions_and_menus_are_set_by_scope_and_language_and_only_when_they_differ(world):
    playground = world.playground
    await playground.until(lambda: playground.world.descriptions.get("short_description/ru"), PATIENCE)
    menus = {name: [c["command"] for c in menu] for name, menu in playground.world.commands.items()}
    assert "solo" in menus["all_private_chats/"] and "top" not in menus["all_private_chats/ru"]
    assert "top" in menus["all_group_chats/"] and "solo" not in menus["all_group_chats/ru"]
    assert "Мачи Коро" in playground.world.descriptions["description/ru"]

    playground.world.descriptions["description/"] = "Outdated"
    playground.calls.clear()
    async with make_bot(playground.token, playground.url) as bot:
        await update_profile(bot)
    assert [call.method for call in playground.calls if call.method.startswith("set")] == ["setMyDescription"]


async def test_in_private_a_service_message_gets_no_reply_and_a_sticker_does(world):
    room = world.private()
    for fields in ({"pinned_message": {}}, {"write_access_allowed": {}}, {"from_a_later_bot_api": {}}):
        world.playground.notice(room.chat, room.users[0], fields)
    await room.next_message(room.say("/help"), lambda message: "Commands" in message.text)
    assert len(room.posts()) == 1
    assert "We play with the buttons" in (await room.ask("", fields={"sticker": {}})).text


async def test_a_topic_in_private_holds_a_game_of_its_own_until_forgetme(world):
    main = world.private()
    topic = Room(world, main.chat, main.users, topic=5)
    await topic.ask("/solo machi_koro")
    assert (acknowledges(await topic.idle()), await main.table()) == (True, None)
    await forget(main)
    assert await stored_about(world.store.redis, main.users[0]) == [] and not await topic.tables()


@pytest.mark.parametrize("where", ["private", "group"])
async def test_a_game_whose_topic_is_deleted_is_reached_from_another(world, where):
    main = world.private() if where == "private" else world.group("Ann", forum=True)
    topic = await Room(world, main.chat, main.users, topic=5).open("/solo@BoardroomBot machi_koro")
    world.playground.fail(400, description="Bad Request: message thread not found", chat=main.chat)
    topic.say("/board@BoardroomBot")
    await topic.until(lambda table: table.pause)

    await tap_own(main, "1.", on=await main.ask("/games@BoardroomBot"))
    main = main.at(topic.address)
    assert (await main.board()).topic is None and acknowledges(await main.idle())
    await main.ask("/pause@BoardroomBot")
    assert (await main.table()).pause is Pause.ASKED


@pytest.mark.parametrize("asked_under", ["the post", "a comment"])
async def test_a_game_stays_among_the_comments_on_a_channels_post(world, asked_under):
    room = world.group("Ann", "Ben", supergroup=True)
    post = world.playground.channel_post(room.chat, "Who is up for a game?")
    comment = room.say("Me", reply_to=post)
    room.address = room.address._replace(topic=-post.id)

    await room.tap(
        "Business Club", on=await room.ask("/new", reply_to=post if asked_under == "the post" else comment)
    )
    await room.press("join", room.users[1])
    await room.press("start", room.users[0])
    await room.idle()
    await room.ask("/board", reply_to=await room.board())
    await room.ask("/export", reply_to=post)

    assert acknowledges(await room.idle())
    assert {message.thread for message in room.posts()} == {post.id}
    assert "no game here" in (await room.ask("/board")).text


@pytest.mark.parametrize("has_comments", [False, True])
async def test_replies_in_a_supergroup_are_about_its_one_table(world, has_comments):
    room = world.group("Ann", "Ben", supergroup=True)
    if has_comments:
        world.playground.channel_post(room.chat, "News")
    board = await room.start("business_club")
    for replied in (board, room.say("Look", reply_to=room.say("Hi"))):
        again = await room.ask("/board", reply_to=replied)
        assert (bool(again.photo), again.thread) == (True, None)


@pytest.mark.parametrize("older_server", [False, True])
async def test_a_supergroups_admin_is_found_by_a_bot_without_rights(world, older_server):
    world.playground.world.older_server = older_server
    room = world.group("Host", "Guest", "Owner", supergroup=True)
    admin = world.playground.add_user("Admin")
    room.chat.admins.append(admin)
    await room.start("business_club")
    assert "cannot stop" in (await room.ask("/stop", room.users[1])).text
    await room.tap("Stop the game", admin, on=await room.ask("/stop", admin))
    assert (await room.table()).status is Status.STOPPED


async def test_old_messages_still_work_after_an_upgrade_and_edit_no_namesake(world, game):
    room = world.group("Ann", "Ben")
    await room.start(game)
    old_page, old_board, before = await room.ask("/rules"), await room.board(), await room.table()
    moved = Room(world, world.playground.upgrade(room.chat), room.users)
    await moved.board()
    while len(moved.chat.messages) < old_page.id:
        await moved.ask("/help@BoardroomBot")

    assert acknowledges(await moved.pass_unseen(old_board))
    assert (await moved.table()).prompt > before.prompt
    await world.playground.tap(old_page, room.users[0], old_page.keyboard[0][1].data)
    await world.playground.until(lambda: "📖" in moved.chat.messages[-1].text, PATIENCE)
    assert all(m.edits == 0 for m in moved.posts() if not m.photo)


async def test_a_player_who_slips_out_of_a_large_group_is_replaced_like_a_silent_one(world):
    room = world.group("Ann", "Ben", supergroup=True)
    room.chat.members += [world.playground.add_user(str(number)) for number in range(60)]
    await room.start("business_club")
    gone = await room.awaited()
    world.playground.leave(room.chat, gone)
    for _ in range(3):
        while await room.awaited() != gone:
            await room.idle()
        await room.run_out_of_time()
    assert "plays for" in (await room.board()).text


async def test_no_tap_by_an_onlooker_posts_to_the_group(world, game):
    room, eve = world.group("Ann", "Ben"), world.playground.add_user("Eve")
    await room.start(game)
    await room.idle()
    ended = await room.table()
    await room.tap("Stop the game", room.users[0], on=await room.ask("/stop"))
    page = await room.board()

    async def posts_nothing(buttons):
        await room.board()
        posts, table = room.posts(), await room.table()
        for data in buttons:
            assert (await world.playground.tap(page, eve, data)).text not in (
                "",
                "Too many taps. Wait a few seconds.",
            )
        await room.board()
        assert (room.posts(), await room.table()) == (posts, table)
        assert not await world.store.redis.exists("boardroom:reviews")

    of_the_result = [
        *(table_data(ended.id, action) for action in ("rematch", "review", "record")),
        "m:board:",
    ]
    await posts_nothing(of_the_result)
    await room.tap("Rematch", room.users[0], on=page)
    for _ in range(2):  # while there is room, anybody may open a table of their own
        await room.open(f"/new@BoardroomBot {game}")
    menus = [f"m:{way}:{game}" for way in ("new", "solo", "learn")]
    menus += ["m:rules:", "m:settings:", "m:view:text", "m:language:ru", "m:cancel:"]
    await posts_nothing([*of_the_result, *menus, table_data((await room.table()).id, "stop", f"new.{game}")])
