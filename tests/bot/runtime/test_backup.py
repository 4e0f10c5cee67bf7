"""The commands of docs/deploying.md, run as they stand there."""

import asyncio
import os
import re
import shutil
from pathlib import Path

import pytest
import redis

from bot.runtime.private_server import private_socket
from bot.runtime.storage import DURABLE
from tests.bot.runtime.visitor import Visitor

ROOT = Path(__file__).parents[3]


async def follow(heading, folder, path=os.environ["PATH"], **variables):
    """Tells whether it succeeded. Like a terminal, its shell goes on after a command that fails."""
    page = (ROOT / "docs/deploying.md").read_text()
    script = re.search(rf"### {heading}\n.*?```sh\n(.*?)```", page, re.DOTALL)[1]
    # A temporary folder's path can be too long for the socket to lie in it.
    script = script.replace("$DATA/redis.sock", str(private_socket(folder)))
    environment = {"PATH": path, "DATA": str(folder)} | variables
    shell = await asyncio.create_subprocess_exec("sh", "-c", script, env=environment)
    return await shell.wait() == 0


@pytest.mark.skipif(not shutil.which("redis-cli"), reason="needs redis-cli")
async def test_a_backup_of_a_game_under_way_is_restored_and_played_on(boardroom, tmp_path):
    process = boardroom()
    alice = Visitor(await process.playground())
    await alice.say("/solo business_club")
    await alice.pass_a_turn()
    saved = await alice.record()
    assert await follow("Backup", tmp_path / "data")
    (backup,) = tmp_path.glob("backup-*.rdb")
    await alice.pass_a_turn()
    assert await process.stop() == 0

    assert await follow("Restore", tmp_path / "data", BACKUP=str(backup))
    process = boardroom()
    alice = Visitor(await process.playground())
    assert await alice.record() == saved
    await alice.board_again()
    await alice.pass_a_turn()
    played_on = await alice.record()
    assert len(played_on.moves) > len(saved.moves)

    assert await process.stop() == 0
    assert await Visitor(await boardroom().playground()).record() == played_on


@pytest.mark.skipif(not shutil.which("redis-check-rdb"), reason="needs redis-check-rdb")
async def test_a_restore_needs_a_sound_backup_and_keeps_what_it_replaces(server, tmp_path):
    (data := tmp_path / "data").mkdir()
    (data / "appendonly.aof").write_text("the one file of Redis 6.2")
    with redis.Redis.from_url(server.url) as client:
        client.save()
    (tmp_path / "cut.rdb").write_bytes((server.folder / "dump.rdb").read_bytes()[:-12])
    for backup in ("", "missing.rdb", "cut.rdb"):
        assert not await follow("Restore", data, BACKUP=backup)
        assert [file.name for file in data.iterdir()] == ["appendonly.aof"]
    assert await follow("Restore", data, BACKUP=str(server.folder / "dump.rdb"))
    assert [file.read_text() for file in data.glob("replaced-*/*")] == ["the one file of Redis 6.2"]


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

    (full_disk := tmp_path / "cp").write_text("#!/bin/sh\nexit 1")
    full_disk.chmod(0o755)
    damaged = file.read_bytes()
    assert not await follow("Repair", tmp_path / "data", f"{tmp_path}:{os.environ['PATH']}")
    assert file.read_bytes() == damaged, "nothing is cut unless a copy was kept"

    assert await follow("Repair", tmp_path / "data")
    assert await Visitor(await boardroom().playground()).record() == saved
