"""The steps of each lesson. A step stays on the board until it has been done."""

from collections.abc import Callable
from typing import NamedTuple

from bot.views.protocol import Goal, Intent, Play
from bot.views.table_view import TableView
from core.games.business_club import moves
from core.games.business_club.data import Field
from core.games.business_club.fields import FIELD_OF, most_sold, visit
from core.games.business_club.state import Player, State, has_chain
from core.games.protocol import Refused


class Step(NamedTuple):
    name: str
    field: Field
    holds: Callable[[Player], bool] = lambda player: True
    """What must be true of the learner after their move on that field."""
    by_any_means: bool = False
    """It is done whenever `holds`, since a deal is struck by the other side's move."""


def _sells_with_two_stages(player: Player) -> bool:
    return not player.is_monopolist and _can_sell(player)


def _can_sell(player: Player) -> bool:
    return any(any(most_sold(player, store)) for store in player.stores)


STEPS = (
    (
        Step("chain", Field.MARKET, lambda player: has_chain(player.companies)),
        Step("extract", Field.EXTRACTION),
        Step("produce", Field.PRODUCTION),
        Step("sell", Field.SALES),
    ),
    (
        Step("audit-rival", Field.AUDIT),
        Step("batch", Field.PRODUCTION),
        Step("swap", Field.MARKET, _sells_with_two_stages),
        Step("sell-batch", Field.SALES),
        Step("between", Field.EXTRACTION),
        Step("sell-rest", Field.SALES),
    ),
    (
        Step("borrow", Field.BANK, lambda player: player.loan is not None),
        Step("invest", Field.MARKET, _can_sell),
        Step("earn", Field.SALES),
        Step("repay", Field.BANK, lambda player: player.loan is None),
    ),
    (
        Step("deal", Field.CLUB, lambda player: bool(player.mines or player.raw), by_any_means=True),
        Step("dig", Field.EXTRACTION, lambda player: bool(player.raw), by_any_means=True),
        Step("make", Field.PRODUCTION),
        Step("cash-in", Field.SALES),
    ),
)


def _step(view: TableView[State]) -> Step | None:
    """The first step after the last that a move has done. None if there is none, or no lesson."""
    if not view.table.guided:
        return None
    steps, learner = STEPS[view.table.lesson], view.state.players[0]
    done = max((index + 1 for index, step in enumerate(steps) if step.name in view.table.lessons), default=0)
    return next((step for step in steps[done:] if not (step.by_any_means and step.holds(learner))), None)


def goal(view: TableView[State]) -> Goal:
    number, done = view.table.lesson + 1, _step(view) is None
    if done:
        return Goal(
            view.t(f"bc-learned-{number}", target=view.state.target, rounds=view.state.last_round), done
        )
    return Goal(view.t(f"bc-lesson-{number}"), done)


def taught_field(view: TableView[State]) -> Field | None:
    """Where the lesson's present step is done."""
    step = _step(view)
    return step.field if step else None


def lessons(view: TableView[State]) -> dict[str, str]:
    step, state = _step(view), view.state
    if step is None or state.proposal:
        return {}
    if state.dealing and step.name != "deal":
        return {"end-turn": view.t("bc-end-turn-first")}
    if (page := view.table.draft.page) in set(Field) and page != step.field:
        return {step.name: view.t("bc-lesson-is-elsewhere")}
    return {step.name: view.t(f"bc-step-{step.name}")}


def acts_on(view: TableView[State], lesson: str, intent: Intent) -> bool:
    step = _step(view)
    return bool(step and step.name == lesson and isinstance(intent, Play) and is_taught(view, intent.move))


def is_taught(view: TableView[State], move: moves.Move) -> bool:
    """Whether a move does the lesson's present step."""
    step = _step(view)
    if step is None or not isinstance(move, moves.Visit) or FIELD_OF[type(move)] is not step.field:
        return False
    try:
        return step.holds(visit(view.state, move))
    except Refused:  # as the move itself will be
        return False
