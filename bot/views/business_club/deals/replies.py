"""What the computers say to the awaited player's offers, and the button that meets a price they name."""

from functools import lru_cache
from typing import NamedTuple

from bot.views.business_club import labels
from bot.views.business_club.actions import Action
from bot.views.business_club.deals.ready_offers import partners
from bot.views.keyboards.buttons import Keyboard
from bot.views.keyboards.layout import best_fitting
from bot.views.table_view import TableView
from core.ai.business_club.answers import Reply
from core.ai.business_club.club import balance
from core.ai.business_club.levels import LEVELS
from core.games.business_club.events import Played
from core.games.business_club.moves import Decline, Objection, Offer, Pass, Post, Take
from core.games.business_club.state import State, Terms

# More would push the buttons off a phone.
_MOST_REASONS = 2


class Quote(NamedTuple):
    """Terms that a seat has said it would take, from the mover's side, and the move that leads to them."""

    seat: int
    terms: Terms
    move: Offer | Post | Take | Pass


@lru_cache(maxsize=256)
def _reply(state: State, seat: int, level: str) -> Reply:
    return LEVELS[level].reply(state, seat)


def _to_standing_offer(view: TableView[State]) -> list[tuple[int, Reply]]:
    """Each computer's reply, the best for the mover first. Worked out now, so it is never stale."""
    state = view.state
    if view.table.awaited is None or state.dealing or not state.player.standing_offer:
        return []
    replies = [
        (index, _reply(state, index, seat.level))
        for index, seat in enumerate(view.table.seats)
        if not seat.present and not state.players[index].bankrupt
    ]
    return sorted(replies, key=lambda each: (0, -balance(each[1].terms)) if each[1].terms else (1, 0))


def lines(view: TableView[State]) -> list[str]:
    """The best price that any computer names or, if none does, their reasons."""
    t, said = view.t, dict[Objection | None, list[int]]()
    for seat, (terms, why) in _to_standing_offer(view):
        if terms:
            will_take = terms == view.state.player.standing_offer
            words = t("bc-will-take") if will_take else labels.quote(t, terms.reversed)
            return [t("bc-says", who=view.who(seat), words=words)]
        said.setdefault(why, []).append(seat)
    return [
        t("bc-says", who=view.all_of(seats), words=t(f"bc-objection-{why}"))
        for why, seats in list(said.items())[:_MOST_REASONS]
    ]


def _takes_at_once(view: TableView[State], seat: int, terms: Terms) -> bool:
    """Whether a computer is on the Club already, and would accept now what it would come for."""
    state, level = view.state, LEVELS[view.table.seats[seat].level]
    return seat in partners(state) and level.wants(state, seat, state.seat, terms.reversed)


def best_quote(view: TableView[State]) -> Quote | None:
    state = view.state
    for seat, (terms, _) in _to_standing_offer(view)[:1]:
        if terms and terms.reversed == state.players[seat].standing_offer:
            return Quote(seat, terms, Take(seat))
        if terms and _takes_at_once(view, seat, terms):
            return Quote(seat, terms, Offer(seat, terms))
        if terms:
            return Quote(seat, terms, Pass() if terms == state.player.standing_offer else Post(terms))
    if view.table.awaited is None or state.proposal:
        return None
    # A computer that has refused the mover's counter-offer in its own turn is still on the Club.
    declined = None
    for turn, event in view.events():
        match event:
            case Played(seat, Offer(to)) if to == state.seat and state.turn - turn < len(state.players):
                declined = seat
            case Played(seat, Decline(quote=Terms() as terms)) if seat == declined:
                can_trade = state.player.has(terms.give) and state.players[seat].has(terms.ask)
                if can_trade and seat in partners(state) and not state.dealing:
                    return Quote(seat, terms, Offer(seat, terms))
            case Played(_, Offer()):
                declined = None
    return None


def buttons(view: TableView[State]) -> Keyboard:
    if (quote := best_quote(view)) is None:
        return []
    t, mark, payment = view.t, view.marks[quote.seat], labels.settlement(view.t, quote.terms)
    match quote.move:
        case Pass():
            texts = [t("bc-wait-for", mark=mark)]
        case Take():
            texts = [f"✓ {t('bc-take-paying', mark=mark, payment=payment)}"]
        case Post():
            texts = [t("bc-repost", n=abs(balance(quote.terms)))]
        case Offer():
            sale = labels.priced(quote.terms)
            key = "bc-sell-now" if sale and sale.sells else "bc-buy-now"
            lots = labels.lot_wordings(t, sale.lot) if sale else []
            texts = [f"✓ {t(key, mark=mark, lot=lot, price=abs(balance(quote.terms)))}" for lot in lots]
    label = best_fitting([*texts, t("bc-agree", mark=mark)], 1)
    return [[view.move_button(label, Action.AGREE, style="success")]]
