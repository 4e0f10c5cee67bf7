"""Serving an aiohttp application for as long as a block runs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.runtime.errors import OperatorError
from bot.runtime.settings import Address

DRAIN_SECONDS = 5


@asynccontextmanager
async def serving(
    app: web.Application, address: Address, setting: str, or_any_port: bool = False
) -> AsyncIterator[Address]:
    """Serves the app while the block runs. On the way out, requests under way are finished."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=DRAIN_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, *address).start()
        except OSError as error:
            if not or_any_port:
                raise OperatorError(f"{setting}: cannot listen on {address}: {error.strerror}") from None
            await web.TCPSite(runner, address.host, 0).start()
        yield Address(address.host, runner.addresses[0][1])
    finally:
        await runner.cleanup()
