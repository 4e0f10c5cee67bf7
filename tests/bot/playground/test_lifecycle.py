import asyncio
import subprocess
import sys

import pytest
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup

from bot.playground import Playground


async def test_chats_survive_a_restart_and_ids_do_not_repeat(tmp_path, connect, picture):
    keys = InlineKeyboardMarkup(inline_keyboard=[[InlineKeyboardButton(text="Go", callback_data="go")]])
    async with Playground(state_file=tmp_path / "chats.json") as first:
        group, bot = first.page_group, connect(first)
        await bot.send_photo(group.id, picture(), caption="<b>Ход</b>", reply_markup=keys)
        first.say(group, group.members[0], "/board")
        [before] = await bot.get_updates()
    async with Playground(state_file=tmp_path / "chats.json") as second:
        restored = second.page_group
        assert [old.to_json() for old in restored.messages] == [old.to_json() for old in group.messages]
        assert (restored.messages[0].photo, restored.admins) == (picture().data, group.admins)
        second.say(restored, restored.members[0], "/board")
        [after] = await connect(second).get_updates()
    assert after.update_id > before.update_id
    assert after.message.message_id > before.message.message_id


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"format": 1, "users": [1]}', b'{"format": 9}'])
def test_an_unreadable_file_starts_fresh(tmp_path, content):
    (tmp_path / "chats.json").write_bytes(content)
    assert not Playground(state_file=tmp_path / "chats.json").world.chats


async def test_a_taken_port_is_an_error(playground):
    with pytest.raises(OSError, match="in use"):
        await Playground().start(port=int(playground.url.rpartition(":")[2]))


async def test_until_returns_the_value_or_times_out(playground, bot, chat):
    waiting = asyncio.create_task(playground.until(lambda: chat.messages and chat.messages[-1]))
    await bot.send_message(chat.id, "a")
    assert (await waiting).text == "a"
    with pytest.raises(TimeoutError):
        await playground.until(lambda: False, timeout=0)


def test_it_shares_no_code_with_the_bot():
    check = "import sys, bot.playground; assert not {'aiogram', 'core', 'worker'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
