"""The bot's best players."""

import pytest

from core.service import (
    bans,
    public_lists,
)
from core.table.clocks import DAY
from core.table.model import Kind
from tests.core.service.evening import Evening
from tests.core.service.matching import GAME, SLOW, ask, play, waiting
from tests.core.service.test_daily import work
from tests.tables import ANN, BEN, CY, DI


@pytest.fixture
def evening(store, clock):
    return Evening(store, clock, Kind.MATCH, GAME, 0, None)


async def lists(evening, user):
    return (await public_lists.read(await evening.request(user), GAME)).rankings


async def test_two_accounts_cannot_farm_the_lists(evening):
    await public_lists.set_listed(await evening.request(ANN), True)
    for _ in range(5):
        await play(evening, ANN, BEN)
    for ranking in await lists(evening, ANN):
        assert (ranking.best, ranking.own.rating.games, ranking.own.opponents_lacking) == ([], 2, 2)


async def test_the_lists_show_only_those_who_chose_it_until_they_are_banned(evening):
    for winner, loser in ((ANN, BEN), (ANN, CY), (BEN, CY), (ANN, DI), (BEN, DI)):
        await play(evening, winner, loser)
    for user in (BEN, CY):
        await public_lists.set_listed(await evening.request(user), True)
    for ranking in await lists(evening, ANN):
        assert ([(each.name, each.wins, each.games) for each in ranking.best], ranking.place) == (
            [("Ben", 2, 3)],
            1,
        )
    await public_lists.set_listed(await evening.request(ANN), True)
    assert [ranking.place for ranking in await lists(evening, BEN)] == [2, 2]

    evening.clock.now += 31 * DAY
    assert [len(ranking.best) for ranking in await lists(evening, BEN)] == [0, 2]
    await ask(evening, SLOW, ANN)
    await evening.store.heartbeats.beat(1)
    await bans.ban(evening.service, ANN)
    await work(evening)
    assert [each.name for each in (await lists(evening, BEN))[1].best] == ["Ben"]
    assert not await waiting(evening, SLOW)
