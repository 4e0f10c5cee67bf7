"""The course of a tournament."""

from functools import partial

import pytest

from core.games.protocol import Refused
from core.service import bans, endings, opening, presence, profiles
from core.service.limits import ChatFull
from core.service.opening import Mode
from core.service.tournaments import taking_part
from core.service.tournaments.organising import repeat, set_start
from core.store import keys
from core.store.queues.tasks import FollowProfile
from core.store.tournaments import MOST_KEPT, index_of
from core.table import proposals
from core.table.clocks import DAY, HOUR, MINUTE
from core.table.model import Ending, Motion, Refusal
from core.tournament import entries, organising
from core.tournament.model import Entry, Phase, Tempo
from core.tournament.news import News
from tests.core.service.club import ORGANISER, PLAYERS, request_at
from tests.core.service.evening import ADMIN, GROUP
from tests.e2e.positions import with_player


def refusal(reason):
    return pytest.raises(Refused, check=lambda refused: refused.reason is reason)


@pytest.mark.parametrize(("players", "seats", "rounds"), [(9, 2, 4), (16, 4, 3), (4, 3, 3)])
async def test_it_runs_to_the_podium_with_one_market_a_round_and_the_groups_ratings(
    club, players, seats, rounds
):
    await club.begin(players, seats=seats)
    markets = []
    while (await club.event()).live:
        markets.append({table.state.edition for table in await club.tables()})
        told = await club.finish_round()
    event = await club.event()
    assert [len(each) for each in markets] == [1] * rounds and len(set().union(*markets)) == rounds
    assert (event.standings[0].player, event.standings[0].points) == (0, 12 * rounds)
    assert News.PODIUM in told[GROUP.chat] and all(told[user] == {News.PLACED} for user in PLAYERS[:players])
    assert sum(rating.rated for rating in await club.store.ratings.top(GROUP, club.game)) == rounds * (
        players // 2 * 2
    )
    assert not await club.store.redis.exists(keys.TASKS)


async def test_only_the_organiser_or_an_admin_manages_it(club):
    club.id = (await club.tournament(ORGANISER, PLAYERS[:3])).id
    start = partial(organising.start, now=club.clock.now)
    with refusal(Refusal.NOT_ORGANISER):
        await club.manage(start, PLAYERS[0])
    with refusal(Refusal.TOURNAMENT_TOO_FEW):
        await club.manage(start, ADMIN)


async def test_only_a_member_who_has_tapped_in_the_group_can_join(club):
    event = await club.tournament(ORGANISER, PLAYERS[:1])
    await presence.leave_group(await club.request(PLAYERS[0], in_group=True), PLAYERS[0])
    for user in PLAYERS[:2]:
        with refusal(Refusal.NOT_INVITED):
            await taking_part.sign_up(
                await club.request(user), await taking_part.find(await club.request(user), event.id)
            )


async def test_the_sixty_fifth_is_refused(club):
    event = await club.tournament(ORGANISER, PLAYERS[:64])
    with refusal(Refusal.TOURNAMENT_FULL):
        await club.sign_up(event, PLAYERS[64])


@pytest.mark.parametrize(("players", "phase"), [(4, Phase.ROUND), (3, Phase.SIGN_UP)])
async def test_it_starts_at_a_set_time_if_enough_have_come(club, players, phase):
    club.id = (event := await club.tournament(ORGANISER, PLAYERS[:players])).id
    await set_start(await club.request(ORGANISER), event, int(club.clock.now + HOUR))
    await club.after(HOUR - 1)
    assert (await club.event()).phase is Phase.SIGN_UP
    await club.after(1)
    assert (await club.event()).phase is phase


async def test_a_forgotten_sign_up_makes_way_for_the_next(club):
    club.id = (event := await club.tournament(ORGANISER, PLAYERS[:2], seats=3)).id
    with refusal(Refusal.TOURNAMENT_OPEN):
        await repeat(await club.request(ADMIN, in_group=True), event)
    assert (await club.after(30 * DAY))[PLAYERS[0]] == {News.CANCELLED}
    await repeat(await club.request(ADMIN, in_group=True), event)
    (new,) = await club.store.tournaments.of_group(GROUP)
    assert (new.plan, new.entrants, new.organiser.user) == (event.plan, (), ADMIN)


