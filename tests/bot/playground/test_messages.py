import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramNotFound, TelegramUnauthorizedError
from aiogram.types import BufferedInputFile, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto

from bot.playground import Button
from bot.playground.chats import HISTORY


def keys(rows=1, columns=1, **fields):
    button = InlineKeyboardButton(**{"text": "Go", "callback_data": "go", **fields})
    return InlineKeyboardMarkup(inline_keyboard=[[button] * columns] * rows)


def refused(reason):
    return pytest.raises(TelegramBadRequest, match=reason)


async def test_only_the_right_token_and_known_methods_work(playground, bot, connect):
    assert (await bot.get_me()).username == "BoardroomBot"
    with pytest.raises(TelegramUnauthorizedError):
        await connect(playground, "1:wrong").get_me()
    with pytest.raises(TelegramNotFound):
        await bot.send_dice(1)
    assert [call.status for call in playground.calls] == [200, 401, 404]


async def test_a_message_arrives_as_it_was_sent(bot, chat, alice):
    html = f'😀 <b>Go, <a href="tg://user?id={alice.id}">A &lt;3</a></b>'
    sent = await bot.send_message(chat.id, html, reply_markup=keys(style="danger"), disable_notification=True)
    [message] = chat.messages
    assert (message.text, message.html, sent.html_text) == ("😀 Go, A <3", html, html)
    assert message.keyboard == [[Button("Go", "go", style="danger")]]
    assert (message.mentions, message.silent, message.from_bot) == ([alice.id], True, True)


async def test_formatting_survives_the_round_trip(bot, chat):
    html = (
        '<i>i</i><u>u</u><s>s</s><code>c</code><pre>p</pre><a href="https://t.me/BoardroomBot">a</a>'
        "<blockquote>q</blockquote><blockquote expandable>e</blockquote>"
        '<tg-time unix="1800000000" format="t">12:00</tg-time>'
    )
    assert (await bot.send_message(chat.id, f"\n {html} ")).html_text == html


async def test_bad_markup_is_refused(bot, chat):
    for html, reason in {
        "я < 2": 'Unsupported start tag "" at byte offset 3',
        "a<br>b": 'Unsupported start tag "br"',
        "<b>a": "Can't find end tag",
        "a</b>": "Unexpected end tag",
        "<b><i>a</b></i>": "Unmatched end tag",
        '<a href="x>a</a>': "Unclosed start tag",
        '<tg-time unix="1" format="x">a</tg-time>': "Invalid date",
        "<b> </b>": "message text is empty",
    }.items():
        with refused(reason):
            await bot.send_message(chat.id, html)
    assert not chat.messages


async def test_lengths_count_utf16_units_after_parsing(bot, chat, picture):
    await bot.send_message(chat.id, f"<b>{'😀' * 2048}</b>")
    with refused("message is too long"):
        await bot.send_message(chat.id, "😀" * 2048 + "a")
    await bot.send_photo(chat.id, picture(), caption="&amp;" * 1024)
    with refused("caption is too long"):
        await bot.send_photo(chat.id, picture(), caption="a" * 1025)


async def test_keyboards_have_limits(bot, chat):
    await bot.send_message(chat.id, "a", reply_markup=keys(20, 5, callback_data="я" * 32))
    for markup, reason in [
        (keys(callback_data="я" * 33), "BUTTON_DATA_INVALID"),
        (keys(1, 9), "in a row"),
        (keys(101, 1), "more than 100"),
        (keys(callback_data=None), "Text buttons are unallowed"),
        (keys(callback_data=None, url="javascript:1"), "BUTTON_URL_INVALID"),
        (keys(style="pink"), "style"),
    ]:
        with refused(reason):
            await bot.send_message(chat.id, "a", reply_markup=markup)


async def test_an_edit_must_change_something_that_exists(playground, bot, chat, alice):
    sent = await bot.send_message(chat.id, "<b>a</b>", reply_markup=keys())
    with refused("message is not modified"):
        await sent.edit_text("<strong>a</strong> ", reply_markup=keys())
    await sent.edit_reply_markup(reply_markup=keys(2))
    await sent.edit_text("b")
    [message] = chat.messages
    assert (message.text, message.keyboard, message.edits) == ("b", [], 2)
    playground.delete_message(message)
    with refused("message to edit not found"):
        await sent.edit_text("c")
    with refused("message to delete not found"):
        await sent.delete()
    with refused("message can't be edited"):
        await bot.edit_message_text("c", chat_id=chat.id, message_id=playground.say(chat, alice, "hi").id)


async def test_text_and_captions_are_edited_apart(bot, chat, picture):
    text, photo = await bot.send_message(chat.id, "a"), await bot.send_photo(chat.id, picture())
    with refused("no caption in the message"):
        await text.edit_caption(caption="b")
    with refused("no text in the message"):
        await photo.edit_text("b")
    assert (await photo.edit_caption(caption="b")).caption == "b"


async def test_a_photo_lives_as_long_as_a_message_shows_it(playground, bot, chat, picture):
    sent = await bot.send_photo(chat.id, picture())
    await (await bot.send_photo(chat.id, sent.photo[0].file_id)).delete()
    new = picture((64, 48), "JPEG")
    edited = await sent.edit_media(InputMediaPhoto(media=new, caption="<b>new</b>"))
    assert (edited.photo[0].width, edited.photo[0].height) == (64, 48)
    assert (chat.messages[0].photo, chat.messages[0].text) == (new.data, "new")
    assert list(playground.world.uploads) == [edited.photo[0].file_id]


async def test_a_photo_must_be_a_picture_and_a_document_need_not(bot, chat, picture):
    record = BufferedInputFile(b"{}", "game.json")
    with refused("IMAGE_PROCESS_FAILED"):
        await bot.send_photo(chat.id, record)
    with refused("PHOTO_INVALID_DIMENSIONS"):
        await bot.send_photo(chat.id, picture((100, 1)))
    await bot.send_document(chat.id, record)
    assert chat.messages[0].document == ("game.json", b"{}")


async def test_history_is_capped(playground, group, alice):
    for number in range(HISTORY + 5):
        playground.say(group, alice, str(number))
    assert (len(group.messages), group.messages[0].text) == (HISTORY, "5")
