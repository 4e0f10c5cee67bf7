"""The market in sheets: what the buyer can afford, a few cards at a time and always in the same order."""

from collections.abc import Iterator
from functools import lru_cache

from bot.views.machi_koro.actions import LANDMARKS_PAGE, SHEET
from bot.views.table_view import TableView
from core.games.machi_koro.data import ONE_DIE, SPECS, Card, Landmark
from core.games.machi_koro.rules import why_not_build, why_not_erect
from core.games.machi_koro.state import State, Supply

# Together these make two rows of large cards, and four rows of buttons.
_CARDS_A_SHEET, _LANDMARKS_A_SHEET = 6, 2


@lru_cache(maxsize=4)  # one board asks several times
def sheets(view: TableView[State]) -> list[list[Card]]:
    """Gives at least one. Cards for two dice stand apart, unless the buyer has two and all fit a sheet."""
    found = [
        affordable
        for shelf in _shelves(view.state)
        if (affordable := [card for card in shelf if can_build(view.state, card)])
    ]
    together = [card for sheet in found for card in sheet]
    most = _CARDS_A_SHEET if Landmark.TRAIN_STATION in view.state.city.landmarks else 0
    return found if len(together) > most else [together]


def _shelves(state: State) -> Iterator[list[Card]]:
    """The whole market keeps a place for a pile that has run out, so that the others stay where they were."""
    options = state.options
    piles = [card for card in options.cards if options.layout is Supply.WHOLE or card in state.market]
    for high in (False, True):
        cards = [card for card in piles if (SPECS[card].low > ONE_DIE) is high]
        for start in range(0, len(cards), _CARDS_A_SHEET):
            yield cards[start : start + _CARDS_A_SHEET]


def open_sheet(view: TableView[State]) -> int:
    """Until the buyer turns to another, it is the first for as many dice as they have just rolled."""
    every, two_dice = sheets(view), len(view.state.dice) == 2
    if (chosen := view.table.draft.values.get(SHEET)) is not None and chosen < len(every):
        return chosen
    high = (at for at, sheet in enumerate(every) if sheet and SPECS[sheet[0]].low > ONE_DIE)
    return next(high, 0) if two_dice else 0


def is_idle(state: State, landmark: Landmark) -> bool:
    """Whether it would do nothing for the roller yet: one die never shows doubles."""
    return landmark is Landmark.AMUSEMENT_PARK and Landmark.TRAIN_STATION not in state.city.landmarks


def unbuilt(state: State) -> list[Landmark]:
    return [landmark for landmark in state.options.landmarks if landmark not in state.city.landmarks]


def can_build(state: State, card: Card | Landmark) -> bool:
    return not (why_not_build(state, card) if isinstance(card, Card) else why_not_erect(state, card))


def _affordable_landmarks(state: State) -> list[Landmark]:
    return [landmark for landmark in state.options.landmarks if can_build(state, landmark)]


def has_landmarks_page(state: State) -> bool:
    return len(_affordable_landmarks(state)) > _LANDMARKS_A_SHEET


def shown(view: TableView[State]) -> list[Card | Landmark]:
    """What the open page's buttons build."""
    landmarks = _affordable_landmarks(view.state)
    if view.table.draft.page == LANDMARKS_PAGE:
        return [*landmarks]
    return [*sheets(view)[open_sheet(view)], *([] if has_landmarks_page(view.state) else landmarks)]


def not_shown(view: TableView[State]) -> list[Card | Landmark]:
    """The other piles, and the other landmarks that are still to be built."""
    state, on_page = view.state, shown(view)
    piles = [card for card in state.options.cards if card in state.market]
    everything: list[Card | Landmark] = [*piles, *unbuilt(state)]
    return [each for each in everything if each not in on_page]
