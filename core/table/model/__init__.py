"""The table and its parts. They are stored as they stand, so a new field needs a default."""

from core.table.model.history import AnyEntry, Entry, Happening, Note, Remark, Source
from core.table.model.refusal import Refusal
from core.table.model.seat import AnySeat, Level, Screen, Seat
from core.table.model.table import AnyTable, Options, Pace, Pause, Status, Table
from core.table.model.turn import ON_OWN_SCREEN, Checkpoint, Draft, Ending, Hint, Wait

__all__ = [
    "ON_OWN_SCREEN",
    "AnyEntry",
    "AnySeat",
    "AnyTable",
    "Checkpoint",
    "Draft",
    "Ending",
    "Entry",
    "Happening",
    "Hint",
    "Level",
    "Note",
    "Options",
    "Pace",
    "Pause",
    "Refusal",
    "Remark",
    "Screen",
    "Seat",
    "Source",
    "Status",
    "Table",
    "Wait",
]
