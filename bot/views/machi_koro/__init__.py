"""The view of Machi Koro."""

from bot.views.machi_koro.guide import lessons
from bot.views.machi_koro.keyboards import keyboard, press
from bot.views.machi_koro.look import look_up, lookups
from bot.views.machi_koro.news import describe_move, tell
from bot.views.machi_koro.picture import draw
from bot.views.machi_koro.text import (
    choices,
    claim_label,
    describe_options,
    notes,
    position,
    progress,
    question,
    quick_options,
    refusal,
    rules_pages,
    score,
)

EMOJI = "🏙"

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
