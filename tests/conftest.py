import gc
import os

# Before NumPy is imported. The networks are tiny, so BLAS threads would only fight over the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from fakeredis import FakeAsyncRedis

from core.store.store import Store
from worker.thinker import Thinker
from worker.thinking import THINKERS


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Gives three workers for two cores, since an end-to-end test spends half its time waiting."""
    workers = yield
    return workers if "PYTEST_XDIST_AUTO_NUM_WORKERS" in os.environ else workers + (workers + 1) // 2


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks as slow each case of a `slow_unless` test but those with the given parameters."""
    for item in items:
        for marker in item.iter_markers("slow_unless"):
            if not all(_is_among(item.callspec.params[name], kept) for name, kept in marker.kwargs.items()):
                item.add_marker(pytest.mark.slow)
                break


def _is_among(value, kept):
    return value in kept if isinstance(kept, list) else value == kept


def pytest_collection_finish():
    """Or every full garbage collection would walk through all that has been imported."""
    gc.freeze()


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
