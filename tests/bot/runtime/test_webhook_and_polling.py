"""The webhook and polling."""

import aiohttp
import pytest

from bot.updates.webhook import MAX_BODY, SECRET_HEADER
from tests.bot.runtime.process import free_port, until
from tests.servers import free_ports

SECRET = "s3cret_of-the-hook"


@pytest.fixture
def hook():
    port = free_port()
    return {"WEBHOOK_URL": f"http://127.0.0.1:{port}/hook", "WEBHOOK_LISTEN": port, "WEBHOOK_SECRET": SECRET}


async def greets(api):
    alice = api.add_user("Alice", "en")
    chat = api.private_chat(alice)
    api.say(chat, alice, "/start")
    return await until(lambda: chat.messages[-1].from_bot)


async def test_the_webhook_serves_updates_and_refuses_the_rest(boardroom, api, token, hook):
    process = boardroom(**token, **hook)
    await process.says("by webhook")
    assert await greets(api)

    async def status(body, secret=SECRET):
        headers = {SECRET_HEADER: secret} if secret else {}
        async with aiohttp.request("POST", hook["WEBHOOK_URL"], data=body, headers=headers) as response:
            return response.status

    update = b'{"update_id": 1}'
    assert await status(update) == 200
    assert [await status(update, secret) for secret in (None, "wrong", "тайна")] == [401] * 3
    assert await status(update.ljust(MAX_BODY + 1)) == 413
    assert [await status(body) for body in (b"", b"\xff", b"[]", b"{}", b"[" * 100_000)] == [400] * 5

    assert await process.stop() == 0
    assert api.updates.webhook == hook["WEBHOOK_URL"]
    assert "getUpdates" not in {call.method for call in api.calls}
    assert {line["level"] for line in process.logs} == {"info"}


async def test_an_update_that_meets_an_outage_of_redis_comes_again(boardroom, api, token, hook, server):
    process = boardroom(**token, **hook, REDIS_URL=server.url)
    await process.readiness(200)
    server.kill()
    alice = api.add_user("Alice", "en")
    chat = api.private_chat(alice)
    api.say(chat, alice, "/start")
    await until(lambda: "503" in (api.updates.last_error or ""))
    server.start()
    await until(lambda: chat.messages[-1].from_bot)


@pytest.mark.parametrize("way", ["polling", "webhook"])
async def test_an_unreadable_update_holds_up_no_other(boardroom, api, token, hook, way):
    api.updates.push(1, "message", {"from_a_later_bot_api": True})
    process = boardroom(**token, **(hook if way == "webhook" else {}))
    assert await greets(api)
    await process.says("update 1 cannot be read")
    await until(lambda: not api.updates.pending and not api.updates.in_flight)


async def test_copies_that_start_together_share_one_webhook(boardroom, api, token, hook, server):
    ports = free_ports(3)
    api.balance(f"http://127.0.0.1:{port}/hook" for port in ports)
    api.fail(429, method="setWebhook")
    copies = [
        boardroom("bot", **token, **hook | {"WEBHOOK_LISTEN": port}, REDIS_URL=server.url) for port in ports
    ]
    for copy in copies:
        await copy.says("by webhook")
    assert [await greets(api) for _ in copies] == [True] * 3
