"""Business Club as the shared property suite sees it."""

from core.games.business_club.baskets import basket_for, chains
from core.games.business_club.data import Field, Length
from core.games.business_club.events import Dealt, Played, Taxed, WentBankrupt
from core.games.business_club.moves import (
    Borrow,
    Counter,
    Extract,
    Offer,
    Pass,
    Post,
    Produce,
    Sell,
    Trade,
    Withdraw,
)
from core.games.business_club.state import Bundle, Options, Terms

OPTIONS = {length.value: Options(length) for length in Length}
NOT_ALL_LISTED = (Trade, Produce, Sell, Borrow, Post, Offer, Counter, Withdraw)


def purses(state):
    return [player.cash for player in state.players]


def payments(event):
    match event:
        case Played(seat, _, cash):
            return [(seat, cash)]
        case Taxed(seat, amount) | WentBankrupt(seat, amount):
            return [(seat, -amount)]
        case Dealt(seat, partner, terms):
            gain = terms.ask.money - terms.give.money
            return [(seat, gain), (partner, -gain)]
    return []


def amounts(state):
    return [amount for p in state.players for amount in (p.cash, p.raw, p.debt, *p.goods)]


def pieces(state):
    return sorted([*state.market, *(company for player in state.players for company in player.companies)])


def improvise(state, rng):
    """A basket, amount or deal that the game would not list. It may be illegal."""
    player = state.player

    def some(companies):
        return tuple(rng.sample(companies, rng.randint(0, min(2, len(companies)))))

    def part_of(goods):
        return tuple(rng.randint(0, amount) for amount in goods)

    def bundle(owner):
        money, raw = part_of((owner.cash // 2 + 1, owner.raw))
        return Bundle(money, raw, part_of(owner.goods), some(owner.companies))

    def terms(proposer, partner):
        return Terms(bundle(state.players[proposer]), bundle(state.players[partner]))

    if state.proposal:
        return rng.choice([None, None, Withdraw(), Counter(terms(state.proposal.to, state.proposal.by))])
    partner = rng.choice(state.rivals_on(Field.CLUB) or range(len(state.players)))
    moves = [
        Trade(some(state.market), some(player.companies)),
        Borrow(rng.randint(0, 21)),
        Offer(partner, terms(state.seat, partner)),
        Post(terms(state.seat, partner)),
        Pass(),
    ]
    # Left to chance alone, hardly anybody would keep a chain long enough to sell anything.
    if not player.is_monopolist:
        work = [basket_for(player, chain) for chain in chains(state)]
    elif player.field is Field.PRODUCTION:
        work = [Sell(store, part_of(player.goods)) for store in player.stores]
    elif player.field is Field.EXTRACTION:
        work = [Produce(factory, rng.randint(1, factory.volume)) for factory in player.factories]
    else:
        work = [Extract(mine) for mine in player.mines]
    return rng.choice(rng.choice([moves, work or moves, work or moves, [None]]))
