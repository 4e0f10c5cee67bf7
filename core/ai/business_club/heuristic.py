"""Choosing a turn's move by rules of thumb."""

from random import Random

from core.ai.business_club import club, willing
from core.ai.business_club.loans import is_worth_borrowing
from core.ai.business_club.tactics import best_chain, build, cycle, largest_sale, rivals, upgrade
from core.ai.business_club.two_stages import has_two_stages, two_stage_move
from core.ai.business_club.valuation import horizon, turn_income
from core.games.business_club.baskets import budget, chain_volume
from core.games.business_club.data import Field
from core.games.business_club.fields import why_closed
from core.games.business_club.moves import Assessment, Audit, Borrow, Crisis, Move, Pass, Repay, Sell
from core.games.business_club.state import Companies, Player, State

AUDIT_TURNS = 1.5
"""An audit must cost the leader more than it costs the auditor, by this many turns of income."""
WARY = 2.5
"""Cash is in danger when an audit would take this many turns of income more than from a rival."""


def sound_move(state: State, rng: Random) -> Move:
    """Chooses by all of the rules."""
    chain = best_chain(state, rng)
    move = _repay(state, chain) or _borrow(state, rng) or _dodge(state, rng) or _grow(state, chain, rng)
    # Its sense of what a turn is worth varies a little, so that it cannot be read like a script.
    turn = _worth_of_turn(state, move) * rng.uniform(0.7, 1.3)
    return _audit(state, turn) or _block(state, move) or move


def beginners_move(state: State, rng: Random) -> Move:
    """Chooses by some of them: upgrades late, never borrows, and leaves its cash open to audits."""
    turn = turn_income(state.player)
    if rng.random() < 0.2 and (audit := _audit(state, turn)):
        return audit
    if state.player.is_monopolist and rng.random() < 0.6:
        return cycle(state)
    chain = best_chain(state, rng)
    return _repay(state, chain) or _grow(state, chain, rng)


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


def _borrow(state: State, rng: Random) -> Move | None:
    """Opens with a loan half the time. It doubles the first chain, and both openings are sound."""
    player = state.player
    starting = not (player.raw or any(player.goods) or player.companies or player.loan)
    pays = budget(player) <= state.edition.start_cash and state.turns_left(state.seat) > 10
    can = not why_closed(state, Field.BANK) and is_worth_borrowing(state.edition.loan)
    return Borrow(state.edition.loan.most) if starting and pays and can and rng.random() < 0.5 else None


def _repay(state: State, chain: Companies) -> Move | None:
    """Repays once the money is idle, unless the game ends before the interest adds up to a turn."""
    player = state.player
    if not player.loan or why_closed(state, Field.BANK) or (player.is_monopolist and upgrade(state, chain)):
        return None
    interest = horizon(state) * player.loan.principal * player.loan.terms.percent / 100
    return Repay() if player.companies and interest > turn_income(player) else None


def _dodge(state: State, rng: Random) -> Move | None:
    """Gives up a stage of the chain once there is an auditor about, or cash enough to attract one."""
    player = state.player
    if has_two_stages(player):
        return two_stage_move(state)
    if not player.is_monopolist or horizon(state) < 1:
        return None
    exposed = player.tax - min(rival.tax for rival in rivals(state))
    audited = state.rivals_on(Field.AUDIT) and budget(player) >= state.edition.start_cash
    return (
        two_stage_move(state)
        if audited or exposed > WARY * turn_income(player) * rng.uniform(0.7, 1.3)
        else None
    )


def _audit(state: State, turn: float) -> Move | None:
    """Audits when the leading rival loses clearly more than the mover does, the turn included."""
    pays = _leading_rival(state).tax - state.player.tax > AUDIT_TURNS * turn + 2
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
