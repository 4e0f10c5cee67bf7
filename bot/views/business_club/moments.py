"""The turns of Business Club that a robot has a word for."""

from collections.abc import Sequence

from bot.views.protocol import Moment
from bot.views.table_view import TableView
from core.games.business_club.events import Event, Played, Taxed
from core.games.business_club.state import State

_HEAVY_TAX = 1 / 7
"""As a share of the target."""


def moments(view: TableView[State], events: Sequence[Event]) -> dict[int, Moment]:
    """A heavy audit: a gain for whoever called it, and a loss for the rivals who paid."""
    auditor = next((event.seat for event in events if isinstance(event, Played)), None)
    taxes = [event for event in events if isinstance(event, Taxed) and event.seat != auditor]
    hit = {tax.seat: Moment.LOSS for tax in taxes if tax.amount >= _HEAVY_TAX * view.state.target}
    return {auditor: Moment.GAIN, **hit} if hit and auditor is not None else {}
