import pytest
from fakeredis import FakeAsyncRedis

from core.store.store import Store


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


@pytest.fixture(params=["business_club", "machi_koro"])
def game(request):
    return request.param
