"""The turns of Machi Koro that a robot has a word for."""

from collections import Counter
from collections.abc import Sequence

from bot.views.protocol import Moment
from bot.views.table_view import TableView
from core.games.machi_koro.events import Event, Paid, Played
from core.games.machi_koro.moves import Erect
from core.games.machi_koro.state import State

_RAID = 6


def moments(view: TableView[State], events: Sequence[Event]) -> dict[int, Moment]:
    """Many coins taken from rivals or lost to them, or the last landmark but one."""
    taken, state = Counter[int](), view.state
    for event in events:
        if isinstance(event, Paid) and event.payer is not None and event.payee is not None:
            taken.update({event.payee: event.coins, event.payer: -event.coins})
    found = {seat: Moment.GAIN if n > 0 else Moment.LOSS for seat, n in taken.items() if abs(n) >= _RAID}
    builders = [event.seat for event in events if isinstance(event, Played) and isinstance(event.move, Erect)]
    return found | {
        seat: Moment.GAIN
        for seat in builders
        if len(state.cities[seat].landmarks) == len(state.options.landmarks) - 1
    }
