"""Finding an opponent, through the bot and the worker."""

import pytest

from core.matching.searches import Speed
from core.table.model import Status
from tests.buttons import table_data
from tests.e2e.friends import finish_turn, rings, tap_own
from tests.e2e.positions import win
from tests.e2e.stored import forget, stored_about
from tests.e2e.world import PATIENCE, eventually


async def look(room, speed, game="bc"):
    """Gives the page, once it says that the search is on or over."""
    page = await room.page(f"/find {game}", "⚡")
    data = next(each.data for each in page.buttons if f":search:{speed}" in each.data)
    await room.playground.tap(page, room.users[0], data, timeout=PATIENCE)
    return await room.playground.until(lambda: page.edits and page, PATIENCE)


async def match(world, speed="slow", game="bc"):
    """Gives Ann's chat and Boris's, with regard to their match."""
    rooms = [world.private("Ann"), world.private("Boris", "ru")]
    for room in rooms:
        await look(room, speed, game)
    ((_, snapshot),) = await eventually(rooms[0].tables)
    return [room.at(snapshot.address) for room in rooms]


async def in_order(rooms):
    users = (await rooms[0].table()).users
    return sorted(rooms, key=lambda room: users.index(room.users[0].id))


async def test_a_search_is_counted_for_others_and_withdrawn_under_games(world):
    ann, ben = world.private("Ann"), world.private("Ben")
    page = await look(ann, "now")
    assert "Nobody else is waiting" in page.text and "🤖 Business Club" in str(page.buttons)
    assert "minute a turn. One other person" in (await ben.ask("/find")).text
    assert "other person" not in (await ben.ask("/find mk")).text

    listed = await ann.ask("/games")
    assert "I am looking" in listed.text
    assert await tap_own(ann, "Withdraw", on=listed) == "I have stopped looking."
    assert "other person" not in (await ben.ask("/find")).text


async def test_both_are_called_and_learn_no_name_until_both_are_ready(world, game):
    ann, boris = await match(world, "now", game)
    calls = [await room.board() for room in (ann, boris)]
    assert not calls[0].silent and not calls[1].silent
    assert "Boris" not in calls[0].text + (await ann.page("/games", "Ready")).text
    await tap_own(ann, "Ready")
    assert "You are ready" in (await ann.board()).text and (await ann.table()).clock.deadline is None
    await tap_own(boris, "Играю")
    assert "Boris, rated 1000" in (await ann.board()).text
    assert (await ann.until(lambda table: table.clock.deadline)).clock.allowed == 60


async def test_whoever_is_turned_down_is_told_and_meets_the_next(world):
    ann, boris = await match(world, "now")
    await tap_own(boris, "Не сейчас")
    assert "first in the queue" in (await ann.board()).text
    await look(cy := world.private("Cy"), "now")
    ((table, _),) = await eventually(cy.tables)
    assert {seat.name for seat in table.seats} == {"Ann", "Cy"}


async def test_nothing_that_a_stranger_gets_leads_to_the_other(world, game):
    ann, boris = rooms = await match(world, game=game)
    for room in await in_order(rooms):
        await finish_turn(room)
    for room in rooms:
        question = await room.next_message(room.say("/stop"), lambda message: ":end:" in str(message.buttons))
    await tap_own(boris, "отмену партии", on=question)
    await world.playground.until(lambda: "proposes" in str([m.text for m in ann.posts()]), PATIENCE)
    await ann.run_out_of_time()
    await win(ann, ann.users[0])
    for command in ("/stats", "/history", "/top", "/export"):
        await ann.ask(command)
    await tap_own(ann, "Rematch")
    await eventually(boris.tables)
    for room, other in ((ann, boris), (boris, ann)):
        seen = repr([(m.html, m.buttons, m.document) for m in room.posts()])
        assert other.users[0].name in seen and "tg://" not in seen
        assert f":{other.users[0].id}" not in seen and f"_{other.users[0].id}" not in seen


