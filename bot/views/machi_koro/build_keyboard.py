"""The buttons for building: one for each large card of the picture, and the way to the other sheets."""

from bot.views.keyboards.buttons import Button, Keyboard
from bot.views.keyboards.layout import best_fitting, pack
from bot.views.machi_koro import labels
from bot.views.machi_koro.actions import LANDMARKS_PAGE, Action, back
from bot.views.machi_koro.market import has_landmarks_page, is_idle, open_sheet, sheets, shown
from bot.views.table_view import TableView
from bot.views.translator import COIN
from core.games.machi_koro.data import AIRPORT_COINS, Card, Landmark
from core.games.machi_koro.state import State

_IN_A_ROW = 2
_FEW_SHEETS = 3


def build_keyboard(view: TableView[State]) -> Keyboard:
    buttons = [_button(view, each) for each in shown(view)]
    if view.table.draft.page == LANDMARKS_PAGE:
        return [*_in_rows(buttons), [back(view)]]
    if has_landmarks_page(view.state):
        buttons.append(view.move_button(view.t("mk-to-landmarks"), Action.PAGE, LANDMARKS_PAGE, "success"))
    return [*_in_rows(buttons + _to_other_sheets(view)), [_build_nothing(view)]]


def _in_rows(buttons: list[Button]) -> Keyboard:
    return pack([[button] for button in buttons], _IN_A_ROW)


def _button(view: TableView[State], card: Card | Landmark) -> Button:
    """Its label is the same on every board."""
    action = Action.BUILD if isinstance(card, Card) else Action.ERECT
    style = None if isinstance(card, Card) or is_idle(view.state, card) else "success"
    priced = view.t("mk-priced", card=labels.short(view.t, card), coins=labels.price(card))
    label = best_fitting([f"{labels.PICTOGRAMS[card]} {priced}{COIN}", f"{priced}{COIN}", priced], _IN_A_ROW)
    return view.move_button(label, action, card, style)


def _build_nothing(view: TableView[State]) -> Button:
    t = view.t
    if Landmark.AIRPORT in view.state.city.landmarks:
        return view.move_button(t("mk-save-airport", coins=AIRPORT_COINS), Action.PASS)
    return view.move_button(t("mk-save"), Action.PASS)


def _to_other_sheets(view: TableView[State]) -> list[Button]:
    """The sheets come round again, so only a large market needs a way back."""
    t, count, here = view.t, len(sheets(view)), open_sheet(view)
    earlier = view.move_button(t("mk-to-earlier-sheet"), Action.SHEET, (here - 1) % count)
    later = view.move_button(t("mk-to-sheet", page=here + 1, pages=count), Action.SHEET, (here + 1) % count)
    return [earlier] * (count > _FEW_SHEETS) + [later] * (count > 1)
