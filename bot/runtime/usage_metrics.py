"""Today's main counts of use, as Prometheus metrics. They come from Redis, so every copy gives the same."""

from prometheus_client import Gauge

from core.service.usage_report import Day

_ACTIVE = Gauge("boardroom_today_active_users", "Users who have tapped or sent a command today, in UTC")
_NEW = Gauge("boardroom_today_new_users", "Today's active users who had not been seen before")
_GAMES = Gauge("boardroom_today_games", "Games started, finished or abandoned", ["game", "kind", "event"])
_FIRST = Gauge("boardroom_today_first_games", "New users who have finished their first game today")
_REQUESTS = Gauge("boardroom_today_requests", "Requests for an opponent, met or lapsed", ["speed", "event"])
_WAIT = Gauge("boardroom_today_median_wait_seconds", "Of the requests that were met today", ["speed"])
_BLOCKS = Gauge("boardroom_today_blocks", "Times that a user has blocked the bot today")
_ERRORS = Gauge("boardroom_today_errors", "Errors that the bot's copies and the workers have logged today")
_BUSIEST = Gauge("boardroom_today_busiest_minute_sends", "The most sends of all copies in one minute")


def show_day(day: Day) -> None:
    _ACTIVE.set(day.active_users)
    _NEW.set(day.new_users)
    _FIRST.set(day.first_games_finished)
    _BLOCKS.set(day.blocks)
    _ERRORS.set(day.errors)
    _BUSIEST.set(day.busiest_minute_sends)
    for labelled in (_GAMES, _REQUESTS, _WAIT):  # or yesterday's would stay
        labelled.clear()
    for games in day.games:
        _GAMES.labels(games.game, games.kind, "started").set(games.started)
        _GAMES.labels(games.game, games.kind, "finished").set(games.finished)
        _GAMES.labels(games.game, games.kind, "abandoned").set(games.abandoned)
    for waits in day.waits:
        _REQUESTS.labels(waits.speed, "met").set(waits.met)
        _REQUESTS.labels(waits.speed, "lapsed").set(waits.lapsed)
        if waits.median_seconds is not None:
            _WAIT.labels(waits.speed).set(waits.median_seconds)
