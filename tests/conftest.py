import pytest
from fakeredis import FakeAsyncRedis

from core.store.store import Store
from worker.thinker import Thinker
from worker.thinking import THINKERS


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def store(clock):
    """On fakeredis, with a clock that stands still until the test moves it."""
    async with FakeAsyncRedis() as redis:
        yield Store(redis, now=clock)


@pytest.fixture(scope="session")
def thinkers():
    """Shared, since each takes a moment to start."""
    shared = [Thinker() for _ in range(1 + THINKERS)]
    yield shared
    for thinker in shared:
        thinker.end()


@pytest.fixture(params=["business_club", "machi_koro"])
def game(request):
    return request.param
