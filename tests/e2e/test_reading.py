"""In a group, a page that is only read comes to its reader alone, and can always be had another way."""

import asyncio
from itertools import count

import pytest

from bot.views.translator import Translator
from tests import phone
from tests.buttons import acknowledges
from tests.e2e.positions import win
from tests.e2e.world import PATIENCE, Room, button, start_command

BELOW = Translator("en")("toast-page-below")
IN_PRIVATE = Translator("en")("button-in-private")


async def playing(world, game="machi_koro", **how):
    room = world.group("Ann", "Ben", **how)
    await room.start(game)
    return room


async def tap(message, user, world, label=None, action=":read:"):
    """Taps the labelled button, or else the first that reads. Gives the whole answer."""
    chosen = button(message, label) if label else next(b for b in message.buttons if action in (b.data or ""))
    return await world.playground.tap(message, user, chosen.data, timeout=PATIENCE)


async def follow(world, user, url):
    return await Room(world, world.playground.private_chat(user), [user]).ask(start_command(url))


@pytest.mark.parametrize("topic", [None, 7])
async def test_look_up_opens_turns_and_closes_for_its_reader_alone(world, game, topic):
    room = await playing(world, game, forum=bool(topic), topic=topic)
    board, (ann, ben), eve = await room.board(), room.users, world.playground.add_user("Eve")
    before = await room.table(), room.posts(), board.edits

    assert [(await tap(board, user, world)).text for user in (ann, eve)] == [BELOW, BELOW]
    (page,), (other,) = room.pages_of(ann), room.pages_of(eve)
    assert (page.topic, page.silent, room.pages_of(ben)) == (topic, True, [])

    await tap(page, ann, world, "Log")
    assert (page.edits, other.edits) == (1, 0) and page.text != other.text
    assert (await follow(world, ann, button(page, IN_PRIVATE).url)).text == page.text

    await tap(page, ann, world, "Close")
    assert (room.pages_of(ann), room.pages_of(eve)) == ([], [other])
    assert (await room.table(), room.posts(), (await room.board()).edits) == before
    assert acknowledges(await room.idle())


@pytest.mark.parametrize("topic", [None, 7])
@pytest.mark.parametrize("command", ["/help", "/stats", "/rules", "/rules@BoardroomBot business club"])
async def test_a_command_is_answered_to_its_sender_with_a_way_to_the_same_page(world, command, topic):
    room = world.group("Ann", "Ben", forum=bool(topic), topic=topic)
    world.playground.other_bot_posts(room.chat)
    page = await room.ask_alone(command, ann := room.users[0])
    assert (page.reader, room.posts()) == (ann, [])
    own = await follow(world, ann, button(page, IN_PRIVATE).url)
    assert own.text.split("\n")[0] == page.text.split("\n")[0]
    assert not own.reader and IN_PRIVATE not in [each.text for each in own.buttons]


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_rules_turn_in_place_and_every_page_fits(world, game, language):
    room, t = await playing(world, game, language=language), Translator(language)
    ann, posts = room.users[0], room.posts()
    rules = await room.ask_alone("/rules")
    await tap(rules, ann, world, "2")
    assert (await follow(world, ann, rules.keyboard[-1][0].url)).buttons[1].text == "✓ 2"
    await tap(await room.board(), ann, world)

    assert (rules.edits, len(room.pages_of(ann)), room.posts()) == (1, 2, posts)
    for page in room.pages_of(ann):
        assert list(phone.keyboard_faults([[each.text for each in row] for row in page.keyboard])) == []
    assert all(phone.toast_is_whole(t(key)) for key in ("toast-page-below", "toast-page-stays"))


async def test_the_reference_keeps_to_its_readers_language(world):
    room, eva = await playing(world), world.playground.add_user("Ева", "ru")
    await tap(await room.board(), eva, world)
    (page,) = room.pages_of(eva)
    assert "Мачи Коро" in page.text
    await tap(page, eva, world, "Ходы")
    assert page.edits == 1 and "Мачи Коро" in page.text and button(page, "Закрыть")


