"""The cards that the open question is about. The picture, the text board and the buttons all show these."""

from functools import lru_cache
from typing import NamedTuple

from bot.views.machi_koro import labels, market
from bot.views.machi_koro.actions import SHEET, Action, copy_code, read_copy
from bot.views.machi_koro.effects import effect
from bot.views.table_view import TableView
from core.games.machi_koro import prospects
from core.games.machi_koro.choices import answers, copies_of
from core.games.machi_koro.data import SPECS, Card, Colour, Effect, Landmark
from core.games.machi_koro.moves import Exhibit, Renovate
from core.games.machi_koro.state import Phase, State, Supply

_CARDS_A_SHEET = 8
# The whole market says when a pile runs low. Dealt piles, and purple ones, are small from the start.
_FEW_LEFT = 2


class Offer(NamedTuple):
    card: Card | Landmark
    effect: str
    action: Action
    arg: str
    price: int | None = None
    note: str = ""
    """What follows the name."""
    closed: bool = False


def sheet_count(view: TableView[State]) -> int:
    if view.state.phase is Phase.BUILD:
        return len(market.sheets(view))
    return -(-len(_for_choice(view)) // _CARDS_A_SHEET)


def choice_sheet(view: TableView[State]) -> int:
    return view.table.draft.values.get(SHEET, 0)


@lru_cache(maxsize=4)  # one board asks several times
def offers(view: TableView[State]) -> list[Offer]:
    """Those of the open sheet. None if the question is not about cards."""
    if view.state.phase is Phase.BUILD:
        return [_for_sale(view, each) for each in market.shown(view)]
    return _for_choice(view)[choice_sheet(view) * _CARDS_A_SHEET :][:_CARDS_A_SHEET]


def _for_sale(view: TableView[State], card: Card | Landmark) -> Offer:
    state, t, price = view.state, view.t, labels.price(card)
    if isinstance(card, Landmark):
        words = t("mk-park-needs-station") if market.is_idle(state, card) else t(f"mk-gives-{card}")
        return Offer(card, words, Action.ERECT, card, price)
    words, left = effect(t, state, state.seat, card), state.market[card]
    if grant := SPECS[card].grant:
        words = t("mk-grants", coins=grant, later=words)
    counted = state.options.layout is Supply.WHOLE and SPECS[card].colour is not Colour.PURPLE
    note = t("mk-few-left", n=left) if counted and left <= _FEW_LEFT else ""
    return Offer(card, words, Action.BUILD, card, price, note)


def page_of(view: TableView[State]) -> list[str]:
    """The parts of the open page's name. With one rival, the page that asks for a rival is skipped."""
    state, page = view.state, view.table.draft.page
    if not page and len(state.cities) == 2 and SPECS[state.pending[0].card].effect is Effect.SWAP:
        page = f"swap.{state.opponents[0]}"
    return page.split(".")


@lru_cache(maxsize=4)
def _for_choice(view: TableView[State]) -> list[Offer]:
    state, t = view.state, view.t
    if state.phase is not Phase.CHOICE:
        return []
    firing = state.pending[0]
    match SPECS[firing.card].effect, page_of(view):
        case Effect.SWAP, ["swap", seat]:
            return _copies(view, int(seat), Action.PAGE, f"swap.{seat}.")
        case Effect.SWAP, ["swap", seat, code]:
            # Cards go by number here: two names would not fit into a button's data.
            taken = copies_of(state.cities[int(seat)]).index(read_copy(code))
            return _copies(view, state.seat, Action.SWAP, f"{seat}.{taken}.")
        case Effect.GIVE, [""]:
            one_rival = (Action.GIVE, "", f".{state.opponents[0]}")
            action, before, after = one_rival if len(state.cities) == 2 else (Action.PAGE, "give.", "")
            unfired = Offer(
                firing.card,
                t("mk-unfired"),
                action,
                f"{before}{firing.card}?{after}",
                note=t("mk-unfired-note"),
            )
            return _copies(view, state.seat, action, before, after) + [unfired] * (firing.copies > 1)
        case Effect.RENOVATE, [""]:
            kinds = {move.card for move in answers(state) if isinstance(move, Renovate)}
            standing = [card for card in Card if card in kinds and is_standing(state, card)]
            fees = {card: prospects.of_answer(state, Renovate(card)).gains[state.seat] for card in standing}
            return [
                _renovation(view, card, fees[card]) for card in sorted(fees, key=lambda card: -fees[card])
            ]
        case Effect.EXHIBIT, [""]:
            return [_exhibit(view, move) for move in answers(state) if isinstance(move, Exhibit)]
    return []


def is_standing(state: State, card: Card) -> bool:
    return any(city.open(card) for city in state.cities)


def _copies(view: TableView[State], owner: int, action: Action, before: str, after: str = "") -> list[Offer]:
    """A city's cards that can change hands, each with what it is worth to the roller."""
    state, t = view.state, view.t
    return [
        Offer(
            copy.card,
            effect(t, state, state.seat, copy.card),
            action,
            f"{before}{copy_code(copy)}{after}",
            note=t("mk-closed-note") if copy.closed else "",
            closed=copy.closed,
        )
        for copy in copies_of(state.cities[owner])
    ]


def _renovation(view: TableView[State], card: Card, fees: int) -> Offer:
    state = view.state
    theirs = sum(state.cities[seat].open(card) for seat in state.opponents)
    words = view.t("mk-would-close", theirs=theirs, own=state.city.open(card))
    return Offer(card, words, Action.RENOVATE, card, note=f"+{fees}")


def _exhibit(view: TableView[State], move: Exhibit) -> Offer:
    state, card = view.state, move.card
    gain = labels.gain(prospects.of_answer(state, move), state.seat)
    return Offer(card, effect(view.t, state, state.seat, card), Action.EXHIBIT, card, note=gain)
