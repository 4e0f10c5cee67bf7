import pytest

from bot.middlewares.onlookers import OnlookersMiddleware
from tests.tables import ANN, BEN, CY, open_lobby, started


@pytest.mark.parametrize(
    ("table", "user", "handled"), [(started, CY, 4), (started, ANN, 9), (open_lobby, CY, 9)]
)
async def test_only_an_onlooker_of_a_game_under_way_is_limited(rig, table, user, handled):
    await rig.open(table(ANN, BEN))
    for _ in range(9):
        await rig.run(OnlookersMiddleware(), await rig.with_context(rig.command(user)))
    assert len(rig.handled) == handled
