import pytest
import redis

from tests.servers import RedisServer


async def verdicts(process):
    code = await process.exit_code()
    found = {line.split()[1]: line.split()[0] for line in process.out.splitlines()}
    assert code == ("FAIL" in found.values()), process.err
    assert (found.pop("settings"), found.pop("texts")) == ("ok", "ok")
    return found


async def test_all_is_well_beside_a_running_boardroom(boardroom, token):
    await boardroom(**token).readiness(200)
    doctor = boardroom("doctor", **token)
    assert await verdicts(doctor) == dict.fromkeys(
        ("token", "inline", "redis", "persistence", "erasure", "worker"), "ok"
    )
    assert "@BoardroomBot" in doctor.out


async def test_inline_mode_that_is_off_is_named_with_its_remedy(boardroom, token, api):
    api.world.inline_mode = False
    assert (await verdicts(doctor := boardroom("doctor", **token)))["inline"] == "?"
    assert "/setinline" in doctor.out


async def test_a_wrong_token_a_forgetful_redis_and_no_worker(boardroom, token):
    with RedisServer() as server:
        doctor = boardroom("doctor", **token | {"BOT_TOKEN": "42:mistyped"}, REDIS_URL=server.url)
        found = await verdicts(doctor)
    assert found == {"token": "FAIL", "redis": "ok", "persistence": "FAIL", "erasure": "ok", "worker": "FAIL"}
    assert "appendonly is no" in doctor.out


async def test_a_redis_that_hides_its_settings(boardroom):
    with RedisServer("--rename-command", "CONFIG", "", "--rename-command", "INFO", "") as server:
        found = await verdicts(boardroom("doctor", REDIS_URL=server.url))
    assert (found["redis"], found["persistence"]) == ("ok", "?")


@pytest.mark.parametrize(
    "options",
    [
        ("--rename-command", "BGREWRITEAOF", ""),
        ("--user", "default", "on", "nopass", "~*", "+@all", "-@admin"),
    ],
)
async def test_a_redis_that_forbids_rewriting_its_file(boardroom, options):
    with RedisServer(*options, durable=True) as server:
        found = await verdicts(doctor := boardroom("doctor", REDIS_URL=server.url))
    assert (found["redis"], found["erasure"]) == ("ok", "?")
    assert "BGREWRITEAOF is forbidden" in doctor.out


async def test_an_unreachable_redis(boardroom, dead_port):
    doctor = boardroom("doctor", REDIS_URL=f"redis://:hunter2@127.0.0.1:{dead_port}")
    assert await verdicts(doctor) == {"token": "ok", "redis": "FAIL"}
    assert "hunter2" not in doctor.out + doctor.err


async def test_no_redis_at_all(boardroom):
    doctor = boardroom("doctor", PATH="")
    assert await verdicts(doctor) == {"token": "ok", "redis": "FAIL"}
    assert "install redis-server" in doctor.out


@pytest.mark.parametrize(
    ("setting", "words"),
    [("maxmemory", "Redis is full"), ("min-replicas-to-write", "Redis refuses writes: NOREPLICAS")],
)
async def test_a_redis_that_refuses_writes_is_named_by_readyz_and_doctor(
    boardroom, token, server, setting, words
):
    process = boardroom(**token, REDIS_URL=server.url)
    await process.readiness(200)
    with redis.Redis.from_url(server.url) as client:
        client.config_set(setting, 1)
        assert words in await process.readiness(503)
        doctor = boardroom("doctor", **token, REDIS_URL=server.url)
        assert await verdicts(doctor) == {
            "token": "ok",
            "inline": "ok",
            "redis": "FAIL",
            "persistence": "ok",
            "worker": "?",
        }
        assert words in doctor.out
        client.config_set(setting, 0)
    await process.readiness(200)


@pytest.mark.parametrize("content", [b"BOT_TOKEN=\n", b"TOKEN=1:a\n", b"#BOT_TOKEN=1:a\n"])
async def test_a_file_that_yields_no_token_is_named_at_start_and_by_doctor(boardroom, tmp_path, content):
    (tmp_path / ".env").write_bytes(content)
    process = boardroom()
    await process.playground()
    doctor = boardroom("doctor")
    assert (await verdicts(doctor))["token"] == "?"
    assert all(f"BOT_TOKEN in {tmp_path / '.env'}" in each.out for each in (process, doctor))


async def test_a_bad_setting_fails_its_own_check_and_redis_is_still_checked(boardroom, server):
    doctor = boardroom("doctor", REDIS_URL=server.url, WEBHOOK_LISTEN="here")
    assert await doctor.exit_code() == 1
    assert "FAIL  settings     WEBHOOK_LISTEN: the port" in doctor.out
    assert "ok    persistence" in doctor.out
