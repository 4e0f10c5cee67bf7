"""CPU time of a whole `level6` turn, beside `hard` on the same positions, and the peak memory.

python -m tests.benchmarks.opponents GAME
"""

import resource
import time
from collections import Counter
from random import Random
from statistics import fmean

from core.ai import roster
from core.games import GAMES
from tests.benchmarks.tables import command_line, steps_of


def turn_times(args, number):
    """By level, the milliseconds of each turn: all that one seat decides during it."""
    game, opponents = GAMES[args.game], roster(args.game).opponents
    spent = {"hard": Counter(), "level6": Counter()}
    aside = Random(number)

    def timed(level, seat, state, rng):
        began = time.process_time()
        move = opponents[level].decide(state, rng)
        spent[level][game.turn(state), seat] += 1000 * (time.process_time() - began)
        return move

    def decide(seat, state, rng):
        move = timed("level6", seat, state, rng)
        timed("hard", seat, state, aside)
        return move

    for _ in steps_of(args, number, decide):
        pass
    return {level: list(turns.values()) for level, turns in spent.items()}


def main():
    args = command_line(__doc__, games=20).parse_args()
    games = [turn_times(args, number) for number in range(args.games)]
    print(f"{args.game}: {args.games} games of level6 against itself, seed {args.seed}\n")
    print(f"{'ms of CPU a turn':18}{'turns':>8}{'mean':>8}{'p50':>8}{'p99':>8}{'max':>8}")
    for level in ("level6", "hard"):
        times = sorted(ms for game in games for ms in game[level])
        figures = fmean(times), times[len(times) // 2], times[len(times) * 99 // 100], times[-1]
        print(f"{level:18}{len(times):8}" + "".join(f"{figure:8.1f}" for figure in figures))
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
