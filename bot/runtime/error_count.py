"""Whatever a process logs as an error is counted for `boardroom stats`."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from core.store.tally import Tally
from core.store.usage import Count


class _Counter(logging.Handler):
    def __init__(self, tally: Tally, bot: int) -> None:
        super().__init__(logging.ERROR)
        self._tally, self._bot = tally, bot

    def emit(self, record: logging.LogRecord) -> None:
        self._tally.add(self._bot, Count.ERRORS)


@contextmanager
def counting_errors(tally: Tally, bot: int) -> Iterator[None]:
    logging.getLogger().addHandler(counter := _Counter(tally, bot))
    try:
        yield
    finally:
        logging.getLogger().removeHandler(counter)
