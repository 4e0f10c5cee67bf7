"""Answering an offer: yes, the price that would do, or why no price would."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from core.ai.business_club.club import Comes, Wants, at_balance, balance, funds_a_finish, turn_of
from core.ai.business_club.loans import endangers, rescue
from core.ai.business_club.valuation import horizon
from core.games.business_club.moves import Accept, Counter, Decline, Move, Objection
from core.games.business_club.state import Bundle, State, Terms

# Raw material takes a turn to get, one to make up and one to sell.
LAST_ROUNDS = 3
BEYOND_PURSE = 30


class Reply(NamedTuple):
    """The terms that would do, from the side of whoever made the offer, or else the objection."""

    terms: Terms | None
    why: Objection | None = None


def answer(state: State, wants: Wants) -> Move:
    """The awaited seat's answer to the open proposal."""
    proposal = state.proposal
    assert proposal
    seat, asker, offered = proposal.to, proposal.by, proposal.terms
    quote = best_terms(state, asker, offered, lambda terms: wants(state, seat, asker, terms.reversed))
    if quote == offered:
        return Accept()
    if _standing_is_better(state, seat, asker, offered, quote):
        return Decline(Objection.STANDING_OFFER)
    if quote is None:
        why = objection(state, seat, asker, offered)
        return Decline(
            why, _beyond_purse(state, seat, asker, offered, wants) if why is Objection.NEEDED else None
        )
    if asker == state.seat:
        return Counter(quote.reversed)
    # A counter-offer cannot be countered, so the price is the one that will hold in the asker's own turn.
    then = turn_of(replace(state, proposal=None), asker, None)
    later = then and best_terms(then, asker, quote, lambda terms: wants(then, seat, asker, terms.reversed))
    return Decline(quote=later) if later else Decline(Objection.NO_GAIN)


def reply_to_standing(state: State, seat: int, wants: Wants, comes: Comes) -> Reply:
    """What a seat will do about the mover's standing offer on its next turn, if nothing else changes."""
    poster, offered = state.seat, state.player.standing_offer
    assert offered

    def would_come(terms: Terms) -> bool:
        then = turn_of(state, seat, terms)
        return then is not None and not rescue(then) and comes(then, poster)

    if quote := best_terms(state, poster, offered, would_come):
        return Reply(quote)
    then = turn_of(state, seat, offered)
    if then is None:
        return Reply(None, Objection.ENDING)
    if rescue(then):
        return Reply(None, Objection.LOAN)
    if best_terms(then, poster, offered, lambda terms: wants(then, seat, poster, terms.reversed)):
        return Reply(None, Objection.BUSY)
    return Reply(None, objection(then, seat, poster, offered))


def best_terms(state: State, asker: int, offered: Terms, is_taken: Callable[[Terms], bool]) -> Terms | None:
    """The offer if it is taken, or else the same lots at the nearest price that is."""
    if is_taken(offered):
        return offered
    gives, asks = (replace(side, money=0) != Bundle() for side in (offered.give, offered.ask))
    if not (gives or asks):
        return None
    # Nobody is told to give a lot away, or to pay for being rid of it.
    lowest = -state.players[asker].cash if asks else 1
    balances = range(balance(offered) - 1 if gives else min(balance(offered), 0) - 1, lowest - 1, -1)
    found = bisect_left(balances, True, key=lambda money: is_taken(at_balance(offered, money)))
    return at_balance(offered, balances[found]) if found < len(balances) else None


def objection(state: State, seat: int, asker: int, offered: Terms) -> Objection:
    """Why a seat takes these lots at no price that the asker could agree to."""
    player, terms = state.players[seat], offered.reversed
    given, got = (replace(side, money=0) for side in (terms.give, terms.ask))
    if not player.has(given):
        return Objection.NOT_HELD
    if given == Bundle() and not player.cash:
        return Objection.NO_CASH
    if endangers(state, seat, terms):
        return Objection.LOAN
    if given == got:
        return Objection.NO_GAIN
    if funds_a_finish(state, seat, asker, terms):
        return Objection.HELPS_RIVAL
    if given != Bundle():
        return Objection.NEEDED
    return Objection.ENDING if horizon(state) < LAST_ROUNDS else Objection.NO_USE


def _beyond_purse(state: State, seat: int, asker: int, offered: Terms, wants: Wants) -> Terms | None:
    """The terms that would do if the asker had a little more cash."""
    players = list(state.players)
    for cash in range(players[asker].cash + 1, players[asker].cash + BEYOND_PURSE):
        players[asker], terms = replace(players[asker], cash=cash), at_balance(offered, -cash)
        if wants(replace(state, players=tuple(players)), seat, asker, terms.reversed):
            return terms
    return None


def _standing_is_better(state: State, seat: int, asker: int, offered: Terms, quote: Terms | None) -> bool:
    """Whether the seat's standing offer has the same lots, at a better price for the asker than the quote."""
    standing = state.players[seat].standing_offer
    if standing is None or not state.players[asker].has(standing.ask):
        return False
    same_lots = at_balance(standing.reversed, 0) == at_balance(offered, 0)
    return same_lots and (quote is None or balance(standing.reversed) > balance(quote))
