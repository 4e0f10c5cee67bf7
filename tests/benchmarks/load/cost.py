"""What a tap costs in CPU time: against the baseline, against more tables, and against a longer game."""

import asyncio
from functools import partial
from itertools import cycle
from random import Random
from statistics import mean

from tests.benchmarks.load.positions import CLUB, KORO, LARGEST, fill, played_to
from tests.benchmarks.load.rig import BASELINE, THIS_CHECKOUT, Result, cpu_seconds, rig
from tests.benchmarks.load.tappers import AtBaseline, AtList, AtOneMove, AtTable
from tests.chaos.seating import started

CHATS, ROUNDS = 20, 5


class Meter:
    """CPU time per tap. Meters take turns, so that a noisy moment does not fall on one of them alone."""

    def __init__(self, rig, chats):
        self._rig, self.chats = rig, chats
        self._taps, self._bot, self._redis = 0, 0.0, 0.0

    async def round(self, taps, counted=True):
        async def play(chat):
            for _ in range(each):
                await chat.prepare()
                await chat.tap()
                await chat.see_board()

        each = max(1, taps // len(self.chats))
        bot, redis = cpu_seconds(*self._rig.bots), cpu_seconds(self._rig.server)
        await asyncio.gather(*map(play, self.chats))
        if counted:
            self._taps += each * len(self.chats)
            self._bot += cpu_seconds(*self._rig.bots) - bot
            self._redis += cpu_seconds(self._rig.server) - redis

    @property
    def bot_ms(self):
        return 1000 * self._bot / self._taps

    @property
    def redis_ms(self):
        return 1000 * self._redis / self._taps

    def __str__(self):
        return f"{self.bot_ms:.2f} ms in the bot + {self.redis_ms:.2f} in Redis"


async def in_turns(meters, taps, rounds=ROUNDS):
    for number in range(rounds + 1):
        for meter in meters:
            await meter.round(taps // rounds, counted=number > 0)


def groups(rig, *kinds):
    """People only, so that every move is a tap and every tap is followed by one edit."""
    rng, chats = Random(1), []
    for number in range(CHATS):
        game, options, people = kinds[number % len(kinds)]
        chat = rig.group(people)
        chats.append(AtTable(rig, chat, partial(started, chat, game, options, (), rig.store.now(), rng)))
    return chats


async def throughput(args):
    async with rig() as product, rig(module=BASELINE) as baseline:
        for kind in (CLUB, KORO):
            ours = Meter(product, groups(product, kind))
            await ours.round(args.taps // 2, counted=False)
            bare = Meter(baseline, [AtBaseline(baseline, list(chat.sizes)) for chat in ours.chats])
            await in_turns([ours, bare], args.taps)
            buttons = mean(size for chat in ours.chats for size, _ in chat.sizes)
            ratio = bare.bot_ms / ours.bot_ms
            rates = f"{1000 / ours.bot_ms:.0f} against {1000 / bare.bot_ms:.0f}"
            yield Result(
                f"Taps per CPU-second, {kind[0]}",
                f"{ratio:.2f} of the baseline: {rates}, with {buttons:.0f} buttons; {ours}",
                "at least 0.5",
                ratio >= 0.5,
            )


async def many_tables(args):
    async with rig() as small, rig() as large:
        await fill(small, 1000, Random(1))
        await fill(large, args.tables, Random(1))
        few, many = (Meter(each, groups(each, CLUB, KORO)) for each in (small, large))
        await in_turns([few, many], args.taps)
        yield _compared(f"A tap among {args.tables:,} tables against 1,000", many, few)


async def list_of_games(args):
    async with rig() as small, rig() as large:
        meters = []
        for each, tables in ((small, 1000), (large, args.tables)):
            await fill(each, tables, Random(1))
            # So many that nobody's commands are taken for a flood.
            askers = [await AtList.seated(each, Random(number)) for number in range(args.taps // 10)]
            meters.append(Meter(each, askers))
        await in_turns(meters, args.taps)
        yield _compared(
            f"/games with {AtList.TABLES} tables among {args.tables:,} against 1,000", *meters[::-1]
        )


async def against(args):
    if args.against is None:
        return
    async with (
        rig(checkout=THIS_CHECKOUT) as ours,
        rig(checkout=args.against.resolve()) as theirs,
    ):
        new, old = (Meter(each, groups(each, CLUB, KORO)) for each in (ours, theirs))
        await in_turns([new, old], args.taps, rounds=args.taps // 100)
        yield _compared(f"A tap here against one in {args.against}", new, old, most=1.05)


async def long_games(args):
    async with rig() as product:
        for game, options, people in (CLUB, LARGEST[1]):
            rng, meters = Random(1), []
            for move in (5, 500):
                chats = [product.group(people) for _ in range(CHATS)]
                now = product.store.now()
                tables = [played_to(move, chat, game, options, now, rng, endless=True) for chat in chats[:4]]
                meters.append(Meter(product, [*map(partial(AtOneMove, product), chats, cycle(tables))]))
            await in_turns(meters, args.taps)
            yield _compared(f"A tap at move 500 against move 5, {game}", meters[1], meters[0])


def _compared(what, more, less, most=1.2):
    ratio = (more.bot_ms + more.redis_ms) / (less.bot_ms + less.redis_ms)
    return Result(what, f"{ratio:.2f} times: {more}, against {less}", f"at most {most}", ratio <= most)
