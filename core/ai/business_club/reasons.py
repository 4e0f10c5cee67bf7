"""What speaks for a move, in the numbers of the position."""

from core.ai.business_club.loans import rescue
from core.ai.business_club.tactics import largest_run, largest_sale, rivals, sellable
from core.ai.business_club.valuation import gain
from core.ai.business_club.willing import surplus
from core.ai.protocol import Reason
from core.games.business_club.baskets import chain_volume
from core.games.business_club.data import Field, Kind
from core.games.business_club.fields import visit
from core.games.business_club.hindering import losses
from core.games.business_club.moves import (
    Accept,
    Assessment,
    Audit,
    Borrow,
    Counter,
    Crisis,
    Decline,
    Extract,
    Move,
    Offer,
    Post,
    Produce,
    Repay,
    Sell,
    Take,
    Trade,
)
from core.games.business_club.repaying import due_at_term
from core.games.business_club.state import Loan, Player, State, Terms, exchanged

_NOTHING_BETTER = Reason("bc-reason-wait", {})


def explain(state: State, move: Move) -> Reason:
    player = state.player
    if state.proposal:
        return _answer(state, state.proposal.to, state.proposal.terms.reversed, move)
    if player.loan and not state.dealing and not state.tick_due and move == rescue(state):
        turns = player.loan.terms.term - player.loan.ticks + 1
        if isinstance(move, Repay):
            return Reason("bc-reason-deadline", {"due": player.debt, "turns": turns})
        return Reason("bc-reason-save-up", {"due": due_at_term(player.loan), "turns": turns - 1})
    match move:
        case Extract(mine):
            waits = player.field is Field.SALES and largest_sale(player)
            key = "bc-reason-between-sales" if waits else "bc-reason-extract"
            return Reason(key, {"raw": player.raw + mine.volume})
        case Produce():
            after = visit(state, move)
            if (ready := sellable(after, after.companies)) > sellable(player, player.companies):
                return Reason("bc-reason-produce", {"money": ready})
            return Reason("bc-reason-pile-up", {"goods": sum(after.goods)})
        case Sell():
            return _sale(state, visit(state, move))
        case Trade():
            return _basket(state, move)
        case Borrow() if (loan := visit(state, move).loan) and (turns := _ticks_ahead(state, loan, 10)):
            values = {"money": player.cash + loan.principal, "due": loan.after(turns).due, "turns": turns}
            return Reason("bc-reason-borrow", values)
        case Repay() if player.loan and (turns := _ticks_ahead(state, player.loan, 5)):
            return Reason(
                "bc-reason-repay", {"money": player.loan.after(turns).due - player.debt, "turns": turns}
            )
        case Audit() if lost := sum(rival.tax for rival in rivals(state)):
            key = "bc-reason-audit" if player.tax else "bc-reason-free-audit"
            return Reason(key, {"money": lost, "own": player.tax})
        case Crisis() if sale := max(losses(state, Field.CRISIS).values(), default=0):
            return Reason("bc-reason-crisis", {"money": sale})
        case Assessment() if run := max(losses(state, Field.ASSESSMENT).values(), default=0):
            return Reason("bc-reason-assessment", {"goods": run})
        case Take(seat) if offer := state.players[seat].standing_offer:
            return _deal(state, state.seat, offer.reversed)
        case Offer(_, terms) | Post(Terms() as terms):
            return _deal(state, state.seat, terms)
    if state.dealing:
        return Reason("bc-reason-no-more-deals", {})
    if state.rivals_on(Field.ASSESSMENT) and (run := largest_run(player)):
        return Reason("bc-reason-halted", {"goods": run})
    if state.rivals_on(Field.CRISIS) and (sale := largest_sale(player)):
        return Reason("bc-reason-blocked", {"money": sale})
    return _NOTHING_BETTER


def _ticks_ahead(state: State, loan: Loan, most: int) -> int:
    """The turns of interest that the game and the loan's term still have room for."""
    return min(most, state.turns_left(state.seat) - 1, loan.terms.term - loan.ticks)


