"""`boardroom` from its start to a signal, and back."""

import signal
import sys
from pathlib import Path

from tests.bot.runtime.process import servers_in, until
from tests.bot.runtime.visitor import Visitor, movers

ROOT = Path(__file__).parents[3]


async def test_a_game_survives_sigterm_and_kill_9_of_the_program_and_of_its_server(boardroom, tmp_path):
    # Too long for a socket's path, and awkward for a command line.
    folder = tmp_path / ("мои игры " * 8).strip()

    async def carry_on(record):
        process = boardroom(BOARDROOM_DATA_DIR=folder)
        alice = Visitor(await process.playground())
        assert await alice.record() == record
        await alice.pass_a_turn()
        return process, await alice.record()

    process = boardroom(BOARDROOM_DATA_DIR=folder)
    alice = Visitor(await process.playground())
    await alice.say("/solo business_club")
    await alice.pass_a_turn()
    record = await alice.record()
    assert await process.stop() == 0
    assert not servers_in(tmp_path)

    process, record = await carry_on(record)
    board = (await Visitor(await process.playground()).button("pass"))[1]
    await until(lambda: board in (folder / "playground.json").read_text())
    await process.stop(signal.SIGKILL)
    (orphan,) = servers_in(tmp_path)

    process, record = await carry_on(record)
    assert servers_in(tmp_path) == [orphan]
    assert "another boardroom" in await boardroom(BOARDROOM_DATA_DIR=folder).complaint()
    orphan.kill()
    await until(lambda: set(servers_in(tmp_path)) - {orphan})
    await process.readiness(200)
    assert await Visitor(await process.playground()).record() == record
    assert await process.stop(signal.SIGHUP) == 0
    assert not servers_in(tmp_path)


async def test_without_any_redis_the_playground_plays_and_says_that_games_will_not_last(boardroom, tmp_path):
    process = boardroom(PATH="")
    alice = Visitor(await process.playground())
    await alice.start_against_the_top("business_club")
    await alice.pass_a_turn()

    assert "games end with this process" in process.out
    assert movers(await alice.record()) == {0, 1}
    assert await process.stop(signal.SIGINT) == 0
    assert {line["level"] for line in process.logs} == {"info"}
    assert not (tmp_path / "data").exists()


async def test_a_signal_cuts_a_slow_start_short(boardroom, api, token, tmp_path):
    api.hang(method="getMe")
    process = boardroom(**token)
    await until(lambda: api.calls)
    assert await process.stop() == 0
    assert not servers_in(tmp_path)


async def test_the_worker_never_imports_aiogram(boardroom, server):
    command = [sys.executable, "-X", "importtime", "-m", "bot"]
    process = boardroom("worker", command=command, REDIS_URL=server.url, PYTHONPATH=ROOT)
    await process.readiness(200)
    assert await process.stop() == 0
    assert "worker.jobs" in process.err
    assert "aiogram" not in process.err
