"""The cards that ask their owner something: what may be answered, and what each answer does."""

from dataclasses import replace

from core.games.machi_koro.data import SPECS, Card, Colour, Effect
from core.games.machi_koro.events import Played
from core.games.machi_koro.ledger import Ledger
from core.games.machi_koro.moves import (
    Copy,
    Demolish,
    Exhibit,
    Give,
    Move,
    Pass,
    Refusal,
    Renovate,
    Swap,
    Target,
)
from core.games.machi_koro.state import City, Firing, State
from core.games.protocol import Refused

_ORDER = {card: index for index, card in enumerate(Card)}
_COPIES = {card: (Copy(card), Copy(card, closed=True)) for card in Card}


def copies_of(city: City) -> list[Copy]:
    """The different cards that can change hands."""
    kinds = sorted(city.cards, key=_ORDER.__getitem__)
    return [copy for card in kinds for copy in _COPIES[card] if _can_give(city, copy)]


def _can_give(city: City, copy: Copy) -> bool:
    held = copy.card in city.closed if copy.closed else city.open(copy.card) > 0
    return held and SPECS[copy.card].colour is not Colour.PURPLE


def answers(state: State) -> list[Move]:
    """The answers that differ in effect, the safest first."""
    firing, city = state.pending[0], state.city
    rivals = sorted(state.opponents)
    match SPECS[firing.card].effect:
        case Effect.TARGET:
            rivals.sort(key=lambda seat: -state.cities[seat].coins)
            return [Target(seat) for seat in rivals if state.cities[seat].coins or seat == rivals[0]]
        case Effect.SWAP:
            theirs = [(seat, copy) for seat in rivals for copy in copies_of(state.cities[seat])]
            mine = copies_of(city)
            return [
                Pass(),
                *(Swap(give, seat, take) for give in mine for seat, take in theirs if give != take),
            ]
        case Effect.DEMOLISH:
            return [Demolish(landmark) for landmark in state.options.landmarks if landmark in city.landmarks]
        case Effect.GIVE:
            gifts = sorted(copies_of(city), key=lambda copy: SPECS[copy.card].cost)
            waiting = [Give(Copy(firing.card), seat, unfired=True) for seat in rivals if firing.copies > 1]
            return [*(Give(copy, seat) for copy in gifts for seat in rivals), *waiting]
        case Effect.RENOVATE:
            kinds = _renovable(state)
            standing = [card for card in kinds if any(other.open(card) for other in state.cities)]
            standing.sort(key=lambda card: (city.open(card), -sum(c.open(card) for c in state.cities)))
            harmless = [card for card in kinds if card not in standing][:1]
            best_hurts = not standing or city.open(standing[0]) > 0
            return [Renovate(card) for card in (harmless + standing if best_hurts else standing + harmless)]
        case _:
            own = dict.fromkeys(copy.card for copy in copies_of(city))
            return [Pass(), *(Exhibit(card) for card in own if SPECS[card].colour is not Colour.RED)]


def answer(state: State, ledger: Ledger, move: Move) -> tuple[Firing, ...]:
    """Carries out an answer, and gives what is still pending."""
    if not _is_legal(state, move):
        raise Refused(Refusal.BAD_CHOICE)
    firing, rest = state.pending[0], state.pending[1:]
    card, roller, left = firing.card, state.seat, firing.copies - 1
    coins = SPECS[card].coins
    if not isinstance(move, Pass | Target):
        ledger.events.append(Played(roller, move))
    match move:
        case Target(seat):
            ledger.pay(seat, roller, coins, card)
        case Swap(give, seat, take):
            ledger.hand_over(roller, seat, give)
            ledger.hand_over(seat, roller, take)
        case Demolish(landmark):
            standing = tuple(other for other in state.city.landmarks if other is not landmark)
            ledger.cities[roller] = replace(state.city, landmarks=standing)
            ledger.pay(None, roller, coins, card)
        case Give(copy, seat, unfired):
            ledger.hand_over(roller, seat, copy)
            ledger.pay(None, roller, coins, card)
            left -= unfired
        case Renovate(kind):
            for seat, city in enumerate(state.cities):
                ledger.shutter(seat, kind, city.open(kind), closed=True)
                if seat != roller:
                    ledger.pay(seat, roller, coins * city.open(kind), card)
        case Exhibit(kind):
            ledger.add_card(roller, Copy(card), -1)
            rest = (Firing(kind, exhibited=True), *rest)
    return (Firing(card, left), *rest) if left else rest


def _renovable(state: State) -> list[Card]:
    return [card for card in state.options.cards if SPECS[card].colour is not Colour.PURPLE]


def _is_legal(state: State, move: Move) -> bool:
    """Beyond the listed answers, those that change nothing are legal too."""
    match SPECS[state.pending[0].card].effect, move:
        case Effect.TARGET, Target(seat):
            return seat in state.opponents
        case Effect.RENOVATE, Renovate(card):
            return card in _renovable(state)
        case Effect.SWAP, Swap(give, seat, take):
            return (
                seat in state.opponents
                and _can_give(state.city, give)
                and _can_give(state.cities[seat], take)
            )
        case Effect.SWAP, _:
            return isinstance(move, Pass)
        case Effect.GIVE, Give(copy, seat, unfired=False):
            return seat in state.opponents and _can_give(state.city, copy)
        case _:
            return move in answers(state)
