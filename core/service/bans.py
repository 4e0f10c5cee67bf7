"""Shutting a user out of every bot on the Redis, and letting them back."""

from contextlib import suppress

from core.games.protocol import Refused
from core.service import reminders, searching
from core.service.service import Service
from core.service.tournaments.taking_part import change_own, stop_watching
from core.store.bans import add_ban, lift_ban
from core.store.keys import Address
from core.store.queues.tasks import ShutOut, add_task
from core.store.server.batch import Batch
from core.store.tables.listings import screen_address
from core.table import seats
from core.tournament import entries

KNOWN_WITHIN = 10
"""By so many seconds after a ban every process knows of it, and has finished what it had let in."""


def is_banned(service: Service, user: int | None) -> bool:
    """Costs no request. Bots and workers learn of a change within a second."""
    return user in service.store.bans.since


async def ban(service: Service, user: int) -> bool:
    """Gives False if they were banned already. The worker is asked to clear up after them either way."""
    store, batch = service.store, Batch()
    await store.bans.refresh()
    is_news, bots = not is_banned(service, user), await store.heartbeats.bots()
    add_ban(batch, user, service.now)
    for bot in bots:
        add_task(batch, ShutOut(bot, user), service.now)
    await store.tasks.write(batch)
    return is_news


async def unban(service: Service, user: int) -> bool:
    """Gives False if they were not banned."""
    await service.store.bans.refresh()
    if was_banned := is_banned(service, user):
        lift_ban(batch := Batch(), user)
        await service.store.tasks.write(batch)
    return was_banned


async def tell(service: Service, own_chat: Address, language: str) -> None:
    """Tells a user that they are banned, once a day at most."""
    await service.store.bans.tell(own_chat, language, service.now)


async def shut_out(service: Service, task: ShutOut) -> float | None:
    """Clears up at once, and again for whatever the user began before every bot knew of the ban."""
    await service.store.bans.refresh()
    if (since := service.store.bans.since.get(task.user)) is None:
        return None
    is_last = service.now >= since + KNOWN_WITHIN
    await _clear_up(service, task.bot, task.user)
    return None if is_last else since + KNOWN_WITHIN


async def _clear_up(service: Service, bot: int, user: int) -> None:
    """Takes a banned user out of all that they are in. Each step must be safe to repeat."""
    store = service.store
    await reminders.turn_off(store, bot, user)
    await searching.withdraw_all(store, bot, user)
    await store.public_lists.set_listed(bot, user, False)
    await change_own(store, bot, user, lambda event: entries.leave(event, user))
    await stop_watching(store, Address(bot, user), lambda _: True)
    for each in await store.directory.of_user(Address(bot, user), user):
        if screen := each.table.screen_of(user):  # their board is about to vanish
            await tell(service, screen_address(bot, screen), screen.language)
        with suppress(Refused):  # it has just ended, or they have left it
            await store.tables.commit(each.snapshot, lambda table: seats.shut_out(table, user, service.now))
