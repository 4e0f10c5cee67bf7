"""What a roll pays, card by card, as far as the first card that needs a choice or the tuna dice."""

from collections.abc import Callable, Sequence

from core.games.machi_koro.data import (
    COUNTED_BY,
    FIRED_BY,
    MALL_ICONS,
    SPECS,
    TAXED_FROM,
    Card,
    Colour,
    Effect,
    Landmark,
    Needs,
)
from core.games.machi_koro.ledger import Ledger
from core.games.machi_koro.state import City, Firing, Phase, State

_BLUE = frozenset(card for card in Card if SPECS[card].colour is Colour.BLUE)
_REDS = {
    total: tuple(card for card in cards if SPECS[card].colour is Colour.RED)
    for total, cards in FIRED_BY.items()
}
_AFTER_REDS = {
    total: tuple(Firing(card) for card in cards if card not in _REDS[total])
    for total, cards in FIRED_BY.items()
}


def is_met(needs: Needs | None, owner: City, roller: City) -> bool:
    match needs:
        case None:
            return True
        case Needs.HARBOR:
            return Landmark.HARBOR in owner.landmarks
        case Needs.FEW_LANDMARKS:
            return len(owner.landmarks) < 2
        case Needs.ROLLER_HAS_TWO:
            return len(roller.landmarks) >= 2
        case Needs.ROLLER_HAS_THREE:
            return len(roller.landmarks) >= 3


def count(card: Card, city: City) -> int:
    """How many of what the card counts stand in a city, closed ones too."""
    return sum([city.cards.get(other, 0) for other in COUNTED_BY[card]])


def worth(card: Card, owner: City, roller: City, cities: Sequence[City]) -> int:
    """What one open copy earns or charges."""
    spec = SPECS[card]
    if spec.needs and not is_met(spec.needs, owner, roller):
        return 0
    coins = spec.coins
    if spec.per:
        coins *= sum(count(card, city) for city in cities) if spec.everywhere else count(card, owner)
    if coins and spec.icon in MALL_ICONS and Landmark.SHOPPING_MALL in owner.landmarks:
        coins += 1
    return coins


def begin(state: State, ledger: Ledger) -> tuple[Firing, ...]:
    """Pays the red cards, owner by owner, and lines up the rest."""
    total, cities, roller = state.total, state.cities, state.city
    if reds := _REDS[total]:
        for owner in state.opponents:
            for card in reds:
                if card in cities[owner].cards:
                    each, copies = worth(card, cities[owner], roller, cities), _wake(ledger, owner, card)
                    ledger.pay(state.seat, owner, each * copies, card, copies)
    pending = []
    for firing in _AFTER_REDS[total]:
        for city in cities if firing.card in _BLUE else (roller,):
            if firing.card in city.cards:
                pending.append(firing)
                break
    return tuple(pending)


def run(
    state: State, ledger: Ledger, pending: tuple[Firing, ...], tuna: int = 0
) -> tuple[Phase, tuple[Firing, ...]]:
    """Fires cards until one has to wait. Gives the phase to wait in, and what is still pending."""
    roller = state.seat
    for index, firing in enumerate(pending):
        card, spec = firing.card, SPECS[firing.card]
        if spec.effect not in _EFFECTS:
            copies = firing.copies or _wake(ledger, roller, card)
            if copies and _has_choice(spec.effect, ledger.cities[roller]):
                return Phase.CHOICE, (Firing(card, copies), *pending[index + 1 :])
            continue
        owners = [roller]
        if card in _BLUE and not firing.exhibited:
            owners += reversed(state.opponents)
        fishing = spec.effect is Effect.FISH
        if fishing and not tuna and any(_fishes(ledger.cities[o], card) for o in owners):
            return Phase.TUNA, pending[index:]
        for owner in owners:
            if card in ledger.cities[owner].cards and (copies := _wake(ledger, owner, card)):
                _EFFECTS[spec.effect](state, ledger, card, owner, copies * tuna if fishing else copies)
                if spec.closes:
                    ledger.shutter(owner, card, copies, closed=True)
    return Phase.BUILD, ()


def _wake(ledger: Ledger, owner: int, card: Card) -> int:
    """The copies that fire. Closed ones reopen instead."""
    city = ledger.cities[owner]
    if closed := city.closed.get(card, 0):
        ledger.shutter(owner, card, closed, closed=False)
    return city.cards.get(card, 0) - closed


def _fishes(city: City, card: Card) -> bool:
    return city.open(card) > 0 and is_met(SPECS[card].needs, city, city)


def _has_choice(effect: Effect, city: City) -> bool:
    return bool(city.landmarks) or effect is not Effect.DEMOLISH


def _earn(state: State, ledger: Ledger, card: Card, owner: int, times: int) -> None:
    cities = ledger.cities
    ledger.pay(None, owner, times * worth(card, cities[owner], cities[state.seat], cities), card, times)


def _fish(state: State, ledger: Ledger, card: Card, owner: int, times: int) -> None:
    if _fishes(ledger.cities[owner], card):
        ledger.pay(None, owner, times, card, state.cities[owner].open(card))


def _pay(state: State, ledger: Ledger, card: Card, owner: int, times: int) -> None:
    ledger.pay(owner, None, times * SPECS[card].coins, card, times)


def _levy(state: State, ledger: Ledger, card: Card, owner: int, times: int) -> None:
    spec = SPECS[card]
    for payer in state.opponents:
        ledger.pay(payer, owner, spec.coins * (count(card, ledger.cities[payer]) if spec.per else 1), card)


def _tax(state: State, ledger: Ledger, card: Card, owner: int, times: int) -> None:
    for payer in state.opponents:
        if (coins := ledger.cities[payer].coins) >= TAXED_FROM:
            ledger.pay(payer, owner, coins // 2, card)


def _dividend(state: State, ledger: Ledger, card: Card, owner: int, times: int) -> None:
    for payer in state.opponents:
        ledger.pay(payer, owner, ledger.cities[owner].invested, card)


def _share(state: State, ledger: Ledger, card: Card, owner: int, times: int) -> None:
    purses = [city.coins for city in ledger.cities]
    share = -(-sum(purses) // len(purses))
    for seat, coins in enumerate(purses):
        if coins > share:
            ledger.pay(seat, None, coins - share, card)
        else:
            ledger.pay(None, seat, share - coins, card)


# The effects that ask nothing. Those that do are in choices.py.
_EFFECTS: dict[Effect, Callable[[State, Ledger, Card, int, int], None]] = {
    Effect.EARN: _earn,
    Effect.FISH: _fish,
    Effect.PAY: _pay,
    Effect.LEVY: _levy,
    Effect.TAX: _tax,
    Effect.DIVIDEND: _dividend,
    Effect.SHARE: _share,
}
