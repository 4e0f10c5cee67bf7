"""What a first game of Machi Koro teaches, and when."""

from bot.views.scene import Scene
from core.games.machi_koro.data import SPECS, Card, Colour
from core.games.machi_koro.events import Paid
from core.games.machi_koro.state import Phase, State


def lessons(scene: Scene[State]) -> dict[str, str]:
    state = scene.state
    building = state.phase is Phase.BUILD
    causes = [event.cause for _, event in scene.events() if isinstance(event, Paid)]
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
    return {name: scene.t(f"mk-lesson-{name}") for name, now in matters.items() if now}
