"""Lengths of time in words."""

from math import ceil

from bot.views.translator import Translator
from core.table.clocks import DAY, HOUR, MINUTE


def time_left(t: Translator, seconds: float) -> str:
    """Rounds down, so that nobody counts on time that they do not have."""
    for key, size, least in (("left-days", DAY, 2), ("left-hours", HOUR, 2), ("left-minutes", MINUTE, 1)):
        if seconds >= least * size:
            return t(key, n=int(seconds // size))
    return t("left-seconds", n=max(0, int(seconds)))


def time_to_wait(t: Translator, seconds: float) -> str:
    """Rounds up, so that nobody comes back too soon."""
    if seconds > HOUR:
        return t("wait-hours", n=ceil(seconds / HOUR))
    return t("wait-minutes", n=ceil(seconds / MINUTE))
