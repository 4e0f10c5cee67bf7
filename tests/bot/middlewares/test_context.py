import pytest

from bot.views.keyboards.callback_data import MoveButton
from core.games.protocol import Refused
from core.table import screens
from tests.tables import ANN, BEN, started

POST = {"message_id": 3, "date": 1, "chat": {"id": -5, "type": "supergroup"}}


@pytest.mark.parametrize(
    ("fields", "topic"),
    [
        ({}, 0),
        ({"message_thread_id": 3, "is_topic_message": True}, 3),
        ({"message_thread_id": 3, "reply_to_message": POST}, 0),
        ({"message_thread_id": 3, "reply_to_message": POST | {"is_automatic_forward": True}}, -3),
    ],
    ids=["the chat", "a topic", "a reply", "a comment"],
)
async def test_a_command_is_about_the_table_where_it_was_sent(rig, fields, topic):
    assert (await rig.with_context(rig.command(**fields)))["context"].place.topic == topic


async def test_a_tap_on_a_very_old_message_finds_its_topic_by_the_table(rig):
    await rig.open(started(ANN, BEN), rig.place._replace(topic=7))
    data = rig.tap(date=0) | {"callback_data": MoveButton(table="t", prompt=1, action="pass")}
    assert (await rig.with_context(data))["context"].table.id == "t"


async def test_a_button_of_an_earlier_table_reaches_no_other(rig):
    await rig.open(started(ANN, BEN))
    data = await rig.with_context(
        rig.tap() | {"callback_data": MoveButton(table="old", prompt=1, action="pass")}
    )
    with pytest.raises(Refused, match="old_button"):
        await data["context"].commit(screens.repost)


async def test_a_tap_in_an_upgraded_group_is_about_the_supergroup_but_edits_nothing_there(rig):
    await rig.store.redis.set(rig.place.key("moved"), -1005)
    context = (await rig.with_context(rig.tap()))["context"]
    assert (context.place.chat, context.is_tap, context.tapped_message) == (-1005, True, None)


@pytest.mark.parametrize(("chat", "admin"), [(-5, True), (-77, False)])
async def test_whoever_posts_as_a_chat_has_no_id_of_their_own(rig, chat, admin):
    context = (await rig.with_context(rig.command(sender_chat={"id": chat, "type": "channel"})))["context"]
    assert (context.sender, context.anonymous_admin) == (None, admin)
