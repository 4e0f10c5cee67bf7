"""Machi Koro's rules in pages, and what a first game teaches when."""

from bot.views.machi_koro import labels
from bot.views.protocol import Habit, Intent, Play, Roll
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.machi_koro import moves
from core.games.machi_koro.data import SPECS, Box, Card, Colour, Landmark
from core.games.machi_koro.events import Paid
from core.games.machi_koro.rules import why_not_build, why_not_erect
from core.games.machi_koro.state import Options, Phase, State


def tips(view: TableView[State]) -> dict[str, str]:
    """Gives rules, never advice: that comes from the coach, as a hint, so the two cannot disagree."""
    state, t = view.state, view.t
    building, rolling = state.phase is Phase.BUILD, state.phase in (Phase.ROLL, Phase.DICE)
    matters = {
        "roll": state.phase is Phase.ROLL,
        "dice": state.phase is Phase.DICE,
        "reroll": state.phase is Phase.REROLL,
        "build": building,
        "landmarks": building and any(not why_not_erect(state, each) for each in state.options.landmarks),
    }
    found = {name: t(f"mk-lesson-{name}") for name, now in matters.items() if now}
    if building or rolling:
        # A colour comes up when a card of it has paid or can be bought. The rarer ones go first.
        paid = [e.cause for _, e in view.events() if isinstance(e, Paid) and isinstance(e.cause, Card)]
        paid.sort(key=lambda card: SPECS[card].colour in (Colour.BLUE, Colour.GREEN))
        for_sale = [card for card in state.market if building and not why_not_build(state, card)]
        purple = [card for card in for_sale if SPECS[card].colour is Colour.PURPLE]
        for card in (*purple, *paid, *for_sale):
            colour = SPECS[card].colour
            found.setdefault(colour, t(f"mk-lesson-{colour}", card=labels.name(t, card)))
    if building and not why_not_erect(state, Landmark.TRAIN_STATION):
        found["station"] = t("mk-lesson-station")
    return found


def goal(view: TableView[State]) -> None:
    """The one lesson is a whole short game."""


def acts_on(view: TableView[State], lesson: str, intent: Intent) -> bool:
    match lesson, intent:
        case ("roll", Roll()) | ("dice", Play() | Habit()) | ("reroll" | "build", Play()):
            return True
        case _, Play(moves.Erect(landmark)):
            return lesson == "landmarks" or (lesson == "station" and landmark is Landmark.TRAIN_STATION)
        case _, Play(moves.Build(card)):
            return lesson == SPECS[card].colour
    return False


RULES_PAGES = 6


def rules_pages(t: Translator, options: Options) -> list[str]:
    lists = {
        str(box): "\n".join(labels.described(t, card) for card in Card if SPECS[card].box is box)
        for box in Box
    }
    lists["landmarks"] = "\n".join(labels.described(t, landmark) for landmark in Landmark)
    return [t(f"rules-machi_koro-{page + 1}", **lists) for page in range(RULES_PAGES)]
