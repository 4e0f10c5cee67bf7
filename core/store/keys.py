"""How keys are named, the shared ones, and how long things live. docs/storage.md lists every key."""

from typing import NamedTuple

from core.table.clocks import DAY

GAME_LIFE = 90 * DAY
CLOSED_LIFE = DAY
SETTINGS_LIFE = 400 * DAY
NO_CHAT = 0

# Workers have no token, so these serve every bot on the Redis.
TIMERS = "boardroom:timers"
TASKS = "boardroom:chores"
REVIEWS = "boardroom:reviews"
FAILED_TASKS = "boardroom:chores:failed"
JOBS = "boardroom:jobs"
WORKER_WAKEUP = "boardroom:bell"
CLOCK = "boardroom:clock"
PROBE = "boardroom:probe"
FORMAT = "boardroom:format"
HEARTBEATS_OF_BOTS = "boardroom:[0-9]*:pulse"
BANS = "boardroom:bans"
BANS_REVISION = "boardroom:bans:rev"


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


def latest_of_series(bot: int, series: str) -> str:
    return of_bot(bot, f"series:{series}")


def homes(bot: int) -> str:
    """The home of each open table, by its id."""
    return of_bot(bot, "homes")


def send_queue(bot: int) -> str:
    return of_bot(bot, "queue")


def painter_wakeup(bot: int) -> str:
    return of_bot(bot, "bell")


def heartbeat(bot: int | None) -> str:
    """The heartbeat of a bot, or with None of the workers."""
    return "boardroom:pulse" if bot is None else of_bot(bot, "pulse")


def usage(day: int) -> str:
    """A day's counts, for every bot."""
    return f"boardroom:usage:{day}"


def failures(item: str) -> str:
    """The count of a timer's or a task's failures."""
    return f"boardroom:failures:{item}"


class Address(NamedTuple):
    """A chat or topic, or with a slot a table's home.

    To `core` these are only numbers that tell them apart.
    """

    bot: int
    chat: int
    topic: int = 0
    slot: int = 0
    """Tells apart the tables of one topic."""

    def __str__(self) -> str:
        return f"{self.bot}:{self.chat}:{self.name}"

    @classmethod
    def parse(cls, text: str) -> "Address":
        return cls(*map(int, text.split(":")))

    @property
    def name(self) -> str:
        """Its name within the chat. Slot 0 goes without a number."""
        return f"{self.topic}:{self.slot}" if self.slot else str(self.topic)

    @property
    def table(self) -> str:
        """The table's key."""
        return self.key(f"table:{self.name}")

    @property
    def open_tables(self) -> str:
        """The key that lists the open tables which this topic holds or shows."""
        return self.key(f"open:{self.topic}")

    def screen(self, table_id: str) -> str:
        """The key of this chat's screen for a table, which holds the painter's note."""
        return self.key(f"screen:{table_id}")

    def key(self, name: str) -> str:
        """A key of the whole chat."""
        return of_chat(self.bot, self.chat, name)