@pytest.mark.parametrize("photos", [True, False])
async def test_stats_bring_their_chart_where_pictures_are_allowed(world, photos):
    room = await playing(world, "business_club")
    await win(room, ann := room.users[0])
    world.playground.restrict(room.chat, photos=photos)
    page = await room.ask_alone("/stats")
    assert (page.reader, bool(page.photo), "1 game" in page.text) == (ann, photos, True)
    await tap(page, ann, world, "Close")
    assert not room.pages_of(ann)


async def test_a_page_stays_among_the_comments_on_a_post(world):
    room = world.group("Ann", supergroup=True)
    post, ann = world.playground.channel_post(room.chat, "News"), room.users[0]
    menu = await room.ask("/new", reply_to=post)
    await world.playground.tap(menu, ann, "m:rules:")
    await room.ask_alone("/help")  # the menu is there now
    await room.ask("/stats", reply_to=post, ephemeral=True)
    assert [page.thread for page in room.pages_of(ann)] == [post.id, None, post.id]


async def test_whoever_gets_no_page_taps_again_and_reads_it_in_private(world):
    room = await playing(world)
    board, (ann, ben), posts = await room.board(), room.users, room.posts()
    world.playground.lose_ephemeral()
    assert (await tap(board, ann, world)).text == BELOW
    again = await tap(board, ann, world)
    await tap(board, ben, world)
    assert (await follow(world, ann, again.url)).text == room.pages_of(ben)[0].text
    assert (room.pages_of(ann), room.posts()) == ([], posts)


@pytest.mark.parametrize("label", ["Log", "Close"])
async def test_whoever_has_touched_their_page_gets_another(world, label):
    room = await playing(world)
    board, ann = await room.board(), room.users[0]
    await tap(board, ann, world)
    await tap(room.pages_of(ann)[0], ann, world, label)
    assert (await tap(board, ann, world)).text == BELOW


async def test_whoever_gets_no_page_sends_the_command_again_and_all_see_the_answer(world):
    room = world.group("Ann", "Ben")
    await room.ask_alone("/stats")
    world.playground.lose_ephemeral()
    room.say("/help", ephemeral=True)
    await world.playground.until(lambda: len(room.sends()) == 2, PATIENCE)
    assert [await room.ask_alone("/help")] == room.posts()


@pytest.mark.parametrize("trouble", ["refused", "failed", "late", "hanging"])
async def test_a_page_that_cannot_be_sent_comes_the_ordinary_way(world, trouble, monkeypatch):
    room, playground = await playing(world), world.playground
    board, ann, posts = await room.board(), room.users[0], room.posts()

    def make_trouble():
        if trouble == "late":
            playground.ephemeral.clock = count(playground.ephemeral.clock(), 16).__next__
        elif trouble == "hanging":
            monkeypatch.setattr("bot.delivery.ephemeral.WAIT_SECONDS", 2)
            playground.hang(chat=room.chat)
        else:
            playground.fail(400 if trouble == "refused" else 502, chat=room.chat)

    make_trouble()
    assert "start=read_" in (await tap(board, ann, world)).url
    make_trouble()
    page = await room.ask_alone("/rules")
    assert (room.posts(), room.pages_of(ann)) == ([*posts, page], [])
    await tap(page, ann, world, "2")
    await playground.until(lambda: page.edits, PATIENCE)


async def test_a_page_that_has_vanished_goes_on_in_private(world):
    room = await playing(world)
    await tap(await room.board(), ann := room.users[0], world)
    world.playground.delete_message(page := room.pages_of(ann)[0])
    assert "_log_" in (await tap(page, ann, world, "Log")).url
    assert not (await tap(page, ann, world, "Close")).text


async def test_what_an_older_server_posts_for_everybody_is_removed_and_not_tried_again(world):
    room = await playing(world)
    world.playground.world.older_server = True
    board, posts, sends = await room.board(), room.posts(), len(room.sends())
    assert all([(await tap(board, user, world)).url for user in room.users])
    assert (room.posts(), len(room.sends())) == (posts, sends + 1)
    assert not (await room.ask_alone("/help")).reader


