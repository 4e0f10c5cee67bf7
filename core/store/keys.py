"""Every Redis key, and how long it lives. docs/storage.md describes them."""

from typing import NamedTuple

from core.table.clocks import DAY

GAME_LIFE = 90 * DAY
SETTINGS_LIFE = 400 * DAY

# Workers have no token, so these serve every bot on the Redis.
TIMERS = "boardroom:timers"
CHORES = "boardroom:chores"
REVIEWS = "boardroom:reviews"
FAILED_CHORES = "boardroom:chores:failed"
CLOCK = "boardroom:clock"
PROBE = "boardroom:probe"
JOBS = "boardroom:jobs"
WORKER_BELL = "boardroom:bell"
WORKER_PULSE = "boardroom:pulse"


def failures(item: str) -> str:
    """Of a timer or chore."""
    return f"boardroom:failures:{item}"


def of_bot(bot: int, name: str) -> str:
    return f"boardroom:{bot}:{name}"


def of_chat(bot: int, chat: int, name: str) -> str:
    return f"boardroom:{bot}:chat:{chat}:{name}"


def of_user(bot: int, user: int, name: str) -> str:
    return f"boardroom:{bot}:user:{user}:{name}"


def log(bot: int, table_id: str) -> str:
    return of_bot(bot, f"log:{table_id}")


def archived(bot: int, table_id: str) -> str:
    return of_bot(bot, f"game:{table_id}")


class Place(NamedTuple):
    """Where a table stands. The bot's id keeps playground games apart from real ones."""

    bot: int
    chat: int
    topic: int = 0
    """A topic's id; or, negated, that of a channel's post whose comments hold the table."""

    def __str__(self) -> str:
        return f"{self.bot}:{self.chat}:{self.topic}"

    @classmethod
    def parse(cls, text: str | bytes) -> "Place":
        return cls(*map(int, (text if isinstance(text, str) else text.decode()).split(":")))

    @property
    def table(self) -> str:
        return self.key(f"table:{self.topic}")

    @property
    def private(self) -> bool:
        return self.chat > 0

    def key(self, name: str) -> str:
        """A key of the whole chat."""
        return of_chat(self.bot, self.chat, name)
