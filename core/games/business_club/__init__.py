"""Business Club: mine, make, sell, and get in your rivals' way."""

from core.games.business_club import candidates, rules, turns
from core.games.business_club.events import Event
from core.games.business_club.lessons import LESSONS
from core.games.business_club.moves import Move
from core.games.business_club.state import Options, State
from core.games.protocol import Game, Types


class BusinessClub:
    id = "business_club"
    types = Types(Options, State, Move, Event)
    undoable = True
    first_can_be_claimed = False
    lessons = len(LESSONS)

    start = staticmethod(turns.start)
    guided_start = staticmethod(turns.guided_start)
    check = staticmethod(turns.check)
    actor = staticmethod(turns.actor)
    clock = staticmethod(turns.clock)
    standings = staticmethod(turns.standings)
    tie_break = staticmethod(turns.tie_break)
    mover = staticmethod(rules.mover)
    apply = staticmethod(rules.apply)
    default = staticmethod(rules.default)
    moves = staticmethod(candidates.moves)

    def seats(self, options: Options) -> range:
        return turns.SEATS

    def roller(self, state: State) -> int | None:
        return None

    def outcomes(self, state: State) -> list[tuple[Move, int]]:
        return []

    def foretold(self, state: State, seed: str, turn: int) -> Move:
        raise ValueError("Business Club has no chance")

    def forced(self, state: State) -> Move | None:
        return None

    def turn(self, state: State) -> int:
        return state.turn

    def whose_turn(self, state: State) -> int:
        return state.seat

    def round(self, state: State) -> int:
        return state.round

    def is_out(self, state: State, seat: int) -> bool:
        return state.players[seat].bankrupt


BUSINESS_CLUB: Game[Options, State, Move, Event] = BusinessClub()
