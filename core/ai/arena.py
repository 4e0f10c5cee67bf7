"""Plays opponents against each other and counts what happens."""

import math
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pkgutil import resolve_name
from random import Random
from statistics import fmean, median
from typing import Any

from core.ai import roster
from core.ai.play import RandomOpponent, play_out, win_shares
from core.ai.processes import map_in_processes
from core.ai.protocol import Opponent
from core.games import EDITIONS, GAMES
from core.games.protocol import Refused


class BadSeat(Exception):
    """An opponent that cannot be found, or that broke the rules."""


def find_opponent(game_id: str, name: str) -> Opponent[Any, Any]:
    """A level, a yardstick, `random`, or `module:object` for an opponent or a class of them."""
    known = {**roster(game_id).opponents, "random": RandomOpponent(GAMES[game_id])}
    if name in known:
        return known[name]
    if ":" not in name:
        raise BadSeat(f"no opponent is called {name!r}: choose from {', '.join(known)}, or module:object")
    try:
        found = resolve_name(name)
        opponent: Opponent[Any, Any] = found() if isinstance(found, type) else found
    except (ImportError, AttributeError, ValueError, TypeError) as error:
        raise BadSeat(f"cannot load {name}: {error}") from error
    if not callable(getattr(opponent, "decide", None)):
        raise BadSeat(f"{name} has no decide(state, rng) method")
    return opponent


def on_market(game_id: str, options: Any, market: str | None, seed: int, number: int) -> Any:
    """The options of one game of a run, with its own edition if a market is named."""
    if market is None:
        return options
    return replace(options, edition=EDITIONS[game_id][market](Random(f"{seed}/{number}/market")))


@dataclass(frozen=True)
class Outcome:
    """One game. The lists follow the order in which the opponents were named, not the order of play."""

    seats: list[int]
    wins: list[float]
    seconds: list[list[float]]
    usage: list[Counter[str]]
    turns: int


@dataclass(frozen=True)
class Match:
    game: str
    options: Any
    names: tuple[str, ...]
    seed: int
    market: str | None = None
    """The name of one of the game's EDITIONS, in place of the options' own."""

    def play(self, number: int) -> Outcome:
        """Depends on the seed and the number alone, so any number of processes gives the same results."""
        game, usage_of, size = GAMES[self.game], roster(self.game).usage, len(self.names)
        # Each run of `size` games rotates one seating; the next run changes who sits next to whom.
        order = Random(f"{self.seed}/seating/{number // size}").sample(range(size), size)
        order = order[number % size :] + order[: number % size]
        opponents = [find_opponent(self.game, self.names[entrant]) for entrant in order]
        minds = [Random(f"{self.seed}/{number}/{seat}") for seat in range(size)]
        seconds: list[list[float]] = [[] for _ in order]
        usage: list[Counter[str]] = [Counter() for _ in order]
        last: list[Any] = []

        def decide(seat: int, state: Any) -> Any:
            began = time.process_time()
            move = opponents[seat].decide(state, minds[seat])
            seconds[order[seat]].append(time.process_time() - began)
            last[:] = self.names[order[seat]], move
            return move

        state = game.start(on_market(self.game, self.options, self.market, self.seed, number), size)
        try:
            for step in play_out(game, state, decide, Random(f"{self.seed}/{number}/dice")):
                state = step.after
                last.clear()
                if step.actor >= 0 and (used := usage_of(step.move)):
                    usage[order[step.actor]][used] += 1
        except (Refused, LookupError, TypeError, AttributeError) as error:
            if not last:
                raise  # not from a move but from inside an opponent, whose author needs the traceback
            why = error.reason.value if isinstance(error, Refused) else "not a move of this game"
            raise BadSeat(
                f"game {number + 1}: {last[0]} made an illegal move, {last[1]!r} ({why})"
            ) from error
        seats, wins = [order.index(entrant) for entrant in range(size)], win_shares(game, state)
        return Outcome(seats, [wins[seat] for seat in seats], seconds, usage, game.turn(state) + 1)

    def run(self, games: int, processes: int) -> Iterator[Outcome]:
        if processes == 1:
            return map(self.play, range(games))
        return map_in_processes(self.play, range(games), processes)


@dataclass(frozen=True)
class SeatReport:
    name: str
    win_share: float
    interval: tuple[float, float]
    usage: dict[str, float]
    """Times a game."""
    decision_ms: dict[str, float]


@dataclass(frozen=True)
class Report:
    game: str
    games: int
    seed: int
    seats: list[SeatReport]
    win_share_by_position: list[float]
    turns: dict[str, float]


def wilson(share: float, games: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% confidence interval of a share."""
    centre = share + z * z / (2 * games)
    spread = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def summarise(match: Match, played: Iterable[Outcome]) -> Report:
    outcomes = list(played)
    games, seats = len(outcomes), []
    for entrant, name in enumerate(match.names):
        share = fmean(outcome.wins[entrant] for outcome in outcomes)
        usage = sum((outcome.usage[entrant] for outcome in outcomes), Counter[str]())
        times = sorted(1000 * s for outcome in outcomes for s in outcome.seconds[entrant])
        timing = {"mean": fmean(times), "p99": times[len(times) * 99 // 100]}
        per_game = {used: count / games for used, count in usage.most_common()}
        seats.append(SeatReport(name, share, wilson(share, games), per_game, timing))
    by_position = [
        fmean(outcome.wins[outcome.seats.index(seat)] for outcome in outcomes) for seat in range(len(seats))
    ]
    turns = [outcome.turns for outcome in outcomes]
    return Report(
        match.game, games, match.seed, seats, by_position, {"mean": fmean(turns), "median": median(turns)}
    )
