"""Setting puzzles, stepping through a review's mistakes, and playing on from either."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from core.ai.blame import advice
from core.ai.puzzles import stock
from core.games.protocol import Refused
from core.puzzles.progress import AnyMistake, due_mistake
from core.results.careers import Career, expansions
from core.service.opening import new_lobby, own_progress, point_to_twin, put_requested
from core.service.past_games import own_game
from core.service.request import Request
from core.service.service import Service
from core.store.puzzles import mistake_name
from core.store.queues.tasks import MakeReview
from core.table import exercises, lobby
from core.table.model import AnyTable, Ending, Exercise, Kind, Lineup, Refusal, Verdict
from core.table.outcome import close
from core.table.play import require_prompt

VARIED = 3
"""A puzzle from the stock teaches something else than so many before it."""


class _Position(NamedTuple):
    options: Any
    state: Any
    exercise: Exercise[Any]


async def open_puzzle(request: Request, game: str) -> None:
    """Also has the player's last game reviewed, so that the next puzzles can be their own."""
    store, bot = request.store, request.address.bot
    await _open(request, game, await _next_puzzle(request, game))
    played = (table for table in await store.history.of_user(bot, request.user) if table.game == game)
    if last := next(played, None):
        seat = last.seat_of(request.user)
        if not await store.outcomes.is_reviewed(bot, last.id, seat):
            await store.tasks.add(MakeReview(request.address, last.id, seat, "", told=False))


async def study(request: Request, table_id: str) -> None:
    """Sets the first mistake that the review of one of the player's games has found."""
    game = (await own_game(request, table_id)).game
    await _open(request, game, await _step(request, game, table_id, 1))


async def give_up(request: Request, prompt: int) -> None:
    def change(table: AnyTable) -> AnyTable:
        require_prompt(table, request.user, prompt)
        return exercises.answer(table, None, request.now)

    await request.commit(change)


async def go_on(request: Request, prompt: int) -> None:
    """Puts the review's next mistake on the board, or else the next puzzle."""
    game, done = request.table.game, exercises.require_judged(request.table, request.user, prompt)
    if done.step < done.steps:
        following = await _step(request, game, str(done.source).rpartition(".")[0], done.step + 1)
    else:
        following = await _next_puzzle(request, game)

    def change(table: AnyTable) -> AnyTable:
        exercises.require_judged(table, request.user, prompt)
        return exercises.set_exercise(table, *following, request.now)

    await request.commit(change)


async def play_on(request: Request, prompt: int) -> None:
    """Opens a practice game from the exercise's position, against the robot that fits the player."""
    old, service = request.table, request.service
    exercises.require_judged(old, request.user, prompt)
    lineup, level = Lineup(old.setup.options, hints=True), (await own_progress(request, old.game)).level
    table = new_lobby(service, old.game, Kind.PRACTICE, lineup, [await request.person()], [request.screen])
    table = replace(table, origin=f"practice.{old.id}.{prompt}")
    table = lobby.begin_at(
        table, exercises.seats_at(table, old.state, level), old.state, service.now, service.dice
    )
    if not await put_requested(request, request.address, table, lambda other: other.origin == table.origin):
        await point_to_twin(request)


async def note_answer(service: Service, bot: int, table: AnyTable, verdict: Verdict) -> Verdict:
    """Counts an answer before its verdict is shown, so that the next puzzle is never the same one."""
    size = len(stock(table.game))
    tally = await service.store.puzzles.note_answer(bot, table, verdict.is_right, size, service.now)
    return replace(verdict, in_a_row=tally.in_a_row)


async def _open(request: Request, game: str, position: _Position) -> None:
    """A chat has one exercise at a time."""
    service = request.service
    request.require_may_open()

    def is_twin(other: AnyTable) -> bool:
        asked = other.exercise and replace(other.exercise, answered=False, tried=None)
        return other.game == game and asked == position.exercise

    def left(old: AnyTable) -> AnyTable:
        return close(old, Ending.STOPPED, service.now) if old.live and old.exercise else old

    for old, snapshot in (await request.store.directory.at(request.address)).shown:
        # One that awaits its verdict is left to be counted, or a wrong answer could be wiped out.
        if old.exercise and not is_twin(old) and not old.exercise.awaits_verdict:
            with suppress(Refused):
                await request.store.tables.commit(snapshot, left)
    person = await request.person()
    table = new_lobby(service, game, Kind.PUZZLE, Lineup(position.options), [person], [request.screen])
    if not await put_requested(
        request, request.address, exercises.set_exercise(table, *position, service.now), is_twin
    ):
        await point_to_twin(request)


async def _step(request: Request, game: str, table_id: str, step: int) -> _Position:
    mistakes = await request.store.puzzles.mistakes(request.address.bot, request.user, game)
    if (name := mistake_name(table_id, step - 1)) not in mistakes:
        raise Refused(Refusal.REVIEW_FIRST)
    return _own(name, mistakes[name], step, sum(each.startswith(f"{table_id}.") for each in mistakes))


def _own(name: str, mistake: AnyMistake, step: int = 0, steps: int = 0) -> _Position:
    return _Position(
        mistake.options, mistake.state, Exercise(name, mistake.better, mistake.played, step, steps)
    )


async def _next_puzzle(request: Request, game: str) -> _Position:
    """The player's own mistakes come first. The stock's expansions are for those who have played them."""
    store, bot, user = request.store, request.address.bot, request.user
    mistakes = await store.puzzles.mistakes(bot, user, game)
    if name := due_mistake(mistakes, request.now):
        return _own(name, mistakes[name])
    known, puzzles = set((await store.careers.of(bot, user)).get(game, Career()).expansions), stock(game)
    progress = await store.puzzles.progress(bot, user, game)
    lately = {
        advice(game, puzzles[number].better) for number in progress.seen[-VARIED:] if number < len(puzzles)
    }

    def suits(number: int) -> bool:
        return (
            expansions(puzzles[number].options) <= known
            and advice(game, puzzles[number].better) not in lately
        )

    puzzle = puzzles[number := progress.next_of(len(puzzles), suits)]
    return _Position(puzzle.options, puzzle.state, Exercise(number, puzzle.better, puzzle.played))
