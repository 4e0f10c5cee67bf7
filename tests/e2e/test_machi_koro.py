"""Rolling, the reference and the guided game, through the playground."""

import re
from random import Random

import pytest

from core.games.machi_koro.data import Card, Landmark
from core.games.machi_koro.state import Phase
from core.table.model import Source, Status
from tests import phone
from tests.buttons import idle_data, move_data
from tests.e2e.positions import with_city, with_state
from tests.e2e.world import button, start_command


async def two_people(world, *choices):
    """Gives the room, and its users in the order of their seats."""
    room = world.group("Ann", "Ben")
    await room.start("machi_koro", *choices)
    table = await room.table()
    return room, *(next(user for user in room.users if user.id == seat.user) for seat in table.seats)


async def test_a_turn_begins_with_a_roll_whose_toast_tells_what_it_brought(world):
    room, first, _ = await two_people(world)
    stores = dict.fromkeys([Card.WHEAT_FIELD, Card.BAKERY, Card.CONVENIENCE_STORE, Card.FOREST], 2)
    await room.change(lambda table: with_city(table, 0, cards={**stores, Card.STADIUM: 1}))
    assert (await room.table()).state.dice == ()

    toast = await room.tap("Roll")

    state = (await room.table()).state
    assert toast.startswith(f"🦊 Rolled {state.total}. You get {state.city.coins - 3}\u2060🪙 (")
    told, *_, asked = (await room.board()).text.split("\n")
    assert re.match(
        rf"🦊 {first.name} rolls 🎲 {state.total}, (earns|takes) {state.city.coins - 3}\u2060", told
    )
    assert f"with {state.city.coins} coins" in asked
    assert await room.tap("Bakery") == "🦊 You build a Bakery for 1\u2060🪙."


async def test_roll_for_me_is_personal_and_ends_at_once_out_of_turn(world):
    room, first, second = await two_people(world)
    assert "I roll for you" in await room.tap("Always roll for me")
    await room.press("pass")
    assert (await room.table()).awaits_roll
    assert "for yourself already" in await room.tap("Roll myself", second)
    await room.press("roll")
    await room.press("pass")
    assert (await room.table()).state.phase is Phase.BUILD
    await room.press("pass")

    assert "roll for yourself" in await room.tap("Roll myself", first)
    await room.press("roll")
    await room.press("pass")

    assert ((table := await room.table()).awaits_roll, table.awaited) == (True, 0)
    assert "Roll myself" not in [each.text for each in (await room.board()).buttons]


async def test_always_two_dice_ends_before_the_next_roll(world):
    room, first, _ = await two_people(world)
    await room.change(lambda table: with_city(table, 0, coins=9, landmarks=(Landmark.TRAIN_STATION,)))
    await room.change(lambda table: with_state(table, phase=Phase.DICE))
    assert "Two dice from now on" in await room.tap("Always two")
    for action in ("pass", "roll", "pass"):
        await room.press(action)
    assert len((await room.table()).state.dice) == 2

    await room.press("pass")
    await room.tap("Roll myself", first)
    for action in ("roll", "pass"):
        await room.press(action)

    assert "one die or two?" in (await room.board()).text


async def test_the_computer_rolls_for_somebody_who_leaves_before_rolling(world):
    room, first, _ = await two_people(world)
    room.say("/leave", first)
    assert (await room.until(lambda table: table.awaited == 1)).awaits_roll


async def test_a_silent_player_costs_one_wait_and_their_die_is_thrown(world):
    room, *_ = await two_people(world)
    await room.run_out_of_time()
    table = await room.table()
    _, log = await world.store.archive.log(1, table)
    assert [(entry.by, entry.move.kind) for entry in log] == [
        (Source.TIMEOUT, "roll"),
        (Source.TIMEOUT, "pass"),
    ]
    assert (table.awaited, table.awaits_roll) == (1, True)


async def test_turning_a_page_of_the_market_changes_the_picture(world):
    room, *_ = await two_people(world, "Harbor", "Millionaire", "All piles")
    await room.press("roll")
    before = (await room.board()).photo
    await room.tap("Previous cards")
    board = await room.board()
    assert board.photo != before
    assert button(board, "Food")


@pytest.mark.parametrize("topic", [None, 7])
async def test_an_onlooker_reads_any_card_or_city_in_their_own_chat(world, topic):
    room = world.group("Ann", "Ben", forum=bool(topic), topic=topic)
    board, reader = await room.start("machi_koro", "Harbor"), world.private("Ева", "ru")
    table, posts = await room.table(), room.posts()

    await room.tap("Look up", reader.users[0], on=board)
    (in_group,) = room.pages_of(reader.users[0])
    sends = len(room.sends())
    page = await reader.ask(start_command(button(in_group, "В личном чате").url))
    assert "Бросьте кубик" in page.text
    await world.playground.tap(page, reader.users[0], button(page, "На 1–4").data)
    await world.playground.until(lambda: "Суси-бар, 2 монеты. Если у вас есть порт" in page.text)
    await world.playground.tap(page, reader.users[0], button(page, "Ben").data)
    await world.playground.until(lambda: "Пекарня: +1 в ваш ход" in page.text)

    assert (await room.table(), room.posts(), len(room.sends())) == (table, posts, sends)


