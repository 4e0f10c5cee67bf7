"""The store as its users see it: one object with a part for each job."""

from collections.abc import Callable

from core.store.archive import Archive
from core.store.careers import Careers
from core.store.clock import SharedClock
from core.store.connection import Redis
from core.store.directory import Directory
from core.store.heartbeats import Heartbeats
from core.store.preferences import Preferences
from core.store.ratings import Ratings
from core.store.tables import Tables
from core.store.tasks import Tasks
from core.store.timers import Timers


class Store:
    def __init__(self, redis: Redis, pacing: bool = True, now: Callable[[], float] | None = None) -> None:
        """`now` stands in for the shared clock."""
        self.redis, self.pacing, self.clock = redis, pacing, SharedClock(redis)
        self.now = now or self.clock.now
        self.tables = Tables(redis, pacing, self.now)
        self.directory = Directory(redis, self.tables)
        self.timers = Timers(redis, self.now)
        self.tasks = Tasks(redis, self.now)
        self.heartbeats = Heartbeats(redis, self.now)
        self.archive = Archive(redis)
        self.ratings = Ratings(redis, self.clock.time_of_day)
        self.careers = Careers(redis)
        self.preferences = Preferences(redis)
