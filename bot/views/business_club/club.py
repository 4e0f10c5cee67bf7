"""The Club's page: standing offers to take, ready offers to make, and the answers to a proposal."""

import html
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from bot.views.business_club import labels
from bot.views.business_club.actions import LOCK, Action, back
from bot.views.business_club.drafts import ANYONE
from bot.views.business_club.lessons import taught_field
from bot.views.buttons import Keyboard, rows_of
from bot.views.layout import MOST_ROWS, best_fitting, clipped
from bot.views.table_view import MARKS, TableView
from bot.views.translator import Translator, plain
from core.ai.business_club.club import at_balance
from core.ai.business_club.fair_offers import fair_offers
from core.ai.business_club.tactics import rival_seats
from core.games.business_club.data import MAX_OFFERS, Field
from core.games.business_club.events import Dealt, Played
from core.games.business_club.moves import Counter, Offer
from core.games.business_club.state import Bundle, Player, State, Terms, exchanged, plus

_MOST_READY, _MOST_ON_BOARD = 3, 2
_PIN = "📌"


def partners(state: State) -> list[int]:
    """Those who can be made an offer now."""
    return state.rivals_on(Field.CLUB) if state.offers_made < MAX_OFFERS else []


class Ready(NamedTuple):
    """An offer to start from."""

    partner: int
    """A seat, or ANYONE."""
    terms: Terms
    haggles: bool = False
    """The terms are those that the two have on the table already."""


def ready_offers(view: TableView[State]) -> list[Ready]:
    """Terms to haggle over, then offers at the going rate. Every rival's best comes before the rest."""
    state = view.state
    present, haggles = partners(state), _haggles(view)
    by_rival = [
        [Ready(seat if seat in present else ANYONE, terms) for terms in fair_offers(state, state.seat, seat)]
        for seat in sorted(rival_seats(state), key=lambda seat: seat not in present)
    ]
    fair = dict.fromkeys(offer for rank in zip_longest(*by_rival) for offer in rank if offer)
    under_way = {(each.partner, at_balance(each.terms, 0)) for each in haggles}
    return [*haggles, *(each for each in fair if (each.partner, at_balance(each.terms, 0)) not in under_way)]


def _haggles(view: TableView[State]) -> list[Ready]:
    """The terms that were last turned down in this turn, and the rivals' standing offers."""
    state, last = view.state, dict[int, Terms]()
    for turn, event in view.events():
        match event:
            case Played(_, Offer(seat, terms)) if turn == state.turn:
                last = {seat: terms}
            case Played(seat, Counter(terms)) if turn == state.turn:
                last = {seat: terms.reversed}
            case Dealt():
                last = {}
    standing = {seat: offer.reversed for seat, offer in _rivals_offers(state).items() if seat not in last}
    found = []
    for seat, terms in (last | standing).items():
        give = replace(terms.give, money=min(terms.give.money, state.player.cash))
        if seat in partners(state) and state.player.has(give) and state.players[seat].has(terms.ask):
            found.append(Ready(seat, Terms(give, terms.ask), haggles=True))
    return found


def standing_offers(view: TableView[State]) -> Iterator[str]:
    """The rivals' offers, then the mover's own. Beside the fields, what would crowd is only pointed to."""
    state, t = view.state, view.t
    offers = _listed_offers(state)
    at_club, awaited = bool(view.table.draft.page or state.dealing), view.table.awaited is not None
    if not at_club and len(offers) > (0 if state.player.standing_offer else _MOST_ON_BOARD):
        yield t("bc-standing-offers", who=" ".join(MARKS[seat] for seat in offers))
        offers = {}
    for seat, offer in offers.items():
        line, lacking = _standing_offer(view, seat, offer), shortfall(state.player, offer.ask)
        if awaited and lacking != Bundle():
            line += " " + t("bc-you-lack", mark=MARKS[state.seat], what=lack(t, lacking))
        elif awaited and not at_club:
            line += " " + t("bc-take-at-club")
        elif awaited:
            line += _no_use(t, state.player, offer.give)
        yield line
    if own := state.player.standing_offer:
        yield _standing_offer(view, state.seat, own)


def _standing_offer(view: TableView[State], seat: int, offer: Terms) -> str:
    return view.t("bc-standing-offer", who=view.who(seat), offer=labels.offer(view.t, offer))


def _listed_offers(state: State) -> dict[int, Terms]:
    """Once the dealing has begun, those that the mover cannot take make room for the log."""
    offers = _rivals_offers(state).items()
    return {seat: offer for seat, offer in offers if not state.dealing or state.player.has(offer.ask)}


def _rivals_offers(state: State) -> dict[int, Terms]:
    offers = {seat: state.players[seat].standing_offer for seat in state.rivals_on(Field.CLUB)}
    return {seat: offer for seat, offer in offers.items() if offer}


