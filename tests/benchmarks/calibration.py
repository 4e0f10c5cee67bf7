"""The coach's chances against who really won, beside two forecasts that need no coach.

python -m tests.benchmarks.calibration GAME
"""

from collections import defaultdict
from statistics import fmean

from core.ai import roster
from core.ai.play import win_shares
from core.games import GAMES
from tests.benchmarks.tables import command_line, games_of

BINS = 10


def forecasts(game, coach, steps):
    """For each seat at the start of each turn: the coach's chance, its standing, and its share of the win."""
    wins = win_shares(game, steps[-1].after)
    starts = {game.turn(step.before): step.before for step in reversed(steps)}
    return [
        (chance, (len(wins), place), won)
        for state in starts.values()
        for chance, place, won in zip(coach.chances(state), game.standings(state), wins, strict=True)
    ]


def main():
    parser = command_line(__doc__, games=200)
    parser.add_argument("--players", nargs="+", default=["level6"], help="seated in turn; default: level6")
    args = parser.parse_args()
    players, names = roster(args.game), args.players
    games = games_of(args, lambda number, seat: players.opponents[names[(seat + number) % len(names)]])
    rows = [row for steps in games for row in forecasts(GAMES[args.game], players.coach, steps)]

    by_bin, by_standing = defaultdict(list), defaultdict(list)
    for chance, standing, won in rows:
        by_bin[min(int(chance * BINS), BINS - 1)].append((chance, won))
        by_standing[standing].append(won)
    print(f"{args.game}: {args.games} games of {', '.join(args.players)}, seed {args.seed}\n")
    print(f"{'chance':10}{'forecasts':>10}{'said':>8}{'won':>8}")
    error = 0
    for index, pairs in sorted(by_bin.items()):
        said, won = map(fmean, zip(*pairs, strict=True))
        error += abs(said - won) * len(pairs) / len(rows)
        print(f"{f'{index / BINS:.0%}-{(index + 1) / BINS:.0%}':10}{len(pairs):10}{said:8.1%}{won:8.1%}")
    print(f"\nMean gap between said and won: {error:.1%}\n\nBrier score (lower is better)")

    # Fitted to these very games, which flatters it.
    usual = {standing: fmean(wins) for standing, wins in by_standing.items()}
    for name, forecast in {
        "coach": lambda chance, standing: chance,
        "by the current place": lambda chance, standing: usual[standing],
        "even chances": lambda chance, standing: 1 / standing[0],
    }.items():
        score = fmean((forecast(chance, standing) - won) ** 2 for chance, standing, won in rows)
        print(f"  {name:22}{score:.4f}")


if __name__ == "__main__":
    main()
