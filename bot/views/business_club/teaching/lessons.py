"""The steps of each lesson. A step stays on the board until it has been done."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.views.business_club import labels
from bot.views.business_club.deals.ready_offers import partners
from bot.views.business_club.drafts import ANYONE, Drafting
from bot.views.protocol import Goal, Intent, Play
from bot.views.table_view import TableView
from core.ai.business_club.tactics import STAGES, largest_sale
from core.games.business_club import moves
from core.games.business_club.baskets import chain_volume, chains, owned_after
from core.games.business_club.data import MINES, Field
from core.games.business_club.fields import FIELD_OF, visit, why_closed
from core.games.business_club.lessons import AUDIT_MARGIN
from core.games.business_club.moves import Refusal
from core.games.business_club.ready_baskets import Purpose, ready_basket
from core.games.business_club.state import Player, State
from core.games.protocol import Refused


class Step(NamedTuple):
    name: str
    field: Field
    holds: Callable[[Player, Player], bool] = lambda before, after: True
    """What the learner's turn on that field must have done."""
    is_as_told: Callable[[State], bool] = lambda state: True
    """Whether the position is still the one that the step's words describe."""
    is_needless: Callable[[State], bool] = lambda state: False
    """Whether the learner has got past the step in another way."""
    lacks_money: Callable[[State], bool] = lambda state: False
    """Whether the learner has to earn more before it."""
    basket: Purpose | None = None
    """The ready basket that does it."""


def _has_largest_chain(state: State) -> bool:
    return chain_volume(state.player.companies) == chain_volume((*state.market, *state.player.companies))


def _affords_no_larger_chain(state: State) -> bool:
    return 0 < max(map(chain_volume, chains(state)), default=0) <= chain_volume(state.player.companies)


def _only_rival_is_taxed(state: State) -> bool:
    return state.players[1].tax > 0 and not state.player.is_monopolist


def _has_supplies(player: Player) -> bool:
    return bool(player.mines or player.raw)


def _can_buy_a_mine(state: State) -> bool:
    for_sale = any(company.kind in MINES for company in state.market)
    return not for_sale and bool(_has_supplies(state.player) or partners(state))


def _is_untaxed(state: State) -> bool:
    return not state.player.is_monopolist


STEPS = (
    (
        Step("chain", Field.MARKET, lambda _, after: after.is_monopolist, basket=Purpose.CHAIN),
        Step("extract", Field.EXTRACTION),
        Step("produce", Field.PRODUCTION),
        Step("sell", Field.SALES),
        Step(
            "upgrade",
            Field.MARKET,
            lambda before, after: chain_volume(after.companies) > chain_volume(before.companies),
            is_needless=_has_largest_chain,
            lacks_money=_affords_no_larger_chain,
            basket=Purpose.CHAIN,
        ),
    ),
    (
        Step("audit-rival", Field.AUDIT, is_as_told=_only_rival_is_taxed),
        Step("batch", Field.PRODUCTION, is_needless=lambda state: not state.player.raw),
        Step(
            "swap",
            Field.MARKET,
            lambda _, after: largest_sale(after) > 0 and not after.is_monopolist,
            basket=Purpose.SELL,
        ),
        Step("sell-batch", Field.SALES, is_as_told=_is_untaxed),
        Step("between", Field.EXTRACTION, is_needless=lambda state: not state.player.mines),
        Step("sell-rest", Field.SALES, is_needless=lambda state: not any(state.player.goods)),
    ),
    (
        Step("borrow", Field.BANK, is_as_told=lambda state: not state.player.loan),
        Step("invest", Field.MARKET, lambda _, after: largest_sale(after) > 0, basket=Purpose.SELL),
        Step("earn", Field.SALES),
        Step(
            "repay",
            Field.BANK,
            is_needless=lambda state: not state.player.loan,
            lacks_money=lambda state: state.player.cash < state.player.debt,
        ),
    ),
    (
        Step("deal", Field.CLUB, lambda _, after: _has_supplies(after), _can_buy_a_mine),
        Step("dig", Field.EXTRACTION, is_needless=lambda state: not state.player.mines),
        Step("make", Field.PRODUCTION),
        Step("cash-in", Field.SALES),
    ),
)
_CLOSED_FOR_A_TURN = (Refusal.NO_STAYING, Refusal.CRISIS, Refusal.ASSESSMENT)


def _step(view: TableView[State]) -> Step | None:
    """The next step that is needed, if this is a lesson."""
    if (lesson := view.table.lesson) is None:
        return None
    steps, learner = STEPS[lesson.number], replace(view.state, seat=0)
    done = max((count for count, step in enumerate(steps, 1) if step.name in lesson.taught), default=0)
    return next((step for step in steps[done:] if not step.is_needless(learner)), None)


def goal(view: TableView[State]) -> Goal:
    assert view.table.lesson
    state, number = view.state, view.table.lesson.number + 1
    if _step(view):
        return Goal(view.t(f"bc-lesson-{number}", target=state.target, rounds=state.last_round), done=False)
    return Goal(view.t(f"bc-learned-{number}", margin=AUDIT_MARGIN), done=True)


def taught_field(view: TableView[State]) -> Field | None:
    """Where the lesson goes on."""
    state, step = view.state, _step(view)
    if step and step.lacks_money(state):
        return next((field for field in STAGES if not why_closed(state, field)), Field.SALES)
    return step and step.field


def taught_basket(view: TableView[State]) -> moves.Trade | None:
    step = _step(view)
    return ready_basket(view.state, step.basket) if step and step.basket else None


def tips(view: TableView[State]) -> dict[str, str]:
    """An offer to answer and a number to choose have their own questions."""
    step, is_asked = _step(view), view.state.proposal or view.table.draft.page.startswith("amount")
    return {step.name: _advice(view, step)} if step and not is_asked else {}


def _advice(view: TableView[State], step: Step) -> str:
    """The step's own words or, after other moves, the way back to it."""
    state, t, page, field = view.state, view.t, view.table.draft.page, taught_field(view)
    assert field
    closed, basket = why_closed(state, field), taught_basket(view)
    if state.dealing and (field is not Field.CLUB or _has_supplies(state.player) or not partners(state)):
        way_back = t("bc-end-turn-first")
    elif closed in _CLOSED_FOR_A_TURN:
        way_back = t("bc-lesson-must-wait")
    elif step.lacks_money(state) and not closed:
        way_back = t("bc-lesson-save-up", field=t(f"bc-field-{field}"))
    elif closed or not step.is_as_told(state) or (step.basket and not (basket and is_taught(view, basket))):
        way_back = t("bc-lesson-is-off-course")
    elif page in ("", field) or (page == "deal" and field is Field.CLUB and _asks_for_supplies(view)):
        shape = labels.shape(t, owned_after(state.player, basket)) if basket else ""
        return t(f"bc-step-{step.name}", basket=shape)
    else:
        way_back = ""
    return t("bc-lesson-is-elsewhere") if page else way_back


def _asks_for_supplies(view: TableView[State]) -> bool:
    """Whether the draft is an offer to the rival that would bring a mine or raw material."""
    drafting = Drafting(view)
    is_sendable = drafting.partner != ANYONE and not drafting.refusal("deal")
    return is_sendable and _has_supplies(view.state.player.after(drafting.terms))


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
        return step.field is Field.CLUB and ends_dealing and step.holds(state.player, state.player)
    try:
        return FIELD_OF[type(move)] is step.field and step.holds(state.player, visit(state, move))
    except Refused:  # as the move itself will be
        return False
