"""Opening a tournament, and managing it."""

from collections.abc import Callable
from typing import Any

from core.games import GAMES
from core.games.protocol import Refused
from core.service.opening import new_table_id
from core.service.request import Request
from core.service.tournaments import taking_part
from core.store.server.batch import Batch
from core.store.tables.receipts import add_receipt
from core.store.tournaments import Change
from core.table.model import Refusal
from core.tournament import organising
from core.tournament.model import Person, Plan, Tournament, as_chosen


async def open_sign_up(request: Request, game: str | None, options_of: Callable[[str], Any]) -> None:
    """Opens one with the plan of the group's last. If one is open, its message comes again."""
    earlier = await request.store.tournaments.of_group(request.address)
    last = next((each.plan for each in earlier if each.rounds), None)
    game = game or (last.game if last else next(iter(GAMES)))
    if not await _open(
        request, last if last and last.game == game else Plan(game, as_chosen(options_of(game)))
    ):
        await taking_part.repost(request.store, request.address)


async def repeat(request: Request, event: Tournament) -> None:
    if not await _open(request, event.plan):
        raise Refused(Refusal.TOURNAMENT_OPEN)


async def _open(request: Request, plan: Plan) -> bool:
    """Gives False if the group has an open one. An anonymous admin's has no organiser but the admins."""
    group, language = request.address, request.screen.language
    organiser = Person(request.by.user, request.by.name) if request.by.user else None
    event = Tournament(new_table_id(), group.chat, group.topic, language, plan, organiser, request.now)
    add_receipt(batch := Batch(), request.receipt)
    return (await request.store.tournaments.open(group, event, batch)).id == event.id


async def require_organiser(request: Request, event: Tournament) -> None:
    """An admin of its group will do."""
    if not event.is_organiser(request.user):
        group = await request.store.tournaments.group_of(request.address.bot, event)
        if not await request.by.is_admin_of(group.chat):
            raise Refused(Refusal.NOT_ORGANISER)


async def manage(request: Request, event: Tournament, change: Change) -> Tournament:
    await require_organiser(request, event)

    def if_still_allowed(latest: Tournament) -> Tournament:
        if event.is_organiser(request.user) and not latest.is_organiser(request.user):
            raise Refused(Refusal.NOT_ORGANISER)
        return change(latest)

    return await taking_part.commit(request, event, if_still_allowed)


async def set_start(request: Request, event: Tournament, unix_time: int) -> Tournament:
    """With 0 it waits for the organiser."""
    now = request.now
    at = now + unix_time - request.store.clock.time_of_day(now) if unix_time else None
    return await manage(request, event, lambda latest: organising.set_start(latest, at, now))
