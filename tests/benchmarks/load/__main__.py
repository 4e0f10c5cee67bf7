"""Measures the bot under load, beside a bare aiogram handler. Exits with 1 if a goal is missed."""

import gc
import sys
from argparse import ArgumentParser
from pathlib import Path

from core.table.model import Level
from tests.benchmarks.load import cost, latency, pacing, resting, solo
from tests.chaos.processes import run_to_the_end

ROWS = {
    "throughput": cost.throughput,
    "latency": latency.latency,
    "solo": solo.solo,
    "tables": cost.many_tables,
    "games": cost.list_of_games,
    "against": cost.against,
    "moves": cost.long_games,
    "memory": resting.memory,
    "idle": resting.idle,
    "pacing": pacing.pacing,
}


async def measure(args):
    met = True
    for row in args.rows or ROWS:
        async for result in ROWS[row](args):
            verdict = f" [goal: {result.goal}: {'met' if result.met else 'MISSED'}]" if result.goal else ""
            print(f"{result.what}: {result.figure}{verdict}", flush=True)
            met &= result.met
    return met


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks.load", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)}; default: all")
    parser.add_argument("--taps", type=int, default=1500, help="behind each CPU figure; default: %(default)s")
    parser.add_argument("--seconds", type=int, default=40, help="of a timed row; default: %(default)s")
    parser.add_argument("--tables", type=int, default=100_000, help="stored; default: %(default)s")
    parser.add_argument(
        "--level", type=Level, default=Level.HARD, help="the computer of latency; default: hard"
    )
    parser.add_argument(
        "--against", type=Path, metavar="FOLDER", help="another checkout, for the row against"
    )
    args = parser.parse_args()
    if unknown := set(args.rows) - set(ROWS):
        parser.error(f"no row is called {unknown.pop()}: choose from {', '.join(ROWS)}")
    if min(args.taps, args.tables) < 100 or args.seconds < 1:
        parser.error("--taps and --tables must be 100 or more, and --seconds 1 or more")
    gc.freeze()  # or this process's own collections would be timed as the bot's delays
    sys.exit(not run_to_the_end(measure(args)))


if __name__ == "__main__":
    main()
