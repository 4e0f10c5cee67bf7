"""Puzzles and the steps of a review, through the bot and the worker."""

from core.ai.blame import advice
from core.ai.protocol import Reason
from core.ai.puzzles import stock
from core.ai.review import Mistake, Review
from core.puzzles.progress import AGAIN_AFTER, due_mistake
from core.results.careers import expansions
from core.service import puzzles
from core.service.reviews import keep_review
from core.store import keys
from core.table import exercises
from core.table.model import Kind
from tests.buttons import table_data
from tests.e2e.friends import tap_own
from tests.e2e.positions import win
from tests.e2e.stored import forget, is_gone, stored_about
from tests.e2e.world import eventually


async def answer(room, which):
    """Makes the exercise's `better` or `played` move. Gives the board with the verdict."""
    await room.board()
    await room.change(lambda table: exercises.answer(table, getattr(table.exercise, which), room.store.now()))
    await room.until(lambda table: table.exercise.verdict)
    return await room.board()


async def reviewed_game(world, room, mistakes=2):
    """Finishes a game, and keeps a review of it whose mistakes are those of the stock. Gives its id."""
    await room.open("/solo bc")
    await win(room, room.users[0])
    table = await room.counted()
    found = [
        Mistake(each.state, each.played, each.better, 0.1, Reason("", {}), clear=True)
        for each in stock("business_club")[:mistakes]
    ]
    for _ in range(2):
        await keep_review(
            world.store, 1, table.id, table.seat_of(room.users[0].id), Review([], found, accuracy=71)
        )
    return table.id


async def test_a_move_on_the_board_is_judged_and_not_made(world, game):
    room = await world.private().open(f"/puzzle {game}")
    before = await room.table()
    assert "Find the best move" in (await room.board()).text and not expansions(before.setup.options)
    while not (await room.table()).exercise.answered:
        await room.move()
    table = await room.until(lambda table: table.exercise.verdict)
    assert table.state == before.state and table.exercise.verdict.reason
    assert "A strong player" in (await room.board()).text


async def test_puzzles_count_in_a_row_and_go_on_in_the_same_message(world):
    room = await world.private().open("/puzzle mk")
    first, sources = await room.board(), []
    for which, words in (
        ("better", "in a row: 1"),
        ("better", "in a row: 2"),
        ("played", "is a better move"),
    ):
        sources.append((await room.table()).exercise.source)
        board = await answer(room, which)
        assert words in board.text and board.id == first.id
        data = board.buttons[0].data
        for _ in range(2):
            await world.playground.tap(board, room.users[0], data)
    assert len({*sources, (await room.table()).exercise.source}) == 4

    await tap_own(room, "Answer")
    await room.until(lambda table: table.exercise.verdict)
    assert "Puzzles solved: 2. In a row: 0 now, 2 at most" in (await room.page("/stats", "Puzzles")).text


async def test_puzzles_vary_and_their_boards_give_no_answer_away(world):
    room, taught = await world.private().open("/puzzle mk"), []
    for _ in range(puzzles.VARIED + 1):
        board = await room.board()
        assert "average" not in board.text and not any(button.style for button in board.buttons)
        taught.append(advice("machi_koro", (await room.table()).exercise.better))
        await tap_own(room, "Next puzzle", on=await answer(room, "played"))
        await room.until(lambda table: not table.exercise.answered)
    assert "dice" in taught and len(set(taught)) == len(taught)


async def test_asking_again_or_stopping_dodges_no_puzzle(world):
    room = await world.private().open("/puzzle mk")
    first = await room.table()
    await room.ask("/puzzle mk")
    assert [each.table.id for each in await room.tables()] == [first.id]
    await tap_own(room, "Stop the game", on=await room.page("/stop", "for good"))
    assert (await (await room.open("/puzzle mk")).table()).exercise == first.exercise


async def test_a_review_steps_through_its_mistakes_and_plays_on_from_one(world):
    room = world.private()
    table_id = await reviewed_game(world, room)
    await world.playground.tap(await room.board(), room.users[0], table_data(table_id, "study"))
    step = await room.until(lambda table: table.exercise)
    assert "Mistake 1 of 2" in (await room.board()).text
    await tap_own(room, "Play on from here", on=await answer(room, "better"))

    async def practice():
        return next((each for each in await room.tables() if each.table.kind is Kind.PRACTICE), None)

    table, snapshot = await eventually(practice)
    assert "practice against 🔌 Plug" in (await room.at(snapshot.address).board()).text
    assert table.state == step.state and table.awaited == step.awaited and not table.policy.ladder

    await tap_own(room, "Next mistake")
    assert "last mistake" in (await answer(room, "played")).text
    stats = (await room.page("/stats", "accuracy")).text
    assert "was 71%" in stats and "on average" not in stats and "Puzzles solved" not in stats


async def test_own_mistakes_come_first_and_a_missed_one_comes_again_later(world, monkeypatch):
    room = world.private()
    await reviewed_game(world, room, mistakes=1)
    room = await room.open("/puzzle bc")
    own = (await room.table()).exercise
    assert "one of your own games" in (await room.board()).text
    await answer(room, "played")
    await tap_own(room, "Next puzzle")
    assert not (await room.table()).exercise.is_own

    await answer(room, "better")
    monkeypatch.setattr(
        puzzles, "due_mistake", lambda mistakes, now: due_mistake(mistakes, now + AGAIN_AFTER)
    )
    await tap_own(room, "Next puzzle")
    assert (await room.table()).exercise == own


async def test_forgetme_erases_mistakes_and_answers(world):
    room = world.private()
    await reviewed_game(world, room)
    await answer(await room.open("/puzzle bc"), "played")
    await forget(room)
    assert await stored_about(world.store.redis, room.users[0]) == []


async def test_a_puzzle_has_the_last_game_reviewed_without_a_word(world):
    room = await world.private().open("/solo bc")
    await win(room, room.users[0])
    table = await room.counted()
    await room.open("/puzzle bc")
    await eventually(lambda: world.store.outcomes.is_reviewed(1, table.id, table.seat_of(room.users[0].id)))
    for waiting in (keys.REVIEWS, room.address.key("due")):
        await eventually(lambda key=waiting: is_gone(world.store.redis, key))
    assert not [message for message in room.posts() if "review for" in message.text]


async def test_an_answer_that_is_judged_after_forgetme_stores_nothing(world):
    room = await world.private().open("/puzzle bc")
    table = await room.table()
    await forget(room)
    await world.store.puzzles.note_answer(1, table, True, 200, world.store.now())
    assert await stored_about(world.store.redis, room.users[0]) == []


async def test_an_open_puzzle_does_not_take_the_commands_that_are_meant_for_a_game(world):
    room = world.private()
    game = await room.open("/solo bc")
    await room.open("/puzzle mk")
    assert (await room.next_message(room.say("/export"), lambda message: message.document)).document
    room.say("/pause")
    await game.until(lambda table: table.pause)
