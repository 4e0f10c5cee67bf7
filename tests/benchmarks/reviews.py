"""Reviews of games between robots: whether the advice holds, the accuracy by level, and the CPU time.

python -m tests.benchmarks.reviews machi_koro

Each level plays itself, at the kinds of table that the puzzles come from. Every mistake shown is played out
afresh, with other luck and to the end of the game.
"""

import os
from argparse import ArgumentParser
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from time import process_time

from core.ai import analyst, roster
from core.ai.accuracy import accuracy
from core.ai.decisions import STRONGEST, weighed
from core.ai.play import play_out, win_shares
from core.ai.puzzles import stock
from core.ai.trials import Trial
from core.games import GAMES
from core.results.ladder import LADDER
from worker.thoughts import reviewed

# As in the worker. This has to come before NumPy is loaded, which the rosters do on demand.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

SETTLED, FEWEST_BATCHES, MOST_BATCHES = 3, 2, 12


def fresh_lead(game_id, state, better, other):
    """Plays on until the lead is SETTLED standard errors from 0, whichever way."""
    trial = Trial(analyst(game_id), state, turns=None, seed=1)
    for batches in range(FEWEST_BATCHES, MOST_BATCHES + 1):
        lead = trial.lead(better, other, batches)
        if abs(lead.size) >= SETTLED * lead.error:
            break
    return lead


def played(args, level, number):
    """Gives the steps of a game, and its number of seats."""
    game, rng = GAMES[args.game], Random(f"reviews/{args.seed}/{level}/{number}")
    options, seats = analyst(args.game).table(number, rng)
    robot = roster(args.game).opponents[level]
    return list(play_out(game, game.start(options, seats), lambda _, at: robot.decide(at, rng), rng)), seats


def accuracies(game_id, steps, seats):
    expert = analyst(game_id)
    for seat in range(seats):
        decisions = (weighed(expert, step.before, seats, step.move) for step in steps if step.actor == seat)
        if (found := accuracy(game_id, [each for each in decisions if each])) is not None:
            yield found


def tally(leads):
    right = sum(lead.size > 0 for lead in leads)
    wrong = sum(lead.size <= -2 * lead.error for lead in leads)
    return (
        f"better in {right} of {len(leads)} ({right / len(leads):.1%}), surely no better in {wrong}, "
        f"by {100 * fmean(lead.size for lead in leads):.1f} points on average"
    )


def robots_wins(game_id, state, move, seeds):
    """The mover's share of the wins, if the strongest robot plays every seat after a move."""
    game, robot = GAMES[game_id], roster(game_id).opponents[STRONGEST]

    def share(rng):
        start = game.apply(state, move)[0]
        steps = list(play_out(game, start, lambda _, at: robot.decide(at, rng), rng))
        return win_shares(game, steps[-1].after if steps else start)[game.actor(state)]

    return fmean(share(Random(seed)) for seed in seeds)


def rematched(args, positions):
    """A check that shares no code with the play-outs: whole games of level6 under the real rules."""
    seeds = range(100, 100 + args.rematches)
    leads = [
        robots_wins(args.game, each.state, each.better, seeds)
        - robots_wins(args.game, each.state, each.played, seeds)
        for each in positions
    ]
    error = 1.96 * stdev(leads) / sqrt(len(leads))
    return (
        f"  In {args.rematches} games of level6 a move: more wins in {sum(lead > 0 for lead in leads)}, "
        f"fewer in {sum(lead < 0 for lead in leads)}, by {100 * fmean(leads):.1f} ± {100 * error:.1f} points"
    )


def check_reviews(args):
    leads, blamed, seconds = [], [], []
    for level in LADDER:
        scores, shown = [], []
        for number in range(args.games):
            steps, seats = played(args, level, number)
            if found := list(accuracies(args.game, steps, seats)):
                scores.append(fmean(found))
            if number < args.reviewed:
                moves, start = [(step.move, step.actor >= 0) for step in steps], process_time()
                mistakes = reviewed(args.game, steps[0].before, moves, number % seats, ()).mistakes
                seconds.append(process_time() - start)
                shown.append(mistakes)
                leads += [fresh_lead(args.game, each.state, each.better, each.played) for each in mistakes]
                blamed += mistakes
        print(
            f"  {level}: accuracy {fmean(scores):.1f} ± {1.96 * stdev(scores) / sqrt(len(scores)):.1f}, "
            f"{fmean(map(len, shown)):.1f} mistakes a game, "
            f"{fmean(sum(each.clear for each in game) for game in shown):.1f} of them puzzles",
            flush=True,
        )
    said = 100 * fmean(each.cost for each in blamed)
    print(f"  The advised move: {tally(leads)}. The reviews said {said:.1f}.")
    print(f"  CPU of {len(seconds)} reviews: median {median(seconds):.1f} s, longest {max(seconds):.1f} s")
    return blamed


def check_stock(args):
    expert, against_played, against_next = analyst(args.game), [], []
    puzzles = Random(args.seed).sample(stock(args.game), args.puzzles)
    for puzzle in puzzles:
        state, others = puzzle.state, expert.alternatives(puzzle.state, puzzle.better)
        chances = expert.weigh(state, others)
        runner_up = others[chances.index(max(chances))]
        against_played.append(lead := fresh_lead(args.game, state, puzzle.better, puzzle.played))
        same = runner_up == puzzle.played
        against_next.append(lead if same else fresh_lead(args.game, state, puzzle.better, runner_up))
    print(f"  Against the tempting move: {tally(against_played)}")
    print(f"  Against the next best: {tally(against_next)}")
    return puzzles


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=24, help="of each level, for the accuracy; default: 24")
    parser.add_argument("--reviewed", type=int, default=9, help="how many of those are reviewed; default: 9")
    parser.add_argument("--puzzles", type=int, help="checks so many puzzles of the stock instead")
    parser.add_argument("--rematches", type=int, help="also has level6 play each move out so many times")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print(f"{args.game}, seed {args.seed}")
    positions = (check_stock if args.puzzles else check_reviews)(args)
    if args.rematches:
        print(rematched(args, positions))


if __name__ == "__main__":
    main()
