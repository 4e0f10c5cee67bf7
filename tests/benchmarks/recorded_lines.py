"""Whether a Business Club level can be beaten by heart: records winning lines, and plays the best again.

python -m tests.benchmarks.recorded_lines --length quick

The lines are the winners' moves in the level's games against itself on Classic.
"""

from argparse import ArgumentParser
from random import Random
from statistics import fmean

from core.ai import roster
from core.ai.arena import wilson
from core.ai.play import win_shares
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import Length
from core.games.business_club.moves import Decline, Pass, Refusal
from core.games.business_club.state import Options
from core.games.protocol import Refused
from tests.benchmarks import tables  # noqa: F401  (it keeps NumPy to one thread)

HEATS = ((40, 6), (8, 20), (3, 40))
"""How many lines are left in each heat, and the games of each."""


class Replayer:
    """Plays a line through one game, and leaves the rest to `hard` once the rules refuse a move of it.

    One that waits passes while a block is all that is in the way.
    """

    def __init__(self, line, waits):
        self.moves, self.waits = list(line), waits

    def decide(self, state, rng):
        if state.proposal:
            return Decline()
        if self.moves:
            try:
                GAME.apply(state, self.moves[0])
                return self.moves.pop(0)
            except Refused as refused:
                if self.waits and refused.reason in (Refusal.CRISIS, Refusal.ASSESSMENT):
                    return Pass()
                self.moves.clear()
        return roster(GAME.id).opponents["hard"].decide(state, rng)


def games_of(args, name, seatings):
    from tests.benchmarks.side_by_side import play_side_by_side

    start = GAME.start(Options(args.length), 2)
    return play_side_by_side(
        (start, each, Random(f"{args.seed}/{name}/{n}")) for n, each in enumerate(seatings)
    )


def wins(args, level, seat, plans, games):
    """Each plan's share of so many games, on seeds that no other heat has."""
    seatings = [{seat: Replayer(*plan), 1 - seat: level} for plan in plans for _ in range(games)]
    played = games_of(args, f"{seat}/{len(plans)}/{games}", seatings)
    shares = [win_shares(GAME, steps[-1].after)[seat] for steps in played]
    return [fmean(shares[first : first + games]) for first in range(0, len(shares), games)]


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--recorded", type=int, default=100, help="games to find lines in; default: 100")
    parser.add_argument("--games", type=int, default=200, help="of the best line; default: 200")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", default="level6", help="default: level6")
    parser.add_argument("--length", type=Length, default=Length.QUICK)
    args = parser.parse_args()
    level = roster(GAME.id).opponents[args.level]
    recorded = list(games_of(args, "recorded", [(level, level)] * args.recorded))
    print(f"{args.level} on Classic, {args.length}, seed {args.seed}")
    for seat in range(2):
        won = [steps for steps in recorded if win_shares(GAME, steps[-1].after)[seat] == 1]
        lines = dict.fromkeys(
            tuple(s.move for s in steps if s.actor == s.before.seat == seat) for steps in won
        )
        print(f"Seat {seat + 1} won {len(won)} of {args.recorded} games, with {len(lines)} different lines")
        if plans := [(line, waits) for line in lines for waits in (True, False)]:
            for left, games in HEATS:
                shares = dict(zip(plans[:left], wins(args, level, seat, plans[:left], games), strict=True))
                plans = sorted(shares, key=shares.get, reverse=True)
            (share,) = wins(args, level, seat, plans[:1], args.games)
            low, high = wilson(share, args.games)
            print(
                f"  The best wins {share:.1%} ({low:.1%} to {high:.1%}) of {args.games} new games", flush=True
            )


if __name__ == "__main__":
    main()
