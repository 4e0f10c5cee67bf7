import pytest

from core.table.model import Kind
from tests.core.service.club import Club


@pytest.fixture
def club(store, clock):
    return Club(store, clock, Kind.TOURNAMENT, "business_club", 0, None)
