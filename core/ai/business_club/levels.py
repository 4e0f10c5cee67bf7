"""The ladder, and the three levels beside it. They differ in how they choose a move, and how they deal."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from core.ai.business_club import answers, bargaining, club, willing
from core.ai.business_club.attention import Attention
from core.ai.business_club.heuristic import Habits, beginners_move
from core.ai.business_club.loans import first_loan, rescue
from core.ai.business_club.lookahead import Sight
from core.ai.business_club.search import Search
from core.games.business_club.data import Field
from core.games.business_club.moves import Move, Pass, Take
from core.games.business_club.state import State

_FAR_SIGHTED = Search(
    Sight((4, 1, 1, 1), margin=0.1),
    finish=Sight((6, 3, 2, 1), margin=0.2, trust=1),
    noise=0.02,
    opening_noise=0.04,
)


@dataclass(frozen=True)
class Level:
    choose: Callable[[State, Random], Move]
    wants: club.Wants
    comes: club.Comes
    eagerness: float = 0
    """How often it goes to the Club with an offer when it has stock or a turn to spare."""

    def decide(self, state: State, rng: Random) -> Move:
        return self.carry_out(state, self.reflex(state, rng) or self.choose(state, rng))

    def reflex(self, state: State, rng: Random) -> Move | None:
        """The move, if it needs no choosing: an answer, a deal, or what a loan demands."""
        if state.proposal:
            return answers.answer(state, self.wants)
        if move := Pass() if state.dealing else rescue(state):
            return move
        # Before anything is left to chance, since `reply` has promised as much.
        for poster in state.rivals_on(Field.CLUB):
            if self.comes(state, poster):
                return Take(poster)
        posts = self.eagerness == 1 or (self.eagerness and rng.random() < self.eagerness)
        return Pass() if posts and willing.posts(state, rng) else first_loan(state)

    def carry_out(self, state: State, move: Move) -> Move:
        """A pass is a turn on the Club, which may have something to offer."""
        return club.spend_turn(state, self.wants) if isinstance(move, Pass) else move

    def reply(self, state: State, seat: int) -> answers.Reply:
        """What this level, in a seat, says of the mover's standing offer."""
        return answers.reply_to_standing(state, seat, self.wants, self.comes)


def _willing(choose: Callable[[State, Random], Move], eagerness: float = 1) -> Level:
    return Level(choose, willing.wants, willing.comes, eagerness)


def _hard_bargainer(choose: Search) -> Level:
    return Level(choose, bargaining.wants, bargaining.comes)


def _overlooking(foresight: float, **attention: float) -> Search:
    return replace(_FAR_SIGHTED, foresight=foresight, attention=Attention(**attention))


_UNWARY = Habits(sees_danger=0, sees_blocks=0)
_LIKES_TO_BLOCK = {Field.CRISIS: 0.07, Field.ASSESSMENT: 0.07}

LEVELS = {
    "level1": _willing(replace(_UNWARY, borrows=0, hoards=0.08, sees_audits=0.17)),
    "level2": _willing(replace(_UNWARY, borrows=0.55, audit_turns=1)),
    "level3": _willing(_overlooking(0, market=0.5, audit=0.04, blocks=0.1), eagerness=0.4),
    "level4": _willing(_overlooking(0.3, market=0.58, audit=0.8, blocks=0.5), eagerness=0.12),
    "level5": _hard_bargainer(replace(_overlooking(0.3, market=0.88), tastes=_LIKES_TO_BLOCK, wakes_up=True)),
    "level6": _hard_bargainer(_FAR_SIGHTED),
    "easy": _willing(beginners_move),
    "normal": _willing(Habits()),
    "hard": _hard_bargainer(Search()),
}
