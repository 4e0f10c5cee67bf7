"""Machi Koro's rules in pages, and what a first game teaches when."""

from bot.views.machi_koro import labels
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.machi_koro.data import SPECS, Box, Card, Colour, Landmark
from core.games.machi_koro.events import Paid
from core.games.machi_koro.state import Phase, State


def lessons(view: TableView[State]) -> dict[str, str]:
    state = view.state
    building = state.phase is Phase.BUILD
    causes = [event.cause for _, event in view.events() if isinstance(event, Paid)]
    matters = {
        "start": building,
        "dice": state.phase is Phase.DICE,
        "reroll": state.phase is Phase.REROLL,
        "landmarks": building and state.city.coins >= 4,
        "colours": building,
        "red": any(isinstance(card, Card) and SPECS[card].colour is Colour.RED for card in causes),
        "purple": building and state.city.coins >= SPECS[Card.STADIUM].cost,
        "save": building and len(state.city.landmarks) >= 2,
    }
    return {name: view.t(f"mk-lesson-{name}") for name, now in matters.items() if now}


RULES_PAGES = 6


def rules_pages(t: Translator) -> list[str]:
    lists = {
        str(box): "\n".join(labels.described(t, card) for card in Card if SPECS[card].box is box)
        for box in Box
    }
    lists["landmarks"] = "\n".join(labels.described(t, landmark) for landmark in Landmark)
    return [t(f"rules-machi_koro-{page + 1}", **lists) for page in range(RULES_PAGES)]
