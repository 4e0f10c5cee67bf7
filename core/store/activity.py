"""Active, new and returning users. The counts need one small mark for each user, and no list of users."""

from collections.abc import Sequence

from core.store import keys, usage
from core.store.results.transaction import Transaction, counted
from core.store.server.connection import Redis
from core.store.server.script import Script
from core.store.tables.archive import Archived
from core.store.usage import Count, add_count, field

RETURNS = (1, 7)
"""The days after a user's first on which it is counted that they came back."""


def mark_of(bot: int, user: int) -> str:
    """Holds the `last` day. A new user's has the `first` too, and `novice` until they finish a game."""
    return keys.of_user(bot, user, "seen")


class Activity:
    def __init__(self, redis: Redis) -> None:
        self._note = Script(redis, "core.store", "note_active")
        self._day, self._noted = 0, set[tuple[int, int]]()

    def is_noted(self, bot: int, user: int, day: int) -> bool:
        """Tells whether this process has noted them. Another may have."""
        return day == self._day and (bot, user) in self._noted

    async def note(self, bot: int, user: int, day: int, older_data: Sequence[str]) -> None:
        """Counts a user once a day, whoever else notes them. They are new unless one of the keys exists."""
        await self._note(
            [mark_of(bot, user), *older_data],
            day=str(day),
            active=[keys.usage(day), field(bot, Count.ACTIVE)],
            new=[keys.usage(day), field(bot, Count.NEW)],
            back={day - after: [keys.usage(day - after), field(bot, Count.BACK, after)] for after in RETURNS},
            count_life=usage.LIFE,
            mark_life=keys.SETTINGS_LIFE,
        )
        if day != self._day:
            self._day, self._noted = day, set()
        self._noted.add((bot, user))


async def count_first_games(transaction: Transaction, game: Archived) -> None:
    """Counts each new user for whom this is the first game that has come to a result."""
    for user in counted(game.table).values() if game.table.winners else ():
        await transaction.pipe.watch(mark := mark_of(game.home.bot, user))
        if await transaction.pipe.hexists(mark, "novice"):
            transaction.batch.add("HDEL", mark, "novice")
            add_count(transaction.batch, game.home.bot, transaction.ended, Count.FIRST_GAMES)
