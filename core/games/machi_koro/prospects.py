"""What a roll would bring a player as things stand, found by playing it under the rules."""

from dataclasses import replace
from itertools import product
from statistics import fmean

from core.games.machi_koro.choices import answers
from core.games.machi_koro.data import FIRED_BY, SPECS, Card, Colour, Effect, Landmark
from core.games.machi_koro.events import Event, Paid
from core.games.machi_koro.income import worth
from core.games.machi_koro.moves import Exhibit, Pass, Roll
from core.games.machi_koro.rules import apply
from core.games.machi_koro.state import Firing, Phase, State

_USUAL_CATCH = Roll((3, 4))


def totals(state: State) -> range:
    """Every total that can come up in this game."""
    return range(1, 15 if state.options.harbor else 13)


def on_own_turn(state: State, seat: int, total: int) -> int:
    return _gain(state, seat, seat, total)


def on_rivals_turn(state: State, seat: int, total: int) -> int:
    """The rival is the next to play, and is taken to have the coins that red cards ask for."""
    rival, cities = (seat + 1) % len(state.cities), list(state.cities)
    # The Club takes whatever there is, so it sets no sum.
    reds = [c for c in FIRED_BY[total] if SPECS[c].colour is Colour.RED and c is not Card.MEMBERS_CLUB]
    owners = [city for other, city in enumerate(cities) if other != rival]
    due = sum(city.open(card) * worth(card, city, cities[rival], cities) for city in owners for card in reds)
    if due > cities[rival].coins:
        cities[rival] = replace(cities[rival], coins=due)
        state = replace(state, cities=tuple(cities))
    return _gain(state, seat, rival, total)


def average(state: State, dice: int) -> float:
    """The roller's mean gain from a throw of so many dice, with the Harbor's +2 left aside."""
    gains = {total: on_own_turn(state, state.seat, total) for total in range(dice, 6 * dice + 1)}
    return fmean(gains[sum(faces)] for faces in product(range(1, 7), repeat=dice))


def on_exhibit(state: State, card: Card) -> int:
    """What the roller would gain by exhibiting that kind of card."""
    assert SPECS[state.pending[0].card].effect is Effect.EXHIBIT
    alone = replace(state, pending=(Firing(state.pending[0].card, 1),))
    return _settled(*apply(alone, Exhibit(card)), state.seat)


def _gain(state: State, seat: int, roller: int, total: int) -> int:
    # The Harbor's question is the last stop before income.
    kept = State(
        state.cities, state.market, state.deck, state.options, Phase.HARBOR, seat=roller, dice=(total,)
    )
    return _settled(*apply(kept, Pass()), seat)


def _settled(state: State, events: list[Event], seat: int) -> int:
    """Plays the income out with the safe answers and an average catch, and sums what cards paid the seat."""
    while state.phase in (Phase.CHOICE, Phase.TUNA):
        if state.phase is Phase.TUNA:
            state, more = apply(state, _USUAL_CATCH)
        else:
            optional = SPECS[state.pending[0].card].effect in (Effect.SWAP, Effect.EXHIBIT)
            state, more = apply(state, Pass() if optional else answers(state)[0])
        events += more
    paid = [event for event in events if isinstance(event, Paid) and not isinstance(event.cause, Landmark)]
    return sum(each.coins * ((each.payee == seat) - (each.payer == seat)) for each in paid)
