"""What a roll does to many positions at once, in each of which seat 0 has rolled.

These are the rules of `core.games.machi_koro.income` on arrays, and a test holds the two equal. As in
`lookahead`, a card's question gets the obvious answer and the tuna dice count as 7.
"""

from collections.abc import Callable

import numpy as np

from core.ai.machi_koro.batch import CARDS, COLUMN, LANDMARK_SETS, Batch, Flags, Ints
from core.ai.machi_koro.lookahead import AVERAGE_CATCH
from core.ai.network import Floats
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
)
from core.games.machi_koro.income import is_met
from core.games.machi_koro.state import City

_CITIES = [City(landmarks=landmarks) for landmarks in LANDMARK_SETS]
# [owner's landmarks, roller's landmarks]
_MET = {
    needs: np.array([[is_met(needs, owner, roller) for roller in _CITIES] for owner in _CITIES])
    for needs in {spec.needs for spec in SPECS.values()}
}
_MALL = np.array([Landmark.SHOPPING_MALL in landmarks for landmarks in LANDMARK_SETS])
_COUNTED = {card: [COLUMN[other] for other in COUNTED_BY[card]] for card in CARDS}
_COSTS = np.array([SPECS[card].cost for card in CARDS], np.float32)
_MOVABLE = np.array([SPECS[card].colour is not Colour.PURPLE for card in CARDS])


def collect(batch: Batch, total: int) -> None:
    """Fires every card of a total. Changes the batch in place."""
    fired = [card for card in FIRED_BY[total] if batch.cards[..., COLUMN[card]].any()]
    reds = [card for card in fired if SPECS[card].colour is Colour.RED]
    for owner in reversed(range(1, batch.seats)):
        for card in reds:
            _take(batch, 0, owner, _worth(batch, card)[:, owner] * _wake(batch, card, owner))
    for card in fired[len(reds) :]:
        if SPECS[card].colour is Colour.BLUE:
            batch.coins[:] += _worth(batch, card) * _wake(batch, card, slice(None))
        elif (copies := _wake(batch, card, 0)).any():
            _EFFECTS[SPECS[card].effect](batch, card, copies)
    # City Hall stands with the Harbor set.
    batch.coins[:, 0] = np.maximum(batch.coins[:, 0], batch.options[:, 0])


def _wake(batch: Batch, card: Card, owners: int | slice) -> Floats:
    """Gives the copies that fire. Closed ones reopen instead."""
    copies: Floats = batch.cards[:, owners, COLUMN[card]] - batch.closed[:, owners, COLUMN[card]]
    batch.closed[:, owners, COLUMN[card]] = 0
    return copies


def _count(batch: Batch, card: Card) -> Floats:
    found: Floats = batch.cards[..., _COUNTED[card]].sum(axis=-1)
    return found


def _worth(batch: Batch, card: Card) -> Floats:
    """Gives what one open copy earns or charges, by position and owner."""
    spec, built = SPECS[card], batch.landmarks_built
    printed = sum(AVERAGE_CATCH.dice) if spec.effect is Effect.FISH else spec.coins
    coins: Floats = np.full_like(batch.coins, printed)
    if spec.needs:
        coins *= _MET[spec.needs][built, built[:, :1]]
    if spec.per:
        counted = _count(batch, card)
        coins *= counted.sum(axis=1, keepdims=True) if spec.everywhere else counted
    if spec.icon in MALL_ICONS:
        coins += (coins > 0) & _MALL[built]
    return coins


def _take(batch: Batch, payer: int, payee: int, due: Floats) -> None:
    paid = np.minimum(due, batch.coins[:, payer])
    batch.coins[:, payer] -= paid
    batch.coins[:, payee] += paid


def _from_rivals(batch: Batch, due: Floats) -> None:
    """Pays the roller what is due by position and payer."""
    for payer in range(1, batch.seats):
        _take(batch, payer, 0, due[:, payer])


def _earn(batch: Batch, card: Card, copies: Floats) -> None:
    batch.coins[:, 0] += copies * _worth(batch, card)[:, 0]
    if SPECS[card].closes:
        batch.closed[:, 0, COLUMN[card]] = copies


def _pay(batch: Batch, card: Card, copies: Floats) -> None:
    batch.coins[:, 0] = np.maximum(batch.coins[:, 0] - copies * SPECS[card].coins, 0)


def _levy(batch: Batch, card: Card, copies: Floats) -> None:
    counted = _count(batch, card) if SPECS[card].per else np.ones_like(batch.coins)
    _from_rivals(batch, SPECS[card].coins * counted * copies[:, None])


