"""Machi Koro's position in words, for a board without a picture."""

from functools import cache

from bot.views.machi_koro import labels
from bot.views.machi_koro.market import not_shown
from bot.views.machi_koro.offers import Offer, offers
from bot.views.table_view import TableView
from bot.views.translator import COIN, Translator, signed
from core.games.machi_koro import prospects
from core.games.machi_koro.data import SPECS, Card, Landmark
from core.games.machi_koro.state import Phase, State

_IN_ORDER = tuple(Card)
_FEW_SEATS = 3


def progress(view: TableView[State]) -> str:
    return view.t("mk-progress", round=view.state.round)


def score(view: TableView[State], seat: int) -> str:
    city, t = view.state.cities[seat], view.t
    built, needed = len(city.landmarks), len(view.state.options.landmarks)
    return t("mk-score", built=built, all=needed, coins=t("mk-coins", n=city.coins))


def copies_note(view: TableView[State], seat: int, card: Card) -> str:
    """What follows a card's name in a city: its copies, those closed, and the coins invested."""
    city, t = view.state.cities[seat], view.t
    note = f" ×{city.cards[card]}" if city.cards[card] > 1 else ""
    if closed := city.closed.get(card):
        note += f" ({t('mk-closed', n=closed)})"
    return f"{note} ({t('mk-invested', n=city.invested)})" if card is Card.TECH_STARTUP else note


def position(view: TableView[State]) -> str:
    """What the question is about stands in full. The cities and the rest of the market open at a tap."""
    state, t, seats = view.state, view.t, range(len(view.state.cities))
    if view.table.awaited is None:
        cities = [f"<b>{view.who(seat)}</b> — {score(view, seat)}\n{_holdings(view, seat)}" for seat in seats]
        piles = [f"{labels.short(t, card)} ×{state.market[card]}" for card in Card if card in state.market]
        return "\n\n".join([*cities, f"{t('mk-market')}\n{', '.join(piles)}"])
    shown = offers(view)
    in_sight = [seat for seat in seats if len(seats) <= _FEW_SEATS or seat in (state.seat, view.own_seat)]
    if shown:  # the quotation begins with the mover, so their line is seen there
        in_sight.remove(state.seat)
    folded = [
        f"{view.marks[seat] if seat in in_sight else _standing(view, seat) + '.'} {_holdings(view, seat)}"
        for seat in sorted(seats, key=lambda seat: seat != state.seat)
    ]
    if not shown:
        folded.append(_prospects(view, state.next_seat))
    if few := [f"{labels.short(t, each.card)}: {each.note}" for each in shown if _is_running_low(each)]:
        folded.append(", ".join(few))
    if state.phase is Phase.BUILD and (rest := not_shown(view)):
        prices = (f"{_in_brief(t.language, each)} {labels.price(each)}{COIN}" for each in rest)
        folded.append(t("mk-rest-of-market", cards=", ".join(prices)))
    return "\n".join(
        [
            *(_standing(view, seat) for seat in in_sight),
            "<blockquote expandable>" + "\n".join(folded) + "</blockquote>",
            *([_offer_line(t, offer) for offer in shown] or [_prospects(view, state.seat)]),
        ]
    )


def _standing(view: TableView[State], seat: int) -> str:
    city, needed = view.state.cities[seat], len(view.state.options.landmarks)
    return view.t("mk-standing", who=view.who(seat), coins=city.coins, built=len(city.landmarks), all=needed)


def _holdings(view: TableView[State], seat: int) -> str:
    """A city's landmarks, then its cards in the order of their rolls."""
    city, language = view.state.cities[seat], view.t.language
    cards = (card for card in _IN_ORDER if card in city.cards)
    return ", ".join(
        [
            *(_in_brief(language, landmark) for landmark in city.landmarks),
            *(_in_brief(language, card) + copies_note(view, seat, card) for card in cards),
        ]
    )


@cache
def _in_brief(language: str, card: Card | Landmark) -> str:
    name = labels.short(Translator(language), card)
    if isinstance(card, Landmark):
        return f"{labels.PICTOGRAMS[card]} {name}"
    return f"{labels.COLOURS[SPECS[card].colour]}{labels.rolls(card)} {name}"


def _is_running_low(offer: Offer) -> bool:
    return offer.price is not None and bool(offer.note)


def _offer_line(t: Translator, offer: Offer) -> str:
    note = f" {offer.note}" if offer.note and not _is_running_low(offer) else ""
    return f"<b>{_in_brief(t.language, offer.card)}</b>{note}: {offer.effect}"


def _prospects(view: TableView[State], roller: int) -> str:
    """What each total of that player's would bring the mover."""
    state, who = view.state, view.marks[view.state.seat]
    payouts = (prospects.of_total(state, roller, total) for total in prospects.reach(state, roller))
    paying = (each for each in payouts if each.gains[state.seat])
    gains = ", ".join(f"🎲{each.total}\u00a0{signed(each.gains[state.seat])}" for each in paying) or "0"
    if roller == state.seat:
        return view.t("mk-own-prospects", who=who, gains=gains)
    return view.t("mk-prospects", roller=view.marks[roller], who=who, gains=gains)
