"""From the first command to the winner, by buttons alone."""

import re

import pytest

from core.games.machi_koro.state import Options
from core.table.model import Source, Status
from core.table.record import read_record, replay
from tests.e2e.world import eventually


@pytest.mark.slow_unless(game="business_club")
async def test_two_taps_from_start_to_a_solo_game_then_result_review_and_rematch(world, game):
    room = world.private()
    welcome = await room.ask("/start")
    await room.tap({"business_club": "Business Club", "machi_koro": "Machi Koro"}[game], on=welcome)
    first = await room.until(lambda table: table.status is Status.PLAYING)

    result = await room.play_to_the_end()
    assert result.photo
    assert "🏆" in result.text

    await room.tap("Review", on=result)
    review = await room.next_message(result)
    assert review.photo
    assert "Your accuracy is" in review.text

    record = read_record((await room.ask("/export")).document[1])
    assert list(replay(record))[-1].after == (await room.table()).state

    await eventually(lambda: world.store.ratings.overall(1, room.users[0].id))
    assert "1 game" in (await room.ask("/stats")).text

    await room.tap("Rematch", on=result)
    second = await room.until(lambda table: table.id != first.id)
    assert [seat.user for seat in second.seats] == [seat.user for seat in reversed(first.seats)]
    if game == "business_club":  # its market is drawn again
        assert second.state.edition.seed not in (None, first.state.edition.seed)
        assert second.setup.options.length == first.setup.options.length
    else:
        assert second.setup.options == first.setup.options


@pytest.mark.slow_unless(game="business_club")
async def test_a_russian_group_of_three_and_a_computer_sees_no_english(world, game):
    room = world.group("Вера", "Глеб", "Егор", language="ru")
    choices = {"business_club": ["Быстрая"], "machi_koro": ["Плюс", "Шарп"]}[game]
    shown = set()

    def note_what_is_shown(method, chat):
        for message in room.chat.messages:
            if message.from_bot:
                shown.update([message.text, *(button.text for button in message.buttons)])

    world.playground.faults.hook = note_what_is_shown
    await room.start(game, "+ Компьютер", *choices)
    result = await room.play_to_the_end()

    assert "Побе" in result.text
    assert len(shown) > 50
    assert not [text for text in shown if re.search(r"[A-Za-z]", text.replace("UTC", ""))]
    await eventually(lambda: world.store.ratings.top(room.address, game))
    top = await room.ask("/top")
    assert all(user.name in top.text for user in room.users)
    assert "🏆" in (await room.ask("/history")).text


@pytest.mark.parametrize(("automated", "budget"), [(False, 2.4), (True, 1.4)])
async def test_four_people_at_base_machi_koro_keep_to_the_budget_of_messages(world, automated, budget):
    """Each builds the dearest landmark in reach, and answers the first question about dice with "always"."""
    room = world.group("Ann", "Ben", "Cy", "Di")
    await room.start("machi_koro")
    before = len(room.sends())
    while automated and not all(seat.auto_roll for seat in (await room.table()).seats):
        await room.board()
        await room.press("auto_roll" if (await room.table()).awaits_roll else "pass")
    await room.play_to_the_end(seed=3)

    table = await room.table()
    _, log = await world.store.archive.log(1, table)
    per_turn = (len(room.sends()) - before) / (table.state.turn + 1)
    print(f"{per_turn:.2f} sends and edits a turn, over {table.state.turn + 1} turns")
    assert table.setup.options == Options()
    assert Source.TIMEOUT not in {entry.by for entry in log}
    assert per_turn <= budget
