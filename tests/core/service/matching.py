"""People who look for opponents through the service, on a clock that the test moves."""

from core.matching.searches import Speed
from core.service import (
    rematches,
    searching,
    timers,
)
from core.service.outcomes import publish
from core.store.keys import Address
from core.table.clocks import HOUR
from tests.core.service.evening import Robots
from tests.core.service.test_daily import work
from tests.e2e.positions import with_player
from tests.tables import ended, shown

NOW, SLOW = Speed
GAME = "business_club"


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


async def begin_now(evening, *users):
    await ask(evening, NOW, *users)
    await work(evening)
    await match_of(evening, users[-1])
    for user in users:
        await rematches.accept(await evening.request(user))
