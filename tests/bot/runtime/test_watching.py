"""Health, readiness, metrics and logs."""

import logging
import sys

import pytest
from fakeredis import FakeRedis
from prometheus_client.parser import text_string_to_metric_families
from pydantic import TypeAdapter

from bot.runtime.logs import LogFormatter
from bot.runtime.settings import Settings
from core.store import keys
from core.store.server.connection import connect
from tests.bot.runtime.process import until
from tests.bot.runtime.visitor import THINKING
from tests.servers import RedisServer


async def metrics(process):
    families = text_string_to_metric_families((await process.monitor("/metrics"))[1])
    return {sample.name: sample.value for family in families for sample in family.samples}


async def test_a_bot_and_a_worker_apart_through_an_outage_of_redis(boardroom, api, token):
    with RedisServer("--requirepass", "hunter2", durable=True) as server:
        shared = {"REDIS_URL": f"{server.url}?password=hunter2", "BOARDROOM_LOG_LEVEL": "debug"}
        bot, worker = boardroom("bot", **token, **shared), boardroom("worker", **shared)
        alice = api.add_user("Alice", "en")
        chat = api.private_chat(alice)
        await bot.readiness(200)
        api.fail(429, retry_after=1, chat=chat)
        api.say(chat, alice, "/solo business_club")

        def passing():
            buttons = [] if THINKING in chat.messages[-1].text else chat.messages[-1].buttons
            return next((b for b in buttons if b.data.endswith((":pass:", ":decline:"))), None)

        button = await until(passing)
        await api.tap(chat.messages[-1], alice, button.data)
        await until(lambda: passing() not in (None, button))

        seen = await metrics(bot)
        assert seen["boardroom_tables"] == seen["boardroom_tap_seconds_count"] == 1
        assert seen["boardroom_flood_waits_total"] == 1
        assert seen["boardroom_sends_total"] >= 2
        assert "boardroom_painter_backlog" in seen
        assert seen["boardroom_today_active_users"] == seen["boardroom_today_new_users"] == 1
        assert "boardroom_today_games" in seen
        assert (await metrics(worker))["boardroom_timer_lag_seconds_count"] >= 1

        server.kill()
        for process in (bot, worker):
            assert "Redis is away" in await process.readiness(503)
            assert (await process.monitor("/healthz"))[0] == (await process.monitor("/metrics"))[0] == 200
        server.start()
        for process in (bot, worker):
            await process.readiness(200)
            assert await process.stop() == 0

    table = button.data.split(":")[1]
    assert any((line.get("chat"), line.get("table")) == (chat.id, table) for line in bot.logs)
    assert all({"time", "level", "logger", "message"} <= line.keys() for line in bot.logs + worker.logs)
    assert api.token not in bot.err
    assert "hunter2" not in bot.err + worker.err


async def test_a_worker_s_errors_are_among_the_bot_s_figures(boardroom, token, server):
    bot, worker = boardroom("bot", **token, REDIS_URL=server.url), boardroom("worker", REDIS_URL=server.url)
    await bot.readiness(200)
    await worker.readiness(200)
    async with connect(server.url) as redis:
        await redis.zadd(keys.REVIEWS, {"no task": 0})
    await worker.says("cannot be read")
    assert await worker.stop() == 0
    assert (await metrics(bot))["boardroom_today_errors"] == 1


async def test_a_bot_that_gets_no_updates_is_alive_but_not_ready(boardroom, api, token):
    api.fail(502, method="getUpdates", times=1000)
    process = boardroom(**token)
    assert "no updates" in await process.readiness(503)
    assert (await process.monitor("/healthz"))[0] == 200


def test_no_form_of_a_secret_is_logged_even_in_a_traceback():
    url = "redis+sentinel://:p%40ss@127.0.0.1/games?sentinel_password=w%40tch"
    settings = Settings(bot_token="42:token", webhook_secret="hush", redis_url=url)
    try:
        raise OSError(f"/bot42:token/getMe {url} p@ss w@tch hush")
    except OSError:
        record = logging.LogRecord("any", logging.ERROR, "", 0, "at %s", (url,), sys.exc_info())
    for as_json in (True, False):
        line = LogFormatter(settings.secrets, as_json).format(record)
        assert (
            "OSError: /bot***/getMe redis+sentinel://:***@127.0.0.1/games?sentinel_password=*** *** *** ***"
            in line
        )
        assert "%40" not in line


def test_a_password_that_was_pasted_as_it_is_is_hidden_too():
    assert "a/b#c" in Settings(redis_url="redis://:a/b#c@127.0.0.1").secrets


def quoting_failures():
    def in_a_cause():
        try:
            {}["Zebedee"]
        except KeyError as error:
            raise OSError("no name here") from error

    def in_a_pipeline():
        client = FakeRedis()
        client.set("key", 1)
        client.pipeline().hset("key", "name", "Zebedee").execute()

    return [
        lambda: TypeAdapter(int).validate_python("Zebedee"),
        lambda: int("Zebedee"),
        in_a_cause,
        in_a_pipeline,
    ]


@pytest.mark.parametrize("number", range(4))
def test_no_name_is_logged_even_in_a_traceback(number):
    with pytest.raises(Exception) as caught:
        quoting_failures()[number]()
    error = caught.value
    assert "Zebedee" in repr(error) + repr(error.__cause__)
    record = logging.LogRecord(
        "any", logging.ERROR, "", 0, "%s %r", (error, error), (caught.type, error, caught.tb)
    )
    line = LogFormatter([], as_json=False).format(record)
    # The source lines of a traceback are ours. Here they happen to hold the name.
    assert "Zebedee" not in "\n".join(text for text in line.splitlines() if not text.startswith("    "))
    assert caught.type.__name__ in line
    assert "test_watching.py" in line
