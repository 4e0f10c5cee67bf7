"""What a thinker works out. It is given a game's id and positions, and knows nothing of tables."""

from collections.abc import Sequence
from random import Random
from typing import Any

from core.ai import analyst, roster
from core.ai.blame import advice
from core.ai.judging import judge
from core.ai.protocol import Reason
from core.ai.review import Review, review
from core.games import GAMES


def move(game: str, level: str, state: Any, seed: float) -> Any:
    chosen = roster(game).opponents[level].decide(state, Random(seed))
    GAMES[game].apply(state, chosen)  # raises if it is illegal
    return chosen


def hint(game: str, state: Any) -> tuple[Any, float, Reason, Any | None]:
    """Gives the coach's move, its chance and its reason, and the next best: one of another kind, if any."""
    coach = roster(game).coach
    (best, chance), *others = coach.rank(state)
    second, _ = min(others, key=lambda each: advice(game, each[0]) == advice(game, best), default=(None, 0))
    return best, float(chance), coach.explain(state, best), second


def reviewed(
    game: str, opening: Any, moves: Sequence[tuple[Any, bool]], seat: int | None, winners: Sequence[int]
) -> Review[Any, Any]:
    return review(GAMES[game], roster(game).coach, opening, moves, seat, winners)


def judged(game: str, state: Any, better: Any, played: Any, tried: Any | None) -> tuple[bool, Reason]:
    """Tells whether `tried` solves a puzzle. The reason is against a wrong try, and otherwise `played`."""
    return judge(analyst(game), state, better, played, tried)
