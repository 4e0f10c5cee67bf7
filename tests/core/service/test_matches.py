"""From a search to its match: pairing, Ready and no-shows."""

import asyncio
from contextlib import suppress
from itertools import count

import pytest

from core.games.protocol import Refused
from core.matching.searches import Speed
from core.service import (
    endings,
    lobbies,
    matches,
    presence,
    rematches,
    searching,
)
from core.service.usage_report import today_of
from core.store import keys
from core.store.queues.notices import SearchLapsed
from core.store.queues.tasks import SettleMatch
from core.table.clocks import DAY, HOUR, MINUTE
from core.table.model import Ending, Kind, Pace, Remark, Status
from tests.core.service.evening import Evening
from tests.core.service.matching import (
    GAME,
    NOW,
    SLOW,
    ask,
    change,
    let_time_run_out,
    match_of,
    waiting,
    wave,
)
from tests.core.service.test_daily import work
from tests.tables import ANN, BEN, CY, DI, tapped


@pytest.fixture
def evening(store, clock):
    return Evening(store, clock, Kind.MATCH, GAME, 0, None)


async def test_a_slow_match_begins_at_once_rated_and_with_no_host(evening):
    await ask(evening, SLOW, ANN, BEN)
    await work(evening)
    table = await match_of(evening, ANN)
    assert (table.status, table.rated, table.host, table.setup.pace) == (
        Status.PLAYING,
        True,
        None,
        Pace.SLOW,
    )
    assert table.setup.options.edition.seed and all(each.rings == each.reposts for each in table.screens)
    assert not await waiting(evening, SLOW) and not await evening.store.redis.exists(keys.TASKS)


async def test_a_match_for_now_waits_for_both_and_nobody_can_set_it_up(evening):
    await ask(evening, NOW, ANN, BEN)
    await work(evening)
    await match_of(evening, ANN)
    await rematches.accept(await evening.request(ANN))
    for deed in (lobbies.start, lambda r: lobbies.set_hints(r, True), lambda r: lobbies.add_computer(r, 0)):
        with pytest.raises(Refused):
            await deed(await evening.request(ANN))
    assert (await evening.table()).status is Status.LOBBY
    await rematches.accept(await evening.request(BEN))
    assert (await evening.table()).status is Status.PLAYING


async def test_whoever_was_ready_goes_back_to_the_front_once(evening):
    await ask(evening, NOW, ANN, BEN)
    await work(evening)
    table = await match_of(evening, ANN)
    await rematches.accept(await evening.request(ANN))
    await let_time_run_out(evening, 2 * MINUTE)
    ((user, search),) = (await waiting(evening, NOW)).items()
    assert (user, search.is_first, search.until) == (ANN, True, evening.clock.now + 15 * MINUTE)

    await searching.withdraw(await evening.request(ANN), NOW)
    await matches.settle(evening.service, SettleMatch(evening.home, table.id))
    assert not await waiting(evening, NOW)
    assert [len(await evening.store.strangers.no_shows(1, user)) for user in (ANN, BEN)] == [0, 1]


async def test_turning_three_matches_down_bars_one_but_not_the_other(evening):
    await ask(evening, NOW, ANN)
    for _ in range(3):
        await ask(evening, NOW, BEN)
        await wave(evening, after=MINUTE)
        await match_of(evening, BEN)
        await presence.leave(await evening.request(BEN), below=False)
        await work(evening)
    await ask(evening, NOW, BEN)
    assert list(await waiting(evening, NOW)) == [ANN]
    assert (await searching.outlook(await evening.request(BEN))).barred_for == 30 * MINUTE
    evening.clock.now += 30 * MINUTE
    await ask(evening, NOW, BEN)
    assert BEN in await waiting(evening, NOW)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("how", ["silence", "resigning"])
async def test_no_first_move_ends_the_match_unrated_as_a_no_show(evening, seat, how):
    await ask(evening, SLOW, ANN, BEN)
    await work(evening)
    users = (await match_of(evening, ANN)).users
    if seat:
        await change(evening, lambda t: tapped(t, t.rules.default(t.state), now=evening.clock.now))
    if how == "resigning":
        await endings.resign(await evening.request(users[seat]))
    table = await let_time_run_out(evening, DAY)
    assert (table.outcome.ending, table.outcome.rated) == (Ending.NO_SHOW, [])
    assert not [note for note in table.news if isinstance(note.event, Remark)]
    assert [len(await evening.store.strangers.no_shows(1, user)) for user in users] == [1 - seat, seat]


