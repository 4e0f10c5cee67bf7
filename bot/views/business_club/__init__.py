"""The view of Business Club."""

from bot.views.business_club.guide import lessons
from bot.views.business_club.keyboards import keyboard, look_up, lookups
from bot.views.business_club.picture import draw
from bot.views.business_club.taps import press
from bot.views.business_club.text import (
    choices,
    claim_label,
    describe_move,
    describe_options,
    notes,
    position,
    progress,
    question,
    quick_options,
    refusal,
    rules_pages,
    score,
    tell,
)

EMOJI = "💼"

__all__ = [
    "EMOJI",
    "choices",
    "claim_label",
    "describe_move",
    "describe_options",
    "draw",
    "keyboard",
    "lessons",
    "look_up",
    "lookups",
    "notes",
    "position",
    "press",
    "progress",
    "question",
    "quick_options",
    "refusal",
    "rules_pages",
    "score",
    "tell",
]
