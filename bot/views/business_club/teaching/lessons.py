"""The steps of each lesson. A step stays on the board until it has been done."""

from collections.abc import Callable
from typing import NamedTuple

from bot.views.protocol import Goal, Intent, Play
from bot.views.table_view import TableView
from core.ai.business_club.tactics import largest_sale
from core.games.business_club import moves
from core.games.business_club.data import MINES, Field
from core.games.business_club.fields import FIELD_OF, visit, why_closed
from core.games.business_club.moves import Refusal
from core.games.business_club.state import Player, State
from core.games.protocol import Refused


class Step(NamedTuple):
    name: str
    field: Field
    holds: Callable[[Player], bool] = lambda player: True
    """What must be true of the learner after their turn on that field."""
    is_as_told: Callable[[State], bool] = lambda state: True
    """Whether the position is still the one that the step's words describe."""


def _can_sell(player: Player) -> bool:
    return largest_sale(player) > 0


def _only_rival_is_taxed(state: State) -> bool:
    return state.players[1].tax > 0 and not state.player.is_monopolist


def _mines_are_cornered(state: State) -> bool:
    for_sale = any(company.kind in MINES for company in state.market)
    return state.players[1].field is Field.CLUB and not for_sale


STEPS = (
    (
        Step("chain", Field.MARKET, lambda player: player.is_monopolist),
        Step("extract", Field.EXTRACTION),
        Step("produce", Field.PRODUCTION),
        Step("sell", Field.SALES),
    ),
    (
        Step("audit-rival", Field.AUDIT, lambda player: not player.is_monopolist, _only_rival_is_taxed),
        Step("batch", Field.PRODUCTION),
        Step("swap", Field.MARKET, lambda player: _can_sell(player) and not player.is_monopolist),
        Step("sell-batch", Field.SALES),
        Step("between", Field.EXTRACTION),
        Step("sell-rest", Field.SALES),
    ),
    (
        Step(
            "borrow", Field.BANK, lambda player: player.loan is not None, lambda state: not state.player.loan
        ),
        Step("invest", Field.MARKET, _can_sell),
        Step("earn", Field.SALES),
        Step("repay", Field.BANK, lambda player: player.loan is None, lambda state: bool(state.player.loan)),
    ),
    (
        Step("deal", Field.CLUB, lambda player: bool(player.mines), _mines_are_cornered),
        Step("dig", Field.EXTRACTION),
        Step("make", Field.PRODUCTION),
        Step("cash-in", Field.SALES),
    ),
)
_CLOSED_FOR_A_TURN = (Refusal.NO_STAYING, Refusal.CRISIS, Refusal.ASSESSMENT)


def _step(view: TableView[State]) -> Step | None:
    """The first step that is yet to be done, if this is a lesson."""
    lesson = view.table.lesson
    return (
        next((step for step in STEPS[lesson.number] if step.name not in lesson.taught), None)
        if lesson
        else None
    )


def goal(view: TableView[State]) -> Goal:
    assert view.table.lesson
    number, done = view.table.lesson.number + 1, _step(view) is None
    if done:
        return Goal(
            view.t(f"bc-learned-{number}", target=view.state.target, rounds=view.state.last_round), done
        )
    return Goal(view.t(f"bc-lesson-{number}"), done)


def taught_field(view: TableView[State]) -> Field | None:
    """Where the lesson's present step is done."""
    step = _step(view)
    return step.field if step else None


def tips(view: TableView[State]) -> dict[str, str]:
    step = _step(view)
    return {step.name: _advice(view, step)} if step and not view.state.proposal else {}


def _advice(view: TableView[State], step: Step) -> str:
    """The step's own words or, after other moves, the way back to it."""
    state, t, page = view.state, view.t, view.table.draft.page
    if state.dealing and (step.field is not Field.CLUB or step.holds(state.player)):
        return t("bc-end-turn-first")
    closed = why_closed(state, step.field)
    if closed in _CLOSED_FOR_A_TURN:
        return t("bc-lesson-must-wait")
    is_saving_up = step.name == "repay" and closed is Refusal.NO_CASH
    if (closed and not is_saving_up) or not step.is_as_told(state):
        return t("bc-lesson-is-off-course")
    if page in set(Field) and page != step.field:
        return t("bc-lesson-is-elsewhere")
    return t(f"bc-step-{step.name}")


def acts_on(view: TableView[State], lesson: str, intent: Intent) -> bool:
    step = _step(view)
    return bool(step and step.name == lesson and isinstance(intent, Play) and is_taught(view, intent.move))


def is_taught(view: TableView[State], move: moves.Move) -> bool:
    """Whether a move does the lesson's present step. A deal is done with the turn in which it was struck."""
    state, step = view.state, _step(view)
    if step is None or not step.is_as_told(state):
        return False
    if not isinstance(move, moves.Visit):
        ends_dealing = state.dealing and isinstance(move, moves.Pass | moves.Post)
        return step.field is Field.CLUB and ends_dealing and step.holds(state.player)
    try:
        return FIELD_OF[type(move)] is step.field and step.holds(visit(state, move))
    except Refused:  # as the move itself will be
        return False
