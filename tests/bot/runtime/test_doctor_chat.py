"""`boardroom doctor --chat`, against the playground."""

import signal

import pytest

from bot.playground import Fault
from tests.bot.runtime.process import PATIENCE

WITH_A_PICTURE = ["picture", "new picture", "new caption", "same again"]
WITH_A_TEXT = ["text", "new text", "same again", "buttons off", "mention", "file", "deletion", "lost board"]
ALL_WELL = [("ok", name) for name in WITH_A_PICTURE + WITH_A_TEXT]


@pytest.fixture
def alice(api):
    return api.add_user("Alice")


@pytest.fixture
def group(api, alice):
    return api.add_group("Club", [alice])


@pytest.fixture
def doctor(boardroom, token):
    """With no Redis, whose check is then the last before the chat's."""
    return lambda chat, **settings: boardroom("doctor", "--chat", str(chat), **token | settings)


async def verdicts(process, after="redis"):
    await process.exit_code()
    lines = [(line[:4].strip(), line[6:17].strip()) for line in process.out.splitlines()]
    return lines[[name for _, name in lines].index(after) + 1 :]


async def test_it_works_beside_a_running_bot_and_leaves_the_chat_as_it_was(
    boardroom, token, api, doctor, alice
):
    await boardroom(**token).readiness(200)
    api.say(chat := api.private_chat(alice), alice, "/start")
    menu = await api.until(lambda: chat.messages[-1].from_bot and chat.messages[-1], PATIENCE)
    before = list(chat.messages)
    process = doctor(chat.id)
    assert await verdicts(process, after="worker") == ALL_WELL
    assert await process.exit_code() == 0
    assert chat.messages == before
    await api.tap(menu, alice, menu.keyboard[0][0].data)


async def test_it_keeps_to_the_limits_and_takes_no_updates(api, doctor, alice):
    chat, api.limits.enabled = api.private_chat(alice), True
    said = api.say(chat, alice, "/start")
    assert await verdicts(doctor(chat.id, BOARDROOM_PACING="on")) == ALL_WELL
    assert chat.messages == [said]
    assert 429 not in {call.status for call in api.calls}
    assert not {"getUpdates", "setWebhook", "deleteWebhook"} & {call.method for call in api.calls}


async def test_it_waits_when_it_is_asked_to(api, doctor, group):
    api.fail(429, method="editMessageMedia")
    api.fail(429, method="deleteMessage")
    assert await verdicts(doctor(group.id)) == ALL_WELL
    assert not group.messages


async def test_a_long_wait_ends_it(api, doctor, group):
    api.fail(429, retry_after=600, method="editMessageMedia")
    assert await verdicts(process := doctor(group.id)) == [("ok", "picture"), ("FAIL", "new picture")]
    assert "asks to wait 600 s" in process.out
    assert not group.messages


async def test_a_chat_without_photos_is_tried_with_texts(api, doctor, group):
    api.restrict(group, photos=False)
    assert await verdicts(doctor(group.id)) == [("?", "picture"), *(("ok", name) for name in WITH_A_TEXT)]
    assert not group.messages


@pytest.mark.parametrize("trouble", ["blocked", "kicked", "unknown", "upgraded"])
async def test_a_chat_that_refuses_the_bot_gets_one_line(api, doctor, alice, group, trouble):
    chat, words = group.id, "the bot cannot write there"
    match trouble:
        case "blocked":
            api.block(alice)
            chat = alice.id
        case "kicked":
            api.kick_bot(group)
        case "unknown":
            chat = 7
        case "upgraded":
            words = f"use --chat {api.upgrade(group).id}"
    assert await verdicts(process := doctor(chat)) == [("FAIL", "picture")]
    assert words in process.out


async def test_a_muted_bot_fails_at_its_first_text(api, doctor, group):
    api.restrict(group, sending=False)
    assert await verdicts(doctor(group.id)) == [("?", "picture"), ("FAIL", "text")]


@pytest.mark.parametrize(
    ("method", "nth", "name"), [("editMessageCaption", 2, "same again"), ("editMessageText", 3, "lost board")]
)
async def test_an_answer_in_other_words_fails_its_own_check(api, doctor, group, method, nth, name):
    calls = []

    def reworded(called, _):
        calls.append(called)
        return (
            Fault(400, description="Bad Request: NEW_WORDS")
            if calls.count(method) == nth and called == method
            else None
        )

    api.faults.hook = reworded
    found = await verdicts(process := doctor(group.id))
    assert [each for each in found if each[0] != "ok"] == [("FAIL", name)]
    assert "does not expect: Bad Request: NEW_WORDS" in process.out
    assert not group.messages


async def test_what_cannot_be_removed_is_named(api, doctor, group):
    api.fail(400, description="Bad Request: message can't be deleted", times=9, method="deleteMessage")
    assert ("FAIL", "deletion") in await verdicts(process := doctor(group.id))
    assert len(group.messages) == 4
    assert all(f"delete message {message.id} by hand" in process.out for message in group.messages)


async def test_it_removes_what_it_sent_when_it_is_interrupted(api, doctor, group):
    api.hang(method="sendDocument")
    process = doctor(group.id)
    await process.says("ok    mention")
    assert await process.stop(signal.SIGINT) == 130
    assert not group.messages


async def test_it_needs_a_token_that_works(boardroom, doctor, group):
    assert await verdicts(doctor(group.id, BOT_TOKEN="42:mistyped")) == [("?", "chat")]
    assert await verdicts(boardroom("doctor", "--chat", "7")) == [("FAIL", "chat")]
