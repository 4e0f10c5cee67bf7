import pytest

from bot.middlewares.resuming import ResumingMiddleware
from core.table import contact, seats
from core.table.model import Pause
from tests.tables import ANN, BEN, CY, started


@pytest.mark.parametrize(
    ("kind", "user", "pause"), [("tap", ANN, None), ("command", CY, None), ("tap", CY, Pause.UNREACHABLE)]
)
async def test_anything_but_an_onlookers_tap_ends_a_pause_for_lost_contact(rig, kind, user, pause):
    await rig.open(contact.lose_contact(started(ANN, BEN), -5, 0))
    await rig.run(ResumingMiddleware(), await rig.with_context(getattr(rig, kind)(user)))
    assert (
        rig.handled[0]["request"].table.pause
        is (await rig.store.tables.load(rig.address)).table.pause
        is pause
    )


async def test_a_pause_that_was_asked_for_stays(rig):
    await rig.open(seats.pause(started(ANN, BEN), ANN, 0))
    await rig.run(ResumingMiddleware(), await rig.with_context(rig.tap()))
    assert rig.handled[0]["request"].table.pause is Pause.ASKED
