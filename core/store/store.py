"""The store as its users see it: one object with a part for each job."""

from collections.abc import Callable

from core.store.activity import Activity
from core.store.bans import Bans
from core.store.cards import TappedCards
from core.store.daily import Daily
from core.store.migrations.keys import migrate
from core.store.preferences import Preferences
from core.store.puzzles import Puzzles
from core.store.queues.tasks import Tasks
from core.store.queues.timers import Timers
from core.store.results.careers import Careers
from core.store.results.history import History
from core.store.results.public_lists import PublicLists
from core.store.results.ratings import Ratings
from core.store.results.transaction import Outcomes
from core.store.searches import Searches
from core.store.server.clock import SharedClock
from core.store.server.connection import Redis
from core.store.server.heartbeats import Heartbeats
from core.store.strangers import Strangers
from core.store.tables.archive import Archive
from core.store.tables.commit import Tables
from core.store.tables.directory import Directory
from core.store.tally import Tally
from core.store.tournaments import Tournaments
from core.store.usage import Usage


class Store:
    def __init__(self, redis: Redis, pacing: bool = True, now: Callable[[], float] | None = None) -> None:
        """`now` stands in for the shared clock."""
        self.redis, self.pacing, self.clock = redis, pacing, SharedClock(redis)
        self.now = now or self.clock.now
        self.tables = Tables(redis, pacing, self.now, self.clock.time_of_day)
        self.directory = Directory(redis, self.tables)
        self.timers = Timers(redis, self.now)
        self.tasks = Tasks(redis, self.now)
        self.usage = Usage(redis, self._unix_time)
        self.tally = Tally(redis, self._unix_time)
        self.activity = Activity(redis)
        self.bans = Bans(redis)
        self.heartbeats = Heartbeats(redis, self.now)
        self.tapped_cards = TappedCards(redis)
        self.archive = Archive(redis)
        self.outcomes = Outcomes(redis, self.now, self.clock.time_of_day)
        self.ratings = Ratings(redis)
        self.history = History(redis)
        self.careers = Careers(redis)
        self.daily = Daily(redis)
        self.puzzles = Puzzles(redis)
        self.tournaments = Tournaments(redis, self.now)
        self.searches = Searches(redis)
        self.strangers = Strangers(redis)
        self.public_lists = PublicLists(redis)
        self.preferences = Preferences(redis)

    def _unix_time(self) -> float:
        return self.clock.time_of_day(self.now())

    async def start(self) -> None:
        """Sets the clock, reads the bans, and brings what an older release has stored up to date."""
        await self.clock.sync()
        await self.bans.refresh()
        await migrate(self.redis, self.tables.adopt)
