"""The nine fields as buttons, laid out as in the picture."""

from bot.views.business_club.actions import LOCK, Action, opens
from bot.views.business_club.deals import replies
from bot.views.business_club.teaching.lessons import taught_field
from bot.views.keyboards.buttons import Button, Keyboard, rows_of
from bot.views.keyboards.layout import best_fitting
from bot.views.table_view import TableView
from bot.views.translator import COIN
from core.games.business_club.candidates import fields_to_work, moves_on
from core.games.business_club.data import Field
from core.games.business_club.fields import why_closed
from core.games.business_club.moves import Extract, Produce, Sell
from core.games.business_club.state import State

WORKING = (Field.EXTRACTION, Field.PRODUCTION, Field.SALES)


def keyboard(view: TableView[State]) -> Keyboard:
    """The working fields act at once, and the others open a page. While the computer moves they all stay."""
    t, awaited = view.t, view.table.awaited is not None
    buttons = [
        _button(view, field) if awaited else view.move_button(t(f"bc-field-{field}"), Action.GO, field)
        for field in Field
    ]
    last = [view.move_button(t("bc-pass-at-club"), Action.PASS)]
    if awaited and (label := _other_work(view)):
        last.append(opens(view, label, "work"))
    return [*rows_of(buttons, 3), *replies.buttons(view), last]


def _other_work(view: TableView[State]) -> str:
    """The label of the page for working otherwise than the fields' buttons do, if there is a way to."""
    mines, runs, sales = (moves_on(view.state, field) for field in WORKING)
    if runs or sales:
        return view.t("bc-work-less" if runs and sales else "bc-produce-less" if runs else "bc-sell-less")
    return view.t("bc-other-mine") if len(mines) > 1 else ""


def _button(view: TableView[State], field: Field) -> Button:
    state, name = view.state, view.t(f"bc-field-{field}")
    if why_closed(state, field):
        label = best_fitting([f"{LOCK} {name}", f"{LOCK} {view.t('bc-short-assessment')}"], 3)
        return view.move_button(label, Action.GO, field)
    style = "primary" if field in _suggested(view) else None
    if field in WORKING:
        label = best_fitting([*(f"{name} {effect}" for effect in _effect(state, field)), name], 3)
        return view.move_button(label, Action.GO, field, style)
    if field is Field.BANK and state.turns_to_repay(state.seat) == 1:
        style = "danger"
    return view.move_button(name, Action.PAGE, field, style)


def _suggested(view: TableView[State]) -> tuple[Field, ...]:
    if view.table.lesson:
        return (taught,) if (taught := taught_field(view)) else ()
    # In the last turns, only the stages that can still lead to a sale, and with any load.
    turns = view.state.turns_left(view.state.seat)
    return WORKING[-turns:] if turns <= len(WORKING) else tuple(fields_to_work(view.state))


def _effect(state: State, field: Field) -> list[str]:
    """What a tap brings, the fullest wording first. The picture has it in words."""
    match moves_on(state, field)[0]:
        case Extract(mine):
            return [str(mine.volume)]
        case Produce(_, amount):
            return [str(amount)]
        case Sell(_, goods):
            return [f"+{sum(goods)}{COIN}", f"+{sum(goods)}"]
    return []
