"""Tables of equal Business Club players: how fair the seats are, and how much the games differ.

python -m tests.benchmarks.balance --market drawn
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from statistics import fmean, median

from core.ai import roster
from core.ai.play import win_shares
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.baskets import stage_volumes
from core.games.business_club.data import Length
from core.games.business_club.moves import Accept, Assessment, Audit, Borrow, Crisis, Take, Trade
from core.games.business_club.turns import SEATS
from tests.benchmarks.tables import add_market, games_of

EVENTS = {"a loan": Borrow, "an audit": Audit, "a block": Crisis | Assessment, "a deal": Accept | Take}
OPENING = 5


def by_field_and_stage(step):
    """A basket is named by the stages that it leaves its buyer with."""
    if not isinstance(step.move, Trade):
        return roster(GAME.id).usage(step.move)
    volumes = stage_volumes(step.after.players[step.actor].companies)
    return "+".join(
        name for name, volume in zip(("mine", "factory", "store"), volumes, strict=True) if volume
    )


def opening(steps, seat):
    turns = {step.before.turn: step for step in steps if step.actor == step.before.seat == seat}
    return ", ".join(map(by_field_and_stage, list(turns.values())[:OPENING]))


def report(games, seats):
    ends, events, openings = [], Counter(), Counter()
    for steps in games:
        ends.append(steps[-1].after)
        events.update(name for name, kind in EVENTS.items() if any(isinstance(s.move, kind) for s in steps))
        openings.update((seat, opening(steps, seat)) for seat in range(seats))
    wins = [fmean(shares) for shares in zip(*(win_shares(GAME, end) for end in ends), strict=True)]
    (((seat, moves), count),) = openings.most_common(1)
    winner = median(max(player.net_worth for player in end.players) for end in ends)
    bankrupts = sum(player.bankrupt for end in ends for player in end.players)
    return (
        f"  Markets: {len({end.edition for end in ends})}\n"
        f"  Wins by seat: {', '.join(f'{share:.1%}' for share in wins)}\n"
        f"  The best seat, times its share: {max(wins) * seats:.2f}\n"
        f"  Games with {', '.join(f'{name}: {events[name] / len(ends):.0%}' for name in EVENTS)}\n"
        f"  The commonest opening of any seat: {count / len(ends):.0%} (seat {seat + 1}: {moves})\n"
        f"  Rounds: {fmean(end.round for end in ends):.1f}; median winner: {winner:.0f}\n"
        f"  Bankrupts: {bankrupts}"
    )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=420, help="at each table; default: 420")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", default="level6", help="default: level6")
    parser.add_argument("--seats", type=int, nargs="+", default=SEATS, help="default: 2 to 6")
    parser.add_argument("--lengths", type=Length, nargs="+", default=[Length.QUICK, Length.STANDARD])
    add_market(parser)
    args = parser.parse_args()
    opponent = roster(GAME.id).opponents[args.level]
    for length in args.lengths:
        for seats in args.seats:
            table = vars(args) | {"game": GAME.id, "seats": seats, "options": f'{{"length": "{length}"}}'}
            print(f"{args.games} {length} games of {seats} {args.level} seats, seed {args.seed}")
            print(report(games_of(Namespace(**table), lambda *_: opponent), seats), flush=True)


if __name__ == "__main__":
    main()
