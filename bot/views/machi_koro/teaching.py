"""Machi Koro's rules in pages, and what a first game teaches when."""

from bot.views.machi_koro import labels
from bot.views.machi_koro.market import can_build
from bot.views.protocol import Edit, Intent
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.machi_koro.data import SPECS, Box, Card, Landmark
from core.games.machi_koro.state import Options, Phase, State


def tips(view: TableView[State]) -> dict[str, str]:
    """Gives rules, never advice: that comes from the coach, as a hint, so the two cannot disagree."""
    state = view.state
    building = state.phase is Phase.BUILD
    # A colour can be told of on any board that asks nothing new.
    usual = state.phase in (Phase.ROLL, Phase.DICE, Phase.BUILD)
    applies = {
        "roll": state.phase is Phase.ROLL,
        "dice": state.phase is Phase.DICE,
        "reroll": state.phase is Phase.REROLL,
        "build": building,
        "blue": usual,
        "landmarks": building and any(can_build(state, each) for each in state.options.landmarks),
        "red": usual,
        "station": building,
        "purple": usual,
    }
    return {name: view.t(f"mk-lesson-{name}") for name, now in applies.items() if now}


def goal(view: TableView[State]) -> None:
    """The one lesson is a whole short game."""


def acts_on(view: TableView[State], lesson: str, intent: Intent) -> bool:
    """A tip is a rule to be read once, so any move ends it. Turning a page does not."""
    return not isinstance(intent, Edit)


RULES_PAGES = 6


def rules_pages(t: Translator, options: Options) -> list[str]:
    lists = {
        str(box): "\n".join(labels.described(t, card) for card in Card if SPECS[card].box is box)
        for box in Box
    }
    lists["landmarks"] = "\n".join(labels.described(t, landmark) for landmark in Landmark)
    return [t(f"rules-machi_koro-{page + 1}", **lists) for page in range(RULES_PAGES)]
