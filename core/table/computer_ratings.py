"""The computer's ratings. They never move, which keeps the scale the same for people who only play it."""

from core.table.model import Level

SIGMA = 2.0
# In the order of Level. Fitted to games between the levels by tests/benchmarks/ladder.py,
# with `normal` held at a newcomer's 25.
MU: dict[str, dict[Level, float]] = {
    "business_club": dict(zip(Level, (14.9, 25, 32.9, 14.3, 20.1, 28.6, 35.4, 43.3, 47.7), strict=True)),
    "machi_koro": dict(zip(Level, (13.8, 25, 30.3, 11.5, 17.9, 22.6, 26.1, 30.1, 31.7), strict=True)),
}
