"""Moments and lengths of time in words."""

from datetime import UTC, datetime
from math import ceil

from bot.views.translator import Translator
from core.table.clocks import DAY, HOUR, MINUTE

_TIME_FOR_OLD_CLIENTS = {"D": "%d.%m.%Y", "w": "%d.%m", "t": "%H:%M UTC", "T": "%H:%M:%S UTC"}


def local_time(moment: float, form: str) -> str:
    """Each reader sees their own time; an old client shows the text inside."""
    inside = datetime.fromtimestamp(moment, UTC).strftime(_TIME_FOR_OLD_CLIENTS[form])
    return f'<tg-time unix="{moment:.0f}" format="{form}">{inside}</tg-time>'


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


def length_of(t: Translator, seconds: float) -> str:
    """For a round number of days, or else of minutes."""
    return t("wait-minutes", n=int(seconds // MINUTE)) if seconds % DAY else t("days", n=int(seconds // DAY))
