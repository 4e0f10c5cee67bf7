"""Facts in which one move beats another. Each sets a number after `this` move against the `other`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil

from core.ai.machi_koro.payouts import gains
from core.ai.machi_koro.yields import incomes, odds, turn_of
from core.ai.protocol import Reason, ahead, behind
from core.games.machi_koro.data import AIRPORT_COINS, LANDMARK_COSTS, TAXED_FROM, Landmark
from core.games.machi_koro.moves import Build, Erect, Move, Pass
from core.games.machi_koro.rules import apply
from core.games.machi_koro.state import City, Phase, State

ROUNDS = 10
"""Incomes are told for so many rounds, and averages for so many rolls, to keep them whole."""
PURSE = TAXED_FROM - 1
"""Incomes count on at least this in every purse, or spending it all would seem to beat the red cards."""
NEAR = 8
"""The most rounds to the end that are worth telling: further off, the cities will change too much."""
_ROLLING = (Phase.DICE, Phase.REROLL, Phase.HARBOR)


class _Town:
    """The mover's city and its prospects after a move."""

    def __init__(self, state: State, move: Move) -> None:
        self.state, self.move, self.after = state, move, apply(state, move)[0]
        self.city = self.after.cities[state.seat]
        self.missing = _missing(state, self.city)
        self.short = max(0, sum(self.missing) - self.city.coins)

    def incomes(self, cities: Sequence[City]) -> tuple[int, int]:
        """The mover's, and the rivals' together."""
        found = incomes(self.state, cities, [max(PURSE, city.coins) for city in self.state.cities])
        own = found[self.state.seat]
        return round(ROUNDS * own), round(ROUNDS * (sum(found) - own))

    @cached_property
    def _incomes(self) -> tuple[int, int]:
        return self.incomes(self.after.cities)

    @property
    def income(self) -> int:
        return self._incomes[0]

    @property
    def rivals_income(self) -> int:
        return self._incomes[1]

    def income_with(self, landmark: Landmark) -> int:
        cities = list(self.after.cities)
        built = (each for each in LANDMARK_COSTS if each is landmark or each in self.city.landmarks)
        cities[self.state.seat] = replace(self.city, landmarks=tuple(built))
        return self.incomes(cities)[0]

    @property
    def rounds_to_win(self) -> int:
        return max(len(self.missing), ceil(ROUNDS * self.short / max(self.income, 1)))

    def odds_to_pay(self, price: int) -> int:
        """That the purse holds so much after the mover's next roll, in percent."""
        start = turn_of(self.state, self.after.cities, self.state.seat)
        return round(100 * odds(start, None, lambda leaf: leaf.city.coins >= price))


def compare(state: State, better: Move, other: Move) -> Reason | None:
    if state.phase in _ROLLING:
        facts = _of_rolls(state, better, other)
    elif state.phase is Phase.BUILD:
        facts = _of_purchases(_Town(state, better), _Town(state, other))
    else:
        facts = _of_answers(_Town(state, better), _Town(state, other))
    return next(filter(None, facts), None)


def _missing(state: State, city: City) -> list[int]:
    """The prices of the landmarks still to build, cheapest first."""
    return [LANDMARK_COSTS[each] for each in state.options.landmarks if each not in city.landmarks]


def _of_rolls(state: State, better: Move, other: Move) -> Iterator[Reason | None]:
    moves, seat, missing = (better, other), state.seat, _missing(state, state.city)

    def reaches(price: int) -> list[int]:
        return [round(100 * odds(state, move, lambda leaf: leaf.city.coins >= price)) for move in moves]

    if len(missing) == 1:
        yield ahead("mk-versus-win-odds", *reaches(missing[0]))
    paid = [gains(state, move) for move in moves]
    own = [round(ROUNDS * each[seat]) for each in paid]
    rivals = [round(ROUNDS * (sum(each) - each[seat])) for each in paid]
    if rivals[0] >= 0 and rivals[1] - rivals[0] > abs(own[0] - own[1]):
        yield behind("mk-versus-roll-rivals", *rivals)
    if own[1] >= 0:
        yield ahead("mk-versus-roll", *own)
    elif own[0] > own[1]:
        yield Reason("mk-versus-roll-costs", {"more": own[0] - own[1]})
    if state.again and better == Pass() and state.phase is Phase.REROLL:
        yield Reason("mk-versus-doubles", {})
    for price in missing[::-1]:
        yield ahead("mk-versus-roll-reaches", *reaches(price), price=price)
    if rivals[0] >= 0:
        yield behind("mk-versus-roll-rivals", *rivals)


def _of_purchases(this: _Town, other: _Town) -> Iterator[Reason | None]:
    if not this.missing:
        yield Reason("versus-wins", {})
    if not this.missing or not other.missing:
        return
    if len(this.missing) == 1:
        chance = other.odds_to_pay(other.missing[0]) if len(other.missing) == 1 else 0
        yield ahead("mk-versus-finish", this.odds_to_pay(this.missing[0]), chance, by=10)
    if this.move == Pass() and Landmark.AIRPORT in this.city.landmarks:
        yield ahead("mk-versus-airport", this.city.coins, other.city.coins, coins=AIRPORT_COINS)
    if this.rounds_to_win <= NEAR and other.rounds_to_win <= 3 * NEAR:
        yield behind("mk-versus-rounds", this.rounds_to_win, other.rounds_to_win)
    yield from _of_incomes(this, other, by=2)
    saved = this.city.coins - other.city.coins
    if isinstance(other.move, Build) and saved > 0 and other.income <= this.income:
        yield Reason("mk-versus-no-gain", {"more": saved})
    for landmark, key in (
        (Landmark.SHOPPING_MALL, "mk-versus-with-mall"),
        (Landmark.HARBOR, "mk-versus-with-harbor"),
        (Landmark.TRAIN_STATION, "mk-versus-with-station"),
    ):
        unbuilt = landmark not in (*this.city.landmarks, *other.city.landmarks)
        if unbuilt and landmark in this.state.options.landmarks and isinstance(this.move, Build):
            yield _more_income(key, this.income_with(landmark), other.income_with(landmark), by=2)
    yield from _of_incomes(this, other, by=1)
    if isinstance(this.move, Erect):
        yield behind("mk-versus-landmarks", sum(this.missing), sum(other.missing))
    dearer = [price for price in this.missing if price > this.state.city.coins]
    if saved > 0 and dearer and this.city.coins < dearer[0]:
        short = (dearer[0] - town.city.coins for town in (this, other))
        yield behind("mk-versus-saves", *short, price=dearer[0])
    yield ahead("mk-versus-purse", this.city.coins, other.city.coins)


def _of_answers(this: _Town, other: _Town) -> Iterator[Reason | None]:
    yield from _of_incomes(this, other, by=2)
    yield behind("mk-versus-landmarks", sum(this.missing), sum(other.missing))
    yield ahead("mk-versus-purse", this.city.coins, other.city.coins)
    yield from _of_incomes(this, other, by=1)


def _of_incomes(this: _Town, other: _Town, by: int) -> Iterator[Reason | None]:
    own = _more_income("mk-versus-income", this.income, other.income, by)
    rivals = behind("mk-versus-rivals", this.rivals_income, other.rivals_income, by=by)
    gained, denied = this.income - other.income, other.rivals_income - this.rivals_income
    # What is taken from the rivals is no argument if the mover gives up more for it.
    if this.rivals_income >= 0 and denied > abs(gained):
        yield rivals
    yield own


def _more_income(key: str, this: int, other: int, by: int) -> Reason | None:
    return ahead(key, this, other, by=by) if other >= 0 else None
