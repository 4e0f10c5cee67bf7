"""What anyone can read in an alert, at no cost to the chat: cards by colour, landmarks and cities."""

from bot.views.machi_koro import cards
from bot.views.machi_koro.text import holdings, score
from bot.views.scene import MARKS, Scene
from bot.views.words import plain
from core.games.machi_koro.data import SPECS, Card, Colour, Landmark
from core.games.machi_koro.state import State
from core.store.letters import Keyboard


def lookups(scene: Scene[State]) -> Keyboard:
    kinds = [scene.table_key(f"{icon}❔", "look", colour) for colour, icon in cards.COLOURS.items()]
    kinds.append(scene.table_key("🏛❔", "look", "landmarks"))
    cities = [scene.table_key(f"{MARKS[seat]}🏙", "look", seat) for seat in range(len(scene.state.cities))]
    return [kinds + cities] if len(cities) == 2 else [kinds, cities]


def look_up(scene: Scene[State], subject: str) -> list[str]:
    state, t = scene.state, scene.t
    if subject.isdecimal():
        seat = int(subject)
        return [plain(f"{scene.who(seat)} — {score(scene, seat)}"), *holdings(scene, seat)]
    shown: list[Card | Landmark]
    if subject == "landmarks":
        shown = [*state.options.landmarks, *[Landmark.CITY_HALL] * state.options.harbor]
    else:
        of_colour = [card for card in state.options.cards if SPECS[card].colour is Colour(subject)]
        # What can be bought comes first, and what is still in the deck last.
        of_colour.sort(
            key=lambda card: (card not in state.market, all(card not in c.cards for c in state.cities))
        )
        shown = [*of_colour]
    return [plain(cards.described(t, card)) for card in shown]