async def test_a_match_cannot_be_paused_hinted_or_given_another_clock(world):
    first, _ = await in_order(await match(world))
    table, board = await first.table(), await first.board()
    for data in (table_data(table.id, "clock", "fast"), f"g:{table.id}:{table.prompt}:hint:1"):
        assert (await world.playground.tap(board, first.users[0], data, timeout=PATIENCE)).text
    await first.ask("/pause")
    after = await first.table()
    assert (after.setup, after.pause, after.decision, after.proposal) == (
        table.setup,
        None,
        table.decision,
        None,
    )


async def test_phrases_come_in_the_readers_language_without_a_ring_until_muted(world):
    ann, boris = rooms = await match(world)
    if (await in_order(rooms))[0] is ann:
        await finish_turn(ann)
    before = await boris.board()
    await tap_own(ann, "Good luck")
    assert "Ann: Удачи!" in (await boris.board()).text and not rings(boris, before)
    assert await tap_own(ann, "✓ Good luck") == "You have said that already."

    await tap_own(boris, "Без реплик", on=await boris.page("/table", "рейтинг"))
    await tap_own(ann, "Thanks")
    assert "💬" not in (await boris.board()).text and "Thanks!" in (await ann.board()).text
    await win(ann, ann.users[0])
    await tap_own(ann, "Good game")
    result = await ann.board()
    assert "Good game!" in result.text and "Rating: Ann" in result.text


async def test_a_block_can_be_taken_back(world):
    ann, boris = await match(world)
    result = await win(ann, ann.users[0])
    await tap_own(ann, "Block")
    assert "невозможен" in await tap_own(boris, "Реванш")
    await tap_own(
        ann, "Take the block back", on=await ann.next_message(result, lambda m: "blocked" in m.text)
    )
    await tap_own(boris, "Реванш")
    ((_, snapshot),) = await eventually(ann.tables)
    await tap_own(ann := ann.at(snapshot.address), "Play again")
    assert (await ann.table()).status is Status.PLAYING


@pytest.mark.parametrize("stage", ["asked", "ready", "playing", "over"])
async def test_forgetme_erases_all_of_it(world, stage):
    ann, boris = await match(world, "slow" if stage in ("playing", "over") else "now")
    if stage == "ready":
        await tap_own(ann, "Ready")
    if stage == "over":
        await win(ann, ann.users[0])
        for room, label in ((ann, "Block"), (boris, "Блокировать")):
            await tap_own(room, label)
        await tap_own(ann, "Show my name", on=await ann.page("/top", "best at"))
    if stage != "playing":
        await look(ann, "slow", "mk")
    await forget(ann)

    async def is_erased():
        return not await stored_about(world.store.redis, ann.users[0])

    await eventually(is_erased)


async def test_whoever_blocks_the_bot_stops_looking(world):
    await look(ann := world.private(), "slow")
    world.playground.block(ann.users[0])

    async def is_empty():
        return not await world.store.searches.waiting(1, Speed.SLOW)

    await eventually(is_empty)


async def test_a_bot_that_becomes_private_pairs_only_its_list(world):
    ann, ben = world.private("Ann"), world.private("Ben")
    await look(ann, "slow", "mk")
    page = await look(ben, "slow", "bc")
    await world.stop_bot()
    await world.start_bot(allowed={ann.users[0].id})
    assert [search.name for search in await world.store.searches.waiting(1, Speed.SLOW)] == ["Ann"]
    refusal = await world.playground.tap(page, ben.users[0], "m:search:slow.any", timeout=PATIENCE)
    assert "private" in refusal.text and "its guest" in (await ben.ask("/start")).text


async def test_a_group_is_sent_to_the_private_chat(world):
    page = await world.group("Ann", "Ben").ask("/find")
    assert page.buttons[0].url.endswith("start=find")


async def test_whoever_is_no_longer_listed_cannot_begin_a_match_but_can_leave_the_lists(world):
    ann, boris = await match(world, "now")
    lists = await ann.page("/top", "best")
    await tap_own(ann, "Show my name", on=lists)
    await world.playground.until(lambda: "Take my name" in str(lists.buttons), PATIENCE)
    await world.stop_bot()
    await world.start_bot(allowed={boris.chat.id})

    assert "private" in await tap_own(ann, "Ready")
    await tap_own(ann, "Take my name", on=lists)
    assert not await world.store.public_lists.is_listed(1, ann.chat.id)
