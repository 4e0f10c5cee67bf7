"""Finding opponents, on a clock that the test moves."""

import asyncio
from contextlib import suppress
from itertools import count

import pytest

from bot.views.games import options_for
from core.games.protocol import Refused
from core.matching.searches import Speed
from core.service import (
    bans,
    endings,
    forgetting,
    lobbies,
    matches,
    presence,
    public_lists,
    rematches,
    searching,
    strangers,
    timers,
)
from core.service.outcomes import publish
from core.service.usage_report import today_of
from core.store import keys
from core.store.keys import Address
from core.store.queues.notices import SearchLapsed
from core.store.queues.tasks import ForgetUser, SettleMatch
from core.table import phrases
from core.table.clocks import DAY, HOUR, MINUTE
from core.table.model import Ending, Kind, Level, Pace, Phrase, Refusal, Remark, Status
from tests.core.service.evening import Evening, Robots
from tests.core.service.test_daily import work
from tests.e2e.positions import with_player
from tests.tables import ANN, BEN, CY, DI, ended, shown, tapped

NOW, SLOW = Speed
GAME = "business_club"


@pytest.fixture
def evening(store, clock):
    return Evening(store, clock, Kind.MATCH, GAME, 0, None)


async def ask(evening, speed, *users):
    for user in users:
        evening.home = None
        await searching.ask(await evening.request(user), speed, GAME)


async def waiting(evening, speed):
    return {search.user: search for search in await evening.store.searches.waiting(1, speed)}


async def wave(evening, after=0):
    await work(evening)
    evening.clock.now += after
    return await work(evening)


async def match_of(evening, user):
    """Turns to the user's only open table."""
    ((table, snapshot),) = await evening.store.directory.of_user(Address(1, user), user)
    evening.home = snapshot.address
    return table


async def change(evening, how):
    return (await evening.store.tables.commit(await evening.store.tables.load(evening.home), how)).table


async def let_time_run_out(evening, seconds):
    await change(evening, lambda table: shown(table, evening.clock.now))
    evening.clock.now += seconds
    await timers.fire_due(evening.service, Robots(), evening.home)
    await work(evening)
    return await evening.table()


async def play(evening, winner, loser):
    """Gives their slow match, which has been won and counted."""
    await ask(evening, SLOW, winner, loser)
    await wave(evening, after=HOUR)
    seat = (await match_of(evening, winner)).seat_of(winner)
    table = await change(evening, lambda t: ended(with_player(t, seat, cash=99), now=evening.clock.now))
    await publish(evening.service, 1, table.id)
    return table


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


async def test_a_block_stops_pairing_and_rematches_even_after_forgetme(evening):
    played = await play(evening, ANN, BEN)
    await ask(evening, SLOW, ANN)
    await strangers.set_blocked(await evening.request(ANN), played.id, True)
    for user in (ANN, BEN):
        with pytest.raises(Refused) as refusal:
            await rematches.play_again(await evening.request(user), played.id, options_for)
        assert refusal.value.reason is Refusal.NO_REMATCH
    while not await forgetting.take_step(evening.service, ForgetUser(BEN, Address(1, BEN), "en")):
        pass
    await ask(evening, SLOW, BEN)
    await wave(evening, after=DAY)
    assert len(await waiting(evening, SLOW)) == 2
    assert [(await searching.outlook(await evening.request(u))).others[SLOW] for u in (ANN, BEN, CY)] == [
        0,
        0,
        2,
    ]


async def test_one_move_and_a_resignation_is_no_way_to_pick_an_opponent(evening):
    await ask(evening, SLOW, ANN, BEN)
    await work(evening)
    users = (await match_of(evening, ANN)).users
    await change(evening, lambda t: tapped(t, t.rules.default(t.state), now=evening.clock.now))
    await endings.resign(await evening.request(users[0]))
    await work(evening)
    assert [len(await evening.store.strangers.no_shows(1, user)) for user in users] == [1, 0]


async def test_a_block_stops_a_rematch_that_is_on_offer(evening):
    played = await play(evening, ANN, BEN)
    await rematches.play_again(await evening.request(ANN), played.id, options_for)
    await match_of(evening, BEN)
    await strangers.set_blocked(await evening.request(ANN), played.id, True)
    with pytest.raises(Refused):
        await rematches.accept(await evening.request(BEN))


async def test_a_block_calls_off_a_match_that_awaits_ready_and_both_search_on(evening):
    played = await play(evening, ANN, BEN)
    await ask(evening, NOW, ANN, BEN)
    await wave(evening, after=MINUTE)
    assert await match_of(evening, ANN)
    await strangers.set_blocked(await evening.request(ANN), played.id, True)
    await wave(evening, after=2 * MINUTE)
    assert set(await waiting(evening, NOW)) == {ANN, BEN}
    assert not any([await evening.store.strangers.no_shows(1, user) for user in (ANN, BEN)])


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


