"""Facts in which one move beats another. Each sets a number after `this` move against the `other`."""

from collections.abc import Iterator
from dataclasses import replace

from core.ai.business_club.lookahead import settled
from core.ai.protocol import Reason, ahead, behind
from core.games.business_club.baskets import budget, chain_volume, chains
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import Field
from core.games.business_club.fields import visit
from core.games.business_club.moves import (
    Assessment,
    Audit,
    Borrow,
    Crisis,
    Extract,
    Move,
    Pass,
    Produce,
    Repay,
    Sell,
    Trade,
)
from core.games.business_club.repaying import repays_in_time
from core.games.business_club.rules import apply
from core.games.business_club.state import Player, State
from core.games.business_club.turns import standings

TURNS = 6
"""The most turns that a fact looks ahead: two runs of a chain."""
NOTABLE = 3
"""Smaller differences in money or stock explain nothing."""
_WORKING = (Field.SALES, Field.PRODUCTION, Field.EXTRACTION)


class _Prospects:
    """How the mover and the rivals stand after a move, if nobody takes an offer."""

    def __init__(self, state: State, move: Move) -> None:
        self.state, self.move, moved = state, move, apply(state, move)[0]
        self.after, self.player = settled(moved), moved.players[state.seat]
        self.wins = self.after.over and standings(self.after)[state.seat] == 1
        self.turns = 0 if self.after.over else min(TURNS, state.turns_left(state.seat) - 1)
        self.rivals = [seat for seat, p in enumerate(state.players) if seat != state.seat and not p.bankrupt]
        self.rivals_tax = sum(state.players[seat].tax for seat in self.rivals) * isinstance(move, Audit)

    def worths(self) -> list[int]:
        """The highest net worth after each further turn, by work alone and with no rival in the way."""
        players, found = {self.player}, []
        for _ in range(self.turns):
            players = {after for player in players for after in self._worked(player)}
            found.append(max(player.net_worth for player in players))
        return found

    def load(self, field: Field) -> int:
        """What the mover could handle on a working field next turn, with no rival in the way."""
        return _load(self._alone(self.player), field) if self.turns else 0

    def rivals_load(self, field: Field) -> int:
        """The most that a rival can handle there before the mover's next turn, if the others pass."""
        most, then = 0, self.after
        while not then.over and then.seat != self.state.seat:
            most, then = max(most, _load(then, field)), settled(apply(then, Pass())[0])
        return most

    def chain_in_reach(self, seats: list[int]) -> int:
        """The volume of the largest chain that one of these could put together at the Market."""
        reach = (chain for seat in seats for chain in chains(replace(self.after, seat=seat)))
        return max(map(chain_volume, reach), default=0)

    def _alone(self, player: Player) -> State:
        return replace(self.state, players=(player,), seat=0)

    def _worked(self, player: Player) -> Iterator[Player]:
        alone = self._alone(replace(player, loan=player.loan and player.loan.after(1)))
        yield replace(alone.player, field=Field.CLUB)
        for field in _WORKING:
            for move in moves_on(alone, field)[:2]:
                assert isinstance(move, Extract | Produce | Sell)
                yield visit(alone, move)


def compare(state: State, better: Move, other: Move) -> Reason | None:
    this, that = _Prospects(state, better), _Prospects(state, other)
    if that.wins:
        return None
    groups = (_of_endings, _of_hindering, _of_loans, _of_work, _of_holdings)
    return next((fact for group in groups for fact in group(this, that) if fact), None)


def _load(state: State, field: Field) -> int:
    def size(move: Move) -> int:
        assert isinstance(move, Extract | Produce | Sell)
        if isinstance(move, Extract):
            return move.mine.volume
        return move.amount if isinstance(move, Produce) else sum(move.goods)

    return max(map(size, moves_on(state, field)), default=0)


def _of_endings(this: _Prospects, other: _Prospects) -> Iterator[Reason | None]:
    state = this.state
    if this.wins:
        yield Reason("versus-wins", {})
    if other.after.over and not this.after.over:
        yield Reason("bc-versus-goes-on", {})
    if this.player.net_worth >= state.target > other.player.net_worth:
        yield ahead("bc-versus-target", this.player.net_worth, other.player.net_worth, target=state.target)
    if repays_in_time(state, this.player) and not repays_in_time(state, other.player):
        yield Reason("bc-versus-bankrupt", {"debt": other.player.debt})


