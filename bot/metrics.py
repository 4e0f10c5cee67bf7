"""The bot's Prometheus metrics."""

from prometheus_client import Counter, Gauge, Histogram

from core.metrics import SECONDS

BACKLOG = Gauge("boardroom_painter_backlog", "Chats that could be sent to now, and wait")
TAP_TIME = Histogram("boardroom_tap_seconds", "From receiving a tap to having answered it", buckets=SECONDS)
SENDS = Counter("boardroom_sends_total", "Messages and edits asked of Telegram")
FLOOD_WAITS = Counter("boardroom_flood_waits_total", "429 answers from Telegram")
