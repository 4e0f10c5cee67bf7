"""Settings with which hypothesis tries the same examples in every run."""

from hypothesis import HealthCheck, settings

SEEDED = settings(
    derandomize=True, database=None, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck)
)
