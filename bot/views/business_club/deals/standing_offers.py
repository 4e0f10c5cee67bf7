"""Standing offers: their lines on the board, the buttons that take them, and why one cannot be taken."""

from collections.abc import Iterator
from dataclasses import replace

from bot.views.business_club import labels
from bot.views.business_club.actions import LOCK, Action
from bot.views.business_club.deals import going_rate
from bot.views.keyboards.buttons import Keyboard, rows_of
from bot.views.keyboards.layout import best_fitting
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.business_club.data import Field
from core.games.business_club.state import Bundle, Player, State, Terms, exchanged, plus

_MOST_ON_BOARD = 2


def lines(view: TableView[State]) -> Iterator[str]:
    """The rivals' offers, then the mover's own. Beside the fields, what would crowd is only pointed to."""
    state, t = view.state, view.t
    offers = _listed_offers(state)
    at_club, awaited = bool(view.table.draft.page or state.dealing), view.table.awaited is not None
    if not at_club and len(offers) > (0 if state.player.standing_offer else _MOST_ON_BOARD):
        yield t("bc-standing-offers", who=" ".join(view.marks[seat] for seat in offers))
        offers = {}
    for seat, offer in offers.items():
        line, lacking = _standing_offer(view, seat, offer), shortfall(state.player, offer.ask)
        if awaited and lacking != Bundle():
            line += " " + t("bc-you-lack", mark=view.marks[state.seat], what=lack(t, lacking))
        elif awaited and not at_club:
            line += " " + t("bc-take-at-club")
        elif awaited:
            line = f"{line} {going_rate.line(view, offer.reversed)}".rstrip()
            line += no_use(t, state.player, offer.give)
        yield line
    if at_club and (out_of_reach := [seat for seat in rivals_offers(state) if seat not in offers]):
        yield t("bc-offers-out-of-reach", who=" ".join(view.marks[seat] for seat in out_of_reach))
    if own := state.player.standing_offer:
        kept = f" {t('bc-pass-keeps-it')}" if awaited and not at_club else ""
        yield _standing_offer(view, state.seat, own) + kept


def plain_lines(view: TableView[State]) -> list[str]:
    """Every standing offer, with no word to the mover."""
    offers = {seat: player.standing_offer for seat, player in enumerate(view.state.players)}
    return [_standing_offer(view, seat, offer) for seat, offer in offers.items() if offer]


def _standing_offer(view: TableView[State], seat: int, offer: Terms) -> str:
    return view.t("bc-standing-offer", who=view.who(seat), offer=labels.offer(view.t, offer))


def _listed_offers(state: State) -> dict[int, Terms]:
    """Once the dealing has begun, those that the mover cannot take make room for the log."""
    offers = rivals_offers(state).items()
    return {seat: offer for seat, offer in offers if not state.dealing or state.player.has(offer.ask)}


def rivals_offers(state: State) -> dict[int, Terms]:
    offers = {seat: state.players[seat].standing_offer for seat in state.rivals_on(Field.CLUB)}
    return {seat: offer for seat, offer in offers.items() if offer}


def no_use(t: Translator, player: Player, got: Bundle) -> str:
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


def buttons(view: TableView[State]) -> Keyboard:
    """None is green, which would vouch for a price that a rival has set."""
    state, t = view.state, view.t
    offers = _listed_offers(state)
    in_row_of, buttons = min(3, len(offers)), []
    for seat, offer in offers.items():
        sign = "✓" if state.player.has(offer.ask) else LOCK
        mark, payment = view.marks[seat], labels.settlement(t, offer.reversed)
        sale = labels.priced(offer.reversed)
        key = "bc-sell-now" if sale and sale.sells else "bc-buy-now"
        lots = labels.lot_wordings(t, sale.lot) if sale else []
        is_barter = not sale and offer.ask != Bundle(offer.ask.money)
        texts = [
            *(t(key, mark=mark, lot=lot, price=sale.price) for lot in lots if sale),
            *[t("bc-take-giving", mark=mark, lot=labels.bundle(t, offer.ask))] * is_barter,
            t("bc-take-paying", mark=mark, payment=payment),
            t("bc-take", mark=mark),
            t("bc-yes", mark=mark),
        ]
        label = best_fitting([f"{sign} {text}" for text in texts], in_row_of)
        buttons.append(view.move_button(label, Action.TAKE, seat))
    return rows_of(buttons, in_row_of)
