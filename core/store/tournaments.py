"""Stored tournaments, and the one write that changes one with all that follows from it."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from pydantic import TypeAdapter

from core.games.protocol import Refused
from core.store import keys
from core.store.keys import Address
from core.store.queues.notices import TournamentNews
from core.store.queues.send_queue import add_notice
from core.store.queues.tasks import RunTournament, add_task
from core.store.server.batch import Batch, Writer
from core.store.server.connection import Redis
from core.store.tables.archive import Archive
from core.table.clocks import DAY, MINUTE
from core.table.model import Refusal
from core.tournament import news
from core.tournament.model import Phase, Tournament
from core.tournament.rounds import next_step_at
from core.tournament.scoring import Game

TOURNAMENT = TypeAdapter(Tournament)
MOST_KEPT, LIFE = 10, 180 * DAY
INVITED_FOR = 14 * DAY
"""Longer than a league's round, so that an onlooker's buttons outlast the game."""
LOOK_EVERY = MINUTE
"""So often the worker looks at a tournament that nothing has woken, for outages and lost tables."""

Change = Callable[[Tournament], Tournament]
"""A pure function. It raises Refused, or returns an equal tournament, to change nothing."""


class Stored(NamedTuple):
    event: Tournament
    revision: str


def _key(bot: int, tournament: str) -> str:
    return keys.of_bot(bot, f"tournament:{tournament}")


def posted_key(group: Address, tournament: str) -> str:
    """Holds the note of its message in the group."""
    return group.key(f"posted:{tournament}")


def home_of(bot: int, game: Game) -> Address:
    """No chat's, so that neither a player's going nor a group's new id concerns it."""
    return Address(bot, keys.NO_CHAT, slot=game.slot)


def index_of(bot: int, user: int) -> str:
    return keys.of_user(bot, user, "tournaments")


def _invitations(bot: int, user: int) -> str:
    return keys.of_user(bot, user, "invited")


def _worth_keeping(earlier: list[Tournament]) -> list[str]:
    """Those that have a winner, and the last that began, since its plan is the next one's default."""
    begun = [each for each in earlier if each.rounds]
    return [each.id for each in begun if each is begun[0] or each.phase is Phase.FINISHED][: MOST_KEPT - 1]


class Tournaments:
    def __init__(self, redis: Redis, now: Callable[[], float]) -> None:
        self._redis, self._now, self._writer, self._archive = redis, now, Writer(redis), Archive(redis)

    async def load(self, bot: int, tournament: str) -> Stored | None:
        revision, data = await self._redis.hmget(_key(bot, tournament), "rev", "data")
        return Stored(TOURNAMENT.validate_json(data), revision.decode()) if data else None

    async def group_of(self, bot: int, event: Tournament) -> Address:
        return Address(bot, await self._archive.current_id(bot, event.group), event.topic)

    async def of_group(self, group: Address) -> list[Tournament]:
        """Gives a group's last tournaments, newest first. Only that one can be open."""
        return await self._listed(group.bot, await self._redis.hget(group.key("tournaments"), "rev"))

    async def of_user(self, bot: int, user: int, most: int = 100) -> list[Tournament]:
        """Gives the latest that name a user."""
        return await self._listed(
            bot, b" ".join(await self._redis.zrevrange(index_of(bot, user), 0, most - 1))
        )

    async def _listed(self, bot: int, ids: bytes | None) -> list[Tournament]:
        found = [await self.load(bot, each) for each in (ids or b"").decode().split()]
        return [each.event for each in found if each]

    async def open(self, group: Address, event: Tournament, batch: Batch) -> Tournament:
        """Opens it together with the batch, unless the group has an open one. Gives the one that is open."""
        key = group.key("tournaments")
        while True:
            ids = await self._redis.hget(key, "rev") or b""  # the list is its own revision
            earlier = await self._listed(group.bot, ids)
            if earlier and earlier[0].live:
                return earlier[0]
            kept = _worth_keeping(earlier)
            writes, listed = Batch(), " ".join([event.id, *kept])
            writes.commands += batch.commands
            writes.add("HSET", key, "rev", listed)
            writes.add("EXPIRE", key, keys.SETTINGS_LIFE)
            for dropped in (each for each in earlier if each.id not in kept):
                writes.add("DEL", _key(group.bot, dropped.id), posted_key(group, dropped.id))
                for user in dropped.users:
                    writes.add("ZREM", index_of(group.bot, user), dropped.id)
            self._add_writes(writes, group, None, event)
            if await self._writer.write_if(key, ids.decode(), writes, listed):
                return event

    async def commit(self, bot: int, tournament: str, change: Change) -> Tournament:
        """Changes it, or raises Refused. Whoever loses a race is judged again on what won it."""
        while stored := await self.load(bot, tournament):
            if await self.write(bot, stored, event := change(stored.event), Batch()):
                return event
        raise Refused(Refusal.NO_TOURNAMENT)

    async def write(self, bot: int, old: Stored, event: Tournament, batch: Batch) -> bool:
        """Stores a change together with the batch, unless somebody else has changed it first."""
        if event == old.event:
            return True
        revision = self._add_writes(batch, await self.group_of(bot, event), old.event, event)
        return await self._writer.write_if(_key(bot, event.id), old.revision, batch, revision)

    def _add_writes(self, batch: Batch, group: Address, old: Tournament | None, event: Tournament) -> str:
        bot, now, key, revision = group.bot, self._now(), _key(group.bot, event.id), secrets.token_hex(6)
        batch.add("HSET", key, "rev", revision, "data", TOURNAMENT.dump_json(event, exclude_defaults=True))
        if event.live:
            add_task(batch, RunTournament(bot, event.id), now + LOOK_EVERY)
        elif old and old.live:
            batch.add("EXPIRE", key, LIFE)
        if (at := next_step_at(event) if event.live else now) < now + LOOK_EVERY:
            add_task(batch, RunTournament(bot, event.id, revision), at)
        for index in (index_of(bot, user) for user in event.users - (old.users if old else set())):
            batch.add("ZADD", index, now, event.id)
            batch.add("ZREMRANGEBYSCORE", index, "-inf", now - keys.SETTINGS_LIFE)
            batch.add("EXPIRE", index, keys.SETTINGS_LIFE)
        told = [(group, event.language, each) for each in news.for_the_group(old, event)]
        for person, each in news.for_players(old, event) if old else ():
            told.append((Address(bot, person.user or 0, person.topic), person.language, each))
        for address, language, each in told:
            notice = TournamentNews(event.id, each, len(event.rounds), language)
            add_notice(batch, address, subject_of(notice), notice, now)
        return revision

    async def invite(self, bot: int, user: int, tournament: str) -> None:
        """Notes that the user has tapped in the tournament's group, and so is a member."""
        key = _invitations(bot, user)
        await self._redis.pipeline().zadd(key, {tournament: self._now()}).expire(key, INVITED_FOR).execute()
        await self._redis.zremrangebyscore(key, "-inf", self._now() - INVITED_FOR)

    async def uninvite(self, bot: int, user: int, tournament: str) -> None:
        await self._redis.zrem(_invitations(bot, user), tournament)

    async def is_invited(self, bot: int, user: int, tournament: str) -> bool:
        tapped = await self._redis.zscore(_invitations(bot, user), tournament)
        return bool(tapped and tapped > self._now() - INVITED_FOR)


def subject_of(notice: TournamentNews) -> str:
    """Changes that wait merge into one. In this order of subjects, the standings come before other news."""
    return f"tournament:{notice.tournament}:{notice.news}"
