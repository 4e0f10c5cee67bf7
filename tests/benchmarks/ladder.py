"""The levels against each other at two seats: who wins, what each uses, and the ratings that fit.

python -m tests.benchmarks.ladder GAME
"""

import math
import os
from collections import Counter
from itertools import pairwise

from openskill.models import PlackettLuce

from core.ai.arena import Match, summarise
from core.table import computer_ratings
from core.table.ladder import LADDER
from core.table.model import Level
from core.table.results import START_MU
from tests.benchmarks.tables import command_line, usual_options

FIRST_LESSON = {"business_club": "chain", "machi_koro": "lesson"}
NEIGHBOURS = [(upper, lower) for lower, upper in pairwise(LADDER)]
# For the ratings alone, with a quarter of the games.
OTHERS = [
    *zip(LADDER[2:], LADDER, strict=False),
    *((Level.EASY, level) for level in LADDER[:2]),
    *((Level.NORMAL, level) for level in LADDER[1:4]),
    *((Level.HARD, level) for level in LADDER[3:]),
]


def fitted(results):
    """Gives each level's μ from (first, second, the first's wins, games), by the Bradley-Terry model."""
    strength = dict.fromkeys((name for result in results for name in result[:2]), 1.0)
    for _ in range(3000):
        won, weight = Counter(), Counter()
        for first, second, wins, games in results:
            # Half a win each way keeps a clean sweep finite.
            won.update({first: wins + 0.5, second: games - wins + 0.5})
            weight.update(dict.fromkeys((first, second), (games + 1) / (strength[first] + strength[second])))
        strength = {name: won[name] / weight[name] for name in strength}
    # The rating model's odds between two computers are e to their difference in μ over this.
    scale = math.sqrt(2 * (computer_ratings.SIGMA**2 + PlackettLuce().beta ** 2))
    return {
        name: START_MU + scale * math.log(each / strength[Level.NORMAL]) for name, each in strength.items()
    }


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
    parser.add_argument("--no-ratings", action="store_true", help="leave out the pairs that only they need")
    args = parser.parse_args()
    lesson, few = FIRST_LESSON[args.game], args.games // 4
    print(f"{args.game}, seed {args.seed}\n")
    first_seat(args, (lesson, LADDER[0]), args.games)
    pairs = [(pair, args.games) for pair in NEIGHBOURS] + [
        (pair, few) for pair in OTHERS if not args.no_ratings
    ]
    results = [(*pair, first_seat(args, pair, games).win_share * games, games) for pair, games in pairs]

    usage = [first_seat(args, (level, lesson), few).usage for level in LADDER]
    print(f"\n{f'Uses against {lesson}':22}" + "".join(f"{level:>8}" for level in LADDER))
    for used in sorted(set().union(*usage)):
        print(f"{used:22}" + "".join(f"{each.get(used, 0):8.2f}" for each in usage))
    if not args.no_ratings:
        mu, in_use = fitted(results), computer_ratings.MU[args.game]
        print(f"\n{'μ':8}{'fitted':>8}{'in use':>8}")
        print("\n".join(f"{level:8}{mu[level]:8.1f}{in_use[level]:8.1f}" for level in Level))


if __name__ == "__main__":
    main()
