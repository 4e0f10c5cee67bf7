"""Inline mode, a chat between two users, and a user who has not started the bot."""

import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.types import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputTextMessageContent,
)


def article(result_id="a"):
    return InlineQueryResultArticle(
        id=result_id,
        title="Title",
        input_message_content=InputTextMessageContent(message_text="<b>Hello</b>"),
        reply_markup=InlineKeyboardMarkup(
            inline_keyboard=[[InlineKeyboardButton(text="Go", callback_data="go")]]
        ),
    )


async def test_a_result_becomes_a_message_that_the_bot_knows_only_by_its_inline_id(
    playground, bot, alice, bob
):
    pair = playground.pair_chat(alice, bob)
    asking = asyncio.create_task(playground.query(pair, alice, "he"))
    (update,) = await bot.get_updates(timeout=5)
    assert (update.inline_query.query, update.inline_query.chat_type) == ("he", "private")
    await bot.answer_inline_query(update.inline_query.id, [article()])
    answer = await asking
    assert (answer.cache_time, answer.is_personal) == (300, False)

    message = playground.pick(playground.pair_chat(bob, alice), alice, answer.results[0])
    playground.say(pair, bob, "/start")
    tapping = asyncio.create_task(playground.tap(message, bob, "go"))
    (update,) = await bot.get_updates(update.update_id + 1, timeout=5)
    tap = update.callback_query
    await bot.answer_callback_query(tap.id)
    await tapping
    assert tap.message is None and pair.messages[0].text == "Hello"

    assert await bot.edit_message_text("Bye", inline_message_id=tap.inline_message_id) is True
    assert (message.text, message.keyboard) == ("Bye", [])
    with pytest.raises(TelegramBadRequest, match="chat not found"):
        await bot.send_message(pair.id, "Hello")
    playground.delete_message(message)
    with pytest.raises(TelegramBadRequest, match="MESSAGE_ID_INVALID"):
        await bot.edit_message_text("Again", inline_message_id=tap.inline_message_id)


@pytest.mark.parametrize(
    ("ids", "refusal"),
    [("aa", "RESULT_ID_DUPLICATE"), (["x" * 65], "RESULT_ID_INVALID"), (range(51), "RESULTS_TOO_MUCH")],
)
async def test_bad_results_are_refused_and_a_query_is_answered_once(
    playground, bot, chat, alice, ids, refusal
):
    asking = asyncio.create_task(playground.query(chat, alice))
    (update,) = await bot.get_updates(timeout=5)
    with pytest.raises(TelegramBadRequest, match=refusal):
        await bot.answer_inline_query(update.inline_query.id, [article(str(each)) for each in ids])
    await bot.answer_inline_query(update.inline_query.id, [])
    await asking
    with pytest.raises(TelegramBadRequest, match="too old"):
        await bot.answer_inline_query(update.inline_query.id, [])


async def test_the_bot_cannot_write_first(playground, bot, alice):
    chat = playground.private_chat(alice, started=False)
    with pytest.raises(TelegramForbiddenError, match="can't initiate"):
        await bot.send_chat_action(chat.id, "typing")
    playground.say(chat, alice, "/start")
    assert await bot.send_chat_action(chat.id, "typing")
