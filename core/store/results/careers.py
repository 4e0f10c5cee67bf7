"""Stored careers and head-to-head records."""

from pydantic import TypeAdapter

from core.results.careers import Career, Rivalry
from core.results.ratings import Rating
from core.store import keys
from core.store.results.transaction import Transaction, counted
from core.store.server.connection import Redis
from core.store.tables.archive import Archived

MOST_RIVALS = 50
CAREER, RIVALRY = TypeAdapter(Career), TypeAdapter(Rivalry)


class Careers:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def of(self, bot: int, user: int) -> dict[str, Career]:
        """Gives the user's careers, by game."""
        stored = await self._redis.hgetall(keys.of_user(bot, user, "careers"))
        return {game.decode(): CAREER.validate_json(each) for game, each in stored.items()}

    async def rivals_of(self, bot: int, user: int) -> dict[int, Rivalry]:
        stored = await self._redis.hgetall(_rivals(bot, user))
        return {int(rival): RIVALRY.validate_json(each) for rival, each in stored.items()}

    async def forget(self, bot: int, user: int) -> None:
        """Takes the user out of other people's records. Each record is kept by both or by neither."""
        for rival in await self.rivals_of(bot, user):
            await self._redis.hdel(_rivals(bot, rival), user)


async def add_to_careers(transaction: Transaction, game: Archived) -> None:
    for seat, user in counted(game.table).items():
        field = keys.of_user(game.home.bot, user, "careers"), game.table.game
        transaction.put(
            *field, CAREER, (await transaction.get(*field, CAREER, Career())).after(game.table, seat)
        )


async def add_to_course(
    transaction: Transaction, game: Archived, user: int, old: Rating, new: Rating
) -> None:
    """Adds a point to the chart of a user's overall rating."""
    field = keys.of_user(game.home.bot, user, "careers"), game.table.game
    transaction.put(*field, CAREER, (await transaction.get(*field, CAREER, Career())).with_rating(old, new))


async def add_accuracy(transaction: Transaction, game: Archived, user: int, accuracy: int) -> None:
    field = keys.of_user(game.home.bot, user, "careers"), game.table.game
    career = await transaction.get(*field, CAREER, Career())
    transaction.put(*field, CAREER, career.with_accuracy(game.table.moved, accuracy))


async def add_to_rivalries(transaction: Transaction, game: Archived) -> None:
    table, bot = game.table, game.home.bot
    players = counted(table) if table.winners else {}
    for seat, user in players.items() if len(players) > 1 else ():
        await transaction.pipe.watch(key := _rivals(bot, user))
        known = await Careers(transaction.pipe).rivals_of(bot, user)
        for at, rival in players.items():
            if rival != user:
                transaction.put(key, str(rival), RIVALRY, known.get(rival, Rivalry()).after(table, seat, at))
        others = sorted(known.keys() - set(players.values()), key=lambda rival: -known[rival].last_played)
        for rival in others[MOST_RIVALS - len(players) + 1 :]:
            transaction.batch.add("HDEL", key, rival)
            transaction.batch.add("HDEL", _rivals(bot, rival), user)


def _rivals(bot: int, user: int) -> str:
    return keys.of_user(bot, user, "rivals")
