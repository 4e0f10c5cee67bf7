"""Following a person's name and language, which they can change at any time."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from core.games.protocol import Refused
from core.service import bans, searching
from core.service.request import Request
from core.service.service import Service
from core.service.tournaments.taking_part import change_own
from core.store.keys import Address
from core.store.queues.tasks import FollowProfile
from core.store.results.names import rename
from core.table.model import AnyTable
from core.table.screens import update_screen
from core.table.seats import update_seat
from core.tournament import entries


async def notice(request: Request, in_results_too: bool) -> None:
    """If the requester has changed, updates the table in hand at once, and leaves the rest to the worker."""
    by, store, table = request.by, request.store, request.snapshot.table
    if by.user is None or bans.is_banned(request.service, by.user):
        return
    task = FollowProfile(request.address.bot, by.user, by.name, by.language if by.has_language else None)
    if table and _followed(task, table) is not table:
        await store.tasks.add(task)
        with suppress(Refused):
            request.snapshot = await store.tables.commit(request.snapshot, partial(_followed, task))
    elif in_results_too:
        ratings = await store.ratings.overall(task.bot, task.user)
        if any(rating.name != task.name for rating in ratings.values()):
            await store.tasks.add(task)


async def follow(service: Service, task: FollowProfile) -> None:
    """Updates the user's open tables and their results. A finished game keeps the names that it had."""
    store = service.store
    for each in await store.directory.of_user(Address(task.bot, task.user), task.user):
        with suppress(Refused):
            await store.tables.commit(each.snapshot, partial(_followed, task))
    await searching.revise(store, task.bot, task.user, lambda search: replace(search, name=task.name))
    followed = partial(entries.follow_profile, user=task.user, name=task.name, language=task.language)
    await change_own(store, task.bot, task.user, followed)
    await rename(store.redis, task.bot, task.user, task.name)


def _followed(task: FollowProfile, table: AnyTable) -> AnyTable:
    if not table.live or task.user not in table.users:
        return table
    if table.seats[seat := table.seat_of(task.user)].name != task.name:
        table = update_seat(table, seat, name=task.name)
    if (screen := table.screen_of(task.user)) and task.language not in (None, screen.language):
        table = update_screen(table, screen, language=task.language)
    return table
