"""Stored ratings: each user's overall, and each group's own."""

from collections.abc import Iterable
from dataclasses import replace

from pydantic import TypeAdapter

from core.games import GAMES
from core.results.ratings import Rating, rate
from core.store import keys
from core.store.keys import Address
from core.store.queues.send_queue import mark_stale
from core.store.queues.tasks import FollowProfile, add_task
from core.store.results.careers import add_to_course
from core.store.results.seasons import month_and_user, month_of, prune_seasons, season_field, season_key
from core.store.results.transaction import Transaction, counted
from core.store.server.connection import Redis
from core.store.tables.archive import CHANGES, Archived
from core.store.tables.listings import screen_address
from core.table.model import RatingChange, Scope

RATING = TypeAdapter(Rating)


class Ratings:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def overall(self, bot: int, user: int) -> dict[str, Rating]:
        """Gives the user's ratings from all chats, by game."""
        stored = await self._redis.hmget(keys.of_user(bot, user, "ratings"), *GAMES)
        return {game: RATING.validate_json(each) for game, each in zip(GAMES, stored, strict=True) if each}

    async def in_group(self, chat: Address, user: int) -> dict[str, Rating]:
        """Gives the user's ratings in a group, by game."""
        stored = {game: await self._redis.hget(chat.key(f"ratings:{game}"), user) for game in GAMES}
        return {game: RATING.validate_json(each) for game, each in stored.items() if each}

    async def top(self, chat: Address, game: str) -> list[Rating]:
        """Gives a group's rated players, best first."""
        return _ranked(await self._redis.hvals(chat.key(f"ratings:{game}")))

    async def top_of_month(self, chat: Address, game: str, month: int) -> list[Rating]:
        """Gives the same by the games of one month alone."""
        stored = await self._redis.hgetall(season_key(chat, game))
        return _ranked(each for field, each in stored.items() if month_and_user(field)[0] == month)

    async def members(self, chat: Address) -> set[int]:
        """Gives the users who have a result in a group."""
        return {int(user) for game in GAMES for user in await self._redis.hkeys(chat.key(f"ratings:{game}"))}


def _ranked(stored: Iterable[bytes]) -> list[Rating]:
    rated = (rating for rating in map(RATING.validate_json, stored) if rating.rated)
    return sorted(rated, key=lambda rating: (-rating.points, -rating.wins, rating.name))


async def rate_players(transaction: Transaction, game: Archived) -> None:
    """Counts a game in totals and ratings, and has its result drawn again with the changes."""
    table, bot, changes = game.table, game.home.bot, []
    assert table.outcome
    users = {at: seat.user for at, seat in enumerate(table.seats) if seat.user is not None}
    for scope in table.policy.ratings or (Scope.OVERALL,):  # the overall one has everybody's totals
        fields = {seat: _field(transaction, game, scope, user) for seat, user in users.items()}
        before = {seat: await transaction.get(*field, RATING, Rating()) for seat, field in fields.items()}
        for seat, rating in rate(table, before).items():
            if seat in users:
                transaction.put(*fields[seat], RATING, rating)
            if seat in users and scope is Scope.OVERALL and before[seat].name not in ("", rating.name):
                add_task(
                    transaction.batch, FollowProfile(bot, users[seat], rating.name, None), transaction.now
                )
            if seat in users and seat in table.outcome.rated:
                changes.append(RatingChange(scope, seat, before[seat].points, rating.points))
                if scope is Scope.OVERALL:
                    await add_to_course(transaction, game, users[seat], before[seat], rating)
    if game.group and Scope.GROUP in table.policy.ratings:
        await prune_seasons(transaction, game.group, table.game)
        for user in counted(table).values():
            transaction.batch.add("SADD", keys.of_user(bot, user, "rated_in"), game.group.chat)
    if table.outcome.rated:
        transaction.put(keys.archived(bot, table.id), "changes", CHANGES, tuple(changes))
        for screen in table.screens:
            mark_stale(transaction.batch, screen_address(bot, screen), table.id, transaction.now)


async def move_on_ladder(transaction: Transaction, game: Archived) -> None:
    for seat, user in counted(game.table).items() if game.table.policy.ladder else ():
        field = _field(transaction, game, Scope.OVERALL, user)
        rating = await transaction.get(*field, RATING, Rating())
        transaction.put(*field, RATING, replace(rating, progress=rating.progress.after(game.table, seat)))


def _field(transaction: Transaction, game: Archived, scope: Scope, user: int) -> tuple[str, str]:
    """Gives the key and the field of one of a user's ratings."""
    if scope is Scope.OVERALL:
        return keys.of_user(game.home.bot, user, "ratings"), game.table.game
    assert game.group
    if scope is Scope.GROUP:
        return game.group.key(f"ratings:{game.table.game}"), str(user)
    return season_key(game.group, game.table.game), season_field(month_of(transaction.ended), user)
