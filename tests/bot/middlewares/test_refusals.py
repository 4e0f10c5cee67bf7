import pytest

from bot.delivery.messages import OUTGOING
from bot.middlewares.refusals import RefusalsMiddleware
from core.games.business_club.moves import Refusal as ClubRefusal
from core.games.protocol import Refused
from core.table.model import Refusal
from tests.tables import ANN, BEN, started


def raising(error):
    async def handler(_):
        raise error

    return handler


async def test_a_tap_gets_the_games_own_words_and_the_chat_nothing(rig):
    await rig.open(started(ANN, BEN))
    toast = await rig.run(
        RefusalsMiddleware(), await rig.with_context(rig.tap()), raising(Refused(ClubRefusal.NO_CASH))
    )
    assert "enough" in toast.text
    assert not await rig.store.redis.exists(rig.address.key("outbox"))


async def test_a_command_gets_a_message(rig):
    await rig.run(
        RefusalsMiddleware(), await rig.with_context(rig.command()), raising(Refused(Refusal.NO_TABLE))
    )
    (stored,) = await rig.store.redis.hvals(rig.address.key("outbox"))
    assert "/new@TheBot" in OUTGOING.validate_json(stored).text


@pytest.mark.parametrize("error", [KeyError("ours"), ValueError("ours")])
async def test_a_fault_of_ours_is_not_passed_off_as_a_bad_button(rig, error):
    with pytest.raises(type(error)):
        await rig.run(RefusalsMiddleware(), await rig.with_context(rig.tap()), raising(error))
