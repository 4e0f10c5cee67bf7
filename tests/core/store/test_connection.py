"""Redis by URL: plain, TLS and Sentinel, on servers of our own."""

import asyncio
import subprocess
from contextlib import suppress
from urllib.parse import quote

import pytest
from redis.exceptions import ConnectionError, RedisError

from bot.runtime.storage import find_server
from core.store.server.connection import connect
from core.store.store import Store
from tests.servers import RedisServer, free_ports


async def eventually(call):
    async with asyncio.timeout(40):
        while True:
            with suppress(RedisError):
                if result := await call():
                    return result
            await asyncio.sleep(0.02)


@pytest.fixture
def start(tmp_path):
    started = []

    def start(config, *flags):
        (folder := tmp_path / str(len(started))).mkdir()
        (folder / "redis.conf").write_text(f"bind 127.0.0.1\n{config}")
        started.append(subprocess.Popen([find_server(), "redis.conf", *flags], cwd=folder))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def certificate(tmp_path):
    """Issued to 127.0.0.1 alone."""
    command = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=games"
    command += " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    try:
        subprocess.run(command.split(), cwd=tmp_path, check=True)
    except FileNotFoundError:
        pytest.skip("needs openssl")
    return tmp_path / "cert.pem"


def tls(port, certificate):
    return f"""port 0
        tls-port {port}
        tls-cert-file "{certificate}"
        tls-key-file "{certificate.with_name("key.pem")}"
        tls-ca-cert-file "{certificate}"
        tls-auth-clients no
        tls-replication yes
    """


@pytest.mark.parametrize(
    "url",
    [
        "http://127.0.0.1",
        "redis://127.0.0.1/games",
        "unix://",
        "redis+sentinel://127.0.0.1",
        "redis+sentinel:///games",
        "redis+sentinel://127.0.0.1,/games",
        "redis+sentinel://127.0.0.1:port/games",
        "redis+sentinel://127.0.0.1/games/first",
    ],
)
def test_a_url_that_cannot_be_meant_is_refused(url):
    with pytest.raises(ValueError):
        connect(url)


@pytest.mark.parametrize("password", ["a/b?c#d", "12#3", "p@ss:[w]", "100% пароль℀", "a&b=c+d,${e}", "?"])
@pytest.mark.parametrize(
    "written", [str, lambda password: quote(password, safe="")], ids=["as it is", "encoded"]
)
async def test_a_password_may_hold_any_character(password, written):
    (port,) = free_ports(1)
    with RedisServer("--bind", "127.0.0.1", "--port", str(port), "--requirepass", password):
        async with connect(f"redis://:{written(password)}@127.0.0.1:{port}/1?socket_timeout=9") as redis:
            assert (await redis.client_info())["db"] == 1


def test_an_at_sign_among_the_options_is_not_a_passwords_end():
    options = connect("redis://127.0.0.1:1/0?password=p@ss").connection_pool.connection_kwargs
    assert (options["host"], options["password"]) == ("127.0.0.1", "p@ss")


async def test_tls_checks_the_certificate_and_whom_it_was_issued_to(start, certificate):
    (port,) = free_ports(1)
    start(tls(port, certificate) + "requirepass p@ss")

    async def ping(host, query):
        async with connect(f"rediss://:p%40ss@{host}:{port}/1?{query}") as redis:
            return await redis.ping()

    await eventually(lambda: ping("127.0.0.1", f"ssl_ca_certs={certificate}"))
    for host, query in (("127.0.0.1", ""), ("localhost", f"ssl_ca_certs={certificate}")):
        with pytest.raises(ConnectionError):
            await ping(host, query)
    assert await ping("localhost", f"ssl_ca_certs={certificate}&ssl_check_hostname=false")
    assert await ping("localhost", "ssl_cert_reqs=none")


async def test_sentinels_over_tls(start, certificate):
    master, sentinel = free_ports(2)
    start(tls(master, certificate))
    start(tls(sentinel, certificate) + f"sentinel monitor games 127.0.0.1 {master} 1", "--sentinel")
    async with connect(f"rediss+sentinel://127.0.0.1:{sentinel}/games?ssl_ca_certs={certificate}") as redis:
        await eventually(lambda: redis.set("key", 1))


async def test_the_store_follows_a_failover(start):
    first, second, sentinel, dead = free_ports(4)
    common = "requirepass hunter2\nmasterauth hunter2\nrepl-diskless-sync-delay 0\n"
    master = start(f"{common}port {first}")
    async with connect(f"redis://:hunter2@127.0.0.1:{first}") as redis:
        await eventually(redis.ping)
        start(f"{common}port {second}\nreplicaof 127.0.0.1 {first}")
        await eventually(lambda: redis.wait(1, 100))
    watching = f"""port {sentinel}
        requirepass watchword
        sentinel monitor games 127.0.0.1 {first} 1
        sentinel auth-pass games hunter2
        sentinel down-after-milliseconds games 500
        sentinel failover-timeout games 2000
    """
    start(watching, "--sentinel")
    async with connect(f"redis://:watchword@127.0.0.1:{sentinel}") as watcher:

        async def knows_the_replica():
            return any(r["master-link-status"] == "ok" for r in await watcher.sentinel_slaves("games"))

        await eventually(knows_the_replica)

    url = (
        f"redis+sentinel://:hunter2@127.0.0.1:{dead},127.0.0.1:{sentinel}/games/2?sentinel_password=watchword"
    )
    async with connect(url) as redis:
        await eventually(lambda: redis.set("key", "kept"))
        await eventually(lambda: redis.wait(1, 100))
        master.kill()
        master.wait()
        heartbeats = Store(redis).heartbeats

        async def beats():
            await heartbeats.beat(None)
            return await heartbeats.is_up(None)

        await eventually(beats)
        assert await redis.get("key") == b"kept"
        assert (await redis.info())["tcp_port"] == second
        assert (await redis.client_info())["db"] == 2
