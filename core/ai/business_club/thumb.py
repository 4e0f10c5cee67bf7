"""`normal` plays by rules of thumb, and `easy` by the same rules with a beginner's lapses."""

from random import Random

from core.ai.business_club import club
from core.ai.business_club.appraisal import horizon, pace
from core.ai.business_club.loans import rescue
from core.ai.business_club.routine import best_chain, build, cycle, rounds_left, swap, upgrade
from core.games.business_club.baskets import budget, chain_volume
from core.games.business_club.data import MAX_LOAN, Field
from core.games.business_club.fields import most_sold, why_closed
from core.games.business_club.moves import Assessment, Audit, Borrow, Crisis, Move, Pass, Repay, Sell, Trade
from core.games.business_club.state import Companies, Player, State


class Normal:
    def decide(self, state: State, rng: Random) -> Move:
        if state.proposal:
            return club.answer(state, club.is_good)
        move = Pass() if state.dealing else rescue(state) or self.choose(state, rng)
        return club.spend_turn(state, club.is_good) if isinstance(move, Pass) else move

    def choose(self, state: State, rng: Random) -> Move:
        chain = best_chain(state, rng)
        move = _bank(state, chain) or _grow(state, chain, rng)
        turn = _worth_of_turn(state, move)
        if any(gain > turn for gain, _ in club.bargains(state, club.is_good)):
            return Pass()
        return _audit(state, turn) or _block(state, move) or _shelter(state, move) or move


class Easy(Normal):
    """Keeps to its own business: upgrades late, never borrows, and seldom looks at the rivals' cash."""

    def choose(self, state: State, rng: Random) -> Move:
        if rng.random() < 0.3 and (audit := _audit(state, pace(state.player))):
            return audit
        if any(gain > pace(state.player) for gain, _ in club.bargains(state, club.is_good)):
            return Pass()
        if state.player.is_monopolist and rng.random() < 0.7:
            return cycle(state)
        chain = best_chain(state, rng)
        return (state.player.loan and _bank(state, chain)) or _grow(state, chain, rng)


def _leading_rival(state: State) -> Player:
    rivals = [p for seat, p in enumerate(state.players) if seat != state.seat and not p.bankrupt]
    return max(rivals, key=lambda rival: rival.net_worth)


def _worth_of_turn(state: State, move: Move) -> float:
    if horizon(state) >= 1:
        return 0 if isinstance(move, Pass) else pace(state.player)
    return sum(move.goods) if isinstance(move, Sell) else 0


def _grow(state: State, chain: Companies, rng: Random) -> Move:
    """An upgrade takes a turn, which the larger volume must have time to earn back."""
    volume = chain_volume(state.player.companies)
    if volume and (chain_volume(chain) - volume) * horizon(state) < volume:
        return cycle(state)
    return build(state, chain, rng) if chain or volume else swap(state, rng)


def _bank(state: State, chain: Companies) -> Move | None:
    """Borrows while there is no decent chain to be had, and repays once the money is idle."""
    player = state.player
    if why_closed(state, Field.BANK):
        return None
    if player.loan:
        interest = horizon(state) * player.loan.principal / MAX_LOAN
        idle = player.is_monopolist and not upgrade(state, chain)
        return Repay() if idle and interest > pace(player) else None
    starting = not player.raw and not any(player.goods) and not player.is_monopolist
    poor = budget(player) <= MAX_LOAN and (not chain or rounds_left(state, state.seat) > 20)
    return Borrow(MAX_LOAN) if starting and poor and horizon(state) > 8 else None


def _audit(state: State, turn: float) -> Move | None:
    """Audits when the leading rival loses more than the mover does, the turn included."""
    pays = _leading_rival(state).tax - state.player.tax > turn + 2
    return Audit() if pays and not why_closed(state, Field.AUDIT) else None


def _block(state: State, move: Move) -> Move | None:
    """Stops a sale that would win the game, and otherwise blocks only with a turn that is going spare."""
    rival, spare = _leading_rival(state), isinstance(move, Pass)
    sale = max((sum(most_sold(rival, store)) for store in rival.stores), default=0)
    own = state.player.net_worth + (sum(move.goods) if isinstance(move, Sell) else 0)
    wins = rival.net_worth + sale >= state.target and rival.net_worth + sale > own
    if spare and club.standing_offer(state, club.is_good) and not wins:
        return None
    can_sell = sale and rival.field is not Field.SALES and not state.rivals_on(Field.CRISIS)
    if can_sell and (wins or spare) and not why_closed(state, Field.CRISIS):
        return Crisis()
    can_produce = rival.raw and rival.factories and not state.rivals_on(Field.ASSESSMENT)
    if can_produce and spare and not why_closed(state, Field.ASSESSMENT):
        return Assessment()
    return None


def _shelter(state: State, move: Move) -> Move | None:
    """Puts idle cash into companies, which keep their price and which an audit does not touch."""
    player = state.player
    exposed = player.tax - min(p.tax for p in state.players if not p.bankrupt)
    if exposed < 3 * pace(player) or why_closed(state, Field.MARKET) or isinstance(move, Trade | Repay):
        return None
    if isinstance(move, Sell) and player.net_worth + sum(move.goods) >= state.target:
        return None
    cash, buy = player.cash - player.debt, []
    for company in sorted(state.market, key=lambda company: -company.price):
        if company.price <= cash:
            cash -= company.price
            buy.append(company)
    return Trade(tuple(sorted(buy))) if player.cash - cash > player.tax and buy else None
