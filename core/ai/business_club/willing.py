"""How the lower levels deal: for any gain, and with a turn that a hard bargainer would not spend."""

from random import Random

from core.ai.business_club import club
from core.ai.business_club.tactics import largest_run, largest_sale, rivals, sellable
from core.ai.business_club.valuation import gain, horizon, turn_income
from core.games.business_club.data import Field
from core.games.business_club.state import Player, State, Terms

LEAST_GAIN, GOODWILL = 0.1, 2
"""A willing partner asks this much less than a quarter of what the other side gains."""
TIME_TO_DEAL = 2
"""With fewer rounds left than this, a deal must beat the sale that the turn could make."""
LEAD = 1.5
"""A lead of this many turns' income leaves a turn to spare."""
OPENING, LATER_POSTS = 12, 0.04
"""After the OPENING rounds a turn earns more than most deals, so only this share of the chances is taken."""


def wants(state: State, seat: int, partner: int, terms: Terms) -> bool:
    if not club.is_safe(state, seat, partner, terms):
        return False
    return gain(state, seat, terms) >= max(LEAST_GAIN, gain(state, partner, terms.reversed) / 4 - GOODWILL)


def comes(state: State, poster: int) -> bool:
    """Whether the mover spends this turn on a standing offer: for a load that they lack, or a good price."""
    player, offer = state.player, state.players[poster].standing_offer
    if not offer or not wants(state, state.seat, poster, offer.reversed):
        return False
    gained, after = gain(state, state.seat, offer.reversed), player.after(offer.reversed)
    if horizon(state) < TIME_TO_DEAL:
        return gained > max(largest_sale(player), turn_income(player))
    takings = after.cash - player.cash if surplus(after) < surplus(player) else 0
    return _gives_work(player, after) or max(gained, takings) >= turn_income(player) / 2


def posts(state: State, rng: Random) -> bool:
    """Whether the mover goes to the Club with an offer, having stock or a turn to spare."""
    player = state.player
    if player.field is Field.CLUB or horizon(state) < TIME_TO_DEAL + 1:
        return False
    lead = player.net_worth - max(rival.net_worth for rival in rivals(state))
    can_spare = surplus(player) >= turn_income(player) or lead >= LEAD * turn_income(player)
    inclined = state.round <= OPENING or rng.random() < LATER_POSTS
    return can_spare and inclined and club.standing_offer(state, wants) is not None


def surplus(player: Player) -> int:
    """The stock beyond what the player's next run and next sale can take."""
    return player.raw - largest_run(player) + sum(player.goods) - largest_sale(player)


def _gives_work(player: Player, after: Player) -> bool:
    """Whether a deal brings a factory or a store from idle to at least half of a load."""
    stages = (
        (player.factories, player.raw, after.raw),
        (player.stores, sellable(player, player.companies), sellable(after, after.companies)),
    )
    return any(
        had < (load := max(company.volume for company in companies)) * 2 / 3 and has - had >= load / 2.5
        for companies, had, has in stages
        if companies
    )
