"""What a commit writes: the table, and all that must change with it. `old` is None for a new table."""

from core.store import keys
from core.store.formats import Stored, formats
from core.store.keys import Place
from core.store.queues.send_queue import mark_screen_stale, mark_stale
from core.store.queues.tasks import CountResult, add_task
from core.store.server.batch import Batch
from core.store.tables.listings import place_of
from core.table.clocks import Timer
from core.table.lobby import setup_of
from core.table.model import AnyTable, Screen, Status
from core.table.screens import needs_redraw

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
    """Lists the table among its chats' topics, and among the tables of each user who has just sat down."""
    for shown in (place, *(place_of(place, screen) for screen in table.screens)):
        if shown.topic:
            _add_to_index(batch, shown.key("topics"), f"{table.id} {shown.topic}", now, keys.GAME_LIFE)
    for user in set(table.users).difference(old.users if old else ()):
        index = keys.of_user(place.bot, user, "tables")
        # The home of a table by invitation is somebody's own chat, which their /forgetme must erase.
        home = Place(place.bot, keys.NO_CHAT) if table.by_invitation else place
        _add_to_index(batch, index, f"{home} {table.id}", now, keys.SETTINGS_LIFE)


def keep_screens(batch: Batch, place: Place, table: AnyTable) -> None:
    """Makes each screen's key, or renews it. The painter notes a board only in one that exists."""
    for screen in table.screens:
        key = place_of(place, screen).screen(table.id)
        batch.add("HSET", key, "table", table.id)
        batch.add("EXPIRE", key, keys.GAME_LIFE)


def mark_screens(batch: Batch, place: Place, old: AnyTable | None, table: AnyTable, at: float) -> None:
    """Marks stale each board that has changed, and those of screens that have gone."""

    def is_due(screen: Screen | None, cut_off: bool) -> bool:
        return not table.live or (not cut_off and (old is None or needs_redraw(old, table, screen)))

    if not table.by_invitation and is_due(None, table.cut_off and bool(table.screens)):
        mark_stale(batch, place, at)
    due = [screen for screen in table.screens if is_due(screen, screen.cut_off)]
    gone = [screen for screen in old.screens if not table.screen_of(screen.user)] if old else []
    for screen in (*due, *gone):
        mark_screen_stale(batch, place_of(place, screen), table.id, at)


def remember_setup(batch: Batch, place: Place, old: AnyTable | None, table: AnyTable) -> None:
    """Keeps a lobby's choices for the chat's next one, and renews the life of its settings."""
    if old and old.status is Status.LOBBY and table.opening is not None and not table.rematch_of:
        setup = formats(table.game).setup.dump_json(setup_of(table))
        batch.add("HSET", place.key("settings"), f"setup:{table.game}", setup)
    if old is None or table.opening is not None:
        batch.add("EXPIRE", place.key("settings"), keys.SETTINGS_LIFE)


def archive_table(batch: Batch, place: Place, table: AnyTable, stored: Stored, now: float) -> None:
    """Copies a table that has just ended to the archive, so that the next need not wait for its count.

    A lobby goes there only if it has screens or a link, which outlast its slot.
    """
    if table.state is None and not (table.screens or table.by_invitation):
        return
    key = keys.archived(place.bot, table.id)
    batch.add("HSET", key, "chat", place.chat, "name", place.name, *stored.pairs)
    batch.add("EXPIRE", key, keys.GAME_LIFE)
    if table.state is not None:
        add_task(batch, CountResult(place, table.id), now)


def _add_to_index(batch: Batch, index: str, line: str, now: float, life: int) -> None:
    batch.add("ZADD", index, now, line)
    batch.add("ZREMRANGEBYSCORE", index, "-inf", now - life)
    batch.add("EXPIRE", index, life)
