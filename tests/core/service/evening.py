"""People who do things at random through the service, and a tally of their own that knows no outcome."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

from bot.views.games import VIEWS, options_for
from core.ai.protocol import Reason
from core.games.protocol import Refused
from core.matching.no_shows import REMEMBERED
from core.matching.searches import TERMS, Speed
from core.service import (
    daily,
    endings,
    lobbies,
    matches,
    opening,
    presence,
    rematches,
    searching,
    timers,
    turns,
)
from core.service.opening import Mode
from core.service.request import Request, Requester
from core.service.service import Service
from core.service.tournaments import running, taking_part
from core.service.tournaments.organising import open_sign_up
from core.store import keys
from core.store.keys import Address
from core.store.queues.tasks import RunTournament
from core.store.tables.receipts import Receipt
from core.table.clocks import DAY
from core.table.model import POLICIES, Arrival, Hint, Kind, Motion, Pace, Refusal, Status
from core.table.seats import free_seats
from core.table.timers import next_timer
from core.tournament.organising import cancel, configure, start
from tests.tables import NAMES, shown

GROUP, ADMIN = Address(1, -5), 199
PLAYED_OUT = [kind for kind in Kind if kind is not Kind.PUZZLE]
"""A puzzle is one move, and has no result."""
_SIZES = {Kind.MATCH: 2, Kind.TOURNAMENT: 4}


class Robots:
    def is_busy_with(self, table):
        return False

    async def move(self, table, seed):
        return _any_move(table, Random(seed))

    async def hint(self, table):
        return Hint(table.rules.default(table.state), 0.5, Reason("none", {}))


async def _never_down(*_):
    return 0


def _any_move(table, rng):
    moves = table.rules.moves(table.state)
    return next((move for move in moves if move.kind == "erect"), rng.choice(moves))


class Tally:
    """What the people of one game have done themselves."""

    def __init__(self, table):
        setup = table.setup
        self.began, self.moved, self.gone, self.helped = set(table.users), set(), set(), set()
        self.rated = len(self.began) > 1 and setup.pace is not Pace.NONE and not setup.hints
        self.missed, self.agreed = Counter(), defaultdict(set)


class Evening:
    """`watch(before, after, deed, user)` is called after each deed. The worker's have no user."""

    def __init__(self, store, clock, kind, game, seed, watch):
        self.rng, self.store, self.clock, self.kind, self.game = Random(seed), store, clock, kind, game
        self.service, self._watch, self._updates = Service(store, Random(seed)), watch, count(1)
        self.users = list(NAMES)[: 1 if POLICIES[kind].alone else self.rng.randint(2, 4)]
        self.users = list(NAMES)[: _SIZES[kind]] if kind in _SIZES else self.users
        self.home = self.tally = None
        self.results = []
        store.heartbeats.time_lost = _never_down

    async def table(self):
        return (await self.store.tables.load(self.home)).table

    async def request(self, user, in_group=False):
        async def is_admin_of(chat):
            return user in (ADMIN, self.users[-1])

        here = GROUP if in_group or self.kind is Kind.GROUP else Address(1, user)
        found = await self.store.directory.at(here)
        snapshot = await self.store.tables.load(self.home) if self.home else found.here
        by = Requester(user, NAMES.get(user, ""), "en", here == GROUP, is_admin_of)
        return Request(
            self.service, by, found.here, snapshot, Receipt(here, next(self._updates)), found.shown
        )

    async def open(self):
        host, rng, self.home = self.users[0], self.rng, None
        if self.kind in (Kind.DAILY, Kind.PRACTICE):
            self.clock.now += DAY
            request, yesterday = await self.request(host), daily.today(self.store) - 1
            await (
                daily.play(request, self.game)
                if self.kind is Kind.DAILY
                else daily.practise(request, self.game, yesterday)
            )
            self.home = request.snapshot.address
            return
        if self.kind is Kind.MATCH:
            await self._find_each_other(rng.choice(list(Speed)))
            return
        if self.kind is Kind.TOURNAMENT:
            await self._hold_a_round()
            return
        mode = {
            Kind.SOLO: Mode.SOLO,
            Kind.LESSON: Mode.LEARN,
            Kind.GROUP: Mode.NEW,
            Kind.INVITATION: Mode.FRIEND,
        }[self.kind]
        await opening.open_table(
            request := await self.request(host), mode, self.game, VIEWS[self.game].quick_options()
        )
        self.home, table = request.snapshot.address, request.table
        if table.status is Status.LOBBY:
            for user in self.users[1 : rng.randint(2, len(self.users))]:
                request = await self.request(user)
                await (
                    lobbies.join(request)
                    if table.group
                    else lobbies.join_by_link(request, table.id, table.secret)
                )
            await lobbies.set_pace(
                await self.request(host), rng.choice([Pace.LIVE, Pace.LIVE, Pace.SLOW, Pace.NONE]), ""
            )
            await lobbies.set_hints(await self.request(host), rng.random() < 0.15)
            with suppress(Refused):
                await lobbies.add_computer(await self.request(host), rng.choice([0, 9]))
            await lobbies.start(await self.request(host))

    async def _find_each_other(self, speed):
        self.clock.now += REMEMBERED
        for user in self.users:
            await searching.ask(await self.request(user), speed, self.game)
        self.clock.now += TERMS[speed].patience
        await self.store.redis.delete(keys.send_queue(1))
        await matches.pair_waiting(self.service, 1)
        found = await self.store.directory.of_user(GROUP, self.users[0])
        if not (new := [each for each in found if each.table.touched == self.clock.now]):
            raise Refused(Refusal.OPEN_ALREADY)  # an earlier evening has left a match open
        self.home = new[0].snapshot.address
        for user in self.users if speed is Speed.NOW else ():
            await rematches.accept(await self.request(user))

    async def tournament(self, organiser, players, **plan):
        """Opens one in place of any that is open, and signs the players up."""
        tournaments = self.store.tournaments
        for old in (each for each in await tournaments.of_group(GROUP) if each.live):
            await tournaments.commit(1, old.id, lambda event: cancel(event, self.clock.now))
        request = await self.request(organiser, in_group=True)
        await open_sign_up(request, self.game, lambda game: VIEWS[game].quick_options())
        event = (await tournaments.of_group(GROUP))[0]
        for user in players:
            await self.sign_up(event, user)
        return await tournaments.commit(1, event.id, lambda latest: configure(latest, **plan))

    async def sign_up(self, event, user):
        await taking_part.invite(await self.request(user, in_group=True), event)
        await taking_part.sign_up(await self.request(user), event)

    async def _hold_a_round(self):
        event = await self.tournament(self.users[0], self.users, seats=4)
        await self.store.tournaments.commit(1, event.id, lambda latest: start(latest, self.clock.now))
        await running.take_step(self.service, RunTournament(1, event.id))
        (game,) = (await self.store.tournaments.load(1, event.id)).event.rounds[0].games
        self.home = Address(1, keys.NO_CHAT, slot=game.slot)

    async def rematch(self):
        """Somebody taps under any result of the evening. Gives whether a game has begun."""
        old = self.rng.choice(self.results)
        request = await self.request(self.rng.choice(old.users))
        try:
            await rematches.play_again(request, old.id, options_for, game=self.rng.choice([None, *VIEWS]))
        except Refused:
            return False
        self.home = request.snapshot.address
        for seat in request.table.seats:
            if seat.arrival is Arrival.ASKED:
                await rematches.accept(await self.request(seat.user))
        return True

    async def play(self):
        """Gives the table once it has closed."""
        await self._change(_near_its_end)
        self.tally, restless = Tally(await self.table()), self.rng.choice([0.05, 0.3, 0.6])
        dozy = self.rng.choice([*self.users, None]) if len(self.users) > 1 else None
        while (before := await self.table()).live:
            deed, user = self._choose(before) if self.rng.random() < restless else ("go_on", None)
            if deed == "go_on" and before.awaited is not None:
                deed, user = "move", before.seats[before.awaited].user
                deed = "silence" if user == dozy and self.rng.random() < 0.7 else deed
            if deed in ("go_on", "silence"):
                user = None
            with suppress(Refused):
                await self._do(deed, before, await self.request(user or ADMIN))
            self._note(before, after := await self.table(), deed, user)
            self._watch(before, after, deed, user)
            await self._change(lambda table: shown(table, self.clock.now))
        return before

    def _choose(self, table):
        deeds = {
            "silence": 12,
            "leave": 3,
            "come_back": 5,
            "resign": 1,
            "pause": 3,
            "resume": 6,
            "stand_in": 6,
            "take_over": 9,
        }
        deeds |= {
            "propose": 4,
            "agree": 8,
            "decline": 1,
            "stop": 1,
            "take_win": 3,
            "hint": 1,
            "undo": 1,
            "operator": 0.1,
        }
        (deed,) = self.rng.choices(list(deeds), list(deeds.values()))
        return deed, self.rng.choice([*self.users, *table.users, *[ADMIN] * (deed in ("stop", "stand_in"))])

    async def _do(self, deed, table, request):
        rng, name = self.rng, table.proposal.name if table.proposal else ""
        self.clock.now += rng.choice([0, 1, 2])
        match deed:
            case "go_on" | "silence":
                await self._wait(table, briefly=deed == "go_on" and not table.running and rng.random() < 0.9)
            case "move" if table.awaits_roll:
                await turns.roll(request, table.prompt, False, None)
            case "move":
                await turns.move(request, table.prompt, _any_move(table, rng), None)
            case "leave" | "resume":
                await getattr(presence, deed)(request, below=False)
            case "come_back" | "pause":
                await getattr(presence, deed)(request)
            case "stand_in":
                await presence.stand_in(request, rng.choice(table.users))
            case "take_over":
                await presence.take_over(request, rng.choice([*free_seats(table), 0]))
            case "propose":
                motion = rng.choice(list(Motion))
                await endings.propose(
                    request, motion, rng.choice(list(Pace)) if motion is Motion.CLOCK else None
                )
            case "agree" | "decline":
                await endings.answer(request, name, deed == "agree")
            case "hint":
                await turns.ask_hint(request, table.prompt, confirmed=True)
                await timers.fire_due(self.service, Robots(), self.home)
            case "undo":
                await turns.undo(request, table.prompt, confirmed=True)
            case "operator":
                await endings.stop_by_operator(self.service, table.id)
            case _:
                await getattr(endings, deed)(request)

    async def _wait(self, table, briefly):
        """Until the table's next timer.

        A game without a clock is looked at again after a quarter of an hour.
        """
        at = next_timer(table).at
        is_soon = briefly or (table.running and table.setup.pace is Pace.NONE)
        self.clock.now = max(self.clock.now, min(at, self.clock.now + 900) if is_soon else at)
        await timers.fire_due(self.service, Robots(), self.home)

    def _note(self, before, after, deed, user):
        tally, happened = self.tally, after != before
        if deed == "move" and happened:
            tally.moved.add(user)
            tally.missed[user] = 0
        elif deed in ("leave", "resign") and happened:
            tally.gone.add(user)
        elif deed in ("come_back", "resume") and happened and not before.seats[before.seat_of(user)].present:
            tally.gone.discard(user)
            tally.missed[user] = 0
        elif deed in ("hint", "undo") and happened:
            if after.decision.hint or after.log.length < before.log.length:
                tally.helped.add(user)
        elif (
            user is None
            and before.awaited is not None
            and (after.prompt > before.prompt or after.seats[before.awaited].absence)
            and before.clock.deadline
        ):
            silent = before.seats[before.awaited].user
            had_time = before.clock.timed == before.awaited and before.clock.deadline <= self.clock.now
            tally.missed[silent] += had_time
            has_not_come = self.kind in _SIZES and silent not in tally.moved
            if (tally.missed[silent] >= 3 or has_not_come) and after.seats[before.awaited].absence:
                tally.gone.add(silent)

    async def _change(self, change):
        await self.store.tables.commit(await self.store.tables.load(self.home), change)


def _near_its_end(table):
    state = table.state
    if table.game == "business_club":
        return replace(table, state=replace(state, last_round=min(state.last_round, state.round + 5)))
    return replace(
        table, state=replace(state, cities=tuple(replace(city, coins=99) for city in state.cities))
    )
