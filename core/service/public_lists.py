"""Reading the bot's own lists, and choosing to be in them."""

from typing import NamedTuple

from core.games import GAMES
from core.results.public_lists import Ranking
from core.results.ratings import Rating
from core.service.request import Request
from core.service.searching import require_may_search
from core.store.results.seasons import month_of


class Lists(NamedTuple):
    game: str
    month: int
    rankings: list[Ranking]
    is_listed: bool


async def read(request: Request, game: str | None) -> Lists:
    """Without a game, it takes the one in which the user has most rated games."""
    require_may_search(request)
    store, bot, user = request.store, request.address.bot, request.user
    ratings, month = await store.ratings.overall(bot, user), month_of(store.clock.time_of_day(request.now))
    game = game or max(GAMES, key=lambda each: ratings.get(each, Rating()).rated)
    rankings = await store.public_lists.rankings(bot, user, game, month)
    return Lists(game, month, rankings, await store.public_lists.is_listed(bot, user))


async def set_listed(request: Request, is_listed: bool) -> None:
    if is_listed:
        require_may_search(request)
    await request.store.public_lists.set_listed(request.address.bot, request.user, is_listed)
