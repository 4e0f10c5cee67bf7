"""A finished game as the coach sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from core.ai import analyst
from core.ai.accuracy import accuracy
from core.ai.blame import Verdict, costliest
from core.ai.decisions import weighed
from core.ai.judging import why_better
from core.ai.protocol import Analyst, Coach, Reason
from core.games.protocol import AnyGame

State = TypeVar("State")
Move = TypeVar("Move")


@dataclass(frozen=True)
class Mistake(Generic[State, Move]):
    state: State
    played: Move
    better: Move
    cost: float
    reason: Reason
    """It compares `better` with `played`."""
    clear: bool = False
    """Whether `better` is clearly the one best move, so that the position can serve as a puzzle."""


@dataclass(frozen=True)
class TurningPoint(Generic[State, Move]):
    """The turn that did most for the winner's chance."""

    row: int
    """Of the chances before it."""
    state: State
    moves: list[Move]


@dataclass(frozen=True)
class Review(Generic[State, Move]):
    chances: list[list[float]]
    """Each seat's chance of winning at the start of every turn, and at the end."""
    mistakes: list[Mistake[State, Move]]
    rounds: list[int] = field(default_factory=list)
    """The round of each row of chances."""
    turning_point: TurningPoint[State, Move] | None = None
    accuracy: int | None = None
    """From 0 to 100. None without a seat, or if it made too few decisions in an open game."""
    luck: float | None = None
    """What all the rolls, the rivals' too, added to the seat's chance of winning. None without dice.

    It averages 0, and is nearly always between -1 and 1. It is no share of the result: the first chance, the
    luck and the effect of everybody's moves add up to 1 for a win and 0 for a loss. So even in a level game
    of two the winner has about 0.5. Word 0.31 as "the dice added 31 points to your chance of winning".
    """


class _Step(NamedTuple):
    before: Any
    move: Any
    chosen: bool
    after: Any


def review(
    game: AnyGame,
    coach: Coach[Any, Any],
    state: Any,
    moves: Sequence[tuple[Any, bool]],
    seat: int | None,
    winners: Sequence[int] = (),
) -> Review[Any, Any]:
    """Each move comes with whether a person chose it: nobody is blamed for a timeout or a stand-in.

    `winners` are those of the outcome, where the chances end. Without a `seat`, it finds the turning point.
    """
    chances, rounds, steps = [coach.chances(state)], [game.round(state)], []
    turns: list[TurningPoint[Any, Any]] = [TurningPoint(0, state, [])]
    for move, chosen in moves:
        turns[-1].moves.append(move)
        before, (state, _) = state, game.apply(state, move)
        steps.append(_Step(before, move, chosen, state))
        if game.turn(state) != game.turn(before) or game.actor(state) is None:
            chances.append(coach.chances(state))
            rounds.append(game.round(state))
            turns.append(TurningPoint(len(turns), state, []))
    seats, turning_point = range(len(chances[0])), None
    if winners and game.actor(state) is None:
        chances.pop()
    elif winners:  # ended early, which no turn has brought about
        rounds.append(rounds[-1])
        turns.pop()
    if winners:
        chances.append([(each in winners) / len(winners) for each in seats])
    played = [turn for turn in turns if turn.row < len(chances) - 1 and turn.moves]
    # If the leader has forfeited, no turn of the game explains the result.
    if seat is None and winners and played and game.standings(state)[winners[0]] == 1:
        turning_point = max(
            played, key=lambda turn: chances[turn.row + 1][winners[0]] - chances[turn.row][winners[0]]
        )
    rounded = [[round(float(chance), 3) for chance in row] for row in chances]
    if seat is None:
        return Review(rounded, [], rounds, turning_point)
    expert = analyst(game.id)
    own = [step for step in steps if step.chosen and game.actor(step.before) == seat]
    decisions = [each for step in own if (each := weighed(expert, step.before, len(seats), step.move))]
    rolls = [step for step in steps if expert.is_roll(step.before)]
    luck = sum(coach.chances(roll.after)[seat] - coach.chances(roll.before)[seat] for roll in rolls)
    return Review(
        rounded,
        [_mistake(expert, verdict) for verdict in costliest(game.id, decisions)],
        rounds,
        accuracy=accuracy(game.id, decisions),
        luck=round(luck, 3) if rolls else None,
    )


def _mistake(expert: Analyst[Any, Any], verdict: Verdict) -> Mistake[Any, Any]:
    decision, better, cost, clear = verdict
    reason = why_better(expert, decision.state, better, decision.played, cost)
    return Mistake(decision.state, decision.played, better, round(min(cost, 1), 3), reason, clear)
