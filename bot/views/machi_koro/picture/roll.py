"""The latest roll and what came of it, as far as the picture shows it."""

from collections import Counter
from dataclasses import dataclass, field

from bot.views.table_view import TableView
from core.games.machi_koro.data import HARBOR_BONUS, SPECS, Card, Effect
from core.games.machi_koro.events import Paid, Played, Rolled, Shuttered
from core.games.machi_koro.moves import AddTwo
from core.games.machi_koro.state import State


@dataclass
class Roll:
    seat: int
    dice: tuple[int, ...]
    bonus: int = 0
    tuna: tuple[int, ...] = ()
    fired: set[tuple[int, Card]] = field(default_factory=set)
    """Each card with its owner."""
    gains: Counter[int] = field(default_factory=Counter)
    """By seat; a loss is negative."""


def latest_roll(view: TableView[State]) -> Roll | None:
    state, roll = view.state, None
    for _, event in view.events():
        match event:
            case Rolled(seat, dice, tuna=False):
                roll = Roll(seat, dice)
            case Rolled(_, dice) if roll:
                roll.tuna = dice
            case Played(_, AddTwo()) if roll:
                roll.bonus = HARBOR_BONUS
            case Shuttered(seat, card) if roll:
                roll.fired.add((seat, card))
            case Paid() if roll:
                _note_payment(roll, event)
    if state.dice:
        # The position knows best: a hand-written one has dice but no events.
        if roll is None or (roll.seat, roll.dice) != (state.seat, state.dice):
            roll = Roll(state.seat, state.dice)
        roll.bonus = state.bonus
    return roll


def _note_payment(roll: Roll, paid: Paid) -> None:
    card = paid.cause
    # A landmark's coins and the grant for building a Loan Office do not come from the dice.
    if not isinstance(card, Card) or (SPECS[card].grant and paid.payer is None):
        return
    owner = roll.seat if paid.payee is None or SPECS[card].effect is Effect.SHARE else paid.payee
    roll.fired.add((owner, card))
    if paid.payer is not None:
        roll.gains[paid.payer] -= paid.coins
    if paid.payee is not None:
        roll.gains[paid.payee] += paid.coins
