import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramConflictError
from aiogram.types import InaccessibleMessage
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.playground import Answer


async def test_updates_stay_until_the_offset_confirms_them(playground, bot, chat, alice):
    poll = asyncio.create_task(bot.get_updates(timeout=5))
    playground.say(chat, alice, "/start now")
    [update] = await poll
    assert update.message.entities[0].extract_from(update.message.text) == "/start"
    assert len(await bot.get_updates()) == 1
    assert await bot.get_updates(offset=update.update_id + 1) == []


async def test_allowed_updates_stick(playground, bot, chat, alice):
    await bot.get_updates(allowed_updates=["callback_query"])
    playground.say(chat, alice, "hi")
    assert await bot.get_updates() == []


async def test_a_second_poller_ends_the_first(bot):
    polls = [asyncio.create_task(bot.get_updates(timeout=5)) for _ in range(2)]
    [ended], [waiting] = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
    waiting.cancel()
    with pytest.raises(TelegramConflictError, match="terminated by other getUpdates request"):
        await ended


async def test_privacy_mode_hides_chatter(playground, bot, group, alice, bob):
    playground.say(group, alice, "try /new")
    playground.say(group, alice, "/new", anonymous=True)
    playground.say(group, alice, "/new", channel=True)
    playground.leave(group, bob)
    anonymous, channel, left = [update.message for update in await bot.get_updates()]
    assert (anonymous.from_user.id, anonymous.sender_chat.id) == (1087968824, group.id)
    assert channel.sender_chat.type == "channel"
    assert left.left_chat_member.id == bob.id


async def test_a_tap_is_answered_once(playground, bot, chat, alice):
    await bot.send_message(chat.id, "board")
    tap = asyncio.create_task(playground.tap(chat.messages[0], alice, "made up", inaccessible=True))
    query = (await bot.get_updates(timeout=5))[0].callback_query
    assert query.data == "made up"
    assert isinstance(query.message, InaccessibleMessage)
    with pytest.raises(TelegramBadRequest, match="MESSAGE_TOO_LONG"):
        await query.answer("a" * 201)
    await query.answer("No", show_alert=True)
    assert await tap == Answer("No", alert=True)
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await query.answer()


async def test_a_tap_goes_stale(playground, bot, chat, alice):
    playground.taps.lifetime = 0
    with pytest.raises(TimeoutError):
        await playground.tap(playground.say(chat, alice, "hi"), alice, "go", timeout=0)
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await (await bot.get_updates())[-1].callback_query.answer()


async def say_and_tap(playground, chat, user):
    message = playground.say(chat, user, "hi")
    with pytest.raises(TimeoutError):
        await playground.tap(message, user, "go", timeout=0)


@pytest.mark.parametrize(
    ("seconds", "kept"),
    [
        (149, ["message", "callback_query", "message"]),
        (150, ["message", "message"]),
        (24 * 3600 - 1, ["message", "message"]),
        (24 * 3600, []),
    ],
)
async def test_a_tap_is_kept_for_150_seconds_and_a_message_for_a_day(
    playground, bot, chat, alice, clock, seconds, kept
):
    playground.updates.clock = clock
    await say_and_tap(playground, chat, alice)
    playground.say(chat, alice, "again")
    assert len(await bot.get_updates()) == 3
    clock.now += seconds
    assert (await bot.get_webhook_info()).pending_update_count == len(kept)
    assert [update.event_type for update in await bot.get_updates()] == kept


async def test_a_webhook_that_was_down_too_long_gets_the_message_and_not_the_tap(
    playground, bot, chat, alice, clock
):
    playground.updates.clock, refused, accepted = clock, set(), []
    both_refused, back = asyncio.Event(), clock.now + 150

    async def receive(request):
        _, kind = await request.json()
        if clock.now >= back:
            accepted.append(kind)
            return web.Response()
        refused.add(kind)
        if len(refused) == 2:
            clock.now = back
            both_refused.set()
        return web.Response(status=503)

    async with RawTestServer(receive) as server, asyncio.timeout(10):
        await bot.set_webhook(str(server.make_url("/")))
        await say_and_tap(playground, chat, alice)
        await both_refused.wait()
        while playground.updates.in_flight:
            await bot.get_webhook_info()
        await bot.delete_webhook()
    assert accepted == ["message"]
    assert await bot.get_updates() == []


async def test_an_update_can_come_twice(playground, bot, chat, alice):
    playground.deliver_twice()
    playground.say(chat, alice, "a")
    playground.say(chat, alice, "b")
    assert [update.message.text for update in await bot.get_updates()] == ["a", "a", "b"]


async def test_the_webhook_retries_on_another_target(playground, bot, chat, alice):
    accepted = asyncio.Queue()

    async def receive(request):
        if request.path == "/down":
            return web.Response(status=503)
        text = (await request.json())["message"]["text"]
        accepted.put_nowait((text, request.headers["X-Telegram-Bot-Api-Secret-Token"]))
        return web.Response()

    async with RawTestServer(receive) as server, asyncio.timeout(5):
        down, up = str(server.make_url("/down")), str(server.make_url("/up"))
        playground.balance([down, up])
        await bot.set_webhook(down, secret_token="secret")
        with pytest.raises(TelegramConflictError, match="webhook is active"):
            await bot.get_updates()
        playground.say(chat, alice, "a")
        playground.say(chat, alice, "b")
        assert {await accepted.get(), await accepted.get()} == {("a", "secret"), ("b", "secret")}
        assert "503" in (await bot.get_webhook_info()).last_error_message
        await bot.delete_webhook()


async def test_deliveries_overlap_and_unaccepted_ones_return_to_polling(playground, bot, chat, alice):
    both, done = asyncio.Barrier(3), asyncio.Event()

    async def receive(request):
        await both.wait()
        await done.wait()
        return web.Response()

    async with RawTestServer(receive) as server, asyncio.timeout(5):
        await bot.set_webhook(str(server.make_url("/")))
        playground.say(chat, alice, "a")
        playground.say(chat, alice, "b")
        await both.wait()
        await bot.delete_webhook()
        done.set()
    assert [update.message.text for update in await bot.get_updates()] == ["a", "b"]


async def test_webhooks_stay_on_this_computer(playground, bot):
    # No update is pending, so nothing would be sent even if this were accepted.
    with pytest.raises(TelegramBadRequest, match="only to loopback"):
        await bot.set_webhook("https://bot.invalid/hook")
    with pytest.raises(ValueError, match="only to loopback"):
        playground.balance(["http://127.0.0.1@bot.invalid/hook"])
