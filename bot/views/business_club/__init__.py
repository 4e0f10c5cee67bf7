"""The view of Business Club: a `GameView`."""

from bot.views.business_club.keyboards import keyboard, waiting_keyboard
from bot.views.business_club.lobby import choices, claim_label, describe_options, quick_options
from bot.views.business_club.moments import moments
from bot.views.business_club.notes import notes
from bot.views.business_club.picture import draw, draws_draft
from bot.views.business_club.position import position, progress, score
from bot.views.business_club.questions import question
from bot.views.business_club.taps import press, refusal
from bot.views.business_club.teaching.lessons import acts_on, goal, tips
from bot.views.business_club.teaching.reference import lookups, reference_page, reference_tabs
from bot.views.business_club.teaching.rules import rules_pages
from bot.views.business_club.toasts import toast
from bot.views.business_club.turn_log import describe_move, in_short, sum_up, tell

EMOJI = "💼"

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
