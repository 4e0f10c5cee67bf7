"""Whatever the operator can put right gets one line and exit code 1."""

import socket

import pytest
from aiohttp import web

from bot.runtime.http import serving
from bot.runtime.settings import Address
from tests.bot.runtime.process import servers_in
from tests.servers import RedisServer


async def test_a_rejected_token(boardroom, token, tmp_path):
    line = await boardroom(**token | {"BOT_TOKEN": "42:mistyped"}).complaint()
    assert "rejected BOT_TOKEN" in line
    assert not servers_in(tmp_path)


async def test_an_unreachable_bot_api(boardroom, token, dead_port):
    line = await boardroom(**token | {"TELEGRAM_API_URL": f"http://127.0.0.1:{dead_port}"}).complaint()
    assert "cannot reach the Bot API" in line
    assert token["BOT_TOKEN"] not in line


async def test_a_server_that_is_not_a_bot_api(boardroom, token):
    async with serving(web.Application(), Address("127.0.0.1", 0), "") as address:
        line = await boardroom(**token | {"TELEGRAM_API_URL": f"http://{address}"}).complaint()
    assert "answer is not the Bot API's" in line


async def test_polling_while_a_webhook_is_set(boardroom, api, token, dead_port):
    await api.updates.set_webhook(f"http://127.0.0.1:{dead_port}")
    assert "this bot has a webhook" in await boardroom(**token).complaint()


@pytest.mark.parametrize("url", ["redis://:hunter2@{}", "redis+sentinel://:hunter2@{}/games"])
async def test_an_unreachable_redis(boardroom, url, dead_port):
    line = await boardroom(REDIS_URL=url.format(f"127.0.0.1:{dead_port}")).complaint()
    assert "cannot reach Redis" in line
    assert "hunter2" not in line
    assert len(line) < 250


async def test_a_wrong_redis_password(boardroom):
    with RedisServer("--requirepass", "other") as server:
        line = await boardroom("worker", REDIS_URL=f"{server.url}?password=hunter2").complaint()
    assert "password" in line
    assert "hunter2" not in line


async def test_a_replica(boardroom, dead_port):
    with RedisServer("--replicaof", "127.0.0.1", str(dead_port)) as server:
        assert "a replica" in await boardroom("worker", REDIS_URL=server.url).complaint()


async def test_a_token_without_any_redis_says_what_to_install(boardroom, token):
    assert "install redis-server" in await boardroom(**token, PATH="").complaint()


@pytest.mark.parametrize("role", ["bot", "worker"])
async def test_one_role_without_a_shared_redis(boardroom, role):
    assert "needs REDIS_URL" in await boardroom(role).complaint()


async def test_another_bot_api_without_a_token(boardroom, api):
    assert "need BOT_TOKEN" in await boardroom(TELEGRAM_API_URL=api.url).complaint()


@pytest.mark.parametrize("setting", ["BOARDROOM_PORT", "BOARDROOM_MONITOR"])
async def test_a_port_that_is_taken(boardroom, setting):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        process = boardroom(**{setting: taken.getsockname()[1]})
        assert f"{setting}: cannot listen" in await process.complaint()
    assert not process.out


async def test_a_data_folder_that_cannot_be_made(boardroom, tmp_path):
    (tmp_path / "data").touch()
    assert "BOARDROOM_DATA_DIR: cannot write" in await boardroom().complaint()


async def test_a_damaged_data_file(boardroom, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/appendonly.aof").write_text("not a file of Redis")
    assert "redis.log" in await boardroom().complaint()


async def test_a_bad_edition(boardroom, tmp_path):
    (file := tmp_path / "box.toml").write_text("[loan]\nterm = 1")
    line = await boardroom(BOARDROOM_EDITION=str(file)).complaint()
    assert f"BOARDROOM_EDITION: {file}: loan.term: is 1, but must be from 2 to 99" in line
    assert not servers_in(tmp_path)
    doctor = boardroom("doctor", BOARDROOM_EDITION=str(file))
    assert await doctor.exit_code() == 1
    assert f"FAIL  edition      {file}: loan.term" in doctor.out
