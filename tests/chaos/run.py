"""One chaos run: seat the tables, play them through storms, and hand the evidence to the checker."""

import asyncio
import json
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from random import Random

from bot.playground import Playground
from core.background import in_background
from core.games.business_club.data import Length
from core.store import keys
from core.store.server.connection import connect
from core.store.store import Store
from core.table.model import Level, Source
from core.tournament.model import MOST
from tests.chaos import checks, evidence, tournament_checks
from tests.chaos.club import Club
from tests.chaos.players import Players
from tests.chaos.processes import bot_service, polling_service, start_all, worker_service
from tests.chaos.seating import seat, started, with_screens
from tests.chaos.seekers import Seekers
from tests.chaos.storms import STORM_SECONDS, VETERAN_EVERY, Storms
from tests.chaos.veterans import Veteran
from tests.e2e.world import eventually
from tests.servers import ManagedRedis

# A table that stands still for this long with every part up is given up.
PATIENCE = 3 * checks.RECOVERY_SECONDS
SHORTEST_CALM = 2
FORGETTING_SECONDS = 120
SEEKING_SECONDS, MATCH_SECONDS = 6, 240
VARIANTS = [
    ("business_club", {"length": Length.QUICK}),
    ("machi_koro", {}),
    ("business_club", {"length": Length.QUICK}),
    ("machi_koro", {"harbor": True, "millionaires_row": True}),
]


