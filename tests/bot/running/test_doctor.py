from tests.servers import RedisServer


async def verdicts(process):
    code = await process.exit_code()
    found = {line.split()[1]: line.split()[0] for line in process.out.splitlines()}
    assert code == ("FAIL" in found.values()), process.err
    return found


async def test_all_is_well_beside_a_running_boardroom(boardroom, token):
    await boardroom(**token).readiness(200)
    doctor = boardroom("doctor", **token)
    assert await verdicts(doctor) == {"token": "ok", "redis": "ok", "persistence": "ok", "worker": "ok"}
    assert "@BoardroomBot" in doctor.out


async def test_a_wrong_token_a_forgetful_redis_and_no_worker(boardroom, token):
    with RedisServer() as server:
        doctor = boardroom("doctor", **token | {"BOT_TOKEN": "42:mistyped"}, REDIS_URL=server.url)
        found = await verdicts(doctor)
    assert found == {"token": "FAIL", "redis": "ok", "persistence": "FAIL", "worker": "FAIL"}
    assert "appendonly is no" in doctor.out


async def test_a_redis_that_hides_its_settings(boardroom):
    with RedisServer("--rename-command", "CONFIG", "", "--rename-command", "INFO", "") as server:
        found = await verdicts(boardroom("doctor", REDIS_URL=server.url))
    assert (found["redis"], found["persistence"]) == ("ok", "?")


async def test_an_unreachable_redis(boardroom, dead_port):
    doctor = boardroom("doctor", REDIS_URL=f"redis://:hunter2@127.0.0.1:{dead_port}")
    assert await verdicts(doctor) == {"token": "ok", "redis": "FAIL"}
    assert "hunter2" not in doctor.out + doctor.err


async def test_no_redis_at_all(boardroom):
    doctor = boardroom("doctor", PATH="")
    assert await verdicts(doctor) == {"token": "ok", "redis": "FAIL"}
    assert "install redis-server" in doctor.out
