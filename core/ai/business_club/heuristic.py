"""Choosing a turn's move by rules of thumb."""

from dataclasses import dataclass
from random import Random

from core.ai.business_club import club, willing
from core.ai.business_club.loans import is_worth_borrowing
from core.ai.business_club.tactics import best_chain, build, cycle, largest_sale, rivals, upgrade, work
from core.ai.business_club.two_stages import has_two_stages, two_stage_move
from core.ai.business_club.valuation import horizon, turn_income
from core.games.business_club.baskets import budget, chain_volume
from core.games.business_club.data import Field
from core.games.business_club.fields import why_closed
from core.games.business_club.moves import Assessment, Audit, Borrow, Crisis, Move, Pass, Repay, Sell
from core.games.business_club.state import Companies, Player, State


@dataclass(frozen=True)
class Habits:
    """A plan made of the rules of thumb. By default it uses them all, and overlooks nothing."""

    borrows: float = 0.5
    """How often it opens with a loan. That doubles the first chain, and both openings are sound."""
    repays: float = 1
    """It repays if the interest to come is more than so many turns of income."""
    audit_turns: float = 1.5
    """An audit must cost the leader more than it costs the auditor, by so many turns of income."""
    wary: float = 2.5
    """Cash is in danger when an audit would take so many turns of income more than from a rival."""
    batch: int = 3
    """With two stages, the loads of goods that it makes before going for a store."""
    hoards: float = 0
    """How often it goes on mining when its chain has better work to do."""
    sees_audits: float = 1
    sees_danger: float = 1
    sees_blocks: float = 1
    """The share of its turns in which it thinks of each."""

    def __call__(self, state: State, rng: Random) -> Move:
        def sees(share: float) -> bool:
            return share == 1 or rng.random() < share

        if self.hoards and state.player.is_monopolist and horizon(state) > 1 and sees(self.hoards):
            return work(state, Field.EXTRACTION)
        chain = best_chain(state, rng)
        move = _repay(state, chain, self.repays) or _borrow(state, self.borrows, rng)
        if not move and (
            has_two_stages(state.player) or (sees(self.sees_danger) and _is_exposed(state, self.wary, rng))
        ):
            move = two_stage_move(state, self.batch)
        move = move or _grow(state, chain, rng)
        # Its sense of what a turn is worth varies a little, so that it cannot be read like a script.
        turn = _worth_of_turn(state, move) * rng.uniform(0.7, 1.3)
        if sees(self.sees_audits) and (audit := _audit(state, self.audit_turns * turn)):
            return audit
        return (_block(state, move) if sees(self.sees_blocks) else None) or move


def beginners_move(state: State, rng: Random) -> Move:
    """Chooses by a few of the rules: upgrades late, never borrows, and leaves its cash open to audits."""
    turn = turn_income(state.player)
    if rng.random() < 0.2 and (audit := _audit(state, Habits.audit_turns * turn)):
        return audit
    if state.player.is_monopolist and rng.random() < 0.6:
        return cycle(state)
    chain = best_chain(state, rng)
    return _repay(state, chain, Habits.repays) or _grow(state, chain, rng)


def _leading_rival(state: State) -> Player:
    return max(rivals(state), key=lambda rival: rival.net_worth)


def _worth_of_turn(state: State, move: Move) -> float:
    if horizon(state) >= 1:
        return 0 if isinstance(move, Pass) else turn_income(state.player)
    return sum(move.goods) if isinstance(move, Sell) else 0


def _grow(state: State, chain: Companies, rng: Random) -> Move:
    """Upgrades the chain, if the larger volume has time to earn that turn back."""
    volume = chain_volume(state.player.companies)
    if volume and (chain_volume(chain) - volume) * horizon(state) < volume:
        return cycle(state)
    return build(state, chain, rng)


def _borrow(state: State, share: float, rng: Random) -> Move | None:
    """Opens with a loan in this share of its games."""
    player = state.player
    starting = not (player.raw or any(player.goods) or player.companies or player.loan)
    pays = budget(player) <= state.edition.start_cash and state.turns_left(state.seat) > 10
    can = not why_closed(state, Field.BANK) and is_worth_borrowing(state.edition.loan)
    return Borrow(state.edition.loan.most) if starting and pays and can and rng.random() < share else None


def _repay(state: State, chain: Companies, turns: float) -> Move | None:
    """Repays once the money is idle, unless the game ends before the interest adds up to so many turns."""
    player = state.player
    if not player.loan or why_closed(state, Field.BANK) or (player.is_monopolist and upgrade(state, chain)):
        return None
    interest = horizon(state) * player.loan.principal * player.loan.terms.percent / 100
    return Repay() if player.companies and interest > turns * turn_income(player) else None


def _is_exposed(state: State, wary: float, rng: Random) -> bool:
    """Whether to give up a stage of the chain: with an auditor about, or cash enough to attract one."""
    player = state.player
    if not player.is_monopolist or horizon(state) < 1:
        return False
    exposed = player.tax - min(rival.tax for rival in rivals(state))
    audited = state.rivals_on(Field.AUDIT) and budget(player) >= state.edition.start_cash
    return bool(audited) or exposed > wary * turn_income(player) * rng.uniform(0.7, 1.3)


def _audit(state: State, margin: float) -> Move | None:
    """Audits when the leading rival loses clearly more than the mover does, beyond a margin for the turn."""
    pays = _leading_rival(state).tax - state.player.tax > margin + 2
    return Audit() if pays and not why_closed(state, Field.AUDIT) else None


def _block(state: State, move: Move) -> Move | None:
    """Stops a sale that would win the game, and otherwise blocks only with a turn that is going spare."""
    rival, spare = _leading_rival(state), isinstance(move, Pass)
    sale = 0 if rival.field is Field.SALES or state.rivals_on(Field.CRISIS) else largest_sale(rival)
    own = state.player.net_worth + (sum(move.goods) if isinstance(move, Sell) else 0)
    ends = rival.net_worth + sale >= state.target or state.round == state.last_round
    wins = (
        ends and rival.net_worth + sale > own and (state.round < state.last_round or own >= rival.net_worth)
    )
    if spare and not wins and club.standing_offer(state, willing.wants):
        return None
    if sale and (wins or spare) and not why_closed(state, Field.CRISIS):
        return Crisis()
    can_produce = rival.raw and rival.factories and not state.rivals_on(Field.ASSESSMENT)
    return Assessment() if can_produce and spare and not why_closed(state, Field.ASSESSMENT) else None
