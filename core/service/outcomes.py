"""Publishing an outcome. A new reader of results is one more line in SUBSCRIBERS."""

from core.service.service import Service
from core.store.activity import count_first_games
from core.store.daily import add_group_members, add_score
from core.store.results.careers import add_to_careers, add_to_rivalries
from core.store.results.history import add_to_histories
from core.store.results.public_lists import add_to_public_lists
from core.store.results.ratings import move_on_ladder, rate_players
from core.store.results.retention import keep_within_bounds
from core.store.results.transaction import Subscriber

# A name is stored with each game that its subscriber has read, so it must not change.
SUBSCRIBERS: dict[str, Subscriber] = {
    "ratings": rate_players,
    "ladder": move_on_ladder,
    "careers": add_to_careers,
    "rivalries": add_to_rivalries,
    "history": add_to_histories,
    "daily": add_score,
    "members": add_group_members,
    "public_lists": add_to_public_lists,
    "first_games": count_first_games,
    "retention": keep_within_bounds,
}


async def publish(service: Service, bot: int, table_id: str) -> None:
    """Has each subscriber read an archived game once. One that fails holds up no other."""
    failures = []
    for name, subscriber in SUBSCRIBERS.items():
        try:
            await service.store.outcomes.deliver(bot, table_id, name, subscriber)
        except Exception as error:
            failures.append(error)
    if failures:
        raise failures[0]