@pytest.mark.parametrize(("speed", "life"), [(NOW, 15 * MINUTE), (SLOW, 3 * DAY)])
async def test_a_search_lapses_and_is_not_counted_while_the_worker_is_away(evening, speed, life):
    await ask(evening, speed, ANN)
    assert await wave(evening, after=life - 5) == {}
    assert [(await searching.outlook(await evening.request(u))).others[speed] for u in (ANN, BEN)] == [0, 1]
    evening.clock.now += 5
    assert (await searching.outlook(await evening.request(BEN))).others[speed] == 0
    await ask(evening, speed, BEN)
    assert await work(evening) == {ANN: [SearchLapsed(speed, GAME, "en")]}
    assert list(await waiting(evening, speed)) == [BEN]


@pytest.mark.parametrize("speed", Speed)
async def test_a_double_tap_is_one_search_even_if_it_has_been_met_between(evening, speed):
    await ask(evening, speed, ANN, ANN, BEN)
    await work(evening)
    await ask(evening, speed, BEN)
    assert await match_of(evening, BEN) and not await waiting(evening, speed)


@pytest.mark.parametrize("speed", Speed)
async def test_a_tap_is_one_search_wherever_its_twin_overtakes_it_and_is_met(evening, speed, monkeypatch):
    redis, execute = evening.store.redis, evening.store.redis.execute_command
    for overtaken_at in count():
        user, request, requests = 1000 + overtaken_at, await evening.request(1000 + overtaken_at), count()
        await ask(evening, speed, 2000 + overtaken_at)

        async def overtaken(*command, user=user, requests=requests, at=overtaken_at, **options):
            answer = await execute(*command, **options)
            if next(requests) == at:
                await ask(evening, speed, user)
                await wave(evening, after=matches.WAVE_EVERY)
            return answer

        with monkeypatch.context() as patch:
            patch.setattr(redis, "execute_command", overtaken)
            await searching.ask(request, speed, GAME)
        if next(requests) <= overtaken_at:
            break
        assert await match_of(evening, user) and not await waiting(evening, speed)
        evening.home = None
    assert overtaken_at > 5


async def test_waves_at_once_pair_nobody_twice(evening):
    await ask(evening, SLOW, *range(1, 22))
    await asyncio.gather(*(matches.pair_waiting(evening.service, 1) for _ in range(4)))
    seats = [await evening.store.directory.count_of_user(1, user) for user in range(1, 22)]
    assert sorted(seats) == [0] + [1] * 20 and list(await waiting(evening, SLOW)) == [seats.index(0) + 1]


async def test_a_wave_that_is_killed_at_any_request_loses_nobody(evening, monkeypatch):
    redis, execute = evening.store.redis, evening.store.redis.execute_command
    for last in count():
        await redis.flushall()
        await ask(evening, NOW, ANN, BEN, CY, DI)
        requests = count()

        async def dying(*command, requests=requests, last=last, **options):
            if next(requests) >= last:
                raise SystemError
            return await execute(*command, **options)

        with monkeypatch.context() as patch, suppress(SystemError):
            patch.setattr(redis, "execute_command", dying)
            await matches.pair_waiting(evening.service, 1)
        await work(evening)
        assert [await evening.store.directory.count_of_user(1, user) for user in (ANN, BEN, CY, DI)] == [
            1
        ] * 4
        if next(requests) <= last:
            break
    assert last > 10


async def test_nothing_is_opened_while_the_bot_is_behind(evening):
    await ask(evening, NOW, ANN, BEN)
    await evening.store.redis.zadd(keys.send_queue(1), {CY: evening.clock.now - 10})
    await matches.pair_waiting(evening.service, 1)
    assert len(await waiting(evening, NOW)) == 2


async def test_one_move_and_a_resignation_is_no_way_to_pick_an_opponent(evening):
    await ask(evening, SLOW, ANN, BEN)
    await work(evening)
    users = (await match_of(evening, ANN)).users
    await change(evening, lambda t: tapped(t, t.rules.default(t.state), now=evening.clock.now))
    await endings.resign(await evening.request(users[0]))
    await work(evening)
    assert [len(await evening.store.strangers.no_shows(1, user)) for user in users] == [1, 0]


async def test_a_request_that_is_turned_down_again_and_again_is_counted_once(evening):
    await ask(evening, NOW, ANN)
    for user in (BEN, CY, DI):
        await ask(evening, NOW, user)
        await wave(evening, after=1)
        await match_of(evening, user)
        await presence.leave(await evening.request(user), below=False)
    await wave(evening, after=HOUR)
    (waits, *_) = (await today_of(evening.store, 1)).waits
    assert (waits.met, waits.lapsed) == (4, 0)


async def test_a_second_match_of_one_game_has_a_number(evening):
    for user in (BEN, CY):
        await ask(evening, SLOW, ANN, user)
        await wave(evening, after=HOUR)
        evening.clock.now += HOUR
    assert [(await match_of(evening, user)).number for user in (BEN, CY)] == [1, 2]
