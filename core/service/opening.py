"""Opening a table at somebody's request."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum, auto
from itertools import count
from typing import Any

from core.games.protocol import Refused
from core.results.ladder import Progress, level_at, stage_at
from core.results.ratings import Rating
from core.service.limits import require_room, require_seat_to_spare
from core.service.regulars import regulars
from core.service.request import Request
from core.service.service import Service
from core.store.keys import Address
from core.store.tables.commit import Snapshot
from core.store.tables.directory import OpenTable
from core.table import lobby
from core.table.editions import in_edition
from core.table.model import ID_LENGTH, AnySeat, AnyTable, Ending, Kind, Lineup, Refusal, Screen
from core.table.outcome import close
from core.table.screens import add_screen

IsTwin = Callable[[AnyTable], bool]
"""Tells whether an open table is the one that is being asked for."""


class Mode(StrEnum):
    SOLO = auto()  # against the computer at once
    NEW = auto()  # through a lobby
    LEARN = auto()
    FRIEND = auto()  # through a lobby that is set up for guests


def new_table_id() -> str:
    return secrets.token_urlsafe(ID_LENGTH)[:ID_LENGTH]


def new_secret() -> str:
    return secrets.token_urlsafe(8)


def new_lobby(
    service: Service,
    game: str,
    kind: Kind,
    lineup: Lineup[Any],
    people: Sequence[AnySeat],
    screens: Sequence[Screen],
) -> AnyTable:
    table = lobby.open_lobby(new_table_id(), game, kind, lineup, tuple(people), tuple(screens), service.now)
    table = replace(table, secret=new_secret())
    return in_edition(table, service.editions, service.dice) if table.policy.editions else table


def free_number(table: AnyTable, others: Sequence[OpenTable]) -> int:
    numbers = {each.table.number for each in others if _name(each.table) == _name(table)}
    return next(number for number in count(1) if number not in numbers)


def _name(table: AnyTable) -> tuple[str, Kind | None]:
    return table.game, table.kind if table.policy.named else None


async def put_requested(request: Request, home: Address, table: AnyTable, is_twin: IsTwin) -> bool:
    """Opens a table within the requester's limits, and turns the request to it. Gives False for a twin."""
    opened = await _put(request, home, table, is_twin)
    request.turn_to(opened.snapshot)
    request.committed = opened.table.id == table.id
    return request.committed


async def _put(request: Request, home: Address, table: AnyTable, is_twin: IsTwin) -> OpenTable:
    """Takes the first free slot from that of `home` on. If the table's twin is open there, gives that."""
    store, taken = request.store, set[int]()
    while True:
        found = await store.directory.at(home)
        if twin := next((each for each in found.tables if is_twin(each.table)), None):
            return twin
        request.require_may_open()
        await require_room(request)
        await require_seat_to_spare(request)
        taken |= {
            each.snapshot.address.slot for each in found.tables if each.snapshot.address[:3] == home[:3]
        }
        taken.add(free := next(slot for slot in count(home.slot) if slot not in taken))
        slot: Snapshot = await store.tables.load(home._replace(slot=free))
        if slot.table and slot.table.live and is_twin(slot.table):
            return OpenTable(slot.table, slot)
        table = replace(table, number=free_number(table, found.tables))
        with suppress(Refused):  # somebody else has just taken it
            return OpenTable(table, await store.tables.open(slot, table, request.receipt))


async def point_to_twin(request: Request) -> None:
    """Answers a request for a table that is open already: by its board, or in a group by a refusal."""
    if request.by.in_group:
        raise Refused(Refusal.OPEN_ALREADY)
    await request.commit(lambda table: add_screen(table, request.screen))


async def open_table(
    request: Request, mode: Mode, game: str, options: Any, number: int = 0, button: int | None = None
) -> None:
    """Opens a table beside the chat's others.

    `number` is a lesson's, or for a solo game a rung other than the player's own. `button` names the
    message whose button was tapped, if any.
    """
    request.require_may_open()
    origin = f"{mode}.{game}.{number}.{button}" if button else ""
    table = replace(await _new_table(request, mode, game, options, number), origin=origin)

    def is_twin(other: AnyTable) -> bool:
        """The same button has opened it, and nobody has played yet: a double tap, or two people's."""
        is_new = other.origin == origin and all(seat.last_turn is None for seat in other.seats)
        return bool(origin) and is_new and (request.by.in_group or request.user in other.users)

    def left_for_the_next(old: AnyTable) -> AnyTable:
        return close(old, Ending.STOPPED, request.now) if old.live and old.is_short_lesson else old

    for old, snapshot in request.shown or ():
        if old.is_short_lesson and request.by.user in old.users and not is_twin(old):
            with suppress(Refused):
                await request.store.tables.commit(snapshot, left_for_the_next)
    if not await put_requested(request, request.address, table, is_twin):
        await point_to_twin(request)


async def _new_table(request: Request, mode: Mode, game: str, options: Any, number: int) -> AnyTable:
    service, in_group = request.service, request.by.in_group
    people = [] if mode is Mode.NEW and request.by.user is None else [await request.person()]
    if mode is Mode.LEARN:
        lineup = lobby.solo_lineup(options, ())
        table = new_lobby(service, game, Kind.LESSON, lineup, people, [request.screen])
        return lobby.start_lesson(table, number, service.now, service.dice)
    if mode is Mode.SOLO:
        lineup = _lineup_at(game, options, number or (await own_progress(request, game)).next_rung(game))
        table = new_lobby(service, game, Kind.SOLO, lineup, people, [request.screen])
        return lobby.start(table, request.user, service.now, service.dice, await solo_seat(request, game))
    if mode is Mode.FRIEND and in_group:
        raise Refused(Refusal.BAD_BUTTON)
    last = (
        lobby.friends_lineup(options)
        if mode is Mode.FRIEND
        else await request.store.preferences.last_lineup(request.address, game)
    )
    if not in_group:
        return new_lobby(
            service,
            game,
            Kind.INVITATION,
            last or lobby.solo_lineup(options, ((await own_progress(request, game)).level,)),
            people,
            [request.screen],
        )
    table = new_lobby(
        service, game, Kind.GROUP, last or lobby.group_lineup(options), people, [request.screen]
    )
    return replace(table, lobby=replace(table.lobby, can_call=bool(await regulars(request, table))))


async def solo_seat(request: Request, game: str) -> int:
    return await request.store.preferences.solo_seat(request.address.bot, request.user, game)


async def own_progress(request: Request, game: str) -> Progress:
    return (
        (await request.store.ratings.overall(request.address.bot, request.user)).get(game, Rating()).progress
    )


def _lineup_at(game: str, options: Any, rung: int) -> Lineup[Any]:
    if stage := stage_at(game, rung):
        return lobby.solo_lineup(stage.options(options), stage.robots)
    return lobby.solo_lineup(options, (level_at(rung),))
