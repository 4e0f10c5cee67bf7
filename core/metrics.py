"""The Prometheus metrics of both roles."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

TABLES = Gauge("boardroom_tables", "Lobbies and games under way, on the whole Redis")
BACKLOG = Gauge("boardroom_painter_backlog", "Chats that could be sent to now, and wait")
TAP_TIME = Histogram("boardroom_tap_seconds", "From receiving a tap to having answered it", buckets=_SECONDS)
TIMER_LAG = Histogram("boardroom_timer_lag_seconds", "From a timer being due to its job", buckets=_SECONDS)
SENDS = Counter("boardroom_sends_total", "Messages and edits asked of Telegram")
FLOOD_WAITS = Counter("boardroom_flood_waits_total", "429 answers from Telegram")
