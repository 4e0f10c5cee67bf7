"""What a roll would bring a player as things stand.

Plain cards are added up, which is quick. Any other is played under the rules.
"""

from dataclasses import replace
from itertools import product
from statistics import fmean

from core.games.machi_koro import income
from core.games.machi_koro.choices import answers
from core.games.machi_koro.data import FIRED_BY, ONE_DIE, SPECS, Card, Colour, Effect, Landmark
from core.games.machi_koro.events import Event, Paid
from core.games.machi_koro.ledger import Ledger
from core.games.machi_koro.moves import Exhibit, Pass, Roll
from core.games.machi_koro.rules import apply
from core.games.machi_koro.state import City, Firing, Phase, State

_USUAL_CATCH = Roll((3, 4))
_OPTIONAL = (Effect.SWAP, Effect.EXHIBIT)
_LEVYING = frozenset(
    card for card, spec in SPECS.items() if spec.colour is Colour.PURPLE and spec.effect not in _OPTIONAL
)
_RED = frozenset(card for card in Card if SPECS[card].colour is Colour.RED)
_BLUE_OR_RED = _RED | {card for card in Card if SPECS[card].colour is Colour.BLUE}
_PLAIN = frozenset(card for card in Card if SPECS[card].effect in (Effect.EARN, Effect.FISH))
_RED_ON, _LEVYING_ON = (
    {total: [card for card in FIRED_BY[total] if card in kinds] for total in range(1, 15)}
    for kinds in (_RED, _LEVYING)
)


def totals(state: State) -> range:
    """Every total that can come up in this game."""
    return range(1, 15 if state.options.harbor else 13)


def on_own_turn(state: State, seat: int, total: int) -> int:
    city = state.cities[seat]
    own = [card for card in FIRED_BY[total] if card in city.cards and card not in _RED]
    if not _PLAIN.issuperset(own):
        return played_out(state, seat, total)
    rivals = (*state.cities[:seat], *state.cities[seat + 1 :])
    red = [(card, other) for card in _RED_ON[total] for other in rivals if card in other.cards]
    due = sum(_brings(state, card, other, city) for card, other in red)
    return sum(_brings(state, card, city, city) for card in own) - min(due, city.coins)


def on_rivals_turn(state: State, seat: int, total: int) -> int:
    """What the seat's blue and red cards bring, less the most that one rival's purple cards would take.

    For the red cards, the next player is taken to roll, and to be able to pay.
    """
    city, following = state.cities[seat], state.cities[(seat + 1) % len(state.cities)]
    own = [card for card in FIRED_BY[total] if card in city.cards and card in _BLUE_OR_RED]
    gain, levies = sum(_brings(state, card, city, following) for card in own), []
    for rival, other in enumerate(state.cities) if _LEVYING_ON[total] else ():
        purple = tuple(Firing(card) for card in _LEVYING_ON[total] if card in other.cards)
        if purple and rival != seat and (total <= ONE_DIE or Landmark.TRAIN_STATION in other.landmarks):
            kept, ledger = _kept(state, rival, total), Ledger(state.cities)
            phase, pending = income.run(kept, ledger, purple)
            levies.append(_gain(kept.then(phase, ledger.cities, pending=pending), ledger.events, seat))
    return gain + min(levies, default=0)


def played_out(state: State, seat: int, total: int) -> int:
    """What the seat gains if it rolls that total, by the rules themselves."""
    return _gain(*apply(_kept(state, seat, total), Pass()), seat)


def is_estimate(state: State, total: int) -> bool:
    """Whether the roller's gain from that total hangs on the Tuna Boat's dice."""
    return Card.TUNA_BOAT in FIRED_BY[total] and income.fishes(state.city, Card.TUNA_BOAT)


def average(state: State, dice: int) -> float:
    """The roller's mean gain from a throw of so many dice, with the Harbor's +2 left aside."""
    gains = {total: on_own_turn(state, state.seat, total) for total in range(dice, 6 * dice + 1)}
    return fmean(gains[sum(faces)] for faces in product(range(1, 7), repeat=dice))


def on_exhibit(state: State, card: Card) -> int:
    """What the roller would gain by exhibiting that kind of card."""
    assert SPECS[state.pending[0].card].effect is Effect.EXHIBIT
    alone = replace(state, pending=(Firing(state.pending[0].card, 1),))
    return _gain(*apply(alone, Exhibit(card)), state.seat)


def _brings(state: State, card: Card, owner: City, roller: City) -> int:
    """What all of an owner's open copies of a blue, green or red card bring."""
    if not (copies := owner.open(card)):
        return 0
    if card is Card.TUNA_BOAT:
        return copies * sum(_USUAL_CATCH.dice) * income.fishes(owner, card)
    coins = copies * income.worth(card, owner, roller, state.cities)
    return min(coins, roller.coins) if card is Card.MEMBERS_CLUB else coins


def _kept(state: State, roller: int, total: int) -> State:
    """The Harbor's question is the last stop before income."""
    return State(
        state.cities, state.market, state.deck, state.options, Phase.HARBOR, seat=roller, dice=(total,)
    )


def _gain(state: State, events: list[Event], seat: int) -> int:
    """Plays the income out with the safe answers and an average catch, and sums what cards paid the seat."""
    while state.phase in (Phase.CHOICE, Phase.TUNA):
        if state.phase is Phase.TUNA:
            state, more = apply(state, _USUAL_CATCH)
        else:
            optional = SPECS[state.pending[0].card].effect in _OPTIONAL
            state, more = apply(state, Pass() if optional else answers(state)[0])
        events += more
    paid = [event for event in events if isinstance(event, Paid) and isinstance(event.cause, Card)]
    return sum(each.coins * ((each.payee == seat) - (each.payer == seat)) for each in paid)
