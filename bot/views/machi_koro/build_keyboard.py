"""The buttons for building: what can be afforded. The picture shows the rest, and what each card pays."""

from bot.views.boards.table_buttons import with_table_buttons
from bot.views.keyboards.buttons import Button, Keyboard
from bot.views.keyboards.layout import MOST_ROWS, Wordings, fits, pack, worded
from bot.views.machi_koro import labels
from bot.views.machi_koro.actions import LANDMARKS_PAGE, Action, back
from bot.views.machi_koro.offers import market_sheets, offers, open_sheet
from bot.views.machi_koro.reference import lookups
from bot.views.machi_koro.teaching import tips
from bot.views.table_view import TableView
from core.games.machi_koro.data import AIRPORT_COINS, Card, Landmark
from core.games.machi_koro.rules import why_not_erect
from core.games.machi_koro.state import State

# More than this go three to a row, where there is no room for a pictogram.
_MOST_WIDE = 6


def build_keyboard(view: TableView[State]) -> Keyboard:
    state = view.state
    landmarks = [landmark for landmark in state.options.landmarks if not why_not_erect(state, landmark)]
    if view.table.draft.page == LANDMARKS_PAGE:
        return [*pack([_button(view, landmark, wide=True) for landmark in landmarks], 2), [back(view)]]
    cards = [offer.card for offer in offers(view) if offer.action]
    tabs, skip = _tabs(view), _build_nothing(view)
    wide = len(cards) + len(landmarks) <= _MOST_WIDE
    card_buttons = [_button(view, card, wide) for card in cards]
    buttons = [*card_buttons, *(_button(view, landmark, wide) for landmark in landmarks)]
    folded = worded(view.move_button(view.t("mk-to-landmarks"), Action.PAGE, LANDMARKS_PAGE, "success"))
    rows = [*tabs, *pack(buttons, 2 if wide else 3), [skip]]
    if wide:
        return rows
    # The first of these that fits: the last button apart, if that costs no row; the buttons in another
    # order; the landmarks on a page of their own.
    together, without_landmarks = [*buttons, [skip]], [*card_buttons, *[folded] * bool(landmarks), [skip]]
    rows = min(rows, [*tabs, *pack(together)], key=lambda layout: _height(view, layout))
    for order in (_long_first(together), without_landmarks, _long_first(without_landmarks)):
        if _height(view, rows) <= MOST_ROWS:
            break
        rows = [*tabs, *pack(order)]
    return rows


def _long_first(buttons: list[Wordings]) -> list[Wordings]:
    """Puts the long labels together, so that they keep no short ones from sharing a row."""
    return sorted(buttons, key=lambda wordings: fits(wordings[-1].text, 3))


def _height(view: TableView[State], rows: Keyboard) -> int:
    """Counts the rows once the table's own buttons have joined."""
    lesson = "lesson" if view.table.lesson and tips(view).keys() - view.table.lesson.taught else None
    return len(with_table_buttons(view, rows, lookups(view)[0][:1], lesson))


def _button(view: TableView[State], card: Card | Landmark, wide: bool) -> Wordings:
    action, style = (Action.BUILD, None) if isinstance(card, Card) else (Action.ERECT, "success")
    names = labels.names(view.t, card)
    # A hyphen: with a true minus sign, some Russian names would not go three to a row.
    price = f" {-labels.price(card)}"
    texts = [f"{labels.PICTOGRAMS[card]} {name}{price}🪙" for name in names if wide]
    texts += [*(f"{name}{price}🪙" for name in names), f"{names[-1]}{price}"]
    return worded(view.move_button(texts[0], action, card, style), *texts[1:])


def _build_nothing(view: TableView[State]) -> Button:
    t = view.t
    if Landmark.AIRPORT in view.state.city.landmarks:
        return view.move_button(t("mk-save-airport", coins=AIRPORT_COINS), Action.PASS)
    return view.move_button(t("mk-save"), Action.PASS)


def _tabs(view: TableView[State]) -> Keyboard:
    sheets = market_sheets(view.state)
    row: list[Button] = [
        view.move_button(
            view.t("mk-sheet", rolls=rolls),
            Action.SHEET,
            index,
            "primary" if index == open_sheet(view) else None,
        )
        for index, rolls in enumerate(sheets)
    ]
    return [row] if len(row) > 1 else []