def _sale(state: State, after: Player) -> Reason:
    values = {"worth": after.net_worth, "target": state.target}
    if after.net_worth >= state.target:
        return Reason("bc-reason-finish", values)
    if after.loan and (interest := after.loan.after(_ticks_ahead(state, after.loan, 1)).due - after.debt):
        return Reason("bc-reason-sell-in-debt", {**values, "interest": interest})
    return Reason("bc-reason-sell", values)


def _largest_factory(player: Player) -> int:
    return max((factory.volume for factory in player.factories), default=0)


def _largest_mine(player: Player) -> int:
    return max((mine.volume for mine in player.mines), default=0)


def _basket(state: State, basket: Trade) -> Reason:
    before, after = state.player, visit(state, basket)
    volume = chain_volume(after.companies)
    if before.tax - after.tax >= 5:
        key = "bc-reason-shelter" if after.is_monopolist else "bc-reason-no-monopoly"
        return Reason(key, {"money": before.tax - after.tax})
    if volume > chain_volume(before.companies):
        without_one = (chain_volume(exchanged(after.companies, (each,), ())) for each in basket.buy)
        key = "bc-reason-chain-and-spare" if volume in without_one else "bc-reason-chain"
        return Reason(key, {"money": volume})
    if after.mines and after.factories and not after.stores and not (before.mines and before.factories):
        return Reason("bc-reason-batches", {"goods": min(_largest_mine(after), _largest_factory(after))})
    if largest_sale(after) > largest_sale(before):
        return Reason("bc-reason-store", {"goods": sellable(after, after.companies)})
    if largest_run(after) > largest_run(before):
        return Reason("bc-reason-factory", {"goods": largest_run(after)})
    if _largest_mine(after) > _largest_mine(before):
        return Reason("bc-reason-mine", {"raw": _largest_mine(after)})
    if (
        before.loan
        and _ticks_ahead(state, before.loan, 1)
        and before.cash < before.loan.after(1).due <= after.cash
    ):
        return Reason("bc-reason-raise", {"money": before.loan.after(1).due})
    if _largest_factory(after) > _largest_factory(before):
        return Reason("bc-reason-larger-factory", {"goods": _largest_factory(after)})
    mines = [
        company for company in exchanged(state.market, basket.buy, basket.sell) if company.kind is Kind.MINE
    ]
    if not mines and any(company.kind is Kind.MINE for company in basket.buy):
        return Reason("bc-reason-corner", {})
    if len(basket.buy) > len(basket.sell):
        return Reason("bc-reason-deny", {"companies": len(basket.buy) - len(basket.sell)})
    if (freed := after.cash - before.cash) > 0:
        return Reason("bc-reason-free-cash", {"money": freed})
    return Reason("bc-reason-rearrange", {})


def _deal(state: State, seat: int, terms: Terms) -> Reason:
    before = state.players[seat]
    after, money = before.after(terms), round(gain(state, seat, terms))
    if after.mines and not before.mines:
        return Reason("bc-reason-mine", {"raw": _largest_mine(after)})
    if largest_run(after) > largest_run(before):
        return Reason("bc-reason-deal-raw", {"goods": largest_run(after)})
    if largest_sale(after) > largest_sale(before):
        return Reason("bc-reason-deal-goods", {"money": largest_sale(after)})
    if surplus(after) < surplus(before) and after.cash > before.cash:
        return Reason("bc-reason-deal-surplus", {"money": after.cash - before.cash})
    return Reason("bc-reason-deal", {"money": money}) if money > 0 else Reason("bc-reason-position", {})


def _answer(state: State, seat: int, terms: Terms, move: Move) -> Reason:
    match move:
        case Accept():
            return _deal(state, seat, terms)
        case Counter(mended):
            return _deal(state, seat, mended)
        case Decline() if (loss := -round(gain(state, seat, terms))) > 0:
            return Reason("bc-reason-bad-deal", {"money": loss})
    return Reason("bc-reason-helps-rival", {})
