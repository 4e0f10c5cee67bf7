import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramNotFound
from aiogram.types import BotCommand, EphemeralMessageParameters, InputMediaPhoto

from bot.playground import Playground


@pytest.fixture
async def menu(bot):
    await bot.set_my_commands(
        [
            BotCommand(command="help", description="Help", is_ephemeral=True),
            BotCommand(command="new", description="Play"),
        ]
    )


@pytest.fixture
async def command(playground, bot, group, alice, menu):
    playground.say(group, alice, "/help", ephemeral=True)
    return (await bot.get_updates())[-1].message


@pytest.fixture
async def query(playground, bot, group, alice):
    await bot.send_message(group.id, "Board")
    tap = asyncio.create_task(playground.tap(group.messages[-1], alice, "read"))
    query = (await bot.get_updates(timeout=5))[-1].callback_query
    yield query
    await query.answer()
    await tap


def to(user, query=None):
    receiver = EphemeralMessageParameters(receiver_user_id=user.id, callback_query_id=query and query.id)
    return {"ephemeral_message_parameters": receiver}


async def test_only_a_marked_command_in_a_group_is_ephemeral(playground, group, chat, alice, menu):
    texts = ["/help", "/help@BoardroomBot me", "/help@OtherBot", "/helper", "/new", "help"]
    said = [playground.say(group, alice, text, ephemeral=True) for text in texts]
    assert [message.reader for message in said] == [alice, alice, None, None, None, None]
    assert not playground.say(chat, alice, "/help", ephemeral=True).reader
    assert not playground.say(group, alice, "/help", anonymous=True, ephemeral=True).reader


async def test_a_reply_to_the_command_is_for_its_sender(playground, bot, group, alice, bob, command):
    sent = await command.reply("Commands")
    assert (command.message_id, sent.message_id, sent.receiver_user.id) == (0, 0, alice.id)
    assert [(each.is_shown_to(alice), each.is_shown_to(bob)) for each in group.messages] == [
        (True, False)
    ] * 2
    with pytest.raises(ValueError, match="only its reader"):
        await playground.tap(group.messages[-1], bob, "x")
    with pytest.raises(TelegramBadRequest, match="must be ephemeral"):
        await bot.send_message(group.id, "Commands", reply_parameters=command.as_reply_parameters())


async def test_it_needs_the_receivers_own_tap_in_that_group(playground, bot, group, chat, alice, bob, query):
    other = playground.add_group("Other", [alice])
    for where, fields in [
        (group, to(alice)),
        (group, to(bob, query)),
        (other, to(alice, query)),
        (chat, to(alice, query)),
    ]:
        with pytest.raises(TelegramBadRequest):
            await bot.send_message(where.id, "Page", **fields)
    assert (await bot.send_message(group.id, "Page", **to(alice, query))).ephemeral_message_id


async def test_it_must_come_within_fifteen_seconds(playground, bot, group, alice, menu):
    now = 0
    playground.ephemeral.clock = lambda: now
    playground.say(group, alice, "/help", ephemeral=True)
    command, now = (await bot.get_updates())[-1].message, 15
    await command.reply("In time")
    now = 15.1
    with pytest.raises(TelegramBadRequest, match="in the last 15 s"):
        await command.reply("Late")


async def test_it_is_changed_only_by_its_own_methods_and_for_its_reader(
    bot, group, alice, bob, query, picture
):
    board = group.messages[-1]
    number = (await bot.send_message(group.id, "Page", **to(alice, query))).ephemeral_message_id
    page = group.messages[-1]
    own = {"chat_id": group.id, "receiver_user_id": alice.id, "ephemeral_message_id": number}
    for wrong in (
        bot.edit_message_text("New", chat_id=group.id, message_id=number),
        bot.delete_message(group.id, number),
        bot.edit_ephemeral_message_text(text="New", **own | {"receiver_user_id": bob.id}),
        bot.delete_ephemeral_message(**own | {"ephemeral_message_id": board.id}),
    ):
        with pytest.raises(TelegramBadRequest, match="not found"):
            await wrong

    assert await bot.edit_ephemeral_message_text(text="New", **own) is True
    with pytest.raises(TelegramBadRequest, match="not modified"):
        await bot.edit_ephemeral_message_reply_markup(**own)
    await bot.edit_ephemeral_message_media(media=InputMediaPhoto(media=picture()), **own)
    await bot.edit_ephemeral_message_caption(caption="Chart", **own)
    assert (page.text, bool(page.photo), page.edits) == ("Chart", True, 3)
    await bot.delete_ephemeral_message(**own)
    assert group.messages == [board]


async def test_a_lost_one_is_accepted_and_never_shown(playground, group, command):
    playground.lose_ephemeral()
    assert all([(await command.reply(text)).ephemeral_message_id for text in ("Lost", "Shown")])
    assert [message.text for message in group.messages] == ["/help", "Shown"]


async def test_an_older_server_posts_it_for_everybody(playground, bot, group, alice, query):
    playground.world.older_server = True
    sent = await bot.send_message(group.id, "Page", **to(alice, query))
    assert sent.message_id and not group.messages[-1].reader
    with pytest.raises(TelegramNotFound):
        await bot.delete_ephemeral_message(group.id, alice.id, sent.message_id)


async def test_they_do_not_survive_a_restart(tmp_path, connect):
    async with Playground(limits=False, state_file=tmp_path / "chats.json") as playground:
        group = playground.page_group
        await connect(playground).set_my_commands(
            [BotCommand(command="help", description="Help", is_ephemeral=True)]
        )
        for text in ("/help", "Hello"):
            playground.say(group, group.members[0], text, ephemeral=True)
    restarted = Playground(state_file=tmp_path / "chats.json")
    assert [message.text for message in restarted.page_group.messages] == ["Hello"]
