"""The pages of the Assessment, the Audit and the Crisis: what a visit would do to whom, before it is made."""

from bot.views.business_club.actions import Action, back
from bot.views.keyboards.buttons import Keyboard
from bot.views.table_view import TableView
from core.games.business_club.data import Field
from core.games.business_club.hindering import losses
from core.games.business_club.state import State


def explanation(view: TableView[State], field: Field) -> list[str]:
    t = view.t
    lines = [t(f"bc-loss-{field}", who=view.who(seat), n=n) for seat, n in losses(view.state, field).items()]
    return [t(f"bc-about-{field}"), *(lines or [t("bc-hinders-nobody")])]


def keyboard(view: TableView[State], field: Field) -> Keyboard:
    lost = losses(view.state, field)
    style = "success" if max(lost.values(), default=0) > lost.get(view.state.seat, 0) else None
    return [[view.move_button(view.t(f"bc-visit-{field}"), Action.GO, field, style)], [back(view)]]