def _no_use(t: Translator, player: Player, got: Bundle) -> str:
    """A warning, after a space, if the player would have no company for the stock that they get."""
    after = player.after(Terms(ask=got))
    if got.raw and not after.factories:
        return f" {t('bc-no-factory-for-it')}"
    unsold = [
        industry
        for industry, n in enumerate(got.goods)
        if n and not any(s.sells(industry) for s in after.stores)
    ]
    return f" {t('bc-no-store-for-it')}" if unsold else ""


def lack(t: Translator, lacking: Bundle) -> str:
    """What is lacking. Several companies are only counted, since the offer itself names them."""
    if len(lacking.companies) < 2:
        return labels.bundle(t, lacking)
    rest = replace(lacking, companies=())
    counted = t("bc-count-companies", n=len(lacking.companies))
    return counted if rest == Bundle() else f"{labels.bundle(t, rest)}, {counted}"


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
        asked = t("bc-ask-answer", get=get, give=give) + _no_use(
            t, state.players[proposal.to], proposal.terms.give
        )
        if proposal.by == state.seat:
            return f"{asked} {t('bc-answer-is-free')}"
        return f"{asked} {t('bc-can-haggle-on')}" if state.offers_made < MAX_OFFERS else asked
    if state.dealing:
        return (
            t("bc-ask-dealing", n=left) if (left := MAX_OFFERS - state.offers_made) else t("bc-ask-last-deal")
        )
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
    room = MOST_ROWS - 1 - len(takes) - len(own_terms) - len(last)
    room = min(room, _MOST_READY - len(_rivals_offers(state)) // 2)  # and their offers take lines of text
    ready = []
    for index, offer in enumerate(ready_offers(view)[: max(0, room)]):
        label = best_fitting([f"{wording} ›" for wording in _wordings(t, offer)], 1)
        style = "primary" if index == 0 and taught_field(view) is Field.CLUB else None
        ready.append([view.move_button(label, Action.DRAFT, f"ready.{index}", style)])
    return [*takes, *ready, *own_terms, *last]


def _wordings(t: Translator, offer: Ready) -> list[str]:
    """Labels for a ready offer, the longest first."""
    partner, terms, haggles = offer
    if haggles:
        return [t("bc-haggle", mark=MARKS[partner])]
    sale = labels.priced(terms)
    assert sale
    if partner == ANYONE:
        key, mark = "bc-post-sale" if sale.sells else "bc-post-purchase", _PIN
    else:
        key, mark = "bc-offer-sale" if sale.sells else "bc-offer-purchase", MARKS[partner]
    return [t(key, mark=mark, lot=lot, price=sale.price) for lot in labels.lot_wordings(t, sale.lot)]


def _takes(view: TableView[State]) -> Keyboard:
    state, t = view.state, view.t
    offers = _listed_offers(state)
    in_row_of, buttons = 1 if len(offers) == 1 else min(3, max(2, len(offers) - 2)), []
    for seat, offer in offers.items():
        sign = "✓" if state.player.has(offer.ask) else LOCK
        # After haggling, a better price than the posted one may be on the table.
        style = "success" if sign != LOCK and not state.offers_made else None
        mark, payment = MARKS[seat], labels.settlement(t, offer.reversed)
        texts = [
            t("bc-take-paying", mark=mark, payment=payment),
            t("bc-take", mark=mark),
            t("bc-yes", mark=mark),
        ]
        label = best_fitting([f"{sign} {text}" for text in texts], in_row_of)
        buttons.append(view.move_button(label, Action.TAKE, seat, style))
    return rows_of(buttons, in_row_of)


def _own_terms(view: TableView[State]) -> Keyboard:
    t, state = view.t, view.state
    choices = [
        ([t("bc-own-offer", mark=MARKS[seat]), t("bc-own", mark=MARKS[seat])], Action.DRAFT, f"deal.{seat}")
        for seat in partners(state)
    ]
    posting = [t("bc-own-standing-long"), t("bc-own-standing"), t("bc-own", mark=_PIN)]
    choices.append((posting, Action.DRAFT, f"deal.{ANYONE}"))
    if state.player.standing_offer:
        choices.append(([t("bc-unpost"), t("bc-unpost-short")], Action.UNPOST, ""))
    in_row_of = min(len(choices), 2 if len(choices) < 5 else 3)
    buttons = [
        view.move_button(best_fitting(texts, in_row_of), action, arg) for texts, action, arg in choices
    ]
    return rows_of(buttons, in_row_of)


def answers(view: TableView[State]) -> Keyboard:
    t, proposal = view.t, view.state.proposal
    assert proposal
    accept = t("bc-accept", payment=labels.settlement(t, proposal.terms.reversed))
    others = [view.move_button(t("bc-decline"), Action.DECLINE, style="danger")]
    if proposal.by == view.state.seat:
        others.append(view.move_button(f"{t('bc-counter')} ›", Action.DRAFT, "counter"))
    rows = [[view.move_button(accept, Action.ACCEPT, style="success")], others]
    if view.table.seats[proposal.by].present:
        label = clipped(plain(t("bc-withdraw", who=view.who(proposal.by))), 1)
        rows.append([view.move_button(html.escape(label), Action.WITHDRAW)])
    return rows
