"""The start of a tournament of 64, with pacing on and the playground enforcing Telegram's limits."""

import asyncio
import sys
import time
from argparse import ArgumentParser
from functools import partial
from random import Random
from statistics import median
from typing import NamedTuple

from core.background import in_background
from core.tournament.model import MOST
from tests.benchmarks.load.positions import CLUB
from tests.benchmarks.load.rig import rig
from tests.benchmarks.load.tappers import PATIENCE, AtTable
from tests.chaos.club import Club
from tests.chaos.processes import run_to_the_end
from tests.chaos.seating import started

OTHER_GROUPS = 10
# Under a group's own 20 a minute, so that no wait is the group's own doing.
TAP_EVERY = 4
WATCHED_SECONDS = 16
STRETCHES = ("before Start", "until the last first board", f"in the {WATCHED_SECONDS} s of play after that")


class Run(NamedTuple):
    first_boards: list
    """The seconds from Start, for each player."""
    sends: int
    refused: int
    waits: dict
    """Of the other groups' boards, by the stretch in which the tap was made."""


async def measure(thinking):
    async with rig(bots=1, workers=1, pacing=True) as product:
        playground, club = product.playground, Club(product.playground, product.store, MOST)
        await club.sign_up(pictures=True, thinking=thinking)
        waits, loops, (game, options, people) = [], {}, CLUB
        for number in range(OTHER_GROUPS):
            chat = product.group(people)
            deal = partial(started, chat, game, options, (), product.store.now(), Random(number))
            await (table := AtTable(product, chat, deal, pictures=True)).prepare()
            loops[str(chat.id)] = partial(_tap_on, table, TAP_EVERY * (1 + number / OTHER_GROUPS), waits)
        async with in_background(**loops):
            await asyncio.sleep(TAP_EVERY + WATCHED_SECONDS)
            began = time.monotonic()
            _, *arrivals = await asyncio.gather(
                club.start(), *(_first_board(playground, member) for member in club.members)
            )
            await asyncio.sleep(WATCHED_SECONDS)
            edges = [0, began, max(arrivals), time.monotonic()]
            # A board that is still on its way has the longest wait, so it must not be left out.
            await asyncio.gather(*(wait for _, wait in waits))
        sends = [call for call in playground.calls if call.method.startswith(("send", "edit"))]
    return Run(
        [at - began for at in arrivals],
        len(sends),
        sum(call.status == 429 for call in sends),
        {
            stretch: [wait.result() for at, wait in waits if start <= at < end]
            for stretch, start, end in zip(STRETCHES, edges, edges[1:], strict=False)
        },
    )


async def _first_board(playground, user):
    chat = playground.private_chat(user)

    def has_board():
        return any(b.data.startswith(("g:", "t:")) for message in chat.messages for b in message.buttons)

    await playground.until(has_board, PATIENCE, chat=chat)
    return time.monotonic()


async def _tap_on(table, after, waits):
    await asyncio.sleep(after)
    while True:
        await table.prepare()
        waits.append((tapped := time.monotonic(), wait := asyncio.get_running_loop().create_future()))
        await table.tap()
        await table.see_board()
        wait.set_result(time.monotonic() - tapped)
        await asyncio.sleep(TAP_EVERY - wait.result())


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks.tournament", description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="default: %(default)s")
    parser.add_argument(
        "--thinking", type=float, default=5, help="a player's mean seconds for a tap; default: %(default)s"
    )
    args = parser.parse_args()
    if args.runs < 1 or args.thinking < 0:
        parser.error("--runs must be 1 or more, and --thinking 0 or more")
    runs = []
    for _ in range(args.runs):
        runs.append(run := run_to_the_end(measure(args.thinking)))
        print(
            f"From Start to the first of {MOST} first boards {min(run.first_boards):.1f} s, "
            f"and to the last {max(run.first_boards):.1f} s; 429s: {run.refused} of {run.sends:,} sends",
            flush=True,
        )
    for stretch in STRETCHES:
        waits = [wait for run in runs for wait in run.waits[stretch]]
        print(
            f"Another chat's board {stretch}: median {median(waits):.2f} s, "
            f"longest {max(waits):.2f} s, of {len(waits)} taps"
        )
    sys.exit(any(run.refused for run in runs))


if __name__ == "__main__":
    main()
