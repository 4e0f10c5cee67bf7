"""Where the real server differs from a naive one."""

import asyncio

import pytest
from aiogram.exceptions import ClientDecodeError, TelegramBadRequest, TelegramNetworkError, TelegramRetryAfter
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, ReplyParameters

from bot.playground import Playground


async def texts(bot):
    return [update.message.text for update in await bot.get_updates() if update.message]


async def test_a_bare_command_reaches_only_the_last_bot_to_post(playground, bot, group, alice):
    playground.other_bot_posts(group)
    for text in ("/lost", "/named@BoardroomBot"):
        playground.say(group, alice, text)
    await bot.send_message(group.id, "a")
    playground.say(group, alice, "/bare")
    assert await texts(bot) == ["/named@BoardroomBot", "/bare"]


async def test_a_link_adds_the_bot_to_a_group(playground, bot, alice):
    group = playground.add_group("New", [alice], with_bot=False)
    playground.add_bot(group, alice, start="x")
    playground.say(group, alice, "/lost")
    status, joined, command = await bot.get_updates()
    assert (status.my_chat_member.old_chat_member.status, joined.message.new_chat_members[0].id) == (
        "left",
        1,
    )
    assert command.message.text == "/start@BoardroomBot x"


async def test_a_held_call_is_carried_out_after_its_client_has_given_up(playground, bot, chat):
    playground.hold(60)
    with pytest.raises(TelegramNetworkError):
        await bot.send_message(chat.id, "late", request_timeout=0.3)
    await playground.until(lambda: playground.calls)
    assert chat.messages == []
    playground.faults.clear()
    await playground.until(lambda: chat.messages)


async def test_a_call_over_the_limit_is_held_if_the_wait_is_short(connect):
    async with Playground(holding=True) as playground:
        bot, group, now = connect(playground), playground.add_group("Club", []), [0.0]
        playground.limits.clock = lambda: now[0]
        await bot.send_message(group.id, "first")
        second = asyncio.ensure_future(bot.send_message(group.id, "second"))
        await playground.until(lambda: playground.calls[-1].description == "held")
        now[0] += 1
        await second
        for _ in range(18):
            now[0] += 1
            await bot.send_message(group.id, "more")
        with pytest.raises(TelegramRetryAfter):
            await bot.send_message(group.id, "the twenty-first")


async def test_webhooks_need_https_a_port_of_four_and_a_second_between_them(bot):
    # No update is pending, so nothing would be sent to any of these.
    for url, reason in (("http://bot.invalid/", "HTTPS"), ("https://bot.invalid:8080/", "only on ports")):
        with pytest.raises(TelegramBadRequest, match=reason):
            await bot.set_webhook(url)
    both = await asyncio.gather(
        *(bot.set_webhook("http://127.0.0.1:1/") for _ in range(2)), return_exceptions=True
    )
    assert {type(outcome) for outcome in both} == {bool, TelegramRetryAfter}


async def test_a_large_group_does_not_tell_who_left(playground, bot):
    group = playground.add_group("Large", [playground.add_user(str(n)) for n in range(60)], supergroup=True)
    playground.leave(group, group.members[0])
    assert await bot.get_updates() == []


async def test_only_a_reply_stays_among_a_posts_comments(playground, bot, alice):
    group = playground.add_group("Comments", [alice], supergroup=True)
    post = playground.channel_post(group, "News")
    await bot.send_message(group.id, "a", message_thread_id=post.id)
    await bot.send_message(group.id, "b", reply_parameters=ReplyParameters(message_id=post.id))
    assert [message.thread for message in group.messages[1:]] == [None, post.id]
    with pytest.raises(TelegramBadRequest, match="replied not found"):
        await bot.send_message(group.id, "c", reply_parameters=ReplyParameters(message_id=99))


async def test_a_supergroups_admins_can_be_listed_but_not_asked_about(playground, bot, alice, bob):
    group = playground.add_group("Club", [], [alice, bob], supergroup=True)
    with pytest.raises(TelegramBadRequest, match="CHAT_ADMIN_REQUIRED"):
        await bot.get_chat_member(group.id, alice.id)
    assert [admin.user.id for admin in await bot.get_chat_administrators(group.id)] == [alice.id, bob.id]
    playground.world.older_server = True
    with pytest.raises(ClientDecodeError):
        await bot.get_chat_administrators(group.id)


async def test_menus_and_descriptions_are_kept_by_scope_and_language(bot):
    menu, groups = [BotCommand(command="new", description="Стол")], BotCommandScopeAllGroupChats()
    await bot.set_my_commands(menu, groups, "ru")
    assert [len(await bot.get_my_commands(*where)) for where in ((groups, "ru"), (groups,), ())] == [1, 0, 0]
    await bot.set_my_short_description("Игры", "ru")
    assert [(await bot.get_my_short_description(code)).short_description for code in ("ru", None)] == [
        "Игры",
        "",
    ]
    for too_long in (bot.set_my_description("a" * 513), bot.set_my_short_description("a" * 121)):
        with pytest.raises(TelegramBadRequest):
            await too_long
