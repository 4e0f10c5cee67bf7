"""The alerts of format 1's boards: cards by colour, landmarks and cities. Newer ones have the reference."""

from bot.views.keyboards.buttons import read_arg, require_ours
from bot.views.machi_koro import labels
from bot.views.machi_koro.board import holdings, score
from bot.views.table_view import TableView
from bot.views.translator import plain
from core.games.machi_koro.data import SPECS, Card, Colour, Landmark
from core.games.machi_koro.state import State


def look_up(view: TableView[State], subject: str) -> list[str]:
    state, t = view.state, view.t
    if subject.isdecimal():
        seat = read_arg(subject, int)
        require_ours(seat < len(state.cities))
        return [plain(f"{view.who(seat)} — {score(view, seat)}"), *holdings(view, seat)]
    shown: list[Card | Landmark]
    if subject == "landmarks":
        shown = [*state.options.landmarks, *[Landmark.CITY_HALL] * state.options.harbor]
    else:
        colour = read_arg(subject, Colour)
        of_colour = [card for card in state.options.cards if SPECS[card].colour is colour]
        # What can be bought comes first, and what is still in the deck last.
        of_colour.sort(
            key=lambda card: (card not in state.market, all(card not in c.cards for c in state.cities))
        )
        shown = [*of_colour]
    return [plain(labels.described(t, card)) for card in shown]
