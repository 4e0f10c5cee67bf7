"""Whatever people have done together, and in whatever order they are forgotten, no lasting key names them."""

from contextlib import suppress
from random import Random

import pytest

from bot.playground.chats import User
from core.games import GAMES
from core.games.protocol import Refused
from core.service import forgetting, presence, screens, tasks
from core.store import keys
from core.store.queues.tasks import TASK
from core.table.model import Kind
from tests.core.service.evening import PLAYED_OUT, Evening
from tests.e2e.stored import stored_about

PEOPLE = {7_000_001: "Ambrose", 7_000_002: "Bathsheba", 7_000_003: "Cornelius", 7_000_004: "Dorothea"}


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.slow_unless(seed=list(range(6)))
async def test_nothing_names_whoever_is_forgotten(store, clock, seed, monkeypatch):
    rng, waiting = Random(seed), list(PEOPLE)
    monkeypatch.setattr(forgetting, "A_STEP", 2)
    monkeypatch.setattr("time.time", clock)  # keys lapse by it, and an evening can last for months
    for number in range(5):
        people = dict(rng.sample(list(PEOPLE.items()), len(PEOPLE)))
        monkeypatch.setattr("tests.core.service.evening.NAMES", people)
        kind, game = rng.choice([*PLAYED_OUT, Kind.INVITATION]), rng.choice(list(GAMES))
        evening = Evening(store, clock, kind, game, 10 * seed + number, lambda *_: None)
        with suppress(Refused):
            await spend(evening, rng)
        if rng.random() < 0.7:  # or its outcomes are still unread when somebody is forgotten
            await work(evening.service, rng)
    monkeypatch.setattr("tests.core.service.evening.NAMES", PEOPLE)
    assert [user for user in PEOPLE if await stored_about(store.redis, User(user, PEOPLE[user]))]

    rng.shuffle(waiting)
    evening.kind, evening.home = Kind.SOLO, None
    while waiting:
        together = rng.randint(1, 2)
        for user in waiting[:together]:
            await forgetting.ask(await evening.request(user), "en")
        await work(evening.service, rng)
        waiting = waiting[together:]
        for user in PEOPLE.keys() - waiting:
            assert await stored_about(store.redis, User(user, PEOPLE[user])) == []


async def spend(evening, rng):
    """Finishes some games. The last may be left open, with a player gone or on a board of their own."""
    await evening.open()
    for _ in range(rng.randint(0, 2)):
        table = await evening.play()
        evening.results += [table] * table.is_kept
        if not (evening.results and await evening.rematch()):
            return
    request = await evening.request(rng.choice((await evening.table()).users))
    if rng.random() < 0.3:
        await presence.leave(request, below=False)
    elif evening.kind is Kind.GROUP:
        evening.kind = Kind.SOLO  # asks from the user's own chat
        await screens.show_here(await evening.request(request.user))


async def work(service, rng):
    """Does the tasks that are due, a step at a time in any order. Then all that waits to be sent has left."""
    redis = service.store.redis
    while due := await redis.zrangebyscore(keys.TASKS, 0, service.now):
        stored = rng.choice(due)
        again_at, queue = await tasks.run(service, TASK.validate_json(stored)), service.store.tasks
        await (queue.finish(stored) if again_at is None else queue.repeat(stored, again_at))
    await redis.delete(keys.send_queue(1), *await redis.keys("*:due"), *await redis.keys("*:outbox"))
