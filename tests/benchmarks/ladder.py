"""The levels against each other at two seats: who wins, and what each uses.

python -m tests.benchmarks.ladder GAME
"""

import os
from argparse import Namespace
from collections import Counter
from itertools import pairwise
from statistics import fmean

from core.ai import roster
from core.ai.arena import Match, wilson
from core.ai.play import win_shares
from core.games import GAMES
from core.results.ladder import LADDER
from tests.benchmarks.tables import command_line, games_of, usual_options

FIRST_LESSON = {"business_club": "newcomer", "machi_koro": "lesson"}
NEIGHBOURS = [(upper, lower) for lower, upper in pairwise(LADDER)]


def in_the_arena(args, names, games):
    match = Match(args.game, usual_options(args), names, args.seed, args.market)
    return [(each.seats[0], each.wins[0], each.usage[0]) for each in match.run(games, args.processes)]


def side_by_side(args, names, games):
    """Business Club's network is several times faster on many games at once, in one process."""
    game, players = GAMES[args.game], roster(args.game)
    table = Namespace(**vars(args) | {"seats": 2, "games": games})
    for number, steps in enumerate(games_of(table, lambda n, seat: players.opponents[names[(n + seat) % 2]])):
        seat = number % 2
        used = Counter(filter(None, (players.usage(step.move) for step in steps if step.actor == seat)))
        yield seat, win_shares(game, steps[-1].after)[seat], used


def first_named(args, names, games):
    """Plays a pair, prints the wins of the first, and gives what it used in a game."""
    results = list((side_by_side if args.game == "business_club" else in_the_arena)(args, names, games))
    share = fmean(won for _, won, _ in results)
    low, high = wilson(share, games)
    by_seat = [f"{fmean([won for seat, won, _ in results if seat == at] or [0]):.1%}" for at in range(2)]
    print(
        f"{names[0]:9}{names[1]:9}{games:6} games{share:8.1%} ({low:.1%} to {high:.1%}); "
        f"{by_seat[0]} from the first seat, {by_seat[1]} from the second",
        flush=True,
    )
    return {name: count / games for name, count in sum((used for *_, used in results), Counter()).items()}


def main():
    parser = command_line(__doc__, games=400, drawn=False)
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    args = parser.parse_args()
    lesson, few = FIRST_LESSON[args.game], args.games // 4
    print(f"{args.game}, seed {args.seed}\n")
    first_named(args, (lesson, LADDER[0]), args.games)
    for pair in NEIGHBOURS:
        first_named(args, pair, args.games)

    usage = [first_named(args, (level, lesson), few) for level in LADDER]
    print(f"\n{f'Uses against {lesson}':22}" + "".join(f"{level:>8}" for level in LADDER))
    for used in sorted(set().union(*usage)):
        print(f"{used:22}" + "".join(f"{each.get(used, 0):8.2f}" for each in usage))


if __name__ == "__main__":
    main()
