"""How a game starts, passes from player to player, and ends."""

from dataclasses import replace

from core.games.business_club.data import Field
from core.games.business_club.edition import BUILT_IN, Edition, check_edition
from core.games.business_club.lessons import LESSONS
from core.games.business_club.state import Companies, Options, Player, State
from core.games.protocol import BANK, decided_by, places

SEATS = range(2, 7)


def start(options: Options, seats: int) -> State:
    edition = options.edition
    if edition is not BUILT_IN:  # a record's options may bring any
        _check_edition(edition)
    players = (Player(edition.start_cash),) * seats
    return State(players, edition.companies, *edition.ending(options.length), edition=edition)


def guided_start(lesson: int = 0) -> State:
    return LESSONS[lesson]


def actor(state: State) -> int | None:
    if state.over:
        return None
    if state.tick_due:
        return BANK
    return state.proposal.to if state.proposal else state.seat


def clock(state: State) -> int:
    """A negotiation gets a deadline of its own, so that a late offer can still be answered."""
    return 2 * state.turn + (state.offers_made > 0)


def end_turn(state: State, players: tuple[Player, ...], market: Companies) -> State:
    left = [seat for seat, player in enumerate(players) if not player.bankrupt]
    seat = next((seat for seat in left if seat > state.seat), left[0])
    new_round = seat <= state.seat
    if len(left) == 1 or (
        new_round and (state.round >= state.last_round or any(p.net_worth >= state.target for p in players))
    ):
        return replace(
            state, players=players, market=market, tick_due=False, dealing=False, offers_made=0, over=True
        )
    # Not `replace`, which is slow for a search. So a field that outlasts a turn must be named here.
    return State(
        players,
        market,
        state.target,
        state.last_round,
        state.round + new_round,
        state.turn + 1,
        seat,
        tick_due=players[seat].loan is not None,
        edition=state.edition,
    )


def _score(player: Player) -> tuple[int, ...]:
    return not player.bankrupt, player.net_worth, player.cash - player.debt, player.raw + sum(player.goods)


def standings(state: State) -> tuple[int, ...]:
    return places([_score(player) for player in state.players])


def tie_break(state: State, ahead: int, behind: int) -> str | None:
    return decided_by(
        (None, None, "cash", "stock"), _score(state.players[ahead]), _score(state.players[behind])
    )


def _check_edition(edition: Edition) -> None:
    try:
        check_edition(edition)
    except ValueError as error:
        raise ValueError(f"edition.{error}") from error


def check(state: State) -> None:
    seats = range(len(state.players))
    if len(seats) not in SEATS or state.seat not in seats:
        raise ValueError("there must be 2 to 6 players, and seat must be one of them")
    if not state.over and (state.player.bankrupt or sum(not p.bankrupt for p in state.players) < 2):
        raise ValueError("the mover and one more player must still be in the game")
    if state.tick_due and not state.player.loan:
        raise ValueError("a tick is due, but the mover has no loan")
    if state.proposal or state.dealing or state.offers_made:
        raise ValueError("a position cannot start inside a negotiation: put the offer among the moves")
    _check_edition(state.edition)
    terms = state.edition.loan
    companies = [*state.market, *(company for p in state.players for company in p.companies)]
    if any(min(company.price, company.volume) < 1 for company in companies):
        raise ValueError("a company's price and volume must be 1 or more")
    for player in state.players:
        if min(player.cash, player.raw, *player.goods) < 0:
            raise ValueError("cash and stock cannot be negative")
        if player.bankrupt and (player.field or player.loan or player.companies):
            raise ValueError("a bankrupt has no token on the board, no loan and no companies")
        loan, offer = player.loan, player.standing_offer
        if loan and not (1 <= loan.principal <= terms.most and 0 <= loan.ticks <= terms.term):
            raise ValueError(f"a loan is 1 to {terms.most} money and has 0 to {terms.term} ticks")
        if loan and loan.terms != terms:
            raise ValueError("a loan's terms must be those of the edition")
        if offer and not (player.field is Field.CLUB and offer.is_sound and player.has(offer.give)):
            raise ValueError("a standing offer needs its owner on the Club, able to honour it")
        if offer and offer.is_empty:
            raise ValueError("a standing offer must change something")
