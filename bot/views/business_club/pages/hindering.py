"""The pages of the Assessment, the Audit and the Crisis: what a visit would do to whom, before it is made."""

from bot.views.business_club.actions import Action, back
from bot.views.keyboards.buttons import Keyboard
from bot.views.table_view import TableView
from core.ai.business_club.tactics import largest_run, largest_sale, rival_seats
from core.games.business_club.data import Field
from core.games.business_club.state import State


def _losses(state: State, field: Field) -> dict[int, int]:
    """By seat: the tax, or the goods that could not be produced or sold in its next turn."""
    if field is Field.AUDIT:
        amounts = {seat: player.tax for seat, player in enumerate(state.players)}
    else:
        shut, largest = (
            (Field.SALES, largest_sale) if field is Field.CRISIS else (Field.PRODUCTION, largest_run)
        )
        players = {seat: state.players[seat] for seat in rival_seats(state)}
        amounts = {seat: largest(player) for seat, player in players.items() if player.field is not shut}
    return {seat: amount for seat, amount in amounts.items() if amount}


def explanation(view: TableView[State], field: Field) -> list[str]:
    t = view.t
    losses = [
        t(f"bc-loss-{field}", who=view.who(seat), n=n) for seat, n in _losses(view.state, field).items()
    ]
    return [t(f"bc-about-{field}"), *(losses or [t("bc-hinders-nobody")])]


def keyboard(view: TableView[State], field: Field) -> Keyboard:
    style = "success" if set(_losses(view.state, field)) - {view.state.seat} else None
    return [[view.move_button(view.t(f"bc-visit-{field}"), Action.GO, field, style)], [back(view)]]
