"""The computer's ratings. They never move, which keeps the scale the same for people who only play it."""

from core.table.model import Level

SIGMA = 2.0
# Fitted to games between the levels by tests/benchmarks/ladder.py, with `normal` held at a newcomer's 25.
MU: dict[str, dict[Level, float]] = {
    "business_club": dict(zip(Level, (18, 25, 31, 12, 18, 24, 30, 36, 42), strict=True)),
    "machi_koro": dict(zip(Level, (18, 25, 31, 12, 18, 24, 30, 36, 42), strict=True)),
}
