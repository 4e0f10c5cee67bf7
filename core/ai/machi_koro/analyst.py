"""Machi Koro as reviews and puzzles see it."""

from collections.abc import Iterator, Sequence
from random import Random

from core.ai.machi_koro.comparisons import compare
from core.ai.machi_koro.lookahead import Lookahead
from core.ai.machi_koro.play_outs import play_outs
from core.ai.machi_koro.value_net import shipped_net
from core.ai.protocol import PlayOuts, Standard
from core.games.machi_koro.candidates import moves
from core.games.machi_koro.moves import Move
from core.games.machi_koro.rules import apply
from core.games.machi_koro.state import Options, Phase, State
from core.games.machi_koro.turns import actor

_EXPANDED = (
    Options(harbor=True),
    Options(millionaires_row=True),
    Options(harbor=True, millionaires_row=True),
)


class Analyst:
    standard = Standard(mistake=0.02, clear=0.025, runners_up=3, doubt=0.025, turns=14, alike=0.1)
    compare = staticmethod(compare)

    def choices(self, state: State) -> list[Move]:
        return moves(state) if actor(state) == state.seat else []

    def alternatives(self, state: State, move: Move) -> list[Move]:
        return [other for other in moves(state) if other != move]

    def is_plain(self, move: Move) -> bool:
        return True

    def outcome(self, state: State, move: Move) -> State:
        return apply(state, move)[0]

    def weigh(self, state: State, moves: Sequence[Move]) -> list[float]:
        return [chances[state.seat] for chances in Lookahead(state, moves).weigh(shipped_net())]

    def play_outs(self, state: State, move: Move, seed: int, turns: int | None) -> Iterator[PlayOuts]:
        return play_outs(shipped_net(), state, move, seed, turns)

    def is_roll(self, state: State) -> bool:
        return state.phase is Phase.ROLL

    def table(self, number: int, rng: Random) -> tuple[Options, int]:
        """Two in three are of the base game, which everybody knows."""
        return _EXPANDED[number // 3 % 3] if number % 3 == 2 else Options(), rng.choice((2, 2, 2, 2, 3, 4))


ANALYST = Analyst()
