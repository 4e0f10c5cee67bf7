"""Seeded tournaments of 4 to 64 players. Each cell gives `pair`, then plain grouping by score.

python -m tests.benchmarks.swiss
"""

from argparse import ArgumentParser
from statistics import fmean

from core.tournament.pairing import MOST_ROUNDS, pair
from tests.core.tournament.simulation import (
    avoidable_repeats,
    default_rounds,
    fewest_repeats,
    plain,
    repeats,
    simulate,
    smaller_table_gap,
    worst_lead,
)

BANDS = (range(4, 7), range(7, 9), range(9, 13), range(13, 17), range(17, 33), range(33, 65))
COMMON = {
    "Repeats an event": lambda events: f"{fmean(repeats(each.rounds) for each in events):.2f}",
    "Strongest wins": lambda events: f"{fmean(each.strongest_wins for each in events):.0%}",
}
PAIRS = {
    "Rounds with an avoidable repeat": lambda events: sum(avoidable_repeats(each.rounds) for each in events),
    "Events with first turns over two apart": lambda events: sum(worst_lead(e.rounds) > 1 for e in events),
}
GROUPS = {
    "Forced repeats": lambda events: f"{fmean(fewest_repeats(each.rounds) for each in events):.2f}",
    "First turns off": lambda events: f"{fmean(worst_lead(each.rounds) for each in events):.2f}",
    "Smaller-table gap": lambda events: f"{fmean(smaller_table_gap(each.rounds) for each in events):.2f}",
}


def report(title, seats, count, seed, rounds=None, churn=True, bands=BANDS):
    columns, slowest = COMMON | (PAIRS if seats == 2 else GROUPS), 0
    print(f"\n{title}\n\n| Players | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for band in bands:
        sizes = [band[n % len(band)] for n in range(count)]
        ours, theirs = (
            [
                simulate(method, size, seats, rounds or default_rounds(size, seats), f"{seed} {n}", churn)
                for n, size in enumerate(sizes)
            ]
            for method in (pair, plain)
        )
        cells = (f"{figure(ours)} / {figure(theirs)}" for figure in columns.values())
        print(f"| {band[0]}–{band[-1]} | {' | '.join(cells)} |", flush=True)
        slowest = max(slowest, *(each.slowest for each in ours))
    print(f"\nThe slowest round took {1000 * slowest:.0f} ms of CPU.")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=320, help="for each row")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for seats in (2, 3, 4):
        slowest = max(simulate(pair, 64, seats, MOST_ROUNDS, n, churn=False).slowest for n in range(5))
        print(f"64 players at {seats} seats: the slowest of 35 rounds took {1000 * slowest:.0f} ms of CPU.")
    for seats in (2, 3, 4):
        report(f"{seats} seats, the default rounds", seats, args.events, args.seed)
    report("2 seats, 7 rounds", 2, args.events, args.seed, MOST_ROUNDS, bands=BANDS[:4])
    title = "2 seats, 7 rounds, nobody joins or leaves"
    report(title, 2, args.events, args.seed, MOST_ROUNDS, churn=False, bands=BANDS[1:4])


if __name__ == "__main__":
    main()
