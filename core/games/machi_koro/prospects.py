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

_ONE_DIE = 6
_USUAL_CATCH = Roll((3, 4))
_PURPLE = frozenset(card for card in Card if SPECS[card].colour is Colour.PURPLE)


def totals(state: State) -> range:
    """Every total that can come up in this game."""
    return range(1, 15 if state.options.harbor else 13)


def on_own_turn(state: State, seat: int, total: int) -> int:
    return _gain(_income(state, seat, total), seat)


def on_rivals_turn(state: State, seat: int, total: int) -> int:
    """What the seat's blue and red cards bring, less the most that one rival's purple cards would take."""
    able = [
        rival
        for rival, city in enumerate(state.cities)
        if rival != seat
        and (total <= _ONE_DIE or Landmark.TRAIN_STATION in city.landmarks)
        and not _PURPLE.isdisjoint(city.cards.keys() & FIRED_BY[total])
    ]
    levied = [[paid for paid in _income(state, rival, total) if paid.cause in _PURPLE] for rival in able]
    return _blue_and_red(state, seat, total) + min((_gain(each, seat) for each in levied), default=0)


def is_estimate(state: State, total: int) -> bool:
    """Whether the roller's gain from that total hangs on the Tuna Boat's dice."""
    fishing = state.city.open(Card.TUNA_BOAT) > 0 and Landmark.HARBOR in state.city.landmarks
    return fishing and Card.TUNA_BOAT in FIRED_BY[total]


def _blue_and_red(state: State, seat: int, total: int) -> int:
    """Takes the next player to roll, and to be able to pay."""
    rival, cities = (seat + 1) % len(state.cities), list(state.cities)
    # The Club takes whatever there is, so it sets no sum.
    reds = [c for c in FIRED_BY[total] if SPECS[c].colour is Colour.RED and c is not Card.MEMBERS_CLUB]
    owners = [city for other, city in enumerate(cities) if other != rival]
    due = sum(city.open(card) * worth(card, city, cities[rival], cities) for city in owners for card in reds)
    if due > cities[rival].coins:
        cities[rival] = replace(cities[rival], coins=due)
        state = replace(state, cities=tuple(cities))
    return _gain([paid for paid in _income(state, rival, total) if paid.cause not in _PURPLE], seat)


def average(state: State, dice: int) -> float:
    """The roller's mean gain from a throw of so many dice, with the Harbor's +2 left aside."""
    gains = {total: on_own_turn(state, state.seat, total) for total in range(dice, 6 * dice + 1)}
    return fmean(gains[sum(faces)] for faces in product(range(1, 7), repeat=dice))


def on_exhibit(state: State, card: Card) -> int:
    """What the roller would gain by exhibiting that kind of card."""
    assert SPECS[state.pending[0].card].effect is Effect.EXHIBIT
    alone = replace(state, pending=(Firing(state.pending[0].card, 1),))
    return _gain(_payments(*apply(alone, Exhibit(card))), state.seat)


def _gain(payments: list[Paid], seat: int) -> int:
    return sum(paid.coins * ((paid.payee == seat) - (paid.payer == seat)) for paid in payments)


def _income(state: State, roller: int, total: int) -> list[Paid]:
    if not any(card in city.cards for card in FIRED_BY[total] for city in state.cities):
        return []
    # The Harbor's question is the last stop before income.
    kept = State(
        state.cities, state.market, state.deck, state.options, Phase.HARBOR, seat=roller, dice=(total,)
    )
    return _payments(*apply(kept, Pass()))


def _payments(state: State, events: list[Event]) -> list[Paid]:
    """Plays the income out with the safe answers and an average catch, and gives what the cards paid."""
    while state.phase in (Phase.CHOICE, Phase.TUNA):
        if state.phase is Phase.TUNA:
            state, more = apply(state, _USUAL_CATCH)
        else:
            optional = SPECS[state.pending[0].card].effect in (Effect.SWAP, Effect.EXHIBIT)
            state, more = apply(state, Pass() if optional else answers(state)[0])
        events += more
    return [event for event in events if isinstance(event, Paid) and not isinstance(event.cause, Landmark)]
