"""Whatever a client sends as a button's data or a link's parameter is answered, and harms no game."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.views import links
from bot.views.business_club.actions import Action as ClubAction
from bot.views.keyboards.buttons import BoardAction, MenuAction, TableAction
from bot.views.machi_koro.actions import Action as KoroAction
from bot.views.translator import Translator
from core.games import GAMES
from tests.buttons import acknowledges
from tests.e2e.world import PATIENCE, Room
from tests.seeded import SEEDED

# {table}, {secret}, {prompt}, {chat} and {user} are filled in with those of a real game.
WORDS = st.one_of(
    st.sampled_from(["", "0", "1", "-1", "٣", "9" * 19, "1e9", "nan", "\x00", "<b>", "log", "ru", *GAMES]),
    st.sampled_from(["{table}", "{table}{secret}", "{prompt}", "{chat}", "{user}"]),
    st.integers(-9, 9).map(str),
    st.text(st.characters(codec="utf-8", exclude_characters="{}"), max_size=4),
)


def joined(separator, most):
    return st.lists(WORDS, max_size=most).map(separator.join)


def button(prefix, *actions):
    named = st.sampled_from([action for each in actions for action in each])
    return st.tuples(st.just(prefix), named, joined(".", 4)).map(":".join)


DATA = st.one_of(
    button("g:{table}:{prompt}", BoardAction, ClubAction, KoroAction),
    button("t:{table}", TableAction),
    button("m", MenuAction),
    st.tuples(st.sampled_from("gtm"), joined(":", 5)).map(":".join),
    WORDS,
)
PARAMETERS = st.tuples(st.sampled_from([links.JOIN, links.READ, links.SHOW, ""]), joined("_", 5)).map("".join)


@pytest.fixture(autouse=True)
def no_throttling(monkeypatch):
    monkeypatch.setattr("bot.middlewares.throttling.BURST", 1e6)


async def for_all(examples, check):
    """Hypothesis runs in a thread, and each of its examples on the bot's loop."""
    loop = asyncio.get_running_loop()

    @SEEDED
    @given(examples)
    def each(example):
        asyncio.run_coroutine_threadsafe(check(example), loop).result()

    await asyncio.to_thread(each)


def filled(pattern, table, user):
    names = {"table": table.id, "secret": table.secret, "prompt": table.prompt, "chat": table.group.chat}
    return pattern.format(user=user.id, **names).encode()[:64].decode(errors="ignore")


@pytest.mark.parametrize("sender", ["a player", "a stranger"])
async def test_any_button_data(world, game, sender):
    room, stranger = world.group("Ann", "Ben"), world.private("Eve")
    board = await (room.start(game) if sender == "a player" else stranger.ask("/help"))
    if sender == "a stranger":
        await room.start(game)
    user, before, toasts = (room if sender == "a player" else stranger).users[0], await room.table(), set()

    async def check(pattern):
        data = filled(pattern, await room.table(), user) or "?"
        toasts.add(toast := (await world.playground.tap(board, user, data, timeout=PATIENCE)).text)
        assert toast != Translator("en")("toast-trouble")

    await for_all(DATA, check)
    assert len(toasts) > 3 and Translator("en")("toast-slow-down") not in toasts
    if sender == "a stranger":
        assert await room.table() == before
        assert acknowledges(await room.idle())


@pytest.mark.parametrize("sender", ["a player", "a stranger"])
async def test_any_start_parameter(world, sender):
    room = world.group("Ann", "Ben")
    await room.start("business_club")
    user, before = (
        room.users[0] if sender == "a player" else world.playground.add_user("Eve"),
        await room.table(),
    )
    own, answers = Room(world, world.playground.private_chat(user), [user]), set()

    async def check(pattern):
        answers.add((await own.ask(f"/start {filled(pattern, before, user)}")).text[:20])

    await for_all(PARAMETERS, check)
    table = await room.table()
    assert (table.state, table.users) == (before.state, before.users)
    assert len(answers) > 2
    assert acknowledges(await room.idle())
