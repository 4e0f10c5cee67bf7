"""A Machi Koro level's share of wins with the luck of the dice taken out, beside its bare share.

python -m tests.benchmarks.duel level6 hard

Each roll's luck is what it did to the coach's chance, beyond what was to be expected. That averages 0
whatever the coach's errors, so both shares have the same mean, and the first needs far fewer games.
"""

import math
import os
from argparse import ArgumentParser
from functools import partial
from random import Random
from statistics import fmean, stdev

from core.ai import roster
from core.ai.arena import find_opponent
from core.ai.play import play_out, win_shares
from core.ai.processes import map_in_processes
from core.games.machi_koro import MACHI_KORO
from core.games.machi_koro.state import Phase
from tests.benchmarks.tables import usual_options


def result(args, number):
    """Gives the first-named seat's share of one game's win, and its luck."""
    chances, rng = roster(args.game).coach.chances, Random(f"{args.seed}/{number}")
    own, *rivals = args.seats
    names, seat, luck = rng.sample(rivals, len(rivals)), number % len(args.seats), 0.0
    names.insert(seat, own)
    players = [find_opponent(args.game, name) for name in names]
    start = MACHI_KORO.start(usual_options(args), len(names))
    for step in play_out(MACHI_KORO, start, lambda at, s: players[at].decide(s, rng), Random(rng.random())):
        if step.before.phase is Phase.ROLL:
            luck += chances(step.after)[seat] - chances(step.before)[seat]
    return win_shares(MACHI_KORO, step.after)[seat], luck


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("seats", nargs="+")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--options", help='as JSON, such as {"harbor": true}')
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    parser.set_defaults(game=MACHI_KORO.id)
    args = parser.parse_args()
    results = list(map_in_processes(partial(result, args), range(args.games), args.processes))
    print(f"{' '.join(args.seats)}: {args.games} games, seed {args.seed}, {args.options or 'base game'}")
    for name, shares in (("without luck", [a - b for a, b in results]), ("bare", [a for a, _ in results])):
        print(f"  {name:14}{fmean(shares):7.1%} ± {1.96 * stdev(shares) / math.sqrt(args.games):.1%}")


if __name__ == "__main__":
    main()
