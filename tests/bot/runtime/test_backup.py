"""The commands of docs/deploying.md, run as they stand there."""

import asyncio
import os
import re
import shutil
from pathlib import Path

import pytest

from bot.runtime.private_server import private_socket
from bot.runtime.storage import DURABLE
from tests.bot.runtime.visitor import Visitor

ROOT = Path(__file__).parents[3]


async def follow(heading, folder):
    page = (ROOT / "docs/deploying.md").read_text()
    script = re.search(rf"### {heading}\n.*?```sh\n(.*?)```", page, re.DOTALL)[1]
    # A temporary folder's path can be too long for the socket to lie in it.
    script = script.replace("$DATA/redis.sock", str(private_socket(folder)))
    environment = {"PATH": os.environ["PATH"], "DATA": str(folder)}
    shell = await asyncio.create_subprocess_exec("sh", "-ec", script, env=environment)
    assert await shell.wait() == 0


@pytest.mark.skipif(not shutil.which("redis-cli"), reason="needs redis-cli")
async def test_a_backup_of_a_game_under_way_is_restored_and_played_on(boardroom, tmp_path):
    process = boardroom()
    alice = Visitor(await process.playground())
    await alice.say("/solo business_club")
    await alice.pass_a_turn()
    saved = await alice.record()
    await follow("Backup", tmp_path / "data")
    await alice.pass_a_turn()
    assert await process.stop() == 0

    await follow("Restore", tmp_path / "data")
    process = boardroom()
    alice = Visitor(await process.playground())
    assert await alice.record() == saved
    await alice.board_again()
    await alice.pass_a_turn()
    played_on = await alice.record()
    assert len(played_on.moves) > len(saved.moves)

    assert await process.stop() == 0
    assert await Visitor(await boardroom().playground()).record() == played_on


def test_the_deployed_redis_is_as_durable_as_the_private_one():
    lines = (ROOT / "deploy/redis.conf").read_text().splitlines()
    assert dict(line.split() for line in lines if not line.startswith("#")) == DURABLE


@pytest.mark.skipif(not shutil.which("redis-check-aof"), reason="needs redis-check-aof")
async def test_a_file_that_a_power_loss_cut_short_is_repaired(boardroom, tmp_path):
    process = boardroom()
    alice = Visitor(await process.playground())
    await alice.say("/solo business_club")
    await alice.pass_a_turn()
    saved = await alice.record()
    assert await process.stop() == 0
    (file,) = (tmp_path / "data/appendonlydir").glob("*.incr.aof")
    file.write_bytes(file.read_bytes()[:-9] + bytes(4096))
    assert "redis.log" in await boardroom().complaint()

    await follow("Repair", tmp_path / "data")
    assert await Visitor(await boardroom().playground()).record() == saved
