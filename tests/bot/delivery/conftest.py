import pytest

from bot.delivery.leases import Leases
from bot.delivery.outbox import Outbox
from bot.delivery.rate_limit import RateLimit


@pytest.fixture
def outbox(store):
    return Outbox(store)


@pytest.fixture
def leases(store):
    return Leases(store, 1)


@pytest.fixture
def acquired(leases):
    async def acquired():
        return (await leases.acquire(10))[0]

    return acquired


@pytest.fixture
def served(store, leases, acquired):
    """Sends whatever may be sent now, as the painter would, and gives its leases."""

    async def served(game_over=False):
        for lease in (found := await acquired()):
            limit = await RateLimit(store, 1).count_send(
                lease.address, is_board=bool(lease.board_of), game_over=game_over
            )
            await leases.release(lease, done=True, **limit._asdict())
        return found

    return served
