"""Mines a game's stock of puzzles from games between the weaker robots.

OPENBLAS_NUM_THREADS=1 python -m core.ai.mining machi_koro
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from math import inf
from pathlib import Path
from random import Random
from typing import Any

from tqdm import tqdm

from core.ai import analyst, roster
from core.ai.blame import Case, advice, suspects
from core.ai.decisions import Decision, weighed
from core.ai.judging import AS_GOOD
from core.ai.play import play_out
from core.ai.puzzles import AnyPuzzle, Puzzle, stock_file, write_stock
from core.games import GAMES

LEVELS = [f"level{number}" for number in range(1, 7)]
SIZE = 200
TURNS = 28
"""How far a move is played out. Nobody waits for it, so that is no shorter than in any review."""
TRIES = 4
"""How often each level tries a puzzle."""


def mined(game_id: str, seed: int) -> Iterator[AnyPuzzle]:
    """Gives ever more puzzles, each of another position."""
    expert, given, positions = analyst(game_id), Counter[str](), list[Any]()
    for number in count():
        rng = Random(f"{seed}/{number}")
        options, seats = expert.table(given.total(), rng)
        slips = suspects(game_id, _decisions(game_id, options, seats, rng))
        rng.shuffle(slips)
        cases = _cases(game_id, (slip for slip in slips if slip.state not in positions), given)
        for case in islice(cases, expert.standard.attempts):
            if case.cost(inf) and case.is_clear(inf):
                given[advice(game_id, case.better)] += 1
                positions.append(case.decision.state)
                yield Puzzle(options, case.decision.state, case.decision.played, case.better)


def _cases(game_id: str, slips: Iterable[Decision], given: Counter[str]) -> Iterator[Case]:
    """One for each piece of advice that the stock has room for, the rarest first."""
    standard, tried = analyst(game_id).standard, set()
    for slip in sorted(slips, key=lambda slip: given[advice(game_id, slip.choices[0])]):
        lesson = advice(game_id, slip.choices[0])
        if lesson in tried or given[lesson] > 1 + standard.alike * given.total():
            continue
        if _is_promising(game_id, slip):
            case = Case(game_id, slip, TURNS)
            if case.better == slip.choices[0] and case.runners_up() is not None:
                tried.add(lesson)
                yield case


def _decisions(game_id: str, options: Any, seats: int, rng: Random) -> list[Decision]:
    game, opponents = GAMES[game_id], roster(game_id).opponents
    robots = [opponents[rng.choice(LEVELS[:-1])] for _ in range(seats)]
    steps = play_out(game, game.start(options, seats), lambda seat, at: robots[seat].decide(at, rng), rng)
    found = (weighed(analyst(game_id), step.before, seats, step.move) for step in steps if step.actor >= 0)
    return [decision for decision in found if decision]


def _is_promising(game_id: str, slip: Decision) -> bool:
    """Whether the best move stands out at a glance, and a fact of the position can explain it."""
    expert, (best, *others) = analyst(game_id), slip.choices
    stands_out = all(slip.chances[best] - slip.chances[other] >= expert.standard.clear for other in others)
    return bool(others) and stands_out and expert.compare(slip.state, best, slip.played) is not None


def ease(game_id: str, puzzle: AnyPuzzle) -> tuple[float, float]:
    """The share of the ladder's tries that solve a puzzle, and how far its move is ahead of the next."""
    expert, state, opponents = analyst(game_id), puzzle.state, roster(game_id).opponents
    tries = [opponents[level].decide(state, Random(number)) for level in LEVELS for number in range(TRIES)]
    best, *tried = expert.weigh(state, [puzzle.better, *tries])
    solved = sum(best - chance < AS_GOOD * expert.standard.clear for chance in tried)
    return solved / len(tries), best - max(expert.weigh(state, expert.alternatives(state, puzzle.better)))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--puzzles", type=int, default=SIZE, help=f"default: {SIZE}")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="default: the stock that is shipped")
    args = parser.parse_args(arguments)
    found = tqdm(islice(mined(args.game, args.seed), args.puzzles), total=args.puzzles, unit="puzzle")
    puzzles = sorted(found, key=lambda puzzle: ease(args.game, puzzle), reverse=True)
    write_stock(args.game, puzzles, args.out or stock_file(args.game))


if __name__ == "__main__":
    main()