@dataclass(frozen=True)
class Plan:
    tables: int = 200
    seed: int = 1
    storms: int = 20
    """The most: the run ends with its last game."""
    taps_a_second: float = 80
    module: str = "tests.chaos.short_breaks"

    @property
    def entrants(self):
        """Of the tournament. The number is odd, so that each round has a bye."""
        return min(5 + 2 * (self.tables // 40), MOST - 1)


@dataclass(frozen=True)
class Report:
    done: Counter
    slowest_recovery: float
    problems: dict

    @property
    def failed(self):
        return {check: found for check, found in self.problems.items() if found}


async def run(plan, say=lambda line: None):
    async with AsyncExitStack() as stack:
        server = stack.enter_context(ManagedRedis(durable=True))
        # A token has a webhook or is polled, so each way has a playground and a bot id of its own.
        hooked = await stack.enter_async_context(Playground(limits=False))
        polled = await stack.enter_async_context(Playground(limits=False, token="2:polled"))
        store = Store(connect(server.url), pacing=False)
        stack.push_async_callback(store.redis.aclose)
        bots = [bot_service(server, hooked, module=plan.module) for _ in range(2)]
        workers = [worker_service(server, module=plan.module) for _ in range(2)]
        hooked.balance(bot.url for bot in bots)
        bots.append(polling_service(server, polled, module=plan.module))
        await start_all(stack, bots + workers)

        veterans = [Veteran(polled, n) for n in range(0, plan.storms, VETERAN_EVERY)]
        for veteran in veterans:
            await veteran.archive_games(store)
        tables = await _seat_all(plan, hooked, polled, store)
        # Without storms, a tournament would show nothing that the end-to-end tests do not.
        clubs = [Club(hooked, store, plan.entrants)] if plan.storms else []
        for club in clubs:
            await club.sign_up(pictures=False)
        storms = Storms([hooked, polled], store.redis, server, bots, workers, veterans, Random(plan.seed))
        stack.callback(storms.end)
        rng = Random(plan.seed)
        seekers = [Seekers(each, store, 1 + plan.tables // 16, rng) for each in (hooked, polled)]
        others = asyncio.gather(
            *(each.play(plan.storms * SEEKING_SECONDS, lambda: 0.3) for each in seekers),
            *(club.play(after=SHORTEST_CALM + STORM_SECONDS / 2) for club in clubs),
        )
        calms = await _play(plan, tables, storms, say)
        with suppress(TimeoutError):  # the checks then say who has been left
            await asyncio.wait_for(others, MATCH_SECONDS)
        tables |= {players: table for each in seekers for players, table in each.matches.items()}
        remembered = [await each.problems(store, FORGETTING_SECONDS) for each in veterans if each.has_asked]
        with suppress(TimeoutError):
            await eventually(lambda: _is_at_rest(store, tables), PATIENCE)
        storms.note_deaths(bots + workers)

        games_of = Counter(
            (players.address.bot, user, table.game)
            for players, table in tables.items()
            for user in table.users
        )
        games = [await evidence.gather(store, players, games_of) for players in tables]
        stalls = {table.id: checks.stalls(players.waits, calms) for players, table in tables.items()}
        problems = checks.problems(games) | {
            "tables_move_again_in_time": [
                f"{table}: stood for {seconds:.1f} s"
                for table, each in stalls.items()
                for seconds in each
                if seconds > checks.RECOVERY_SECONDS
            ],
            "a_search_is_met_once": [problem for each in seekers for problem in await each.problems()],
            "veterans_are_forgotten": [problem for each in remembered for problem in each],
            "nothing_crashes": [f"{name} exited" for name in storms.deaths] + _crashes(bots + workers),
        }
        for held in [await club.evidence() for club in clubs]:
            problems |= tournament_checks.problems(held)
            storms.done["rounds of a tournament"] = len(held.event.rounds)
            storms.done["games of a tournament"] = len(held.games)
        storms.done["safe moves for a hung thinker"] = sum(
            worker.log.read_text().count("so the safe move is played") for worker in workers
        )
        storms.done["matches of strangers"] = sum(len(each.matches) for each in seekers)
        return Report(
            _totals(games) + storms.done,
            max(seconds for each in stalls.values() for seconds in each),
            problems,
        )


async def _seat_all(plan, hooked, polled, store):
    """Half are polled, and one in four has two to four screens. Of the rest, a third are private.

    Groups share members, so that results race for ratings.
    """
    rng, tables = Random(plan.seed), {}
    for playground, count in ((hooked, plan.tables - plan.tables // 2), (polled, plan.tables // 2)):
        users = [playground.add_user(f"Player {n}", rng.choice(["en", "ru"])) for n in range(count + 2)]
        for number in range(count):
            if number % 4 == 3:
                chats, table = _on_several_screens(playground, len(tables) // 4, store.now(), rng)
            else:
                chats, table = _on_one_screen(playground, users[number:], number, store.now(), rng)
            await seat(store, chats[0], table, number % 11 in (1, 7), playground.world.bot.id)
            # The playground's webhook posts a chat's updates side by side, so they have no order to keep.
            players = Players(playground, store, chats, Random(rng.random()), batches=playground is polled)
            tables[players] = table
    return tables


def _on_one_screen(playground, users, number, now, rng):
    chat = playground.add_group("Games", users[:2]) if number % 3 else playground.private_chat(users[0])
    computers = [rng.choice([Level.EASY, Level.NORMAL])] * (number % 3 < 2)
    return [chat], started(chat, *VARIANTS[(number + number // 4) % len(VARIANTS)], computers, now, rng)


def _on_several_screens(playground, number, now, rng):
    """In turn by invitation, and in a group of which all but one have a screen of their own too."""
    users = [playground.add_user(f"Guest {n}", rng.choice(["en", "ru"])) for n in range(2 + number % 3)]
    chats, variant = list(map(playground.private_chat, users)), VARIANTS[number // 2 % len(VARIANTS)]
    if number % 2:
        return chats, with_screens(started(chats[0], *variant, (), now, rng, users[1:]), chats)
    group = playground.add_group("Games", users)
    return [group, *chats[1:]], with_screens(started(group, *variant, (), now, rng), chats[1:])


async def _play(plan, tables, storms, say):
    """Gives the stretches during which every part was up. Each lasts until every table has moved again."""

    def thinking_time():
        return max(0.05, len(playing) / plan.taps_a_second)

    async def play(players):
        await players.play(thinking_time)
        await storms.count_again(players.address, tables[players].id)

    async def calm(back, last):
        """False if a table stands still for good."""
        while True:
            await asyncio.sleep(0.1)
            playing.difference_update([players for players in playing if players.finished])
            now = time.monotonic()
            waiting = min((players.waiting_since or now for players in playing), default=now)
            if now - max(waiting, back) > PATIENCE:
                return False
            if not playing or (not last and waiting > back and now - back > SHORTEST_CALM):
                return True

    playing, calms, back = set(tables), [], time.monotonic()
    async with asyncio.TaskGroup() as group, in_background(meddling=storms.meddle):
        tasks = [group.create_task(play(players)) for players in tables]
        while True:
            moving = await calm(back, last=len(calms) == plan.storms)
            calms.append((back, time.monotonic()))
            say(f"{len(calms) - 1} storms, {len(playing)} games under way")
            if not (moving and playing):
                break
            back = await storms.rage()
        for players, task in zip(tables, tasks, strict=True):
            if players in playing:
                players.waits.append((players.waiting_since or time.monotonic(), time.monotonic()))
                task.cancel()
    return calms


async def _is_at_rest(store, tables):
    """Rewriting the append-only file is a task for later, and so is a last look at a tournament."""
    queues = {keys.of_bot(players.address.bot, "queue") for players in tables}
    later = (b'"kind":"rewrite"', b'"kind":"tournament"')
    tasks = [t for t in await store.redis.zrange(keys.TASKS, 0, -1) if not any(kind in t for kind in later)]
    return not (tasks or await store.redis.exists(*queues))


def _crashes(services):
    """Tracebacks in the logs, apart from those of a Redis that was away."""
    found = []
    for service in services:
        for line in service.log.read_text().splitlines():
            message = json.loads(line)["message"] if line.startswith("{") and line.endswith("}") else line
            if "Traceback" in message and "\nredis.exceptions." not in message:
                found.append(f"{service.name}: {message}")
    return found


def _totals(games):
    entries = [entry for game in games for entry in game.log]
    taps = [sent for game in games for sent in game.sent]
    return Counter(
        {
            "games": len(games),
            **Counter(f"games on {len(game.boards)} screens" for game in games if len(game.boards) > 1),
            "moves in the logs": len(entries),
            "moves by people": sum(entry.by is Source.TAP for entry in entries),
            "moves by the computer": sum(entry.by is Source.COMPUTER for entry in entries),
            "loan ticks": sum(entry.move.kind == "tick" for entry in entries),
            "taps": len(taps),
            "taps acknowledged": sum(sent.acknowledged for sent in taps),
            "batches acknowledged": sum(sent.acknowledged and sent.move is not None for sent in taps),
            "taps never answered": sum(sent.toast is None for sent in taps),
        }
    )
