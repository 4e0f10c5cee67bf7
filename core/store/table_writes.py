"""What a commit writes: the table, and all that must change with it. `old` is None for a new table."""

from core.store import keys
from core.store.batch import Batch
from core.store.formats import Stored, formats
from core.store.keys import Place
from core.store.tasks import CountResult, add_task
from core.table.clocks import Timer
from core.table.lobby import setup_of
from core.table.model import AnyTable, Status

# The worker looks this far ahead by itself, and is woken only for a timer that is due sooner.
SWEEP_HORIZON = 2


def store_table(batch: Batch, place: Place, stored: Stored, revision: str) -> None:
    batch.add("HSET", place.table, "rev", revision, *stored.pairs)
    batch.add("EXPIRE", place.table, keys.GAME_LIFE)


def append_log(batch: Batch, place: Place, old: AnyTable | None, table: AnyTable) -> None:
    """Logs the opening position and the new moves, or cuts off those that were undone."""
    if table.state is None:
        return
    key, stored = keys.log(place.bot, table.id), formats(table.game)
    lines = [stored.entry.dump_json(entry) for entry in table.unsaved]
    if table.opening is not None:
        lines.insert(0, stored.state.dump_json(table.opening))
    if old and table.logged < old.logged:
        batch.add("LTRIM", key, 0, table.logged)
    if lines:
        batch.add("RPUSH", key, *lines)
    batch.add("EXPIRE", key, keys.GAME_LIFE)


def set_timer(batch: Batch, place: Place, timer: Timer | None, now: float) -> None:
    if timer is None:
        batch.add("ZREM", keys.TIMERS, str(place))
        return
    batch.add("ZADD", keys.TIMERS, timer.at, str(place))
    if timer.at < now + SWEEP_HORIZON:
        batch.wake(keys.WORKER_WAKEUP)


def index_table(batch: Batch, place: Place, old: AnyTable | None, table: AnyTable, now: float) -> None:
    """Lists the table among its chat's topics, and among the tables of each user who has just sat down."""
    if place.topic:
        _add_to_index(batch, place.key("topics"), f"{table.id} {place.topic}", now, keys.GAME_LIFE)
    for user in set(table.users).difference(old.users if old else ()):
        index = keys.of_user(place.bot, user, "tables")
        _add_to_index(batch, index, f"{place} {table.id}", now, keys.SETTINGS_LIFE)


def remember_setup(batch: Batch, place: Place, old: AnyTable | None, table: AnyTable) -> None:
    """Keeps a lobby's choices for the chat's next one, and renews the life of its settings."""
    if old and old.status is Status.LOBBY and table.opening is not None:
        setup = formats(table.game).setup.dump_json(setup_of(table))
        batch.add("HSET", place.key("settings"), f"setup:{table.game}", setup)
    if old is None or table.opening is not None:
        batch.add("EXPIRE", place.key("settings"), keys.SETTINGS_LIFE)


def archive_game(batch: Batch, place: Place, table: AnyTable, stored: Stored, now: float) -> None:
    """Copies a game that has just ended to the archive, so that the next need not wait for its count."""
    batch.add("HSET", keys.archived(place.bot, table.id), "chat", place.chat, *stored.pairs)
    batch.add("EXPIRE", keys.archived(place.bot, table.id), keys.GAME_LIFE)
    add_task(batch, CountResult(place, table.id), now)


def _add_to_index(batch: Batch, index: str, line: str, now: float, life: int) -> None:
    batch.add("ZADD", index, now, line)
    batch.add("ZREMRANGEBYSCORE", index, "-inf", now - life)
    batch.add("EXPIRE", index, life)
