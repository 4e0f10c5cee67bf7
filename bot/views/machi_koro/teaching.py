"""Machi Koro's rules in pages, and what a first game teaches when."""

from bot.views.machi_koro import labels
from bot.views.protocol import Edit, Intent, Play
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.machi_koro import moves
from core.games.machi_koro.data import SPECS, Box, Card, Colour, Landmark
from core.games.machi_koro.events import Paid
from core.games.machi_koro.rules import why_not_erect
from core.games.machi_koro.state import Options, Phase, State


def tips(view: TableView[State]) -> dict[str, str]:
    """Gives rules, never advice: that comes from the coach, as a hint, so the two cannot disagree."""
    state, t = view.state, view.t
    building = state.phase is Phase.BUILD
    steps = {"roll": Phase.ROLL, "dice": Phase.DICE, "reroll": Phase.REROLL, "build": Phase.BUILD}
    found = {name: t(f"mk-lesson-{name}") for name, phase in steps.items() if state.phase is phase}
    for card in _examples(view):
        colour = SPECS[card].colour
        found.setdefault(colour, t(f"mk-lesson-{colour}", card=labels.name(t, card)))
    if building and any(not why_not_erect(state, each) for each in state.options.landmarks):
        found["landmarks"] = t("mk-lesson-landmarks")
    if building and not why_not_erect(state, Landmark.TRAIN_STATION):
        found["station"] = t("mk-lesson-station")
    return found


def _examples(view: TableView[State]) -> list[Card]:
    """Cards that the board shows: first those that have just paid, the rarer colours before the others."""
    state = view.state
    if state.phase not in (Phase.ROLL, Phase.DICE, Phase.BUILD):
        return []
    paid = [e.cause for _, e in view.events() if isinstance(e, Paid) and isinstance(e.cause, Card)]
    paid.sort(key=lambda card: SPECS[card].colour in (Colour.BLUE, Colour.GREEN))
    for_sale = [card for card in Card if card in state.market and state.phase is Phase.BUILD]
    return [*paid, *state.city.cards, *for_sale]


def goal(view: TableView[State]) -> None:
    """The one lesson is a whole short game."""


def acts_on(view: TableView[State], lesson: str, intent: Intent) -> bool:
    """Only the tips about landmarks wait for one to be built. The others bear on any move that follows."""
    match lesson, intent:
        case "landmarks", Play(moves.Erect()):
            return True
        case "station", Play(moves.Erect(landmark)):
            return landmark is Landmark.TRAIN_STATION
    return lesson not in ("landmarks", "station") and not isinstance(intent, Edit)


RULES_PAGES = 6


def rules_pages(t: Translator, options: Options) -> list[str]:
    lists = {
        str(box): "\n".join(labels.described(t, card) for card in Card if SPECS[card].box is box)
        for box in Box
    }
    lists["landmarks"] = "\n".join(labels.described(t, landmark) for landmark in Landmark)
    return [t(f"rules-machi_koro-{page + 1}", **lists) for page in range(RULES_PAGES)]
