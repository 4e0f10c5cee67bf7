"""The worker's part in a tournament: it reads results, keeps the time, and opens each round."""

import secrets
from dataclasses import replace
from typing import Any

from core.service.opening import new_lobby
from core.service.service import Service
from core.store.queues.tasks import RunTournament
from core.store.server.batch import Batch
from core.store.tournaments import LOOK_EVERY, home_of
from core.table import lobby, play
from core.table.clocks import MINUTE
from core.table.model import AnySeat, AnyTable, Assignment, Kind, Lineup, Screen, Seat
from core.tournament import rounds
from core.tournament.model import Phase, Tournament
from core.tournament.pairing import pair
from core.tournament.scoring import Game

BOARDS_A_SECOND = 14
"""Half of what a bot may send, so that other chats are served between a round's first boards."""
TIME_TO_RETURN = MINUTE
"""A round waits no longer for a table that everybody has left."""


async def take_step(service: Service, task: RunTournament) -> float | None:
    """Does what the stored tournament and its tables say is due. Gives the time of the next step."""
    store, bot = service.store, task.bot
    while (stored := await store.tournaments.load(bot, task.tournament)) and stored.event.live:
        event, batch = await _with_time_lost(service, bot, stored.event), Batch()
        tables = {game.table: await _table_of(service, bot, game) for game in rounds.open_games(event)}
        event = rounds.in_time(rounds.with_results(event, tables, service.now), service.now)
        if rounds.is_round_due(event, service.now):
            event = await _open_round(service, bot, event, batch)
        if await store.tournaments.write(bot, stored, event, batch):
            for game in rounds.open_games(event):
                if (table := tables.get(game.table)) and _is_out_of_time(event, table, service.now):
                    await _call_time(service, bot, game)
            goes_on = event.live and not task.cause
            return min(rounds.next_step_at(event), service.now + LOOK_EVERY) if goes_on else None
    for game in rounds.open_games(stored.event) if stored else ():
        await store.tables.try_commit(home_of(bot, game), play.release)
    return None


async def _with_time_lost(service: Service, bot: int, event: Tournament) -> Tournament:
    """A start at a set time is no deadline, and stays where people expect it."""
    if event.phase not in (Phase.ROUND, Phase.BREAK):
        return event
    now = service.now
    lost = await service.store.heartbeats.time_lost(bot, event.since, now)
    # With a second more, nothing comes due while the outage lasts.
    return rounds.put_off(event, lost + 1, now) if lost else event


async def _table_of(service: Service, bot: int, game: Game) -> AnyTable | None:
    if table := (await service.store.tables.load(home_of(bot, game))).table:
        return table
    archived = await service.store.archive.find(bot, game.table)
    return archived.table if archived else None


def _is_out_of_time(event: Tournament, table: AnyTable, now: float) -> bool:
    is_left = table.deserted and now >= max(table.moved, table.touched) + TIME_TO_RETURN
    return is_left or event.phase is Phase.LAST_TURNS


async def _call_time(service: Service, bot: int, game: Game) -> None:
    await service.store.tables.try_commit(
        home_of(bot, game), lambda table: play.call_time(table, service.now)
    )


async def _open_round(service: Service, bot: int, event: Tournament, batch: Batch) -> Tournament:
    """Adds all its tables to the batch that stores it, so a round is opened whole or not at all."""
    plan, number, games, boards = event.plan, len(event.rounds) + 1, list[Game](), 0
    paired, options = pair(event.playing, event.rounds, plan.seats, service.dice), plan.options
    if draw := service.editions.get(plan.game, {}).get("drawn"):
        options = replace(options, edition=draw(service.dice))
    for game in paired.games:
        assignment = Assignment(event.id, event.group, number, len(games) + 1)
        table = await _new_table(service, bot, event, game, Lineup(options, plan.terms.pace), assignment)
        games.append(game := replace(game, table=table.id, slot=secrets.randbits(48)))
        batch.commands += service.store.tables.opening(
            home_of(bot, game), table, boards / BOARDS_A_SECOND
        ).commands
        boards += len(game.players)
    return rounds.open_round(event, replace(paired, games=tuple(games)), service.now)


async def _new_table(
    service: Service, bot: int, event: Tournament, game: Game, lineup: Lineup[Any], assignment: Assignment
) -> AnyTable:
    seats, screens = list[AnySeat](), []
    for person in (event.entrants[player] for player in game.players):
        assert person.user
        quiet = await service.store.preferences.is_quiet(bot, person.user)
        seats.append(Seat(person.user, person.name, quiet=quiet))
        screens.append(Screen(person.user, person.topic, person.user, person.language, rings=0))
    table = new_lobby(service, event.plan.game, Kind.TOURNAMENT, lineup, seats, screens)
    return lobby.begin(replace(table, host=None, assignment=assignment), 0, service.now, service.dice)
