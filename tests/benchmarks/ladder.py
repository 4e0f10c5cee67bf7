"""The levels against each other at two seats: who wins, and what each uses.

python -m tests.benchmarks.ladder GAME
"""

import os
from itertools import pairwise

from core.ai.arena import Match, summarise
from core.results.ladder import LADDER
from tests.benchmarks.tables import command_line, usual_options

FIRST_LESSON = {"business_club": "chain", "machi_koro": "lesson"}
NEIGHBOURS = [(upper, lower) for lower, upper in pairwise(LADDER)]


def first_seat(args, names, games):
    """Plays a pair, and gives the report on the first."""
    match = Match(args.game, usual_options(args), names, args.seed)
    seat = summarise(match, match.run(games, args.processes)).seats[0]
    low, high = seat.interval
    print(
        f"{names[0]:8}{names[1]:8}{games:6} games{seat.win_share:8.1%} ({low:.1%} to {high:.1%})", flush=True
    )
    return seat


def main():
    parser = command_line(__doc__, games=400, drawn=False)
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    args = parser.parse_args()
    lesson, few = FIRST_LESSON[args.game], args.games // 4
    print(f"{args.game}, seed {args.seed}\n")
    first_seat(args, (lesson, LADDER[0]), args.games)
    for pair in NEIGHBOURS:
        first_seat(args, pair, args.games)

    usage = [first_seat(args, (level, lesson), few).usage for level in LADDER]
    print(f"\n{f'Uses against {lesson}':22}" + "".join(f"{level:>8}" for level in LADDER))
    for used in sorted(set().union(*usage)):
        print(f"{used:22}" + "".join(f"{each.get(used, 0):8.2f}" for each in usage))


if __name__ == "__main__":
    main()
