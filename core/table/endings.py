"""Where a proposal to end a game early stands."""

from core.table.model import AnyTable, Ending, Status
from core.table.results import places_by


def can_agree(table: AnyTable) -> bool:
    """Somebody who is alone has nobody to agree with, and would never lose."""
    return table.status is Status.PLAYING and len(table.playing) > 1


def open_ending(table: AnyTable) -> Ending | None:
    """Gives the proposal, unless it has lapsed: after a round, or once the standings are others."""
    ending = table.ending
    if ending is None or table.status is not Status.PLAYING:
        return None
    is_recent = table.rules.turn(table.state) <= ending.turn + len(table.seats)
    return ending if is_recent and ending.places in (None, places_now(table)) else None


def is_agreed(table: AnyTable) -> bool:
    ending = open_ending(table)
    return ending is not None and can_agree(table) and set(table.playing) <= set(ending.agreed)


def places_now(table: AnyTable) -> tuple[int, ...]:
    return places_by(table, table.rules.standings(table.state))
