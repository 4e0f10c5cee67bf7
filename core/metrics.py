"""The Prometheus metrics of the store and the worker."""

from prometheus_client import Gauge, Histogram

SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

TABLES = Gauge("boardroom_tables", "Lobbies and games under way, on the whole Redis")
TIMER_LAG = Histogram("boardroom_timer_lag_seconds", "From a timer being due to its job", buckets=SECONDS)
