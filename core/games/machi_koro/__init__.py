"""Machi Koro by Masao Suganuma, with Harbor and Millionaire's Row. An unofficial implementation."""

from core.games.machi_koro import candidates, rules, turns
from core.games.machi_koro.events import Event
from core.games.machi_koro.moves import Move
from core.games.machi_koro.state import Options, State
from core.games.protocol import Game, Types


class MachiKoro:
    id = "machi_koro"
    types = Types(Options, State, Move, Event)
    undoable = False

    seats = staticmethod(turns.seats)
    start = staticmethod(turns.start)
    guided_start = staticmethod(turns.guided_start)
    check = staticmethod(turns.check)
    actor = staticmethod(turns.actor)
    standings = staticmethod(turns.standings)
    apply = staticmethod(rules.apply)
    moves = staticmethod(candidates.moves)
    outcomes = staticmethod(candidates.outcomes)

    def mover(self, state: State, move: Move) -> int | None:
        return turns.actor(state)

    def default(self, state: State) -> Move:
        return candidates.moves(state)[0]

    def turn(self, state: State) -> int:
        return state.turn

    def clock(self, state: State) -> int:
        return state.turn

    def is_out(self, state: State, seat: int) -> bool:
        return False


MACHI_KORO: Game[Options, State, Move, Event] = MachiKoro()
