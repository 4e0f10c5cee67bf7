"""What a commit writes beside the table. `old` is None for a table that is new at its home.

Nothing of an open table has a time to live, since its own timer closes it, and that knows about outages.
"""

from math import inf

from core.store import keys
from core.store.cards import mark_card
from core.store.formats import Stored, formats
from core.store.keys import Address
from core.store.queues.send_queue import mark_stale
from core.store.queues.tasks import PublishOutcome, RunTournament, SettleMatch, add_task
from core.store.server.batch import Batch
from core.store.tables.listings import list_table, screen_address
from core.table.clocks import HOUR
from core.table.lobby import lineup_of
from core.table.model import AnyTable, Status
from core.table.screens import needs_redraw
from core.table.timers import Timer

# The worker looks this far ahead by itself, and is woken only for a timer that is due sooner.
SWEEP_HORIZON = 2


def set_timer(batch: Batch, home: Address, timer: Timer | None, now: float) -> None:
    if timer is None:
        batch.add("ZREM", keys.TIMERS, str(home))
        return
    batch.add("ZADD", keys.TIMERS, timer.at, str(home))
    if timer.at < now + SWEEP_HORIZON:
        batch.wake(keys.WORKER_WAKEUP)


def append_log(batch: Batch, home: Address, old: AnyTable | None, table: AnyTable) -> None:
    """Logs the opening position and the new moves, or cuts off those that were undone."""
    key, stored, log = keys.log(home.bot, table.id), formats(table.game), table.log
    lines = [stored.entry.dump_json(entry) for entry in log.unsaved]
    if log.opening is not None:
        lines.insert(0, stored.state.dump_json(log.opening))
    if old and log.length < old.log.length:
        batch.add("LTRIM", key, 0, log.length)
    if lines:
        batch.add("RPUSH", key, *lines)


def mark_screens(batch: Batch, home: Address, old: AnyTable | None, table: AnyTable, at: float) -> None:
    """Marks stale each board that has changed, and those of screens that have gone."""
    for screen in table.screens:
        if not table.live or (not screen.cut_off and (old is None or needs_redraw(old, table, screen))):
            mark_stale(batch, screen_address(home.bot, screen), table.id, at)
    for screen in old.screens if old else ():
        if not table.screen_in(screen.chat):
            mark_stale(batch, screen_address(home.bot, screen), table.id, at)


def keep_up_with(
    batch: Batch, home: Address, old: AnyTable | None, table: AnyTable, stored: Stored, now: float
) -> None:
    """Writes what follows from who is at the table, where they see it, and how far it is.

    A move changes none.
    """
    if old and table.live and _outline(old) == _outline(table):
        return
    _keep_screens(batch, home, old, table)
    _index(batch, home, old, table, now)
    list_table(batch, home, old, table)
    _remember_lineup(batch, home, old, table)
    mark_card(batch, home.bot, old, table, now)
    if table.live:
        batch.add("PERSIST", home.table)
        batch.add("PERSIST", keys.log(home.bot, table.id))
    elif old is None or old.live:
        batch.add("EXPIRE", home.table, keys.CLOSED_LIFE)
    if old and old.live and not table.live:
        _archive(batch, home, table, stored, now)
        _pass_the_first_turn_on(batch, home, table)
        if table.policy.strangers and not table.is_rematch:
            add_task(batch, SettleMatch(home, table.id), now)
        if table.assignment:
            add_task(batch, RunTournament(home.bot, table.assignment.tournament, table.id), now)


def _outline(table: AnyTable) -> object:
    return table.state is None, table.users, [(each.chat, each.topic) for each in table.screens], table.series


