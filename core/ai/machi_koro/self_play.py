"""Games that the network plays to learn from.

A position's target is TD(λ) with the luck taken out. Each step is judged over all its rolls or moves, not the
one that happened, so a bad roll or an odd purchase teaches nothing false. That leaves the players free to try
any strategy: they only decide which positions are seen.
"""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np

from core.ai.machi_koro.lookahead import Lookahead, obvious_answer
from core.ai.machi_koro.styles import Style, draw_style
from core.ai.machi_koro.value_net import ValueNet
from core.ai.network import Floats
from core.games.machi_koro import MACHI_KORO
from core.games.machi_koro.moves import Move
from core.games.machi_koro.state import Options, Phase, State, Supply
from core.games.protocol import CHANCE, draw

# Games of an untrained network can drag on.
_LAST_ROUND = 60
_TABLES_AT_ONCE = 24
# More than any market offers. Only swaps and gifts run to hundreds, and a sample of those will do.
_MOST_CANDIDATES = 46


@dataclass
class Trajectory:
    """The positions of one game at which a roll or a purchase was due."""

    seen: list[Floats] = field(default_factory=list)
    estimated: list[Floats] = field(default_factory=list)
    """The chances by the network alone."""
    looked_ahead: list[Floats] = field(default_factory=list)
    """The chances after looking one step ahead."""

    def samples(self, trace: float) -> tuple[Floats, Floats]:
        """Features, and the chances to learn for them. `trace` is λ."""
        wanted = np.array(self.looked_ahead, np.float32)
        for step in reversed(range(len(wanted) - 1)):
            wanted[step] += trace * (wanted[step + 1] - self.estimated[step + 1])
        wanted = np.maximum(wanted, 0)
        return np.array(self.seen), wanted / wanted.sum(axis=1, keepdims=True)


# A game asks for positions to be read, and is sent their features and chances.
_Game = Generator[Sequence[State], tuple[Floats, Floats], Trajectory]


def play(value_net: ValueNet, seats: int, rng: Random) -> Iterator[Trajectory]:
    """Finished games, without end. Many go on side by side, since NumPy is only fast on large batches."""
    games = [_game(seats, rng) for _ in range(_TABLES_AT_ONCE)]
    asked = [next(game) for game in games]
    while True:
        seen, chances = value_net.read([state for states in asked for state in states])
        end = 0
        for table, states in enumerate(asked):
            start, end = end, end + len(states)
            try:
                asked[table] = games[table].send((seen[start:end], chances[start:end]))
            except StopIteration as finished:
                yield finished.value
                games[table] = _game(seats, rng)
                asked[table] = next(games[table])


def _options(seats: int, rng: Random) -> Options:
    harbor, row = rng.choices([(False, False), (True, False), (False, True), (True, True)], (3, 2, 2, 2))[0]
    supply = rng.choices(list(Supply), (5, 2, 1, 2))[0]
    options = Options(harbor, row, supply)
    return options if seats in MACHI_KORO.seats(options) else _options(seats, rng)


def _game(seats: int, rng: Random) -> _Game:
    state, trajectory = MACHI_KORO.start(_options(seats, rng), seats), Trajectory()
    styles = [draw_style(state.options, rng) for _ in range(seats)]
    while state.phase is not Phase.OVER and state.round <= _LAST_ROUND:
        # As a purchase saw it: before the market is refilled and a coin invested.
        between = state
        while state.phase in (Phase.DEAL, Phase.REFILL, Phase.INVEST):
            state = yield from _step(state, trajectory, styles[state.seat], rng)
        lookahead = Lookahead(state)
        seen, chances = yield [state if between.phase is Phase.DEAL else between, *lookahead.leaves]
        _note(trajectory, seen[0], chances[0], lookahead.settle(chances[1:].tolist())[0])
        turn = state.turn
        while state.turn == turn and state.phase not in (Phase.REFILL, Phase.INVEST, Phase.OVER):
            state = yield from _step(state, trajectory, styles[state.seat], rng, lookahead)
    return trajectory


def _step(
    state: State, trajectory: Trajectory, style: Style, rng: Random, roll: Lookahead | None = None
) -> Generator[Sequence[State], tuple[Floats, Floats], State]:
    move: Move
    if MACHI_KORO.actor(state) == CHANCE:
        move = draw(MACHI_KORO, state, rng)
    elif roll and state.phase in (Phase.DICE, Phase.REROLL):
        move = roll.planned(state)
    else:
        candidates = list(MACHI_KORO.moves(state))
        if len(candidates) > _MOST_CANDIDATES:
            candidates[1:] = rng.sample(candidates[1:], _MOST_CANDIDATES)
        looked_ahead = [obvious_answer(state)] if state.phase is Phase.CHOICE else []
        lookahead = Lookahead(state, candidates + looked_ahead)
        seen, chances = yield [state, *lookahead.leaves]
        values = lookahead.settle(chances[1:].tolist())
        own = [value[state.seat] for value in values[: len(candidates)]]
        best = values[own.index(max(own))]
        if state.phase is Phase.BUILD:
            _note(trajectory, seen[0], chances[0], best)
        elif looked_ahead:
            # The roll was judged by the obvious answer, and is owed what the best one adds.
            trajectory.looked_ahead[-1] += np.subtract(best, values[-1])
        move = style.choose(state, candidates, own, rng)
    return MACHI_KORO.apply(state, move)[0]


def _note(trajectory: Trajectory, seen: Floats, estimated: Floats, looked_ahead: Sequence[float]) -> None:
    # Copies, or each row would keep its whole batch in memory.
    trajectory.seen.append(seen.astype(np.float16))
    trajectory.estimated.append(estimated.copy())
    trajectory.looked_ahead.append(np.array(looked_ahead, np.float32))
