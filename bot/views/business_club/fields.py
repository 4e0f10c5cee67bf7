"""The nine fields as buttons, laid out as in the picture."""

from bot.views.business_club import labels, replies
from bot.views.business_club.actions import LOCK, Action, opens
from bot.views.business_club.lessons import taught_field
from bot.views.buttons import Button, Keyboard, rows_of
from bot.views.layout import best_fitting
from bot.views.table_view import TableView
from bot.views.translator import COIN
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import Field
from core.games.business_club.fields import why_closed
from core.games.business_club.moves import Extract, Produce, Sell
from core.games.business_club.state import State

WORKING = (Field.EXTRACTION, Field.PRODUCTION, Field.SALES)


def opens_page(state: State, field: Field) -> bool:
    return field in (Field.MARKET, Field.CLUB) or (field is Field.BANK and not state.player.loan)


def keyboard(view: TableView[State]) -> Keyboard:
    """While the computer moves the fields stay, bare, so that nothing jumps."""
    t, awaited = view.t, view.table.awaited is not None
    buttons = [
        _button(view, field) if awaited else view.move_button(t(f"bc-field-{field}"), Action.GO, field)
        for field in Field
    ]
    last = [view.move_button(t("bc-pass"), Action.PASS)]
    if awaited and any(not why_closed(view.state, field) for field in WORKING):
        last.append(opens(view, t("bc-part-load"), "work"))
    return [*rows_of(buttons, 3), *replies.buttons(view), last]


def _button(view: TableView[State], field: Field) -> Button:
    state, name, taught = view.state, view.t(f"bc-field-{field}"), taught_field(view)
    style = "primary" if field in ((taught,) if taught else WORKING) else None
    if why_closed(state, field):
        wordings, style = [f"{LOCK} {name}", view.t("bc-here")], None
    elif opens_page(state, field):
        wordings = [f"{name} ›"]
    else:
        wordings = [*(f"{name} {effect}" for effect in _effect(state, field)), name]
        if field is Field.BANK and state.turns_to_repay(state.seat) == 1:
            style = "danger"
    return view.move_button(best_fitting(wordings, 3), Action.GO, field, style)


def _effect(state: State, field: Field) -> list[str]:
    """What a tap brings or costs, the fullest wording first. The picture has it in words."""
    money = {Field.BANK: -state.player.debt, Field.AUDIT: -state.player.tax}.get(field, 0)
    match moves_on(state, field)[0] if field in WORKING else None:
        case Extract(mine):
            return [str(mine.volume)]
        case Produce(_, amount):
            return [str(amount)]
        case Sell(_, goods):
            money = sum(goods)
    return [labels.signed(money) + COIN, labels.signed(money)] if money else []
