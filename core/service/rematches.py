"""Playing again. Whichever result's button is tapped, the series goes on from its latest game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from core.games.protocol import Refused
from core.matching.searches import Speed, speed_of
from core.service import bans, presence, searching, strangers
from core.service.limits import most_tables, require_room, require_seat_to_spare
from core.service.opening import new_lobby, point_to_twin, put_requested, solo_seat
from core.service.request import Request
from core.store.keys import Address
from core.store.tables.archive import Archived
from core.store.tables.listings import screen_address
from core.table import editions, lobby, rematch
from core.table.clocks import DAY
from core.table.model import AnyTable, Arrival, Level, Lineup, Refusal, Rematch, Screen, Status
from core.table.seats import free_seats

OptionsFor = Callable[[str, int, Any], Any | None]
"""Gives options of a game that seat so many, if it can those that are wanted."""


async def play_again(
    request: Request,
    table_id: str,
    options_for: OptionsFor,
    game: str | None = None,
    level: Level | None = None,
    same_edition: bool = False,
) -> None:
    """Opens the rematch of a game that this chat has shown, or joins the one that is open."""
    store, bot, service = request.store, request.address.bot, request.service
    tapped = await _played_here(request, table_id)
    latest = tapped if level else await store.archive.latest_of_series(bot, tapped)
    old = latest.table
    if (level and not old.policy.ladder) or (same_edition and not editions.can_be_repeated(tapped.table)):
        raise Refused(Refusal.BAD_BUTTON)
    game, is_asked = game or tapped.table.game, old.policy.rematch is Rematch.ASKED
    lineup = await _lineup(request, game, old, tapped.table, options_for)
    quiet = {user for user in old.users if await store.preferences.is_quiet(bot, user)}
    barred = {user for user in old.users if bans.is_banned(service, user)}
    table = rematch.following(
        old, new_lobby(service, game, old.kind, lineup, (), ()), await request.person(), quiet, barred
    )
    table = replace(rematch.against(table, level) if level else table, origin=f"rematch.{old.id}.{level}")
    if table.policy.strangers:
        await strangers.require_may_meet(store, bot, table)
        table = await strangers.introduced(store, bot, table)
    first = 0
    if same_edition:
        table = rematch.swapped(editions.in_same_edition(table, tapped.table), tapped.table)
    elif table.policy.alone:
        first = lobby.first_for(table, request.user, await solo_seat(request, game))
    # Asking again and again must not be a way to pester somebody.
    asked = request.address.key(f"once:rematch:{old.id}")
    has_asked = is_asked and await store.redis.exists(asked)
    if has_asked and table.policy.strangers and not await _is_on_offer(request, table):
        raise Refused(Refusal.ASKED_ALREADY)
    others = [] if has_asked else await _other_screens(request, old, table)
    table = replace(
        table,
        screens=(
            replace(request.screen, language=old.group.language) if old.group else request.screen,
            *others,
        ),
    )
    if not is_asked:
        table = rematch.start_at_once(table, old.host, first, service.now, service.dice)
    # The home is the same whoever asks, so that two who ask at once meet at one table.
    home = (
        Address(bot, min(screen.chat for screen in old.screens))
        if is_asked and old.screens
        else request.address
    )
    if table.policy.strangers:  # the last game must keep its slot, since they can still say "Good game"
        home = home._replace(slot=latest.home.slot + 1)
    if not await put_requested(
        request, home, table, lambda t: t.series.id == table.series.id or t.origin == table.origin
    ):
        await _join_twin(request, table)
    elif is_asked:
        await store.redis.set(asked, 1, ex=DAY)


async def _is_on_offer(request: Request, table: AnyTable) -> bool:
    found = await request.store.directory.of_user(request.address, request.user)
    return any(each.table.series.id == table.series.id for each in found)


async def accept(request: Request) -> None:
    person, service = await request.person(), request.service
    store, bot = request.store, request.address.bot
    await require_room(request, besides=request.table.id)
    if request.table.policy.strangers:
        request.require_may_open()
        await strangers.require_may_meet(store, bot, request.table)
    await request.commit(
        lambda table: rematch.accept(table, person, request.screen, service.now, service.dice)
    )
    if speed_of(request.table) is Speed.NOW and request.table.state is not None:
        for user in request.table.users:  # nobody can play two by the minute
            await searching.withdraw_all(store, bot, user, [Speed.NOW])
            await strangers.close_lobbies(request, user, lambda other: speed_of(other) is Speed.NOW)


async def _played_here(request: Request, table_id: str) -> Archived:
    game = await request.store.archive.find(request.address.bot, table_id)
    if (
        not (game and game.table.state and game.table.screen_in(request.address.chat))
        or game.table.policy.rematch is Rematch.NONE
    ):
        raise Refused(Refusal.OLD_BUTTON)
    if game.table.group and not request.by.in_group:  # only a tap there shows that they are still a member
        raise Refused(Refusal.IN_ITS_GROUP)
    game.table.seat_of(request.user)
    return game


async def _lineup(
    request: Request, game: str, latest: AnyTable, tapped: AnyTable, options_for: OptionsFor
) -> Lineup[Any]:
    """Has the options that the game was last played with, if they seat everybody."""
    last = await request.store.preferences.last_lineup(request.address, game)
    wanted = next((table.setup for table in (latest, tapped) if table.game == game), last)
    if (options := options_for(game, len(latest.seats), wanted and wanted.options)) is None:
        raise Refused(Refusal.TOO_MANY)
    return Lineup(options, latest.setup.pace, latest.setup.hints, edition=wanted.edition if wanted else "")


async def _other_screens(request: Request, old: AnyTable, table: AnyTable) -> list[Screen]:
    """Players keep their own screens. One who is asked is notified, unless they take no calls."""
    store, bot, screens = request.store, request.address.bot, []
    for screen in old.screens:
        if screen.user is None or screen.user not in table.users or screen.chat == request.address.chat:
            continue
        is_asked = table.seats[table.seat_of(screen.user)].arrival is Arrival.ASKED
        if is_asked or len((await store.directory.at(screen_address(bot, screen))).counted) < most_tables(
            False
        ):
            rings = 0 if is_asked and await store.preferences.takes_calls(bot, screen.user) else None
            screens.append(Screen(screen.chat, screen.topic, screen.user, screen.language, rings=rings))
    return screens


async def _join_twin(request: Request, wanted: AnyTable) -> None:
    """To ask for the rematch that is open is to agree to it. To ask for another is not."""
    table, user = request.table, request.user
    is_wanted = (table.game, table.lobby.same_edition) == (wanted.game, wanted.lobby.same_edition)
    if user not in table.users:
        await _take_a_seat(request, is_wanted)
    elif table.status is not Status.LOBBY or table.seats[table.seat_of(user)].arrival is not Arrival.ASKED:
        await point_to_twin(request)
    elif is_wanted:
        await accept(request)
    else:
        await point_to_twin(request)
        raise Refused(Refusal.OTHER_REMATCH)


async def _take_a_seat(request: Request, is_wanted: bool) -> None:
    """Seats somebody who had left the last game, or had declined this one."""
    table = request.table
    if free := free_seats(table):  # most likely the seat that they had left
        await presence.take_over(request, free[-1])
        return
    if table.status is not Status.LOBBY:
        raise Refused(Refusal.STARTED)
    if not is_wanted:
        raise Refused(Refusal.OTHER_REMATCH)
    if not table.origin:  # its host has since chosen who may come
        raise Refused(Refusal.OLD_BUTTON)
    await require_seat_to_spare(request)
    await accept(request)
