"""A group that holds a tournament through the service, on a clock that the test moves."""

from functools import partial

from core.service import timers
from core.service.tournaments.organising import manage
from core.store import keys
from core.store.keys import Address
from core.tournament import organising
from core.tournament.rounds import open_games
from tests.core.service.evening import Evening, Robots
from tests.core.service.test_daily import work
from tests.e2e.positions import with_player
from tests.tables import ended, shown, tapped

ORGANISER, PLAYERS = 50, range(7_000_001, 7_000_100)


class Club(Evening):
    """Its organiser does not play."""

    async def begin(self, players, **plan):
        self.id = (await self.tournament(ORGANISER, PLAYERS[:players], **plan)).id
        await self.manage(partial(organising.start, now=self.clock.now))
        return await self.after(0)

    async def event(self):
        return (await self.store.tournaments.load(1, self.id)).event

    async def manage(self, change, user=ORGANISER):
        return await manage(await self.request(user), await self.event(), change)

    async def after(self, seconds):
        """Gives what has been told, by chat."""
        self.clock.now += seconds
        told = {}
        while await self.store.redis.zcount(keys.TASKS, 0, self.clock.now):
            for chat, notices in (await work(self)).items():
                told.setdefault(chat, set()).update(getattr(each, "news", None) for each in notices)
        return told

    async def change(self, game, how):
        home = await self.store.tables.load(Address(1, keys.NO_CHAT, slot=game.slot))
        return (await self.store.tables.commit(home, how)).table

    async def tables(self):
        return [await self.change(game, lambda table: table) for game in open_games(await self.event())]

    async def finish_round(self):
        """The lowest id wins each game. Then the break passes."""

        def by_id(table):
            for user in table.users:
                table = with_player(table, table.seat_of(user), cash=200 - user % 100)
            return ended(table, now=self.clock.now)

        for game in open_games(await self.event()):
            await self.change(game, by_id)
        told = await self.after(0)
        await self.after((await self.event()).plan.terms.rest)
        return told

    async def to_the_end(self):
        while (event := await self.event()).live:
            await self.finish_round()
        return event

    async def pass_turn(self, game):
        return await self.change(game, lambda t: tapped(t, t.rules.default(t.state), now=self.clock.now))

    async def let_stand_in_move(self, game):
        while (await self.change(game, lambda table: table)).awaited is None:
            self.clock.now += 1
            await timers.fire_due(self.service, Robots(), Address(1, keys.NO_CHAT, slot=game.slot))

    async def let_turn_run_out(self, game):
        table = await self.change(game, lambda table: shown(table, self.clock.now))
        self.clock.now = table.clock.deadline
        await timers.fire_due(self.service, Robots(), Address(1, keys.NO_CHAT, slot=game.slot))


async def request_at(club, game, user):
    request = await club.request(user)
    request.turn_to(await club.store.tables.load(Address(1, keys.NO_CHAT, slot=game.slot)))
    return request