async def test_a_link_with_a_guessed_id_shows_nothing(world):
    room, *_ = await two_people(world)
    reader = world.private("Eve")
    for link in (f"{room.chat.id}_0_city0_guessed", "x", f"{'9' * 40}_0_log_x"):
        assert "Ann" not in (await reader.ask(f"/start read_{link}")).text


async def test_in_a_solo_game_the_reference_comes_below_the_board_and_brings_it_back(world):
    room = world.private()
    await room.ask("/solo machi_koro")
    board = await room.board()
    await room.tap("Look up")
    page = await room.next_message(board)
    assert "Build one card, one landmark, or nothing" in page.text
    await room.tap("Show the board", on=page)
    assert (await room.next_message(page)).photo


async def test_a_tip_stays_until_a_move_or_until_it_is_dismissed(world):
    room = world.private()
    await room.ask("/learn machi_koro")
    assert "Build all four landmarks" in (await room.board()).text
    await room.press("roll")
    await room.tap("More cards")
    assert "Buy one of the large cards" in (await room.board()).text
    await room.press("pass")
    board = await room.board()
    assert "Blue cards" in board.text

    got_it = button(board, "Next tip").data
    for _ in range(2):
        await world.playground.tap(board, room.users[0], got_it)

    lessons = (await room.table()).lesson.taught
    assert (lessons[-1], "Blue cards" in (await room.board()).text) == ("blue", False)


async def test_the_guided_game_teaches_every_colour_the_second_die_and_the_landmarks(world):
    room, rng = world.private(), Random(0)
    await room.ask("/learn machi_koro")
    while await room.board() and (await room.table()).status is Status.PLAYING:
        await room.move(rng)
    assert set((await room.table()).lesson.taught) >= {
        "blue",
        "red",
        "purple",
        "station",
        "dice",
        "landmarks",
    }


async def test_a_rematch_asks_everybody_to_roll_again(world):
    room, first, _ = await two_people(world)
    await room.tap("Always roll for me")
    await room.change(
        lambda table: with_city(table, 0, coins=99, landmarks=table.setup.options.landmarks[1:])
    )
    await room.press("erect")
    old = await room.table()
    await room.tap("Rematch", first)
    new = await room.until(lambda table: table.id != old.id)
    assert new.awaits_roll
    assert not any(seat.automated for seat in new.seats)


async def test_nobody_can_roll_twice_or_ask_for_a_hint_about_a_roll(world):
    room, first, _ = await two_people(world, "hints")
    board, table = await room.board(), await room.table()
    assert (
        "means nothing"
        in (await world.playground.tap(board, first, move_data(table.id, table.prompt, "hint"))).text
    )
    await room.press("roll")
    table = await room.table()
    assert (
        "means nothing"
        in (await world.playground.tap(board, first, move_data(table.id, table.prompt, "roll"))).text
    )
    assert (await room.table()).state == table.state


async def test_made_up_pages_get_a_toast_and_no_message(world):
    room = world.private()
    await room.ask("/solo machi_koro")
    board, table, sends = await room.board(), await room.table(), len(room.sends())
    made_up = [f"t:{table.id}:read:{subject}" for subject in ("city9", "cards1", "a_b", "")]
    for data in [*made_up, "m:read:1_0_log_x", "m:read:_", "m:history:-1"]:
        toast = (await world.playground.tap(board, room.users[0], data)).text
        assert "means nothing" in toast or "is over" in toast
    assert len(room.sends()) == sends


@pytest.mark.parametrize("pacing", [True])
@pytest.mark.parametrize(
    ("seconds", "shape"),
    [
        (6, r"⏳ Board in \d s · 🦊 Rolled \d.*"),
        (30, r"🦊 Rolled \d\. .*\n⏳ Telegram .* follows in \d+ s\."),
    ],
)
async def test_the_answer_says_when_a_groups_limit_holds_the_board_back(world, seconds, shape):
    room = world.group("Ann", "Ben")
    await room.ask("/solo machi_koro")
    board = await room.board()
    await world.store.redis.hset(room.address.key("gate"), "until", world.store.now() + seconds)

    answer = await world.playground.tap(board, room.users[0], idle_data(await room.table()))

    assert re.fullmatch(shape, answer.text)
    assert answer.alert != phone.toast_is_whole(answer.text)
