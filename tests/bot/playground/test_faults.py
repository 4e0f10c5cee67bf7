import asyncio

import pytest
from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
    TelegramServerError,
)

from bot.playground import Fault


@pytest.fixture
def clock(playground):
    now = [0]
    playground.limits.enabled = True
    playground.limits.clock = lambda: now[0]
    return now


async def retry_after(call):
    with pytest.raises(TelegramRetryAfter) as caught:
        await call
    return caught.value.retry_after


async def test_a_chat_takes_one_message_or_edit_a_second(bot, chat, clock):
    sent = await bot.send_message(chat.id, "a")
    assert await retry_after(sent.edit_text("b")) == 1
    await sent.delete()
    clock[0] = 1
    await bot.send_message(chat.id, "c")


async def test_a_group_takes_twenty_a_minute(bot, group, clock):
    for _ in range(20):
        await bot.send_message(group.id, "a")
        clock[0] += 1
    assert await retry_after(bot.send_message(group.id, "a")) == 40
    clock[0] = 60
    await bot.send_message(group.id, "a")


async def test_all_chats_take_thirty_a_second(playground, bot, clock):
    *chats, last = [playground.private_chat(playground.add_user("User")) for _ in range(31)]
    for chat in chats:
        await bot.send_message(chat.id, "a")
    assert await retry_after(bot.send_message(last.id, "a")) == 1


async def test_planned_faults_hit_only_their_chat_and_run_out(playground, bot, chat, group):
    playground.fail(429, retry_after=90, times=2, chat=group, method="sendMessage")
    await bot.send_message(chat.id, "a")
    assert [await retry_after(bot.send_message(group.id, "a")) for _ in range(2)] == [90, 90]
    await bot.send_message(group.id, "a")


async def test_a_hook_can_lose_the_answer_to_a_call_that_worked(playground, bot, chat):
    playground.faults.hook = lambda method, chat_id: Fault(502, applied=True)
    with pytest.raises(TelegramServerError):
        await bot.send_message(chat.id, "a")
    assert len(chat.messages) == 1


async def test_a_hanging_call_holds_up_no_other(playground, bot, chat, group):
    playground.hang(chat=group)
    stuck = asyncio.create_task(bot.send_message(group.id, "a"))
    await playground.until(lambda: playground.calls, chat=group)
    await bot.send_message(chat.id, "a")
    assert not stuck.done()
    playground.faults.clear()
    with pytest.raises(TelegramServerError):
        await stuck


async def test_blocking_and_kicking(playground, bot, chat, group, alice):
    playground.block(alice)
    playground.kick_bot(group)
    with pytest.raises(TelegramForbiddenError, match="bot was blocked by the user"):
        await bot.send_message(chat.id, "a")
    with pytest.raises(TelegramForbiddenError, match="bot was kicked from"):
        await bot.send_message(group.id, "a")
    playground.unblock(alice)
    playground.add_bot(group)
    await bot.send_message(group.id, "a")
    changes = [update.my_chat_member for update in await bot.get_updates() if update.my_chat_member]
    assert [change.new_chat_member.status for change in changes] == ["kicked", "kicked", "member", "member"]


async def test_rights_can_be_taken_away(playground, bot, group, picture):
    playground.restrict(group, photos=False)
    await bot.send_message(group.id, "a")
    with pytest.raises(TelegramBadRequest, match="not enough rights to send photos"):
        await bot.send_photo(group.id, picture())
    playground.restrict(group, sending=False)
    with pytest.raises(TelegramBadRequest, match="not enough rights to send text messages"):
        await bot.send_message(group.id, "a")


async def test_topics(playground, bot, alice):
    forum = playground.add_group("Forum", [alice], forum=True)
    playground.say(forum, alice, "/new", topic=7)
    playground.say(forum, alice, "/new", reply_to=playground.say(forum, alice, "hi"))
    command, reply = [update.message for update in await bot.get_updates()]
    assert reply.message_thread_id and not reply.is_topic_message
    await command.answer("a")
    assert forum.messages[-1].topic == 7
    playground.close_topic(forum, 7)
    with pytest.raises(TelegramBadRequest, match="TOPIC_CLOSED"):
        await command.answer("b")
    playground.reopen_topic(forum, 7)
    await command.answer("b")
    playground.delete_topic(forum, 7)
    with pytest.raises(TelegramBadRequest, match="message thread not found"):
        await command.answer("c")


async def test_an_upgraded_group_is_a_new_chat(playground, bot, group):
    sent = await bot.send_message(group.id, "board")
    supergroup = playground.upgrade(group)
    old, new = [update.message for update in await bot.get_updates()]
    assert (old.migrate_to_chat_id, new.migrate_from_chat_id) == (supergroup.id, group.id)
    with pytest.raises(TelegramMigrateToChat) as caught:
        await sent.answer("b")
    assert caught.value.migrate_to_chat_id == supergroup.id
    with pytest.raises(TelegramBadRequest, match="message can't be edited"):
        await sent.edit_text("b")
    assert new.message_id == sent.message_id, "an old id can name another message"


async def test_member_statuses(playground, bot):
    users = [playground.add_user(name) for name in "ABCD"]
    group = playground.add_group("Club", users[:3], admins=users[:2])
    statuses = [(await bot.get_chat_member(group.id, user.id)).status for user in users]
    assert statuses == ["creator", "administrator", "member", "left"]
