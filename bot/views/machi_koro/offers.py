"""The cards that the open question is about. The picture, the text board and the buttons all show these."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.views.machi_koro import labels
from bot.views.machi_koro.actions import Action, copy_code, read_copy
from bot.views.machi_koro.effects import effect
from bot.views.table_view import TableView
from core.games.machi_koro.choices import answers, copies_of
from core.games.machi_koro.data import SPECS, Card, Colour, Effect, Landmark
from core.games.machi_koro.moves import Exhibit, Refusal, Renovate
from core.games.machi_koro.prospects import on_exhibit
from core.games.machi_koro.rules import why_not_build
from core.games.machi_koro.state import Phase, State, Supply

SHEET = "sheet"
"""The draft's value that says which sheet is open."""
# A larger market is split by rolls. The base game's fifteen piles stay together, in three columns.
_MOST_PILES = 12
_ROLLS = {"1–4": range(1, 5), "5–7": range(5, 8), "8–9": range(8, 10), "10+": range(10, 15)}
_CARDS_A_SHEET = 8
# The whole market says when a pile runs low. Dealt piles, and purple ones, are small from the start.
_FEW_LEFT = 2


class Offer(NamedTuple):
    card: Card
    effect: str
    action: Action | None
    """None if it cannot be chosen now."""
    arg: str = ""
    price: int | None = None
    note: str = ""
    """What follows the name."""
    closed: bool = False


def by_rolls(cards: Sequence[Card]) -> dict[str, list[Card]]:
    """Groups cards under the rolls on which they first pay."""
    groups = {label: [card for card in cards if SPECS[card].low in rolls] for label, rolls in _ROLLS.items()}
    return {label: group for label, group in groups.items() if group}


def market_sheets(state: State) -> dict[str, list[Card]]:
    """The whole market keeps a place for a pile that has run out, so that the others stay where they were."""
    options = state.options
    cards = [card for card in options.cards if options.layout is Supply.WHOLE or card in state.market]
    is_base = not (options.harbor or options.millionaires_row)
    return {"": cards} if is_base or len(cards) <= _MOST_PILES else by_rolls(cards)


def sheet_count(view: TableView[State]) -> int:
    if view.state.phase is Phase.BUILD:
        return len(market_sheets(view.state))
    return -(-len(_for_choice(view)) // _CARDS_A_SHEET)


def open_sheet(view: TableView[State]) -> int:
    return view.table.draft.values.get(SHEET, 0)


@lru_cache(maxsize=4)  # one board asks several times
def offers(view: TableView[State]) -> list[Offer]:
    """Those of the open sheet. None if the question is not about cards."""
    if view.state.phase is Phase.BUILD:
        return for_sale(view, list(market_sheets(view.state).values())[open_sheet(view)])
    return _for_choice(view)[open_sheet(view) * _CARDS_A_SHEET :][:_CARDS_A_SHEET]


def unbuilt(state: State) -> list[Landmark]:
    return [landmark for landmark in state.options.landmarks if landmark not in state.city.landmarks]


def for_sale(view: TableView[State], cards: Iterable[Card]) -> list[Offer]:
    state, t, found = view.state, view.t, []
    for card in cards:
        refusal = why_not_build(state, card)
        if refusal is Refusal.SOLD_OUT:
            words = t("mk-sold-out")
        else:
            words = t("mk-have-one") if refusal is Refusal.ONE_PURPLE else effect(t, state, state.seat, card)
        running_out = 0 < state.market.get(card, 0) <= _FEW_LEFT and SPECS[card].colour is not Colour.PURPLE
        note = (
            t("mk-few-left", n=state.market[card])
            if running_out and state.options.layout is Supply.WHOLE
            else ""
        )
        found.append(Offer(card, words, None if refusal else Action.BUILD, card, labels.price(card), note))
    return found


def page_of(view: TableView[State]) -> list[str]:
    """The parts of the open page's name. With one rival, the page that asks for a rival is skipped."""
    state, page = view.state, view.table.draft.page
    if not page and len(state.cities) == 2 and SPECS[state.pending[0].card].effect is Effect.SWAP:
        page = f"swap.{state.opponents[0]}"
    return page.split(".")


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
            return [
                _renovation(view, card) for card in sorted(standing, key=lambda card: -_fees(state, card))
            ]
        case Effect.EXHIBIT, [""]:
            cards = [move.card for move in answers(state) if isinstance(move, Exhibit)]
            gains = {card: labels.signed(on_exhibit(state, card)) for card in cards}
            return [
                Offer(card, effect(t, state, state.seat, card), Action.EXHIBIT, card, note=gain)
                for card, gain in gains.items()
            ]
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


def _renovation(view: TableView[State], card: Card) -> Offer:
    state = view.state
    theirs = sum(state.cities[seat].open(card) for seat in state.opponents)
    words = view.t("mk-would-close", theirs=theirs, own=state.city.open(card))
    return Offer(card, words, Action.RENOVATE, card, note=f"+{_fees(state, card)}")


def _fees(state: State, card: Card) -> int:
    """What the rivals can pay for having that kind of card closed."""
    each, rivals = SPECS[Card.RENOVATION_COMPANY].coins, [state.cities[seat] for seat in state.opponents]
    return sum(min(city.coins, each * city.open(card)) for city in rivals)
