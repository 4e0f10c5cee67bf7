"""Playing the daily challenge, practising it, and telling its score."""

from dataclasses import replace
from math import ceil

from core.daily.challenges import RIVAL, RULES, Challenge, challenge, day_of, score_at
from core.daily.standings import Attempt, Overview
from core.games.protocol import Refused
from core.service import screens
from core.service.opening import new_lobby, point_to_twin, put_requested
from core.service.request import Request
from core.service.service import Service
from core.store.daily import DAYS_KEPT
from core.store.queues.notices import DailyScore
from core.store.queues.send_queue import add_notice
from core.store.queues.tasks import TellScore, WorkOutPar, drop_task
from core.store.secret import secret_of
from core.store.server.batch import Batch
from core.store.store import Store
from core.store.tables.directory import OpenTable
from core.store.tables.listings import screen_address
from core.table import lobby
from core.table.clocks import DAY, HOUR
from core.table.model import AnyTable, Kind, Lineup, Refusal

PAR_POLL = 1


def today(store: Store) -> int:
    return day_of(store.clock.time_of_day(store.now()))


async def challenge_of(store: Store, bot: int, day: int, game: str) -> Challenge:
    return challenge(await secret_of(store.redis, bot), day, game)


async def overview(request: Request) -> Overview:
    store, bot, user, day = request.store, request.address.bot, request.user, today(request.store)
    secret, attempts = await secret_of(store.redis, bot), {}
    for game in RULES:
        if isinstance(table := await _attempt(request, day, game), OpenTable):
            attempts[game] = Attempt(is_open=True)
        elif table and (score := score_at(table)) is not None:
            attempts[game] = Attempt(False, await store.daily.standing(bot, user, day, game, score))
        elif table or await store.daily.is_spent(bot, user, day, game):
            attempts[game] = Attempt(is_open=False)
    return Overview(
        day,
        ceil(((day + 1) * DAY - store.clock.time_of_day(request.now)) / HOUR),
        {game: challenge(secret, day, game).options for game in RULES},
        attempts,
        (await store.daily.streak(bot, user)).on(day),
        bool(await store.daily.reminder(bot, user)),
    )


async def _attempt(request: Request, day: int, game: str) -> OpenTable | AnyTable | None:
    """A table that never opened, or closed before its player had moved, has used no attempt."""
    store, bot = request.store, request.address.bot
    if (table_id := await store.daily.attempt(bot, request.user, day, game)) is None:
        return None
    if found := (await store.directory.by_id(request.address, table_id)).tables:
        return found[0]
    archived = await store.archive.find(bot, table_id)
    return archived.table if archived else None


async def play(request: Request, game: str) -> bool:
    """Begins today's challenge, or brings its board. Gives False if the attempt has been used."""
    store, bot, day = request.store, request.address.bot, today(request.store)
    request.require_may_open()
    if isinstance(earlier := await _attempt(request, day, game), OpenTable):
        request.turn_to(earlier.snapshot)
        await screens.show_here(request)
    elif earlier or await store.daily.is_spent(bot, request.user, day, game):
        return False
    else:
        table = await _new_table(request, Kind.DAILY, day, game)
        # Before, so that no table is ever without it; and after, in case a twin has won the race.
        await store.daily.note_attempt(bot, request.user, day, game, table.id)
        await put_requested(request, request.address, table, lambda other: other.origin == table.origin)
        await store.daily.note_attempt(bot, request.user, day, game, request.table.id)
        await store.daily.note_played(bot, request.user, day, request.screen.language)
        if await store.daily.par(bot, day, game) is None:
            await store.tasks.add(WorkOutPar(bot, day, game))
    return True


async def practise(request: Request, game: str, day: int) -> None:
    """Plays a challenge again for nothing. Its dice must be of no more use to the player."""
    now = today(request.store)
    is_open = any(
        (table.kind, table.game, table.day) == (Kind.DAILY, game, day)
        for table, _ in await request.store.directory.of_user(request.address, request.user)
    )
    is_used = await _attempt(request, day, game) or await request.store.daily.is_spent(
        request.address.bot, request.user, day, game
    )
    if is_open or day > now or (day == now and not is_used):
        raise Refused(Refusal.SCORED_FIRST)
    table = await _new_table(request, Kind.PRACTICE, day, game)
    if not await put_requested(request, request.address, table, lambda other: other.origin == table.origin):
        await point_to_twin(request)


async def _new_table(request: Request, kind: Kind, day: int, game: str) -> AnyTable:
    service, chosen = request.service, await challenge_of(request.store, request.address.bot, day, game)
    lineup = Lineup(chosen.options, hints=True, computers=(RIVAL,))
    table = new_lobby(service, game, kind, lineup, [await request.person()], [request.screen])
    table = replace(table, day=day, fixed=chosen.chance, origin=f"{kind}.{game}.{day}")
    return lobby.begin(table, lobby.first_for(table, request.user, chosen.seat), service.now, service.dice)


async def tell_score(service: Service, task: TellScore) -> float | None:
    """Gives the time at which to try again, if par is not known yet. If par keeps failing, it is left out."""
    store = service.store
    game = await store.archive.find(task.bot, task.table)
    if game is None or not game.table.screens or game.table.day is None:
        return None
    table, day, user, score = game.table, game.table.day, game.table.users[0], score_at(game.table)
    assert score is not None
    standing = await store.daily.standing(task.bot, user, day, table.game, score)
    if standing.par is None and not await store.tasks.is_set_aside(
        par := WorkOutPar(task.bot, day, table.game)
    ):
        await store.tasks.add(par)
        return service.now + PAR_POLL
    if day + DAYS_KEPT <= today(store):
        standing = replace(standing, others=None)
    days, screen = (await store.daily.streak(task.bot, user)).on(today(store)), table.screens[0]
    notice = DailyScore(standing, days, bool(await store.daily.reminder(task.bot, user)), screen.language)
    add_notice(batch := Batch(), screen_address(task.bot, screen), f"daily:{table.id}", notice, service.now)
    drop_task(batch, task)
    await store.tasks.write(batch)
    return None


async def scores_in_group(request: Request) -> dict[str, list[tuple[str, int]]]:
    """Gives today's scores of the group's members, by game. Whoever asks is one from now on."""
    daily, day = request.store.daily, today(request.store)
    allowed = request.service.allowed
    if request.by.user is not None and (allowed is None or await allowed.has(request.user)):
        await daily.add_member(request.address, request.user, request.now)
    return {game: await daily.scores_in(request.address, day, game) for game in RULES}