@pytest.mark.parametrize("how", [{}, {"anonymous": True, "ephemeral": True}], ids=["old client", "anonymous"])
async def test_a_command_that_all_have_seen_is_answered_for_all(world, how):
    room = world.group("Ann")
    await room.ask_alone("/stats")
    assert [await room.ask("/help", **how)] == room.posts()


async def test_only_the_menu_of_groups_marks_commands(world):
    await world.group("Ann").ask_alone("/help")
    menus = world.playground.world.commands.items()
    marked = {name: {each["command"] for each in menu if each.get("is_ephemeral")} for name, menu in menus}
    assert {name: each for name, each in marked.items() if each} == {
        f"all_group_chats/{language}": {"help", "rules", "stats"} for language in ("", "ru")
    }


async def test_a_page_that_hangs_holds_up_no_move_and_no_board(world, monkeypatch):
    monkeypatch.setattr("bot.delivery.ephemeral.WAIT_SECONDS", PATIENCE)
    room, playground = await playing(world), world.playground
    board, ann = await room.board(), room.users[0]
    edits = board.edits
    playground.hold(PATIENCE, method="sendMessage")
    reading = asyncio.create_task(tap(board, ann, world))
    await playground.until(lambda: room.sends()[-1].description == "held", PATIENCE)

    assert acknowledges(await room.idle())
    await room.board()
    assert board.edits > edits and not reading.done()
    playground.faults.clear()
    assert (await reading).text == BELOW


@pytest.mark.parametrize("pacing", [True])
async def test_pages_take_none_of_the_groups_sends_and_keep_the_overall_limit(world, monkeypatch):
    monkeypatch.setattr("bot.delivery.ephemeral.WAIT_SECONDS", PATIENCE)
    room = await playing(world)
    board, counted = await room.board(), await world.store.redis.lrange(room.address.key("sent"), 0, -1)
    readers = [world.playground.add_user(f"Reader {number}") for number in range(40)]
    answers = await asyncio.gather(*(tap(board, reader, world) for reader in readers))
    assert {answer.text for answer in answers} == {BELOW}
    assert {call.status for call in room.sends()} == {200}
    assert await world.store.redis.lrange(room.address.key("sent"), 0, -1) == counted


@pytest.mark.parametrize("refused", ["a page", "the board"])
async def test_after_a_429_pages_stay_away_from_that_group_alone(world, refused):
    room, other = await playing(world), await playing(world)
    board, (ann, ben) = await room.board(), room.users
    await tap(board, ann, world)
    world.playground.fail(429, retry_after=1, chat=room.chat)
    if refused == "a page":
        assert (await tap(board, world.playground.add_user("Eve"), world)).url
    assert acknowledges(await room.idle())
    await room.board()

    sends, page = len(room.sends()), room.pages_of(ann)[0]
    assert (await tap(board, ben, world)).url and (await tap(page, ann, world, "Log")).url
    assert "could not close" in (await tap(page, ann, world, "Close")).text
    assert len(room.sends()) == sends
    assert (await tap(await other.board(), other.users[0], world)).text == BELOW


async def test_an_update_that_comes_twice_brings_one_page(world):
    room = world.group("Ann")
    await room.ask_alone("/stats")
    world.playground.deliver_twice()
    await room.ask_alone("/help")
    await room.ask_alone("/rules")
    assert (len(room.pages_of(room.users[0])), room.posts()) == (3, [])


async def test_an_ephemeral_message_is_never_taken_for_an_ordinary_one(world):
    room = await playing(world)
    board, ann = await room.board(), room.users[0]
    page = await room.ask_alone("/help")
    assert "means nothing" in (await world.playground.tap(board, ann, "m:close:")).text
    await world.playground.tap(page, ann, "m:view:picture")
    assert not (await room.next_message(page)).reader
    assert (await room.ask("/board", reply_to=page)).photo
    refused = [call for call in room.sends() if call.status != 200 and "not modified" not in call.description]
    assert (page.edits, refused) == (0, [])
