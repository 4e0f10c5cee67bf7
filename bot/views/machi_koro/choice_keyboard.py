"""The buttons of the cards that ask their owner something."""

from collections.abc import Callable, Iterable

from bot.views.keyboards.buttons import Button, Keyboard
from bot.views.keyboards.layout import Wordings, best_fitting, clipped, pack, worded
from bot.views.machi_koro import labels
from bot.views.machi_koro.actions import Action, back
from bot.views.machi_koro.offers import Offer, choice_sheet, is_standing, offers, page_of, sheet_count
from bot.views.table_view import TableView
from core.games.machi_koro import prospects
from core.games.machi_koro.choices import answers
from core.games.machi_koro.data import SPECS, Effect, Landmark
from core.games.machi_koro.moves import Renovate, Target
from core.games.machi_koro.state import State


def choice_keyboard(view: TableView[State]) -> Keyboard:
    state, t, button = view.state, view.t, view.move_button
    spec, rivals = SPECS[state.pending[0].card], sorted(state.opponents)
    no_swap = button(t("mk-no-swap"), Action.PASS)
    match spec.effect, page_of(view):
        case Effect.TARGET, _:

            def take(seat: int) -> Button:
                coins = prospects.of_answer(state, Target(seat)).gains[state.seat]
                return button(t("mk-take-from", coins=coins, who=view.who(seat)), Action.TARGET, seat)

            return _by_rival([move.seat for move in answers(state) if isinstance(move, Target)], take)
        case Effect.DEMOLISH, _:
            return [[_demolition(view, landmark)] for landmark in state.city.landmarks]
        case Effect.SWAP, [""]:
            swap = _by_rival(
                rivals,
                lambda seat: button(t("mk-swap-with", who=view.who(seat)), Action.PAGE, f"swap.{seat}"),
            )
            return [*swap, [no_swap]]
        case Effect.SWAP, ["swap", _]:
            return [*_cards(view), [*[back(view)] * (len(rivals) > 1), no_swap]]
        case Effect.SWAP, ["swap", seat, _]:
            return [*_cards(view), [back(view, f"swap.{seat}" if len(rivals) > 1 else ""), no_swap]]
        case Effect.GIVE, ["give", code]:
            give = _by_rival(
                rivals,
                lambda seat: button(t("mk-give-to", who=view.who(seat)), Action.GIVE, f"{code}.{seat}"),
            )
            return [*give, [back(view)]]
        case Effect.RENOVATE, _:
            kinds = [move.card for move in answers(state) if isinstance(move, Renovate)]
            unowned = [card for card in kinds if not is_standing(state, card)]
            return [*_cards(view), *([button(t("mk-close-none"), Action.RENOVATE, card)] for card in unowned)]
        case Effect.EXHIBIT, _:
            return [*_cards(view), [button(t("mk-keep-hall"), Action.PASS)]]
    return _cards(view)


def _demolition(view: TableView[State], landmark: Landmark) -> Button:
    wordings = [
        view.t("mk-demolish", card=name, coins=labels.price(landmark))
        for name in labels.names(view.t, landmark)
    ]
    return view.move_button(best_fitting(wordings, 1), Action.DEMOLISH, landmark)


def _by_rival(seats: Iterable[int], button: Callable[[int], Button]) -> Keyboard:
    return [[each._replace(text=clipped(each.text, 1))] for each in map(button, seats)]


def _cards(view: TableView[State]) -> Keyboard:
    """The open sheet's cards, and the way to the other sheets."""
    rows, sheets = pack([_card(view, offer) for offer in offers(view)], 2), sheet_count(view)
    if sheets > 1:
        following = (choice_sheet(view) + 1) % sheets
        label = view.t("mk-more-cards", page=choice_sheet(view) + 1, pages=sheets)
        rows.append([view.move_button(label, Action.SHEET, following)])
    return rows


def _card(view: TableView[State], offer: Offer) -> Wordings:
    names, pictogram = labels.names(view.t, offer.card), labels.PICTOGRAMS[offer.card]
    texts = [
        text.strip()
        for name in names
        for text in (f"{pictogram} {name} {offer.note}", f"{name} {offer.note}")
    ]
    texts += [f"🔒{names[-1]}"] * offer.closed
    return worded(view.move_button(texts[0], offer.action, offer.arg), *texts[1:])