@pytest.mark.parametrize("tempo", Tempo)
async def test_at_the_deadline_a_game_ends_with_its_round_of_turns_after_a_warning(club, tempo):
    await club.begin(4, tempo=tempo)
    event = await club.event()
    game, _ = event.rounds[0].games
    for _ in range(3):
        await club.pass_turn(game)
    await club.change(game, lambda table: with_player(table, 1, cash=30))
    told = await club.after(event.plan.round_seconds - event.plan.terms.warning)
    assert all(told[user] == {News.WARNING} for user in PLAYERS[:4])
    await club.after(event.plan.terms.warning)
    with refusal(Refusal.OLD_BUTTON):
        await club.manage(partial(organising.extend, round_number=1, extensions=0))
    assert [table.assignment.last_round for table in await club.tables()] == [2, 1]
    assert (await club.pass_turn(game)).outcome.ending is Ending.OUT_OF_TIME
    await club.after(0)
    assert (await club.event()).rounds[0].games[0].points == (0, 12)


async def test_an_extension_counts_once_and_an_outage_moves_the_deadline(club):
    await club.begin(4)
    due, extend = (await club.event()).due, partial(organising.extend, round_number=1, extensions=0)
    await club.manage(extend)
    with refusal(Refusal.OLD_BUTTON):
        await club.manage(extend)
    down_from = club.clock.now + 20 * MINUTE

    async def time_lost(bot, start, end):
        return max(0, min(end, down_from + 3 * HOUR) - max(start, down_from))

    club.store.heartbeats.time_lost = time_lost
    await club.after(20 * MINUTE + 3 * HOUR)
    await club.after(MINUTE)
    event = await club.event()
    assert (event.phase, event.due) == (Phase.ROUND, due + 10 * MINUTE + 3 * HOUR + 1)


@pytest.mark.parametrize("answers", [True, False])
async def test_a_no_show_loses_and_is_paired_again_only_after_an_answer(club, answers):
    await club.begin(6)
    game = (await club.event()).rounds[0].games[0]
    await club.let_turn_run_out(game)
    absent = PLAYERS[game.players[0]]
    assert (await club.after(0))[absent] == {News.ASKED}
    await endings.take_win(await request_at(club, game, PLAYERS[game.players[1]]))
    await club.after(0)
    assert (await club.event()).rounds[0].games[0].points == (0, 12)
    if answers:
        await taking_part.sign_up(await club.request(absent), await club.event())
    await club.finish_round()
    assert any(absent in table.users for table in await club.tables()) == answers


async def test_whoever_moves_after_a_no_show_has_won(club):
    await club.begin(4)
    game = (await club.event()).rounds[0].games[0]
    await club.let_turn_run_out(game)
    await club.let_stand_in_move(game)
    await club.pass_turn(game)
    await club.after(0)
    assert (await club.event()).rounds[0].games[0].points == (0, 12)


async def test_its_players_cannot_call_a_game_off(club):
    await club.begin(4)
    table = (await club.tables())[0]
    with refusal(Refusal.NOT_AT_THIS_TABLE):
        proposals.propose(table, table.users[0], Motion.CALL_OFF, None, club.clock.now)


async def test_later_boards_follow_a_players_language(club):
    await club.begin(4)
    await profiles.follow(club.service, FollowProfile(1, PLAYERS[0], "Вера", "ru"))
    await club.finish_round()
    screens = [screen for table in await club.tables() for screen in table.screens]
    assert [screen.user for screen in screens if screen.language == "ru"] == [PLAYERS[0]]


async def test_cancelled_ones_push_out_no_winner_and_leave_nothing_in_an_index(club):
    await club.begin(4)
    finished = await club.to_the_end()
    for _ in range(MOST_KEPT):
        await club.begin(4)
        await club.manage(partial(organising.cancel, now=club.clock.now))
    assert (await club.store.tournaments.of_group(GROUP))[2:] == [finished]
    assert await club.store.redis.zcard(index_of(1, PLAYERS[0])) == 3


