"""The table and its parts. They are stored as they stand, so a new field needs a default."""

from core.table.model.card import AcceptedCard, ChallengeCard
from core.table.model.exercise import Exercise, Verdict
from core.table.model.history import AnyEntry, Entry, Happening, Log, Note, Remark, Source
from core.table.model.kinds import POLICIES, Joining, Kind, Policy, Rematch, Role, Scope
from core.table.model.outcome import Counts, Ending, Outcome, Placing, RatingChange
from core.table.model.phrases import Phrase, Said
from core.table.model.refusal import Refusal
from core.table.model.seat import Absence, AnySeat, Arrival, Level, Screen, Seat
from core.table.model.series import Score, Series
from core.table.model.setup import Assignment, Lesson, Lineup, Lobby, Pace, Setup
from core.table.model.table import ID_LENGTH, AnyTable, Pause, Status, Table
from core.table.model.turn import Checkpoint, Clock, Decision, Draft, Help, Hint, Motion, Proposal

__all__ = [
    "ID_LENGTH",
    "POLICIES",
    "Absence",
    "AcceptedCard",
    "AnyEntry",
    "AnySeat",
    "AnyTable",
    "Arrival",
    "Assignment",
    "ChallengeCard",
    "Checkpoint",
    "Clock",
    "Counts",
    "Decision",
    "Draft",
    "Ending",
    "Entry",
    "Exercise",
    "Happening",
    "Help",
    "Hint",
    "Joining",
    "Kind",
    "Lesson",
    "Level",
    "Lineup",
    "Lobby",
    "Log",
    "Motion",
    "Note",
    "Outcome",
    "Pace",
    "Pause",
    "Phrase",
    "Placing",
    "Policy",
    "Proposal",
    "RatingChange",
    "Refusal",
    "Remark",
    "Rematch",
    "Role",
    "Said",
    "Scope",
    "Score",
    "Screen",
    "Seat",
    "Series",
    "Setup",
    "Source",
    "Status",
    "Table",
    "Verdict",
]
