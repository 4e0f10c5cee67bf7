"""A tournament finishes, whatever is killed and whoever goes."""

import asyncio
from contextlib import suppress
from functools import partial
from itertools import count

import pytest

from bot.playground.chats import User
from core.service import bans, endings, forgetting, presence
from core.service.tournaments import running, taking_part
from core.store import keys
from core.store.keys import Address
from core.store.queues.tasks import RunTournament
from core.store.tables.chat_move import move_chat
from core.table import contact, seats
from core.table.clocks import MINUTE
from core.tournament import organising
from core.tournament.model import Phase
from tests.core.service.club import ORGANISER, PLAYERS, request_at
from tests.core.service.evening import GROUP
from tests.e2e.stored import stored_about


async def test_steps_at_once_open_a_round_once(club):
    club.id = (await club.tournament(ORGANISER, PLAYERS[:32])).id
    await club.manage(partial(organising.start, now=club.clock.now))
    await asyncio.gather(*(running.take_step(club.service, RunTournament(1, club.id)) for _ in range(3)))
    assert (len((await club.event()).rounds), await club.store.timers.live_tables()) == (1, 16)


async def test_a_step_that_is_killed_at_any_request_opens_a_round_whole_or_not_at_all(club, monkeypatch):
    redis, execute = club.store.redis, club.store.redis.execute_command
    club.id = (await club.tournament(ORGANISER, PLAYERS[:32])).id
    await club.manage(partial(organising.start, now=club.clock.now))
    for last in count():
        requests = count()

        async def dying(*command, requests=requests, last=last, **options):
            answer = await execute(*command, **options)
            if next(requests) >= last:
                raise SystemError
            return answer

        with monkeypatch.context() as patch, suppress(SystemError):
            patch.setattr(redis, "execute_command", dying)
            await running.take_step(club.service, RunTournament(1, club.id))
        rounds = len((await club.event()).rounds)
        assert await club.store.timers.live_tables() == 16 * rounds
        if rounds:
            break
    await club.after(0)
    assert last > 30 and await club.store.timers.live_tables() == 16


async def upgrade(club, game):
    await move_chat(club.store.redis, club.store.tables, GROUP, Address(1, -100))


async def forget(club, game):
    for user in (ORGANISER, PLAYERS[0], PLAYERS[1]):
        await forgetting.ask(await club.request(user), "en")


async def ban(club, game):
    await club.store.heartbeats.beat(1)
    await bans.ban(club.service, PLAYERS[0])


async def organiser_leaves(club, game):
    await presence.leave_group(await club.request(ORGANISER, in_group=True), ORGANISER)


async def stop_a_table(club, game):
    await endings.stop_by_operator(club.service, game.table)


async def damage_a_table(club, game):
    await club.store.redis.hset(
        Address(1, keys.NO_CHAT, slot=game.slot).table, mapping={"table": "{", "rev": "x"}
    )


async def everybody_leaves_a_table(club, game):
    for _ in game.players:
        await club.pass_turn(game)
    for player in game.players:
        await presence.leave(await request_at(club, game, PLAYERS[player]), below=False)


FAULTS = {
    upgrade: None,
    forget: None,
    ban: None,
    organiser_leaves: None,
    stop_a_table: (6, 6),
    damage_a_table: (6, 6),
    everybody_leaves_a_table: (0, 0),
}


@pytest.mark.parametrize("fault", FAULTS)
async def test_it_finishes_after_a_fault(club, fault):
    await club.begin(6)
    await fault(club, (await club.event()).rounds[0].games[0])
    await club.after(0)
    await club.after(MINUTE)
    assert (
        not any(rating.wins for rating in await club.store.ratings.top(GROUP, club.game)) or not FAULTS[fault]
    )
    assert FAULTS[fault] in (None, (await club.event()).rounds[0].games[0].points)
    event = await club.to_the_end()
    assert (event.phase, len(event.rounds), len(event.standings)) == (Phase.FINISHED, 3, 6)
    later = {player for played in event.rounds[1:] for game in played.games for player in game.players}
    assert (0 in later) == (fault not in (forget, ban))
    assert event.is_organiser(ORGANISER) == (fault not in (forget, organiser_leaves)) and event.organiser
    group = Address(1, -100) if fault is upgrade else GROUP
    assert await club.store.tournaments.of_group(group) == [event]
    assert await club.store.ratings.top(group, club.game)


async def test_a_lost_table_brings_nothing_to_whoever_had_resigned(club):
    await club.begin(4, seats=4)
    (game,) = (await club.event()).rounds[0].games
    await club.pass_turn(game)
    await endings.resign(await request_at(club, game, PLAYERS[game.players[0]]))
    await club.after(MINUTE)
    await damage_a_table(club, game)
    await club.after(MINUTE)
    assert (await club.event()).rounds[0].games[0].points == (0, 8, 8, 8)


async def test_a_table_whose_last_working_screen_has_gone_ends_at_the_deadline(club):
    await club.begin(4, seats=4)
    (game,) = (event := await club.event()).rounds[0].games
    first, *others = (PLAYERS[player] for player in game.players)
    for user in others:
        await club.change(game, partial(contact.lose_contact, chat=user, now=club.clock.now))
    await club.pass_turn(game)
    await club.change(game, partial(seats.forget, user=first, now=club.clock.now))
    await club.after(event.plan.round_seconds)
    await club.after(MINUTE)
    assert (await club.event()).rounds[0].games[0].points


async def test_with_one_player_left_it_ends_early(club):
    await club.begin(4, rounds=5)
    for user in PLAYERS[1:4]:
        await taking_part.withdraw(await club.request(user), await club.event())
    assert len((await club.to_the_end()).rounds) == 1


async def test_forgetme_erases_a_player_and_an_onlooker_but_not_the_standings(club, monkeypatch):
    people = {PLAYERS[0]: "Ambrose", PLAYERS[9]: "Cornelius"}
    monkeypatch.setattr("tests.core.service.evening.NAMES", people)
    await club.begin(4)
    event, request = await club.event(), await club.request(PLAYERS[9])
    await taking_part.invite(request, event)
    await taking_part.watch(request, event, event.rounds[0].games[0].table)
    before = (await club.to_the_end()).standings
    for user, name in people.items():
        assert await stored_about(club.store.redis, User(user, name))
        await forgetting.ask(await club.request(user), "en")
        await club.after(0)
        await club.store.redis.delete(*await club.store.redis.keys("*:due"))
        assert await stored_about(club.store.redis, User(user, name)) == []
    assert (await club.event()).standings == before
