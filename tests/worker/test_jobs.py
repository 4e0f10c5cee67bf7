import asyncio
from random import Random

import pytest
from redis.exceptions import ReadOnlyError

from core.games.business_club.moves import Borrow, Pass
from core.service.service import Service
from core.store import keys
from core.store.keys import Address
from core.store.queues.tasks import ForgetUser
from core.store.queues.timers import RETRY
from core.table.assistance import ask_hint
from core.table.clocks import remind
from core.table.model import Draft, Source
from core.table.play import set_draft
from tests import thoughts
from tests.tables import ANN, BEN, shown, started, tapped
from worker.jobs import Jobs
from worker.thinking import Thinking

GROUP = Address(1, -5)


@pytest.fixture
def jobs(store, thinkers):
    return Jobs(Service(store, Random(0)), Thinking(thinkers[1:]))


async def stored(store, table):
    await store.tables.open(await store.tables.load(GROUP), table)


async def log_of(store):
    return (await store.archive.log(1, (await store.tables.load(GROUP)).table))[1]


async def live_through(store, clock, seconds, bot_is_up=True):
    for _ in range(seconds // 3):
        await store.heartbeats.beat(None)
        if bot_is_up:
            await store.heartbeats.beat(1)
        clock.now += 3


async def test_a_repeated_job_ticks_a_loan_once(store, jobs):
    await stored(store, tapped(started(ANN, BEN, now=store.now()), Borrow(20), Pass(), now=store.now()))
    await asyncio.gather(*(jobs.run_timers({}, str(GROUP)) for _ in range(3)))
    await jobs.run_timers({}, str(GROUP))
    assert [entry.move.kind for entry in await log_of(store)] == ["borrow", "pass", "tick"]


async def test_the_computer_moves_after_its_pause_and_once(store, jobs, clock, thinkers):
    await stored(store, tapped(started(ANN, computers=1, now=store.now()), Pass(), now=store.now()))
    await jobs.run_timers({}, str(GROUP))
    assert len(await log_of(store)) == 1

    clock.now += 2
    await asyncio.gather(
        jobs.run_timers({}, str(GROUP)),
        Jobs(Service(store), Thinking(thinkers[:1])).run_timers({}, str(GROUP)),
    )
    assert [entry.by for entry in await log_of(store)] == [Source.TAP, Source.COMPUTER]


@pytest.mark.parametrize("fault", [thoughts.fail, thoughts.die, thoughts.hang])
async def test_an_opponent_that_fails_plays_the_safe_move(store, jobs, clock, monkeypatch, fault):
    monkeypatch.setattr("worker.thoughts.move", fault)
    monkeypatch.setattr("worker.thinking.THINK_SECONDS", 0.5)
    await stored(store, tapped(started(ANN, computers=1, now=store.now()), Borrow(1), now=store.now()))
    clock.now += 2
    await jobs.run_timers({}, str(GROUP))
    assert (await log_of(store))[1].move == Pass()


@pytest.mark.parametrize(("gap", "given_back"), [(0, None), (3, 10), (60, 63)])
async def test_a_turn_gets_back_the_time_that_a_gap_in_the_heartbeat_took(
    store, jobs, clock, gap, given_back
):
    await live_through(store, clock, 6)
    await stored(store, shown(started(ANN, BEN, now=store.now()), store.now()))
    await live_through(store, clock, 3)
    await live_through(store, clock, gap, bot_is_up=False)
    await live_through(store, clock, 183)
    await store.tables.commit(await store.tables.load(GROUP), remind)

    await jobs.run_timers({}, str(GROUP))

    assert [entry.by for entry in await log_of(store)] == [Source.TIMEOUT] * (not gap)
    wait = (await store.tables.load(GROUP)).table.clock
    assert (wait.deadline, wait.allowed) == (None, given_back)


async def test_time_during_which_both_parts_were_away_is_lost_once(store, clock):
    await live_through(store, clock, 6)
    start = store.now() - 3
    clock.now += 57
    assert await store.heartbeats.time_lost(1, start, start + 50) == 50
    await live_through(store, clock, 30)
    assert await store.heartbeats.time_lost(1, start, store.now()) == 60


async def test_a_timer_whose_job_was_lost_comes_due_again(store, clock):
    await stored(store, tapped(started(ANN, BEN, now=store.now()), Borrow(20), Pass(), now=store.now()))
    taken = []
    for wait in (0, 1, RETRY):
        clock.now += wait
        taken.append(len((await store.timers.take_due(keys.TIMERS, 10))[0]))
    assert taken == [1, 0, 1]


async def test_the_timer_of_a_table_that_has_gone_is_dropped(store, jobs):
    await stored(store, started(ANN, BEN))
    await store.redis.delete(GROUP.table)
    await jobs.run_timers({}, str(GROUP))
    assert await store.timers.live_tables() == 0


async def test_a_coach_that_fails_does_not_hold_up_the_clock(store, jobs, monkeypatch):
    monkeypatch.setattr("worker.thoughts.hint", thoughts.fail)
    await stored(store, ask_hint(started(ANN, BEN, now=store.now()), 0, True, store.now()))
    await jobs.run_timers({}, str(GROUP))
    table = (await store.tables.load(GROUP)).table
    assert (table.decision.help, table.decision.hint, table.seats[0].helped) == (None, None, False)


@pytest.mark.parametrize("bot_is_up", [True, False], ids=["a 429", "another outage"])
async def test_a_late_page_neither_wipes_out_nor_doubles_the_time_lost(store, jobs, clock, bot_is_up):
    async def change(how):
        await store.tables.commit(await store.tables.load(GROUP), how)

    await live_through(store, clock, 6)
    await stored(store, remind(shown(started(ANN, BEN, now=store.now()), store.now())))
    await live_through(store, clock, 3)
    await live_through(store, clock, 60, bot_is_up=False)
    await live_through(store, clock, 90)
    await store.heartbeats.beat(1)
    await change(lambda table: set_draft(table, 0, Draft("market"), store.now()))
    await live_through(store, clock, 300, bot_is_up)
    await change(lambda table: shown(table, store.now()))
    await live_through(store, clock, 30)

    await jobs.run_timers({}, str(GROUP))
    assert (await store.tables.load(GROUP)).table.clock.allowed == 63


async def test_a_long_task_is_not_given_up_for_failures_between_which_it_got_on(store, jobs, monkeypatch):
    steps = iter([RuntimeError(), RuntimeError(), False, *[ReadOnlyError()] * 3, RuntimeError(), True])

    async def take_step(*_):
        if isinstance(step := next(steps), Exception):
            raise step
        return step

    monkeypatch.setattr("core.service.forgetting.take_step", take_step)
    await store.tasks.add(ForgetUser(7, Address(1, 7), "en"))
    while waiting := await store.redis.zrange(keys.TASKS, 0, 0):
        await jobs.run_task({}, waiting[0].decode())
    assert (list(steps), await store.tasks.count_set_aside()) == ([], 0)