async def test_two_who_are_both_absent_both_lose(club):
    await club.begin(6)
    game = (await club.event()).rounds[0].games[0]
    await club.let_turn_run_out(game)
    await club.let_stand_in_move(game)
    await club.let_turn_run_out(game)
    await club.after(0)
    event = await club.event()
    assert event.rounds[0].games[0].points == (0, 0) and set(event.playing).isdisjoint(game.players)


async def test_a_silent_league_game_cannot_be_stopped_into_a_draw(club):
    await club.begin(4, tempo=Tempo.LEAGUE)
    game = (await club.event()).rounds[0].games[0]
    await club.after(4 * DAY)
    with refusal(Refusal.MAY_NOT_STOP):
        await endings.stop(await request_at(club, game, PLAYERS[game.players[0]]))


@pytest.mark.parametrize("how", ["banned", "put out"])
async def test_an_onlooker_who_is_shut_out_sees_no_more(club, how):
    await club.begin(4)
    event, request = await club.event(), await club.request(user := PLAYERS[9])
    await taking_part.invite(request, event)
    await taking_part.watch(request, event, event.rounds[0].games[0].table)
    assert (await club.tables())[0].onlookers == [user]
    await club.store.heartbeats.beat(1)
    by_admin = await club.request(ADMIN, in_group=True)
    await (bans.ban(club.service, user) if how == "banned" else presence.leave_group(by_admin, user))
    await club.after(0)
    assert (await club.tables())[0].onlookers == []


async def test_at_a_larger_table_the_others_play_on_and_an_answer_holds(club):
    await club.begin(4, seats=4)
    (game,) = (await club.event()).rounds[0].games
    await club.let_turn_run_out(game)
    await club.after(0)
    absent = PLAYERS[game.players[0]]
    assert (await club.event()).entry_of(absent) is Entry.ASKED and await club.tables()
    with refusal(Refusal.RESIGNED):
        await presence.come_back(await request_at(club, game, absent))
    await taking_part.sign_up(await club.request(absent), await club.event())
    await club.after(MINUTE)
    await club.finish_round()
    event = await club.event()
    assert event.entry_of(absent) is Entry.PLAYING and sorted(event.rounds[0].games[0].points[1:]) == [
        4,
        8,
        12,
    ]


async def test_a_latecomer_is_paired_from_the_next_round_and_the_removed_never_again(club):
    await club.begin(5)
    await club.sign_up(await club.event(), PLAYERS[5])
    await club.manage(partial(entries.remove, player=0))
    await taking_part.withdraw(await club.request(PLAYERS[1]), await club.event())
    with refusal(Refusal.REMOVED):
        await club.sign_up(await club.event(), PLAYERS[0])
    await club.finish_round()
    assert {user for table in await club.tables() for user in table.users} == set(PLAYERS[2:6])
    await club.finish_round()
    with refusal(Refusal.NO_MORE_ROUNDS):
        await club.sign_up(await club.event(), PLAYERS[6])


async def test_cancelling_leaves_the_games_to_be_played_and_no_player_can_stop_one(club):
    await club.begin(4)
    game = (await club.event()).rounds[0].games[0]
    await club.manage(partial(organising.cancel, now=club.clock.now))
    await club.after(HOUR)
    await club.pass_turn(game)
    with refusal(Refusal.MAY_NOT_STOP):
        await endings.stop(await request_at(club, game, PLAYERS[game.players[0]]))
    assert all(table.live and not table.is_for_points for table in await club.tables())


async def test_its_games_count_against_no_limit(club, monkeypatch):
    monkeypatch.setattr("core.service.limits.MOST_IN_PRIVATE", 1)
    monkeypatch.setattr("core.service.limits.MOST_SEATS", 1)
    await club.begin(8)
    options = (await club.event()).plan.options
    await opening.open_table(await club.request(PLAYERS[0]), Mode.SOLO, club.game, options)
    await opening.open_table(await club.request(ORGANISER, in_group=True), Mode.NEW, club.game, options)
    with pytest.raises(ChatFull):
        await opening.open_table(await club.request(PLAYERS[0]), Mode.SOLO, club.game, options)
    await club.finish_round()
    assert len(await club.tables()) == 4
