"""An offer that waits for its answer."""

import html

from bot.views.business_club import labels
from bot.views.business_club.actions import Action
from bot.views.business_club.deals import going_rate
from bot.views.business_club.deals.standing_offers import no_use
from bot.views.keyboards.buttons import Keyboard
from bot.views.keyboards.layout import clipped
from bot.views.table_view import TableView
from bot.views.translator import plain
from core.games.business_club.data import MAX_OFFERS
from core.games.business_club.state import State


def question(view: TableView[State]) -> str:
    state, t, proposal = view.state, view.t, view.state.proposal
    assert proposal
    get, give = (labels.bundle(t, side) for side in (proposal.terms.give, proposal.terms.ask))
    asked = t("bc-ask-answer", get=get, give=give)
    asked = f"{asked} {going_rate.line(view, proposal.terms.reversed)}".rstrip()
    asked += no_use(t, state.players[proposal.to], proposal.terms.give)
    if proposal.by == state.seat:
        return f"{asked} {t('bc-answer-is-free')}"
    return f"{asked} {t('bc-can-haggle-on')}" if state.offers_made < MAX_OFFERS else asked


def keyboard(view: TableView[State]) -> Keyboard:
    t, proposal = view.t, view.state.proposal
    assert proposal
    accept = t("bc-accept", payment=labels.settlement(t, proposal.terms.reversed))
    others = [view.move_button(t("bc-decline"), Action.DECLINE, style="danger")]
    if proposal.by == view.state.seat:
        others.append(view.move_button(f"{t('bc-counter')} ›", Action.DRAFT, "counter"))
    rows = [[view.move_button(accept, Action.ACCEPT, style="success")], others]
    if view.table.seats[proposal.by].present and view.own_seat is None:
        label = clipped(plain(t("bc-withdraw", who=view.who(proposal.by))), 1)
        rows.append([view.move_button(html.escape(label), Action.WITHDRAW)])
    return rows
