"""Lessons, editions and a computer's answers, through the bot and the worker."""

from core.games.business_club.data import Company, Field, Kind
from core.games.business_club.moves import Objection
from core.table.model import Status
from tests.e2e.positions import with_player


async def restart(world, **how):
    await world.stop_bot()
    await world.start_bot(**how)


async def test_the_lessons_follow_one_another_and_lead_to_a_real_game(world):
    room = world.private()
    assert "Lesson 1 of 4" in (await room.ask("/learn business_club")).text
    for label in ("Crisis", "Stop rivals", "Market", "Whole chain", "Extract", "Produce", "Undo"):
        await room.tap(label)
    assert "A factory turns raw material" in (await room.board()).text
    for label in ("Produce", "Sell", "Market", "Whole chain"):
        await room.tap(label)
    first = await room.board()
    assert "Lesson 1 of 4 is done" in first.text

    for number, label in ((2, "Next lesson"), (2, "Restart"), (3, "Skip"), (4, "Skip")):
        await room.tap(label)
        assert f"Lesson {number} of 4." in (await room.board()).text
    assert "is done" in first.text and not first.buttons
    await room.tap("Skip")
    table = await room.table()
    assert (table.lesson, table.kind, table.status) == (None, "solo", Status.PLAYING)
    await room.ask("/learn business_club")
    assert (await room.table()).id == table.id, "a real game is not replaced unasked"


async def test_somebody_elses_lesson_is_not_swept_away(world):
    room = world.group("Ann", "Ben")
    await room.ask("/learn business_club")
    before = (await room.table()).id
    await room.tap("Skip", room.users[1])
    await room.ask("/solo business_club", room.users[1])
    assert (await room.table()).id == before


async def test_a_computers_reason_is_told_and_kept_in_the_log(world):
    room = world.private()
    await room.ask("/solo business_club")
    await room.board()
    me = (await room.table()).awaited
    factory = (Company(Kind.CAR_FACTORY, 4, 10),)
    await room.change(lambda table: with_player(table, me, raw=10))
    await room.change(
        lambda table: with_player(table, 1 - me, cash=9, raw=500, companies=factory, field=Field.CLUB)
    )
    for label in ("Club", "10 raw", "Send"):
        await room.tap(label)
    assert "I have no use for that" in (await room.board()).text
    _, log = await world.store.archive.log(room.address.bot, await room.table())
    assert log[-1].move.why is Objection.NO_USE
