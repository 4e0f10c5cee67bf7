"""The Club's page, which is also the board for the rest of a turn of dealing."""

from bot.views.business_club.actions import Action, back, opens
from bot.views.business_club.deals import replies, standing_offers
from bot.views.business_club.deals.ready_offers import PIN, partners, ready_offers, wordings
from bot.views.business_club.drafts import ANYONE, Drafting, kept_editor
from bot.views.business_club.teaching.lessons import taught_field
from bot.views.keyboards.buttons import Keyboard, rows_of
from bot.views.keyboards.layout import MOST_ROWS, best_fitting
from bot.views.table_view import TableView
from core.games.business_club.data import MAX_OFFERS, Field
from core.games.business_club.moves import Offer
from core.games.business_club.state import State, Terms

_MOST_READY = 3


def question(view: TableView[State]) -> str:
    state, t = view.state, view.t
    if state.dealing:
        left = MAX_OFFERS - state.offers_made
        return t("bc-ask-dealing", n=left) if left else t("bc-ask-last-deal")
    if state.player.standing_offer and not partners(state):
        return t("bc-page-club-posted")
    if present := partners(state):
        return t("bc-page-club", who=view.all_of(present))
    return t("bc-page-club-alone")


def keyboard(view: TableView[State]) -> Keyboard:
    state, t = view.state, view.t
    takes, own_terms = standing_offers.buttons(view), _own_terms(view)
    quote = replies.best_quote(view)
    if quote and isinstance(quote.move, Offer) and len(takes) + len(own_terms) < MOST_ROWS - 2:
        takes = [*replies.buttons(view), *takes]
    if state.dealing:
        last = [[view.move_button(t("bc-end-turn"), Action.PASS, style="primary")]]
    else:
        last = [[back(view), view.move_button(t("bc-pass"), Action.PASS)]]
    # The table's own buttons may need a row as well.
    room = MOST_ROWS - 1 - len(takes) - len(own_terms) - len(last)
    # Each standing offer after the first takes about a row's height in text.
    room = min(room, _MOST_READY, _MOST_READY + 1 - len(standing_offers.rivals_offers(state)))
    ready = []
    for index, offer in enumerate(ready_offers(view)[: max(0, room)]):
        label = best_fitting([f"{wording} ›" for wording in wordings(view, offer)], 1)
        style = "primary" if index == 0 and taught_field(view) is Field.CLUB else None
        ready.append([view.move_button(label, Action.DRAFT, f"ready.{index}", style)])
    if kept_editor(view.table.draft) == "deal" and _is_changed(view):
        ready = [[opens(view, t("bc-deal-resume"), "deal")], *ready][: max(1, room)]
    return [*takes, *ready, *own_terms, *last]


def _is_changed(view: TableView[State]) -> bool:
    """Whether the draft that was left is more than a blank or ready offer."""
    drafting = Drafting(view)
    ready = [(offer.partner, offer.terms) for offer in ready_offers(view)]
    return drafting.terms != Terms() and (drafting.partner, drafting.terms) not in ready


def _own_terms(view: TableView[State]) -> Keyboard:
    t, state = view.t, view.state
    choices = {
        seat: [t("bc-own-offer", mark=view.marks[seat]), t("bc-own", mark=view.marks[seat])]
        for seat in partners(state)
    }
    if state.player.standing_offer:
        choices[ANYONE] = [t("bc-replace-offer-long"), t("bc-replace-offer"), t("bc-own", mark=PIN)]
    else:
        choices[ANYONE] = [t("bc-own-standing-long"), t("bc-own-standing"), t("bc-own", mark=PIN)]
    in_row_of = min(len(choices), 2 if len(choices) < 5 else 3)
    buttons = [
        view.move_button(best_fitting(texts, in_row_of), Action.DRAFT, f"deal.{seat}")
        for seat, texts in choices.items()
    ]
    return rows_of(buttons, in_row_of)
