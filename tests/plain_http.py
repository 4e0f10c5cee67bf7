"""Spares a test what aiogram spends on TLS, which the playground does not speak."""

import ssl
from functools import cache
from types import SimpleNamespace

import pytest
from aiogram.client.session import aiohttp

_SSL = SimpleNamespace(create_default_context=cache(ssl.create_default_context))


async def _close_at_once(session):
    if session._session is not None:
        await session._session.close()


@pytest.fixture(autouse=True)
def plain_http(monkeypatch):
    """Each session would read all certificates when it is made, and sleep a quarter second when closed."""
    monkeypatch.setattr(aiohttp, "ssl", _SSL)
    monkeypatch.setattr(aiohttp.AiohttpSession, "close", _close_at_once)