def _of_hindering(this: _Prospects, other: _Prospects) -> Iterator[Reason | None]:
    own_tax = this.state.player.tax
    match this.move:
        case Audit() if this.rivals_tax > own_tax:
            key = "bc-versus-audit" if own_tax else "bc-versus-free-audit"
            yield ahead(key, this.rivals_tax, other.rivals_tax, own=own_tax)
        case Crisis() if not this.rivals_load(Field.SALES):
            yield behind("bc-versus-crisis", 0, other.rivals_load(Field.SALES))
        case Assessment() if not this.rivals_load(Field.PRODUCTION):
            yield behind("bc-versus-assessment", 0, other.rivals_load(Field.PRODUCTION))
    if isinstance(other.move, Audit) and own_tax > other.rivals_tax and this.move != other.move:
        yield Reason("bc-versus-own-tax", {"own": own_tax, "rivals": other.rivals_tax})
    # A smaller tax is no argument if it comes of having earned less.
    if this.turns and this.player.net_worth - this.player.tax > other.player.net_worth - other.player.tax:
        yield behind("bc-versus-tax", this.player.tax, other.player.tax, by=2 * NOTABLE)


def _of_loans(this: _Prospects, other: _Prospects) -> Iterator[Reason | None]:
    if (isinstance(this.move, Repay) or isinstance(other.move, Borrow)) and not this.player.loan:
        loan = other.player.loan
        interest = loan.after(other.turns).due - loan.due if loan else 0
        yield behind("bc-versus-interest", 0, interest, by=NOTABLE, turns=other.turns)
    if isinstance(this.move, Borrow) or isinstance(other.move, Repay):
        own = [this.state.seat]
        if smaller := other.chain_in_reach(own):
            yield ahead("bc-versus-reach", this.chain_in_reach(own), smaller)
        yield ahead("bc-versus-budget", budget(this.player), budget(other.player), by=NOTABLE)


def _of_work(this: _Prospects, other: _Prospects) -> Iterator[Reason | None]:
    worths = list(zip(this.worths(), other.worths(), strict=False))
    leads = [ours - theirs for ours, theirs in worths]
    # A chain sells every third turn, so either move is ahead at some time. Only a lead overall is told.
    if sum(leads) > 0 and (ours := worths[turn := leads.index(max(leads))])[1] >= 0:
        if turn:
            yield ahead("bc-versus-worth-later", *ours, by=NOTABLE, turns=turn + 1)
        elif this.player.net_worth == other.player.net_worth:
            yield ahead("bc-versus-next-sale", this.load(Field.SALES), other.load(Field.SALES), by=NOTABLE)
    if other.player.net_worth >= 0:
        yield ahead("bc-versus-worth", this.player.net_worth, other.player.net_worth, by=NOTABLE)
    if isinstance(this.move, Trade) and (smaller := chain_volume(other.player.companies)):
        yield ahead("bc-versus-chain", chain_volume(this.player.companies), smaller)


def _of_holdings(this: _Prospects, other: _Prospects) -> Iterator[Reason | None]:
    if not this.turns:
        return
    # It is nothing against the other move that it has already sold the goods, or done the work.
    if not isinstance(other.move, Sell):
        yield ahead("bc-versus-goods", sum(this.player.goods), sum(other.player.goods), by=NOTABLE)
        stocks = (each.player.raw + sum(each.player.goods) for each in (this, other))
        yield ahead("bc-versus-stock", *stocks, by=NOTABLE)
    keys = ("bc-versus-next-sale", "bc-versus-next-run", "bc-versus-next-extraction")
    for key, field in zip(keys, _WORKING, strict=True):
        if other.player.field is not field:
            yield ahead(key, this.load(field), other.load(field), by=NOTABLE)
    if isinstance(this.move, Trade) and (left := this.chain_in_reach(this.rivals)):
        yield behind("bc-versus-denies", left, other.chain_in_reach(other.rivals))
