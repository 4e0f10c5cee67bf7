"""The view of Machi Koro: a `GameView`."""

from bot.views.machi_koro.keyboards import keyboard, waiting_keyboard
from bot.views.machi_koro.lobby import choices, claim_label, describe_options, quick_options
from bot.views.machi_koro.moments import moments
from bot.views.machi_koro.notes import notes
from bot.views.machi_koro.picture import draw, draws_draft
from bot.views.machi_koro.position import position, progress, score
from bot.views.machi_koro.questions import question
from bot.views.machi_koro.reference import lookups, reference_page, reference_tabs
from bot.views.machi_koro.taps import press, refusal
from bot.views.machi_koro.teaching import acts_on, goal, rules_pages, tips
from bot.views.machi_koro.toasts import toast
from bot.views.machi_koro.turn_log import describe_move, in_short, sum_up, tell

EMOJI = "🏙"

__all__ = [
    "EMOJI",
    "acts_on",
    "choices",
    "claim_label",
    "describe_move",
    "describe_options",
    "draw",
    "draws_draft",
    "goal",
    "in_short",
    "keyboard",
    "lookups",
    "moments",
    "notes",
    "position",
    "press",
    "progress",
    "question",
    "quick_options",
    "reference_page",
    "reference_tabs",
    "refusal",
    "rules_pages",
    "score",
    "sum_up",
    "tell",
    "tips",
    "toast",
    "waiting_keyboard",
]
