"""The ladder, and the three levels beside it. They differ in how they choose a move, and how they deal."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from core.ai.business_club import answers, club, search, willing
from core.ai.business_club.attention import Attention
from core.ai.business_club.heuristic import Habits, beginners_move
from core.ai.business_club.loans import first_loan, rescue
from core.ai.business_club.search import Search
from core.games.business_club.data import Field
from core.games.business_club.moves import Move, Pass, Take
from core.games.business_club.state import State

_FAR_SIGHTED = Search(turns=4, foresight=1, trust=0.7, noise=0.005, opening_noise=0.04)


@dataclass(frozen=True)
class Level:
    choose: Callable[[State, Random], Move]
    wants: club.Wants
    comes: club.Comes
    eagerness: float = 0
    """How often it goes to the Club with an offer when it has stock or a turn to spare."""

    def decide(self, state: State, rng: Random) -> Move:
        if state.proposal:
            return answers.answer(state, self.wants)
        move = Pass() if state.dealing else rescue(state) or self._turn(state, rng)
        return club.spend_turn(state, self.wants) if isinstance(move, Pass) else move

    def reply(self, state: State, seat: int) -> answers.Reply:
        """What this level, in a seat, says of the mover's standing offer."""
        return answers.reply_to_standing(state, seat, self.wants, self.comes)

    def _turn(self, state: State, rng: Random) -> Move:
        # Before anything is left to chance, since `reply` has promised as much.
        for poster in state.rivals_on(Field.CLUB):
            if self.comes(state, poster):
                return Take(poster)
        posts = self.eagerness == 1 or (self.eagerness and rng.random() < self.eagerness)
        return Pass() if posts and willing.posts(state, rng) else first_loan(state) or self.choose(state, rng)


def _willing(choose: Callable[[State, Random], Move], eagerness: float = 1) -> Level:
    return Level(choose, willing.wants, willing.comes, eagerness)


def _hard_bargainer(choose: Search) -> Level:
    return Level(choose, search.wants, search.comes)


def _overlooking(foresight: float, **attention: float) -> Search:
    return replace(_FAR_SIGHTED, foresight=foresight, attention=Attention(**attention))


_MINDS_ITS_OWN = Habits(sees_audits=0, sees_danger=0, sees_blocks=0)

LEVELS = {
    "level1": _willing(replace(_MINDS_ITS_OWN, borrows=0, hoards=0.08, sees_upgrades=0.8)),
    "level2": _willing(replace(_MINDS_ITS_OWN, borrows=0.65, sees_upgrades=0.35)),
    "level3": _willing(_overlooking(0, market=0.62, audit=0.02, blocks=0.1), eagerness=0.4),
    "level4": _willing(_overlooking(0.5, market=0.78, audit=0.8, blocks=0.5), eagerness=0.12),
    "level5": _hard_bargainer(_overlooking(0.8, market=0.98, audit=0.9, blocks=0.9)),
    "level6": _hard_bargainer(_FAR_SIGHTED),
    "easy": _willing(beginners_move),
    "normal": _willing(Habits()),
    "hard": _hard_bargainer(Search()),
}
