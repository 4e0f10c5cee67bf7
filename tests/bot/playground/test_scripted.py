"""Scripted members, with the test in the bot's place."""

import asyncio

import pytest
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup

from bot.playground import Playground, scripted

SIGN_UP, ROLL = "e:cup:join:", "g:table:1:roll:"
LINK = "https://t.me/BoardroomBot?start=cupjoin"


class Host:
    def __init__(self, playground, bot):
        self.bot, self._offset = bot, None
        playground.scripted.thinking = 0

    async def show(self, chat, *data):
        keys = [[InlineKeyboardButton(text="Tap", callback_data=each)] for each in data]
        return await self.bot.send_message(
            chat.id, "Look", reply_markup=InlineKeyboardMarkup(inline_keyboard=keys)
        )

    async def next_act(self):
        """Who has done what. A tap is answered with the link if it is a sign-up in a group."""
        while True:
            (update,) = await self.bot.get_updates(self._offset, limit=1, timeout=10)
            self._offset = update.update_id + 1
            if tap := update.callback_query:
                await tap.answer(url=LINK if tap.message.chat.id < 0 else None)
                return tap.from_user.id, tap.data
            if update.message.text:
                return update.message.from_user.id, update.message.text

    async def sign_up(self, group, member):
        await self.show(group, "e:cup:withdraw:", SIGN_UP)
        assert [await self.next_act(), await self.next_act()] == [
            (member.id, SIGN_UP),
            (member.id, "/start cupjoin"),
        ]
        await self.show(member, "e:cup:withdraw:")


@pytest.fixture
def host(playground, bot):
    return Host(playground, bot)


async def test_a_member_signs_up_once_for_each_tournament(playground, host, group):
    (member,) = playground.scripted.add(group)
    await host.sign_up(group, member)
    await host.show(group, "e:next:join:")
    await host.show(group, SIGN_UP)
    assert await host.next_act() == (member.id, "e:next:join:")


async def test_a_member_who_is_told_to_tap_again_signs_up(playground, host, group, monkeypatch):
    (member,) = playground.scripted.add(group)
    with monkeypatch.context() as patch:
        patch.setitem(globals(), "LINK", None)
        await host.show(group, SIGN_UP)
        assert await host.next_act() == (member.id, SIGN_UP)
    await host.sign_up(group, member)


async def test_a_member_follows_the_group_when_it_becomes_a_supergroup(playground, host, group):
    (member,) = playground.scripted.add(group)
    await host.sign_up(playground.upgrade(group), member)


async def test_a_tap_that_changed_nothing_is_made_again_on_the_later_board(
    playground, host, group, monkeypatch
):
    monkeypatch.setattr(scripted, "FIRST_PATIENCE", 0.01)
    (member,) = playground.scripted.add(group)
    await host.sign_up(group, member)
    playground.scripted.silence(member)
    await host.show(member, "g:table:0:pass:")
    await host.show(member, ROLL)
    playground.scripted.wake(member)
    assert [await host.next_act(), await host.next_act()] == [(member.id, ROLL)] * 2


@pytest.mark.parametrize("data", [SIGN_UP, "t:table:return:", "t:table:take_win:"])
async def test_a_member_says_that_they_still_play_returns_and_takes_a_win(playground, host, group, data):
    (member,) = playground.scripted.add(group)
    await host.sign_up(group, member)
    await host.show(member, "t:table:read:log", data)
    assert await host.next_act() == (member.id, data)


async def test_a_dropout_who_wakes_answers_the_question_above_their_result_once(
    playground, host, group, monkeypatch
):
    monkeypatch.setattr(scripted, "FIRST_PATIENCE", 0)
    (member,) = playground.scripted.add(group)
    await host.sign_up(group, member)
    playground.scripted.silence(member)
    await host.show(member, SIGN_UP)
    await host.show(member, "e:cup:open:home.0", "t:lost:review:")
    playground.scripted.wake(member)
    assert await host.next_act() == (member.id, SIGN_UP)
    await host.show(member, ROLL)
    assert await host.next_act() == (member.id, ROLL)


async def test_idle_members_set_no_timer_and_run_no_code(playground, group, monkeypatch):
    playground.scripted.add(group, 63)
    loop, woken = asyncio.get_running_loop(), []

    async def turn_the_loop():
        for _ in range(10):
            loop.call_soon((turned := asyncio.Event()).set)
            await turned.wait()

    monkeypatch.setattr(loop, "call_at", lambda *timer, **_: woken.append(timer))
    await turn_the_loop()
    monkeypatch.setattr(scripted._Member, "_call", woken.append)
    monkeypatch.setattr(scripted._Member, "_invitation", woken.append)
    await turn_the_loop()
    monkeypatch.undo()
    assert woken == []


async def test_after_a_restart_they_play_on_and_the_silent_stay_silent(tmp_path, connect):
    async with Playground(limits=False, state_file=tmp_path / "chats.json") as first:
        host, group = Host(first, connect(first)), first.page_group
        dropout, member = first.scripted.add(group, 2)
        first.scripted.silence(dropout)
        await host.sign_up(group, member)
        board = await host.show(member, ROLL)
    async with Playground(limits=False, state_file=tmp_path / "chats.json") as second:
        host = Host(second, connect(second))
        assert await host.next_act() == (member.id, ROLL)
        await host.bot.delete_message(member.id, board.message_id)
        await host.show(member, "g:table:2:pass:")
        assert await host.next_act() == (member.id, "g:table:2:pass:")
        second.scripted.wake(dropout)
        assert await host.next_act() == (dropout.id, SIGN_UP)
