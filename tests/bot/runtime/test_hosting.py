"""The host's commands and settings, as real processes."""

import json

import pytest

from tests.bot.runtime.process import PATIENCE


async def test_they_work_beside_a_private_bot_on_its_private_redis(boardroom, token, api):
    alice, bob = api.add_user("Alice"), api.add_user("Bob")
    await boardroom(**token, BOARDROOM_ALLOWED=f"{alice.id},-5").readiness(200)

    def told(user, words):
        return api.until(lambda: any(words in m.text for m in api.private_chat(user).messages), PATIENCE)

    for user, words in ((alice, "Machi Koro"), (bob, "this bot is private")):
        api.say(api.private_chat(user), user, "/solo machi_koro")
        await told(user, words)
    tables = boardroom("tables", "--json")
    assert await tables.exit_code() == 0
    (row,) = json.loads(tables.out)
    assert await boardroom("stop", row["id"]).exit_code() == 0
    await told(alice, "owner has stopped")


@pytest.mark.parametrize("arguments", [["tables"], ["stop", "k3f9x2ab"]])
async def test_they_say_so_if_no_redis_runs(boardroom, tmp_path, dead_port, arguments):
    assert f"no private Redis answers in {tmp_path / 'data'}" in await boardroom(*arguments).complaint()
    assert not (tmp_path / "data").exists()
    line = await boardroom(*arguments, REDIS_URL=f"redis://:hunter2@127.0.0.1:{dead_port}").complaint()
    assert "cannot reach Redis" in line and "hunter2" not in line
