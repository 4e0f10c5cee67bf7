import pytest

from core.games.protocol import Refused
from tests.tables import ANN, BEN, reposted, started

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
    assert (await rig.with_context(rig.command(**fields)))["request"].address.topic == topic


async def test_a_tap_on_a_very_old_message_finds_its_topic_by_the_table(rig):
    await rig.open(started(ANN, BEN), rig.address._replace(topic=7))
    data = rig.tap(date=0, data="g:t:1:pass:")
    assert (await rig.with_context(data))["request"].table.id == "t"


async def test_a_button_of_an_earlier_table_reaches_no_other(rig):
    await rig.open(started(ANN, BEN))
    data = await rig.with_context(rig.tap(data="g:old:1:pass:"))
    with pytest.raises(Refused, match="old_button"):
        await data["request"].commit(reposted)


async def test_a_tap_in_an_upgraded_group_is_about_the_supergroup_but_edits_nothing_there(rig):
    await rig.store.redis.set(rig.address.key("moved"), -1005)
    context = (await rig.with_context(rig.tap()))["context"]
    assert (context.request.address.chat, context.is_tap, context.tapped_message) == (-1005, True, None)


async def test_whoever_posts_as_a_chat_has_no_id_of_their_own_and_runs_only_that_chat(rig):
    admin, channel = [
        (await rig.with_context(rig.command(sender_chat={"id": chat, "type": "channel"})))["request"].by
        for chat in (-5, -77)
    ]
    assert (admin.user, channel.user, await admin.is_admin_of(-5)) == (None, None, True)
    with pytest.raises(Refused, match="anonymous"):
        await channel.is_admin_of(-5)
