"""Breeds a fixed plan to beat a level at two seats, and then plays the two on new seeds.

python -m tests.benchmarks.breeder GAME --against level6
"""

from dataclasses import asdict
from random import Random
from statistics import fmean

from core.ai import roster
from core.ai.arena import on_market, wilson
from core.ai.breeding import Population
from core.ai.play import play_out, win_shares
from core.games import GAMES
from tests.benchmarks.tables import command_line, usual_options

FINALISTS = 4


def games_of(args, plan, games, seed):
    """Gives each game's last position, and the plan's seat in it."""
    game, opponent = GAMES[args.game], roster(args.game).opponents[args.against]
    for number in range(games):
        rng, seated = Random(f"{seed}/{number}"), (opponent, plan) if number % 2 else (plan, opponent)

        def decide(seat, state, seated=seated, rng=rng):
            return seated[seat].decide(state, rng)

        options = on_market(game.id, usual_options(args), args.market, seed, number)
        *_, last = play_out(game, game.start(options, 2), decide, Random(rng.random()))
        yield last.after, number % 2


class ShoppingLists:
    """They are tried in batches against the level's network without its search, with the luck taken out."""

    def __init__(self, args):
        from core.ai.machi_koro.genes import ListGenes
        from core.ai.machi_koro.value_net import SMALL_WEIGHTS, WEIGHTS, shipped_net
        from core.ai.machi_koro.yardsticks import YARDSTICKS

        weights = {"level6": WEIGHTS, "hard": SMALL_WEIGHTS}[args.against]
        self.net, self.options = shipped_net(weights), usual_options(args)
        self.genes, self.founders = ListGenes(self.options), list(YARDSTICKS.values())

    def player(self, plan):
        return plan

    def scores(self, plans, games, seed):
        from core.ai.machi_koro.self_play import Games
        from core.ai.machi_koro.styles import Style

        players = [each for plan in plans for each in (plan, Style(), Style(), plan) * (games // 2)]
        starts = [GAMES["machi_koro"].start(self.options, 2)] * (len(players) // 2)
        wins = Games(self.net, starts, players, seed).play().wins.reshape(len(plans), -1, 4)
        return wins[..., [0, 3]].mean(axis=(1, 2)).tolist()


class HabitGenes:
    """The numbers of Business Club's rules of thumb."""

    CHOICES = {  # noqa: RUF012
        "borrows": (0, 1),
        "repays": (0, 0.5, 1, 2, 4, 99),
        "audit_turns": (0, 0.5, 1, 1.5, 2.5, 4, 99),
        "wary": (-99, 0, 0.5, 1, 1.5, 2.5, 4, 99),
        "batch": (1, 2, 3, 4, 5, 7),
        "sees_danger": (0, 1),
        "sees_blocks": (0, 1),
    }

    def random(self, rng):
        from core.ai.business_club.heuristic import Habits

        return Habits(**{name: rng.choice(values) for name, values in self.CHOICES.items()})

    def child(self, mother, father, rng):
        sources = [asdict(each) for each in (mother, father, self.random(rng))]
        return type(mother)(**{name: rng.choices(sources, (2, 2, 1))[0][name] for name in self.CHOICES})


class ScriptedPlans:
    """They win too seldom to be told apart by that alone, so the margin in net worth counts too."""

    def __init__(self, args):
        from core.ai.business_club.heuristic import Habits

        self.args, self.genes, self.founders = args, HabitGenes(), [Habits()]

    def player(self, plan):
        from core.ai.business_club.levels import Level

        return Level(plan, wants=lambda *deal: False, comes=lambda *offer: False)

    def scores(self, plans, games, seed):
        def score(end, seat):
            margin = end.players[seat].net_worth - end.players[1 - seat].net_worth
            return win_shares(GAMES["business_club"], end)[seat] + margin / end.target

        return [fmean(score(*end) for end in games_of(self.args, self.player(p), games, seed)) for p in plans]


# The kind of plan; and by default the populations, their plans, the generations, and a plan's games in each.
BREEDS = {"machi_koro": (ShoppingLists, 4, 30, 45, 10), "business_club": (ScriptedPlans, 1, 20, 12, 4)}


def bred(args, rng):
    """The first population starts from the known plans too, and the others from chance alone."""
    kind, islands, size, generations, games = BREEDS[args.game]
    breed, generations = kind(args), args.generations or generations
    populations = [Population(breed.genes, size, rng, () if n else breed.founders) for n in range(islands)]
    for generation in range(1, generations + 1):
        plans = [plan for population in populations for plan in population.plans]
        scores = breed.scores(plans, games, rng.getrandbits(32))
        for number, population in enumerate(populations):
            population.select(scores[number * size : (number + 1) * size])
        if generation % 5 == 0:
            print(f"generation {generation}: mean score {fmean(scores):.3f}", flush=True)
    finalists = [plan for population in populations for plan in population.survivors[:FINALISTS]]
    score, best = max(
        zip(breed.scores(finalists, 15 * games, rng.getrandbits(32)), finalists, strict=True),
        key=lambda pair: pair[0],
    )
    print(f"\nThe best, with a score of {score:.3f}: {asdict(best)}", flush=True)
    return breed.player(best)


def main():
    parser = command_line(__doc__, games=1000, drawn=False)
    parser.add_argument("--against", choices=["level6", "hard"], default="level6")
    parser.add_argument("--generations", type=int)
    args = parser.parse_args()
    ends = games_of(args, bred(args, Random(args.seed)), args.games, f"final {args.seed}")
    share = fmean(win_shares(GAMES[args.game], end)[1 - seat] for end, seat in ends)
    low, high = wilson(share, args.games)
    print(f"\n{args.against} wins {share:.1%} ({low:.1%} to {high:.1%}) of {args.games} new games against it")


if __name__ == "__main__":
    main()
