"""The view of Business Club: a `GameView`."""

from bot.views.business_club.alerts import look_up, lookups, reference_page, reference_tabs
from bot.views.business_club.board import notes, position, progress, question, score
from bot.views.business_club.keyboards import keyboard
from bot.views.business_club.lobby import choices, claim_label, describe_options, quick_options
from bot.views.business_club.picture import draw
from bot.views.business_club.taps import press, refusal
from bot.views.business_club.teaching import acts_on, lessons, rules_pages
from bot.views.business_club.turn_log import describe_move, sum_up, tell, toast

EMOJI = "💼"
DRAWS_DRAFT = False

__all__ = [
    "DRAWS_DRAFT",
    "EMOJI",
    "acts_on",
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
    "reference_page",
    "reference_tabs",
    "refusal",
    "rules_pages",
    "score",
    "sum_up",
    "tell",
    "toast",
]
