"""A table of equal Business Club players: wins by seat, the use of each field, and how rich they end.

python -m tests.benchmarks.balance business_club --seats 4
"""

from collections import Counter
from statistics import median

from core.ai import roster
from core.ai.arena import wilson
from core.ai.play import win_shares
from core.games.business_club import BUSINESS_CLUB
from tests.benchmarks.tables import command_line, steps_of

HINDRANCES = ("crisis", "assessment", "audit")


def main():
    parser = command_line(__doc__, games=400)
    parser.add_argument("--level", default="hard", help="default: hard")
    parser.set_defaults(seats=4)
    args = parser.parse_args()
    players = roster(BUSINESS_CLUB.id)
    opponent = players.opponents[args.level]

    wins, uses, games_using, winners, turns, bankrupts = [], Counter(), Counter(), [], 0, 0
    for number in range(args.games):
        steps = list(steps_of(args, number, lambda seat, state, rng: opponent.decide(state, rng)))
        end = steps[-1].after
        used = Counter(filter(None, (players.usage(step.move) for step in steps)))
        uses.update(used)
        games_using.update(used.keys())
        wins.append(win_shares(BUSINESS_CLUB, end))
        winners.append(max(player.net_worth for player in end.players))
        turns += end.turn + 1
        bankrupts += sum(player.bankrupt for player in end.players)

    print(f"{args.games} games of {args.seats} {args.level} seats, seed {args.seed}\n")
    for seat, shares in enumerate(zip(*wins, strict=True), 1):
        share = sum(shares) / args.games
        low, high = wilson(share, args.games)
        print(f"seat {seat}: {share:.1%} ({low:.1%} to {high:.1%}), {share * args.seats:.2f} times its share")
    print(f"\nBlocks and audits: {sum(uses[name] for name in HINDRANCES) / turns:.1%} of turns")
    print(f"Median winner: {median(winners):.0f}; rounds: {turns / args.seats / args.games:.1f}")
    print(f"Bankruptcies: {bankrupts}\n\n{'':16}{'a game':>8}{'in games':>10}")
    for name, count in uses.most_common():
        print(f"{name:16}{count / args.games:8.2f}{games_using[name] / args.games:10.0%}")


if __name__ == "__main__":
    main()
