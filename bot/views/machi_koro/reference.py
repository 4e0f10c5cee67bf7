"""Machi Koro's reference: how a turn goes, every card in the game, the landmarks, and each city in full."""

from bot.views.keyboards.buttons import LOG, Keyboard, TableAction
from bot.views.keyboards.layout import clipped, fits
from bot.views.machi_koro import labels
from bot.views.machi_koro.effects import effect
from bot.views.machi_koro.position import copies_note, score
from bot.views.table_view import TableView
from bot.views.translator import plain
from core.games.machi_koro.data import SPECS, Card, Landmark
from core.games.machi_koro.state import State

_TURN, _CARDS, _CITY, _LANDMARKS = "turn", "cards", "city", "landmarks"
_ROLLS = {"1–4": range(1, 5), "5–7": range(5, 8), "8–9": range(8, 10), "10+": range(10, 15)}


def lookups(view: TableView[State]) -> Keyboard:
    labelled = {_TURN: view.t("mk-look-up"), LOG: view.t("button-log")}
    return [[view.table_button(label, TableAction.READ, subject) for subject, label in labelled.items()]]


def reference_tabs(view: TableView[State]) -> list[dict[str, str]]:
    t, groups = view.t, _card_groups(view.state)
    cards = {
        f"{_CARDS}{index}": t("mk-sheet", rolls=rolls) if rolls else t("mk-read-cards")
        for index, rolls in enumerate(groups)
    }
    return [
        cards,
        {
            f"{_CITY}{seat}": clipped(plain(_city_label(view, seat)), 2)
            for seat in range(len(view.state.cities))
        },
        {_LANDMARKS: t("mk-read-landmarks"), _TURN: t("mk-read-turn")},
    ]


def reference_page(view: TableView[State], subject: str) -> str:
    state, t = view.state, view.t
    if subject == _TURN:
        return t("mk-how-to-play", n=len(state.options.landmarks))
    if subject == _LANDMARKS:
        landmarks = [*state.options.landmarks, *[Landmark.CITY_HALL] * state.options.harbor]
        lines = [labels.described(t, each, state.options.cards) for each in landmarks]
        return "\n\n".join([t("mk-landmarks-win"), *lines])
    if subject.startswith(_CITY):
        return _city(view, int(subject.removeprefix(_CITY)))
    cards = list(_card_groups(state).values())[int(subject.removeprefix(_CARDS))]
    lines = [
        f"{labels.described(t, card, state.options.cards)} <i>{_supply(view, card)}</i>" for card in cards
    ]
    return "\n\n".join([t("mk-colours"), *lines])


def _city_label(view: TableView[State], seat: int) -> str:
    label = view.t("mk-city-of", who=view.who(seat))
    return label if fits(plain(label), 2) or not any(map(str.isalpha, view.names[seat])) else view.who(seat)


def _card_groups(state: State) -> dict[str, list[Card]]:
    options = state.options
    if not (options.harbor or options.millionaires_row):
        return {"": [*options.cards]}
    return {name: [card for card in options.cards if SPECS[card].low in low] for name, low in _ROLLS.items()}


def _supply(view: TableView[State], card: Card) -> str:
    if left := view.state.market.get(card):
        return view.t("mk-left", n=left)
    return view.t("mk-in-deck" if card in view.state.deck else "mk-none-left")


def _city(view: TableView[State], seat: int) -> str:
    state, t, city = view.state, view.t, view.state.cities[seat]
    landmarks = [
        f"{labels.PICTOGRAMS[each]} <b>{labels.name(t, each)}</b>: "
        + labels.does(t, each, state.options.cards)
        for each in city.landmarks
    ]
    cards = [
        f"{labels.face(card)} <b>{labels.name(t, card)}</b>{copies_note(view, seat, card)}: "
        + effect(t, state, seat, card)
        for card in Card
        if card in city.cards
    ]
    heading = f"<b>{view.who(seat)}</b> — {score(view, seat)}"
    return "\n\n".join(filter(None, [heading, "\n".join(landmarks), "\n".join([t("mk-each-copy"), *cards])]))