def _keep_screens(batch: Batch, home: Address, old: AnyTable | None, table: AnyTable) -> None:
    """Each screen has a key for the painter's note. The table lists them, for when it cannot be read."""
    shown = [screen_address(home.bot, screen) for screen in table.screens]
    batch.add("HSET", home.table, "shown", " ".join([table.id, *map(str, shown)]))
    for key in (address.screen(table.id) for address in shown):
        batch.add("HSET", key, "home", str(home))
        if table.live:
            batch.add("PERSIST", key)
        else:
            batch.add("EXPIRE", key, keys.GAME_LIFE if table.is_kept else HOUR)
    for screen in old.screens if old else ():
        if not table.screen_in(screen.chat):
            batch.add("EXPIRE", screen_address(home.bot, screen).screen(table.id), HOUR)


def index_lines(home: Address, table: AnyTable) -> set[tuple[str, str]]:
    """Gives the keys and lines that lead to a table from each user whom it names, and from each topic."""
    owner = [] if table.group or home.chat == keys.NO_CHAT else [home.chat]  # their own chat is its home
    users = {
        *table.users,
        *table.onlookers,
        *owner,
        *(score.user for score in table.series.scores if score.user),
    }
    in_topics = [each for each in (home, *(screen_address(home.bot, s) for s in table.screens)) if each.topic]
    return {
        *((keys.of_user(home.bot, user, "tables"), table.id) for user in users),
        *((each.key("topics"), f"{table.id} {each.topic}") for each in in_topics),
    }


def _index(batch: Batch, home: Address, old: AnyTable | None, table: AnyTable, now: float) -> None:
    """A line lasts for as long as its table: it is scored by when that has closed."""
    lines = index_lines(home, table) if table.live or table.is_kept else set()
    # The archive's copy of a closed table may still name somebody whom this one has lost.
    for key, line in (index_lines(home, old) if old and old.live else set()) - lines:
        batch.add("ZREM", key, line)
    for key, line in lines if table.live or old is None or old.live else ():
        batch.add("ZADD", key, inf if table.live else now, line)
        batch.add("ZREMRANGEBYSCORE", key, "-inf", now - keys.GAME_LIFE)
        batch.add("EXPIRE", key, keys.SETTINGS_LIFE)


def _remember_lineup(batch: Batch, home: Address, old: AnyTable | None, table: AnyTable) -> None:
    """Keeps a lobby's choices for the next one of its group or host, and renews their settings' life."""
    screen = table.group or table.screen_of(table.host)
    if screen is None or not (old is None or table.log.opening is not None):
        return
    settings = screen_address(home.bot, screen).key("settings")
    if old and old.status is Status.LOBBY and not old.is_rematch:
        batch.add(
            "HSET", settings, f"setup:{table.game}", formats(table.game).lineup.dump_json(lineup_of(table))
        )
    batch.add("EXPIRE", settings, keys.SETTINGS_LIFE)


def _pass_the_first_turn_on(batch: Batch, home: Address, table: AnyTable) -> None:
    """Only a solo game that was played out does so, or stopping would be a way to choose a seat.

    It is no subscriber, since the next game may be asked for before the worker has run.
    """
    for user in table.users if table.policy.ladder and table.winners else ():
        settings = keys.of_chat(home.bot, user, "settings")
        batch.add("HSET", settings, f"seat:{table.game}", table.seat_of(user) - 1)
        batch.add("EXPIRE", settings, keys.SETTINGS_LIFE)


def _archive(batch: Batch, home: Address, table: AnyTable, stored: Stored, now: float) -> None:
    """Copies a game that has just ended to the archive, and has its outcome published."""
    key, log = keys.archived(home.bot, table.id), keys.log(home.bot, table.id)
    if not table.is_kept:
        batch.add("DEL", log)
        return
    batch.add("HSET", key, "chat", home.chat, "name", home.name, *stored.pairs())
    batch.add("EXPIRE", key, keys.GAME_LIFE)
    batch.add("EXPIRE", log, keys.GAME_LIFE)
    if table.is_rematch:
        batch.add("SET", keys.latest_of_series(home.bot, table.series.id), table.id, "EX", keys.GAME_LIFE)
    add_task(batch, PublishOutcome(home.bot, table.id), now)
