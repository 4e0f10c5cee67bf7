"""The Club's page: standing offers to take, ready offers to make, and the answers to a proposal."""

from collections.abc import Iterator
from itertools import zip_longest

from bot.views.business_club import labels
from bot.views.business_club.actions import LOCK, Action, back
from bot.views.business_club.drafts import ANYONE
from bot.views.buttons import Button, Keyboard, rows_of
from bot.views.layout import MOST_ROWS, best_fitting
from bot.views.table_view import MARKS, TableView
from bot.views.translator import Translator
from core.ai.business_club.fair_offers import fair_offers
from core.games.business_club.data import MAX_OFFERS, Field
from core.games.business_club.state import Bundle, Player, State, Terms, exchanged, plus

_MOST_READY = 3
_PIN = "📌"


def partners(state: State) -> list[int]:
    """Those who can be made an offer now."""
    return state.rivals_on(Field.CLUB) if state.offers_made < MAX_OFFERS else []


def ready_offers(state: State) -> list[tuple[int, Terms]]:
    """Offers at the going rate, each with its partner or ANYONE. Every rival's best comes before the rest."""
    present = partners(state)
    rivals = [seat for seat, p in enumerate(state.players) if seat != state.seat and not p.bankrupt]
    by_rival = [
        [(seat if seat in present else ANYONE, terms) for terms in fair_offers(state, state.seat, seat)]
        for seat in sorted(rivals, key=lambda seat: seat not in present)
    ]
    return list(dict.fromkeys(offer for rank in zip_longest(*by_rival) for offer in rank if offer))


def standing_offers(view: TableView[State]) -> Iterator[str]:
    state, t = view.state, view.t
    for seat, player in enumerate(state.players):
        if offer := player.standing_offer:
            line = t("bc-standing-offer", who=view.who(seat), offer=labels.offer(t, offer))
            if seat != state.seat and view.table.awaited is not None:
                lacking = shortfall(state.player, offer.ask)
                if lacking != Bundle():
                    line += " " + t("bc-you-lack", what=labels.bundle(t, lacking))
                elif not (view.table.draft.page or state.dealing):
                    line += " " + t("bc-take-at-club")
            yield line


def shortfall(player: Player, wanted: Bundle) -> Bundle:
    """The part of a bundle that a player does not have."""
    cars, computers, planes = (max(0, n) for n in plus(wanted.goods, player.goods, -1))
    missing = wanted.companies
    for company in player.companies:
        missing = exchanged(missing, (company,), ()) if company in missing else missing
    money, raw = max(0, wanted.money - player.cash), max(0, wanted.raw - player.raw)
    return Bundle(money, raw, (cars, computers, planes), missing)


def question(view: TableView[State]) -> str:
    state, t = view.state, view.t
    if proposal := state.proposal:
        get, give = (labels.bundle(t, side) for side in (proposal.terms.give, proposal.terms.ask))
        return t("bc-ask-answer", who=view.who(proposal.by), get=get, give=give)
    if state.dealing:
        return t("bc-ask-dealing")
    if present := partners(state):
        return t("bc-page-club", who=view.all_of(present))
    return t("bc-page-club-alone")


def keyboard(view: TableView[State]) -> Keyboard:
    state, t = view.state, view.t
    takes, own_terms = _takes(view), _own_terms(view)
    if state.dealing:
        last = [[view.move_button(t("bc-end-turn"), Action.PASS, style="primary")]]
    else:
        last = [[back(view), view.move_button(t("bc-pass"), Action.PASS)]]
    # The table's own buttons may need a row as well.
    room = min(_MOST_READY, MOST_ROWS - 1 - len(takes) - len(own_terms) - len(last))
    ready = []
    for index, (partner, terms) in enumerate(ready_offers(state)[: max(0, room)]):
        mark = _PIN if partner == ANYONE else MARKS[partner]
        label = best_fitting([f"{mark} {wording} ›" for wording in wordings(t, terms)], 1)
        ready.append([view.move_button(label, Action.DRAFT, f"ready.{index}")])
    return [*takes, *ready, *own_terms, *last]


def wordings(t: Translator, terms: Terms) -> list[str]:
    """Labels for a deal with a price, from the side of whoever taps, the longest first."""
    if (sale := labels.priced(terms)) is None:
        return []
    key = "bc-sell-for" if sale.sells else "bc-buy-for"
    return [t(key, lot=lot, price=sale.price) for lot in labels.lot_wordings(t, sale.lot)]


def _takes(view: TableView[State]) -> Keyboard:
    state, t = view.state, view.t
    offers = {
        seat: offer for seat in state.rivals_on(Field.CLUB) if (offer := state.players[seat].standing_offer)
    }
    in_row_of, buttons = 1 if len(offers) == 1 else 3, []
    for seat, offer in offers.items():
        sign, style = ("✓", "success") if state.player.has(offer.ask) else (LOCK, None)
        long = [t("bc-take-terms", terms=each, mark=MARKS[seat]) for each in wordings(t, offer.reversed)]
        texts = [*long, t("bc-take-offer", mark=MARKS[seat]), t("bc-take", mark=MARKS[seat])]
        label = best_fitting([f"{sign} {text}" for text in texts], in_row_of)
        buttons.append(view.move_button(label, Action.TAKE, seat, style))
    return rows_of(buttons, in_row_of)


def _own_terms(view: TableView[State]) -> Keyboard:
    t, seats = view.t, [*partners(view.state), ANYONE]
    unpost = [view.move_button(t("bc-unpost"), Action.UNPOST)] if view.state.player.standing_offer else []
    in_row_of = min(len(seats) + len(unpost), 2 if len(seats) + len(unpost) < 5 else 3)
    buttons: list[Button] = []
    for seat in seats:
        mark = _PIN if seat == ANYONE else MARKS[seat]
        texts = [t("bc-own-standing" if seat == ANYONE else "bc-own-offer"), t("bc-own-terms"), t("bc-own")]
        label = best_fitting([f"{mark} {text} ›" for text in texts], in_row_of)
        buttons.append(view.move_button(label, Action.DRAFT, f"deal.{seat}"))
    return rows_of([*buttons, *unpost], in_row_of)


def answers(view: TableView[State]) -> Keyboard:
    t, proposal = view.t, view.state.proposal
    assert proposal
    accept = best_fitting(
        [f"✓ {text}" for text in (*wordings(t, proposal.terms.reversed), t("bc-accept"))], 1
    )
    others = [view.move_button(t("bc-decline"), Action.DECLINE, style="danger")]
    if proposal.by == view.state.seat:
        others.append(view.move_button(f"{t('bc-counter')} ›", Action.DRAFT, "counter"))
    rows = [[view.move_button(accept, Action.ACCEPT, style="success")], others]
    if view.table.seats[proposal.by].present:
        rows.append([view.move_button(t("bc-withdraw", mark=MARKS[proposal.by]), Action.WITHDRAW)])
    return rows
