"""Machi Koro by Masao Suganuma, with Harbor and Millionaire's Row. An unofficial implementation."""

from core.games.machi_koro import candidates, rules, turns
from core.games.machi_koro.events import Event
from core.games.machi_koro.foretold import foretold
from core.games.machi_koro.moves import Move
from core.games.machi_koro.state import Options, Phase, State
from core.games.protocol import Game, Types


class MachiKoro:
    id = "machi_koro"
    types = Types(Options, State, Move, Event)
    undoable = False
    first_can_be_claimed = True
    lessons = 1

    seats = staticmethod(turns.seats)
    start = staticmethod(turns.start)
    guided_start = staticmethod(turns.guided_start)
    check = staticmethod(turns.check)
    actor = staticmethod(turns.actor)
    roller = staticmethod(turns.roller)
    standings = staticmethod(turns.standings)
    tie_break = staticmethod(turns.tie_break)
    apply = staticmethod(rules.apply)
    moves = staticmethod(candidates.moves)
    outcomes = staticmethod(candidates.outcomes)
    foretold = staticmethod(foretold)

    def mover(self, state: State, move: Move) -> int | None:
        return turns.actor(state)

    def default(self, state: State) -> Move:
        return candidates.moves(state)[0]

    def forced(self, state: State) -> Move | None:
        moves = candidates.moves(state)
        return moves[0] if len(moves) == 1 else None

    def turn(self, state: State) -> int:
        return state.turn

    def whose_turn(self, state: State) -> int:
        return state.seat

    def round(self, state: State) -> int:
        return state.round

    def clock(self, state: State) -> int:
        """Building has a deadline of its own: it cannot be thought about before the roll is settled."""
        return 2 * state.turn + (state.phase in (Phase.BUILD, Phase.REFILL, Phase.INVEST, Phase.OVER))

    def is_out(self, state: State, seat: int) -> bool:
        return False


MACHI_KORO: Game[Options, State, Move, Event] = MachiKoro()
