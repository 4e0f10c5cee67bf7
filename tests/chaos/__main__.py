"""Plays many games while bots, workers and Redis are killed, then checks that nothing was lost."""

import sys
import time
from argparse import ArgumentParser

from tests.chaos.processes import run_to_the_end
from tests.chaos.run import Plan, run


def main():
    parser = ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--tables", type=int, default=Plan.tables, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=Plan.seed, help="default: %(default)s")
    parser.add_argument("--storms", type=int, default=Plan.storms, help="the most; default: %(default)s")
    parser.add_argument(
        "--rate", type=float, default=Plan.taps_a_second, help="taps a second, at most; default: %(default)s"
    )
    parser.add_argument("--unguarded", action="store_true", help="take the revision check out: must fail")
    args = parser.parse_args()
    if args.tables < 1 or args.storms < 0 or args.rate <= 0:
        parser.error("--tables and --rate must be above 0, and --storms 0 or more")
    module = "tests.chaos.unguarded" if args.unguarded else Plan.module
    plan, began = Plan(args.tables, args.seed, args.storms, args.rate, module), time.monotonic()
    report = run_to_the_end(
        run(plan, lambda line: print(f"{time.monotonic() - began:4.0f} s: {line}", flush=True))
    )

    print()
    for what, number in report.done.items():
        print(f"{number:8,} {what}")
    print(f"{report.slowest_recovery:8.1f} s was the longest that a table stood still with every part up\n")
    for check, found in report.problems.items():
        print(
            f"{'FAILED' if found else 'ok':>8} {check.replace('_', ' ')}" + f" ({len(found)})" * bool(found)
        )
        for problem in found[:3]:
            print(f"{'':11}{problem}")
    sys.exit(bool(report.failed))


if __name__ == "__main__":
    main()
