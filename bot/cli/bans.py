"""`boardroom ban`, `boardroom unban` and `boardroom bans`. They concern every bot on the Redis."""

import asyncio
from argparse import Namespace
from datetime import UTC, datetime

from bot.runtime.errors import OperatorError
from bot.runtime.running_store import running_store
from bot.runtime.settings import TO_FIND_REDIS, Settings, load_settings
from core.service import bans
from core.service.service import Service


def run(args: Namespace) -> None:
    print(asyncio.run(_report(load_settings(TO_FIND_REDIS), args)))


async def _report(settings: Settings, args: Namespace) -> str:
    async with running_store(settings) as store:
        service = Service(store)
        if args.action == "list":
            return await _list(service)
        return await (_ban if args.action == "ban" else _unban)(service, args.user)


async def _ban(service: Service, user: int) -> str:
    if not await bans.ban(service, user):
        return f"{user} is banned already."
    when = "now" if await service.store.heartbeats.is_up(None) else "when a worker next runs"
    return f"Banned {user}. They forfeit any open games {when}."


async def _unban(service: Service, user: int) -> str:
    if not await bans.unban(service, user):
        raise OperatorError(f"{user} is not banned: `boardroom bans` lists those who are")
    return f"Unbanned {user}. They can play again."


async def _list(service: Service) -> str:
    store = service.store
    await store.bans.refresh()
    lines = [
        f"{user:<16}  {datetime.fromtimestamp(store.clock.time_of_day(since), UTC):%Y-%m-%d %H:%M}"
        for user, since in sorted(store.bans.since.items(), key=lambda ban: ban[1])
    ]
    return "\n".join([f"{'USER':<16}  SINCE (UTC)", *lines]) if lines else "Nobody is banned."
