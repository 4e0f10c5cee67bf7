"""TLS through the proxy, to a playground that has a certificate of the test's own."""

import asyncio
import shutil
import ssl
import subprocess
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import pytest
from aiogram.exceptions import TelegramNetworkError

from bot.delivery.client import make_bot
from tests.proxy import Proxy, pipe

pytestmark = [
    pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl"),
    pytest.mark.parametrize("scheme", ["http", "socks5"]),
]


@pytest.fixture
def issue(tmp_path):
    """Makes a self-signed certificate for an address, with its key beside it."""

    def issue(address):
        command = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=api"
        command += f" -addext subjectAltName=IP:{address} -keyout key.pem -out cert.pem"
        subprocess.run(command.split(), cwd=tmp_path, check=True)
        return tmp_path / "cert.pem"

    return issue


@pytest.fixture
def trust(monkeypatch):
    """Puts a certificate in place of certifi's authorities, which are the only ones that aiogram trusts."""
    return lambda certificate: monkeypatch.setattr("certifi.where", lambda: str(certificate))


@asynccontextmanager
async def behind_tls(api, certificate):
    """Gives an https:// URL that leads to the playground."""
    context, relays = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    context.load_cert_chain(certificate, certificate.with_name("key.pem"))

    async def relay(reader, writer):
        relays.append(asyncio.current_task())
        answers, requests = await asyncio.open_connection("127.0.0.1", urlsplit(api.url).port)
        await asyncio.gather(pipe(reader, requests), pipe(answers, writer))

    async with await asyncio.start_server(relay, "127.0.0.1", 0, ssl=context) as server:
        yield f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    await asyncio.gather(*relays)


async def test_a_message_arrives_and_the_proxy_cannot_read_it(api, scheme, issue, trust):
    trust(certificate := issue("127.0.0.1"))
    chat = api.private_chat(alice := api.add_user("Alice"))
    api.say(chat, alice, "/start")
    async with (
        behind_tls(api, certificate) as url,
        Proxy(scheme, url) as proxy,
        make_bot(api.token, url, proxy.url()) as bot,
    ):
        await bot.send_message(chat.id, "Your turn")
    assert chat.messages[-1].text == "Your turn"
    assert proxy.sent and api.token.encode() not in proxy.sent and b"Your turn" not in proxy.sent


@pytest.mark.parametrize(
    ("address", "trusted", "flaw"),
    [("127.0.0.1", False, "self.signed certificate"), ("127.0.0.2", True, "IP address mismatch")],
    ids=["untrusted", "another server's"],
)
async def test_a_bad_certificate_is_refused(api, scheme, issue, trust, address, trusted, flaw):
    certificate = issue(address)
    if trusted:
        trust(certificate)
    async with (
        behind_tls(api, certificate) as url,
        Proxy(scheme, url) as proxy,
        make_bot(api.token, url, proxy.url()) as bot,
    ):
        with pytest.raises(TelegramNetworkError, match=f"{flaw}.*through TELEGRAM_PROXY"):
            await bot.get_me()
    assert proxy.sent and not api.calls
