"""What a roll or an answer would bring as things stand, found by playing it under the rules.

Where the roller has more to decide before building, they are taken to choose what brings them most coins.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from statistics import fmean
from typing import NamedTuple

from core.games.machi_koro.choices import answers
from core.games.machi_koro.data import HARBOR_BONUS, ONE_DIE, SPECS, Card, Effect, Landmark
from core.games.machi_koro.events import Paid
from core.games.machi_koro.moves import AddTwo, Demolish, Dice, Move, Pass, Reroll, Roll
from core.games.machi_koro.rules import apply, may_add_two
from core.games.machi_koro.state import Firing, Phase, State

_USUAL_CATCH, _LEAST_CATCH = Roll((3, 4)), Roll((1, 1))


class Payout(NamedTuple):
    gains: tuple[int, ...]
    """How each purse has changed when the roller comes to build."""
    total: int
    """The total that counted."""
    rough: bool = False
    """The roller's gain hangs on the Tuna Boat's dice, for which it takes the average."""


def totals(state: State) -> range:
    """Every total that can come up in this game."""
    return range(1, 2 * ONE_DIE + HARBOR_BONUS * state.options.harbor + 1)


def reach(state: State, seat: int) -> range:
    """The totals that a seat can roll."""
    city = state.cities[seat]
    most = ONE_DIE * (1 + (Landmark.TRAIN_STATION in city.landmarks))
    return range(1, most + HARBOR_BONUS * may_add_two(city, most) + 1)


def in_question(state: State) -> set[int]:
    """The totals to which the open question about the dice can lead."""
    if state.phase is Phase.DICE:
        return set(reach(state, state.seat))
    thrown = [state.total, *(_sums(state.dice_count) if state.phase is Phase.REROLL else ())]
    return {total for each in thrown for total in _with_harbor(state, each)}


def of_total(state: State, roller: int, total: int) -> Payout:
    """What follows if that total counts for that roller."""
    # The Harbor's question is the last stop before income.
    kept = State(
        state.cities, state.market, state.deck, state.options, Phase.HARBOR, seat=roller, dice=(total,)
    )
    after, rough = _played_out(apply(kept, Pass())[0])
    gains = tuple(new.coins - old.coins for old, new in zip(state.cities, after.cities, strict=True))
    return Payout(gains, total, rough)


def of_throw(state: State, thrown: int) -> Payout:
    """What follows if the roller keeps dice that show this sum, with or without the Harbor's help."""
    payouts = (of_total(state, state.seat, total) for total in _with_harbor(state, thrown))
    return max(payouts, key=lambda payout: payout.gains[state.seat])


def throws(state: State, dice: int) -> list[Payout]:
    """One payout for each way in which so many dice can fall."""
    by_sum = {thrown: of_throw(state, thrown) for thrown in set(_sums(dice))}
    return [by_sum[thrown] for thrown in _sums(dice)]


def expected(state: State, move: Move) -> Sequence[float]:
    """What each purse gains on average from an answer about the dice, the Radio Tower or the Harbor."""
    match move:
        case Dice(count):
            first = [payout.gains for payout in throws(state, count)]
            if Landmark.RADIO_TOWER not in state.city.landmarks:
                return _mean(first)
            second = _mean(first)
            return _mean(gains if gains[state.seat] >= second[state.seat] else second for gains in first)
        case Reroll():
            return _mean(payout.gains for payout in throws(state, state.dice_count))
    return certain(state, move).gains


def certain(state: State, move: Move) -> Payout:
    """What follows from keeping the dice, or from an answer about the Harbor."""
    if state.phase is Phase.REROLL:
        return of_throw(state, state.total)
    return of_total(state, state.seat, state.total + HARBOR_BONUS * isinstance(move, AddTwo))


def of_answer(state: State, move: Move) -> Payout:
    """What the card that asks would pay for this answer. The cards after it, and City Hall, are left out."""
    alone = replace(state, pending=(Firing(state.pending[0].card, 1),))
    after, events = apply(alone, move)
    gains, rough = [0] * len(state.cities), after.phase is Phase.TUNA
    while after.phase in (Phase.CHOICE, Phase.TUNA):
        after, more = apply(after, _USUAL_CATCH if after.phase is Phase.TUNA else answers(after)[0])
        events += more
    for paid in (event for event in events if isinstance(event, Paid) and isinstance(event.cause, Card)):
        for seat, coins in ((paid.payee, paid.coins), (paid.payer, -paid.coins)):
            if seat is not None:
                gains[seat] += coins
    return Payout(tuple(gains), state.total, rough)


def _sums(dice: int) -> list[int]:
    return [sum(faces) for faces in product(range(1, ONE_DIE + 1), repeat=dice)]


def _with_harbor(state: State, thrown: int) -> list[int]:
    return [thrown, thrown + HARBOR_BONUS] if may_add_two(state.city, thrown) else [thrown]


def _mean(gains: Iterable[Sequence[float]]) -> Sequence[float]:
    return [fmean(column) for column in zip(*gains, strict=True)]


def _played_out(state: State) -> tuple[State, bool]:
    """Gives the position at the building, and whether the roller's purse hangs on the Tuna Boat's dice."""
    if state.phase is Phase.TUNA:
        usual, least = (_played_out(apply(state, catch)[0])[0] for catch in (_USUAL_CATCH, _LEAST_CATCH))
        return usual, usual.city.coins != least.city.coins
    if state.phase is Phase.CHOICE:
        ends = (_played_out(apply(state, move)[0]) for move in _worth_trying(state))
        return max(ends, key=lambda end: end[0].city.coins)
    return state, False


def _worth_trying(state: State) -> list[Move]:
    """Swaps, gifts and demolitions are too many to try, and differ in coins only if the Mall falls."""
    match SPECS[state.pending[0].card].effect:
        case Effect.SWAP:
            return [Pass()]
        case Effect.GIVE | Effect.DEMOLISH:
            return [min(answers(state), key=lambda move: move == Demolish(Landmark.SHOPPING_MALL))]
    return answers(state)