def _tax(batch: Batch, card: Card, copies: Floats) -> None:
    _from_rivals(batch, (batch.coins >= TAXED_FROM) * (batch.coins // 2) * copies[:, None])


def _dividend(batch: Batch, card: Card, copies: Floats) -> None:
    _from_rivals(batch, np.ones_like(batch.coins) * (batch.invested[:, 0] * copies)[:, None])


def _share(batch: Batch, card: Card, copies: Floats) -> None:
    batch.coins[copies > 0] = np.ceil(batch.coins[copies > 0].sum(axis=1, keepdims=True) / batch.seats)


def _target(batch: Batch, card: Card, copies: Floats) -> None:
    richest = np.arange(batch.seats) == 1 + batch.coins[:, 1:].argmax(axis=1)[:, None]
    _from_rivals(batch, richest * (SPECS[card].coins * copies)[:, None])


def _movable(batch: Batch, rows: Ints) -> Flags:
    held: Flags = (batch.cards[rows] > 0) & _MOVABLE
    return held


def _cheapest(batch: Batch, rows: Ints) -> Ints:
    columns: Ints = np.where(_movable(batch, rows)[:, 0], _COSTS, np.inf).argmin(axis=1)
    return columns


def _is_shut(batch: Batch, rows: Ints, seats: Ints | int, columns: Ints) -> Flags:
    shut: Flags = batch.closed[rows, seats, columns] == batch.cards[rows, seats, columns]
    return shut


def _hand_over(
    batch: Batch, rows: Ints, giver: Ints | int, taker: Ints | int, columns: Ints, shut: Flags
) -> None:
    for seat, change in ((giver, -1), (taker, 1)):
        batch.cards[rows, seat, columns] += change
        batch.closed[rows, seat, columns] += change * shut


def _swap(batch: Batch, card: Card, copies: Floats) -> None:
    rows = np.flatnonzero(copies)
    held = _movable(batch, rows)
    rows = rows[held[:, 0].any(axis=1) & held[:, 1:].any(axis=(1, 2))]
    theirs = np.where(_movable(batch, rows)[:, :0:-1], _COSTS, -1)
    back, take = np.divmod(theirs.reshape(-1, (batch.seats - 1) * len(CARDS)).argmax(axis=1), len(CARDS))
    rival, give = batch.seats - 1 - back, _cheapest(batch, rows)
    gives_shut, takes_shut = _is_shut(batch, rows, 0, give), _is_shut(batch, rows, rival, take)
    _hand_over(batch, rows, 0, rival, give, gives_shut)
    _hand_over(batch, rows, rival, 0, take, takes_shut)


def _demolish(batch: Batch, card: Card, copies: Floats) -> None:
    built = batch.landmarks_built
    for copy in range(int(copies.max())):
        rows = (copies > copy) & (built[:, 0] > 0)
        built[rows, 0] &= built[rows, 0] - 1  # the lowest bit is the cheapest landmark
        batch.coins[rows, 0] += SPECS[card].coins


def _give(batch: Batch, card: Card, copies: Floats) -> None:
    for copy in range(int(copies.max())):
        rows = np.flatnonzero(copies > copy)
        gift = _cheapest(batch, rows)
        _hand_over(batch, rows, 0, 1, gift, _is_shut(batch, rows, 0, gift))
        batch.coins[rows, 0] += SPECS[card].coins


def _renovate(batch: Batch, card: Card, copies: Floats) -> None:
    """Closes the kind that rivals have most of and the roller has not; if there is none, an absent kind."""
    standing = (batch.cards - batch.closed) * _MOVABLE
    harm = standing.sum(axis=1) * (standing[:, 0] == 0)
    rows, kind = np.arange(len(batch)), harm.argmax(axis=1)
    shut = standing[rows, :, kind] * (copies * harm.any(axis=1))[:, None]
    batch.closed[rows, :, kind] += shut
    _from_rivals(batch, SPECS[card].coins * shut)


_EFFECTS: dict[Effect, Callable[[Batch, Card, Floats], None]] = {
    Effect.EARN: _earn,
    Effect.PAY: _pay,
    Effect.LEVY: _levy,
    Effect.TAX: _tax,
    Effect.DIVIDEND: _dividend,
    Effect.SHARE: _share,
    Effect.TARGET: _target,
    Effect.SWAP: _swap,
    Effect.DEMOLISH: _demolish,
    Effect.GIVE: _give,
    Effect.RENOVATE: _renovate,
    Effect.EXHIBIT: lambda batch, card, copies: None,  # the obvious answer is to keep the hall
}
