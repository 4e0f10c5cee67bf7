"""How Business Club's levels deal with scripted people.

python -m tests.benchmarks.deals --length standard
"""

from argparse import ArgumentParser
from collections import Counter

from core.ai.arena import on_market
from core.ai.business_club.levels import LEVELS
from core.ai.business_club.yardsticks import Chain
from core.games.business_club.data import Length
from core.games.business_club.state import Options
from tests.benchmarks.tables import add_market
from tests.core.ai.business_club import traders


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--length", type=Length, default=Length.QUICK)
    parser.add_argument("--levels", nargs="+", default=list(LEVELS))
    add_market(parser)
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.games)
    games = [(on_market("business_club", Options(args.length), args.market, args.seed, s), s) for s in seeds]
    for level in args.levels:
        print(f"{level}, {args.games} {args.length} games a line")
        for person in (Chain, traders.Loner, traders.FairTrader, traders.EagerTrader):
            total = sum((traders.play_against(person(), level, *game) for game in games), Counter())
            wins, deals, offers, met = (
                total[name] / args.games for name in ("wins", "deals", "offers", "met")
            )
            print(
                f"  {person.__name__:12} wins {wins:4.0%}, {deals:.2f} deals a game; "
                f"the computer makes {offers:.2f} offers, and one or more in {met:.0%} of games"
            )
        loads = [each for game in games for each in traders.loads_for_idle_factories(level, *game)]
        payable, taken = map(sum, zip(*loads, strict=True))
        print(f"  of {len(loads)} loads for an idle factory, it can pay for {payable} and takes {taken}")


if __name__ == "__main__":
    main()