async def test_a_rematch_is_offered_once_and_stands_in_the_way_of_no_search(evening):
    played = await play(evening, ANN, BEN)
    await rematches.play_again(await evening.request(ANN), played.id, options_for)
    await ask(evening, SLOW, BEN)
    assert list(await waiting(evening, SLOW)) == [BEN]
    await match_of(evening, BEN)
    await presence.leave(await evening.request(BEN), below=False)
    with pytest.raises(Refused):
        await rematches.play_again(await evening.request(ANN), played.id, options_for)


async def begin_now(evening, *users):
    await ask(evening, NOW, *users)
    await work(evening)
    await match_of(evening, users[-1])
    for user in users:
        await rematches.accept(await evening.request(user))


async def test_a_match_for_now_ends_an_offer_of_another(evening):
    await begin_now(evening, ANN, BEN)
    played = await change(evening, lambda table: ended(table, now=evening.clock.now))
    await rematches.play_again(await evening.request(ANN), played.id, options_for)
    assert await match_of(evening, BEN)
    await begin_now(evening, ANN, CY)
    assert set((await match_of(evening, ANN)).users) == {ANN, CY}


async def test_good_game_can_be_said_after_a_rematch_while_the_next_is_on_offer(evening):
    first = await play(evening, ANN, BEN)
    for user in (ANN, BEN):
        await rematches.play_again(await evening.request(user), first.id, options_for)
    await match_of(evening, ANN)
    second = await change(evening, lambda table: ended(table, now=evening.clock.now))
    await rematches.play_again(await evening.request(ANN), second.id, options_for)
    await strangers.say(await evening.request(BEN), second.id, Phrase.GOOD_GAME)
    assert phrases.has_said(await evening.table(), second.seat_of(BEN), Phrase.GOOD_GAME)


async def test_a_rematch_for_now_ends_a_search_for_now(evening):
    await begin_now(evening, ANN, BEN)
    played = await change(evening, lambda table: ended(table, now=evening.clock.now))
    await ask(evening, NOW, ANN)
    for user in (BEN, ANN):
        await rematches.play_again(await evening.request(user), played.id, options_for)
    assert (await match_of(evening, ANN)).state and not await waiting(evening, NOW)


async def test_a_rematch_has_a_new_market_and_cannot_be_turned_on_a_robot(evening):
    played = await play(evening, ANN, BEN)
    with pytest.raises(Refused):
        await rematches.play_again(await evening.request(ANN), played.id, options_for, level=Level.LEVEL1)
    for user in (ANN, BEN):
        await rematches.play_again(await evening.request(user), played.id, options_for)
    again = await match_of(evening, ANN)
    assert (again.kind, again.rated, again.host, again.users) == (Kind.MATCH, True, None, played.users[::-1])
    assert again.setup.options.edition != played.setup.options.edition
    assert again.seats[again.seat_of(ANN)].points > again.seats[again.seat_of(BEN)].points


async def test_a_phrase_is_said_once_and_only_where_it_fits(evening):
    played = await play(evening, ANN, BEN)
    await strangers.say(await evening.request(ANN), played.id, Phrase.GOOD_GAME)
    for user, phrase in ((ANN, Phrase.GOOD_GAME), (BEN, Phrase.GOOD_LUCK), (CY, Phrase.THANKS)):
        with pytest.raises(Refused):
            await strangers.say(await evening.request(user), played.id, phrase)
    assert len((await evening.table()).said) == 1


async def lists(evening, user):
    return (await public_lists.read(await evening.request(user), GAME)).rankings


async def test_two_accounts_cannot_farm_the_lists(evening):
    await public_lists.set_listed(await evening.request(ANN), True)
    for _ in range(5):
        await play(evening, ANN, BEN)
    for ranking in await lists(evening, ANN):
        assert (ranking.best, ranking.own.rating.games, ranking.own.opponents_lacking) == ([], 2, 2)


async def test_the_lists_show_only_those_who_chose_it_until_they_are_banned(evening):
    for winner, loser in ((ANN, BEN), (ANN, CY), (BEN, CY), (ANN, DI), (BEN, DI)):
        await play(evening, winner, loser)
    for user in (BEN, CY):
        await public_lists.set_listed(await evening.request(user), True)
    for ranking in await lists(evening, ANN):
        assert ([(each.name, each.wins, each.games) for each in ranking.best], ranking.place) == (
            [("Ben", 2, 3)],
            1,
        )
    await public_lists.set_listed(await evening.request(ANN), True)
    assert [ranking.place for ranking in await lists(evening, BEN)] == [2, 2]

    evening.clock.now += 31 * DAY
    assert [len(ranking.best) for ranking in await lists(evening, BEN)] == [0, 2]
    await ask(evening, SLOW, ANN)
    await evening.store.heartbeats.beat(1)
    await bans.ban(evening.service, ANN)
    await work(evening)
    assert [each.name for each in (await lists(evening, BEN))[1].best] == ["Ben"]
    assert not await waiting(evening, SLOW)
