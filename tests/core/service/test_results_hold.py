"""Random evenings at every kind of table: each rule of docs/results.md holds, and all readers agree."""

from collections import Counter

import pytest

from bot.cli.replay import table_view
from bot.delivery.outbox_delivery import record_of
from bot.views.boards.result import result
from bot.views.pages import stats
from bot.views.table_view import TableView
from bot.views.translator import Translator, plain
from core.games import GAMES
from core.results.careers import Career, Rivalry
from core.results.ladder import top_rung
from core.results.ratings import Rating
from core.service.outcomes import publish
from core.table.clocks import LEAST_TIME, MINUTE
from core.table.model import Absence, Counts, Ending, Kind, Pace, Scope
from core.table.series import scoreboard
from tests.core.service.evening import GROUP, PLAYED_OUT, Evening

EN = Translator("en")
GAMES_AN_EVENING = 5
WITH_PEOPLE = {*Ending, *Absence, *Counts} - {
    Counts.LESSON,
    Ending.NO_SHOW,
    Ending.OUT_OF_TIME,
    Absence.NO_SHOW,
}
MUST_OCCUR = {
    Kind.GROUP: WITH_PEOPLE,
    Kind.INVITATION: WITH_PEOPLE - {Counts.LATECOMER},
    Kind.MATCH: {
        Ending.PLAYED_OUT,
        Ending.CONCEDED,
        Ending.AGREED,
        Ending.NO_SHOW,
        Absence.TIMED_OUT,
        Counts.RATED,
    },
    Kind.TOURNAMENT: {Ending.PLAYED_OUT, Ending.CONCEDED, Absence.NO_SHOW, Counts.RATED, Counts.NO_MOVE},
    Kind.SOLO: {Ending.PLAYED_OUT, Ending.STOPPED, Counts.FRIENDLY, "a level beaten", "a win with help"},
    Kind.LESSON: {Ending.PLAYED_OUT, Ending.STOPPED, Counts.LESSON},
    Kind.DAILY: {Ending.PLAYED_OUT, Ending.STOPPED, Counts.FRIENDLY},
    Kind.PRACTICE: {Ending.PLAYED_OUT, Ending.STOPPED, Counts.LESSON},
}


@pytest.mark.parametrize("kind", PLAYED_OUT)
async def test_a_few_evenings(store, clock, kind):
    assert await evenings(store, clock, kind, range(4))


@pytest.mark.slow
@pytest.mark.parametrize("kind", PLAYED_OUT)
async def test_evenings_until_every_ending_has_occurred(store, clock, kind):
    assert MUST_OCCUR[kind] - await evenings(store, clock, kind, range(4, 64)) == set()


async def evenings(store, clock, kind, seeds):
    """Gives what has occurred."""

    def watch(*step):
        check_step(evening.tally, clock.now, *step)
        occurred.update(seat.absence for seat in step[1].seats)

    occurred = set()
    for seed in seeds:
        await store.redis.flushall()
        evening, series = Evening(store, clock, kind, list(GAMES)[seed % 2], seed, watch), {}
        for _ in range(GAMES_AN_EVENING):
            if not (evening.results and await evening.rematch()):
                await evening.open()
            before = await totals(store, evening.users)
            table = await evening.play()
            check_outcome(table, evening.tally)
            if evening.tally.moved and table.policy.is_game:
                check_series(table, series.setdefault(table.series.id, Counter()))
            for _ in range(2):
                await publish(evening.service, 1, table.id)
            occurred |= await check_readers(
                store, table, evening.tally, before, await totals(store, evening.users)
            )
            occurred |= {table.outcome.ending, *(placing.counts for placing in table.outcome.placings)}
            evening.results += [table] * table.is_kept
    return occurred


def check_step(tally, now, before, after, deed, user):
    assert after.rated == tally.rated  # rule 1
    if after.kind in (Kind.MATCH, Kind.TOURNAMENT):
        assert (after.host, after.pause, after.setup) == (None, None, before.setup)
        assert after.rated and not tally.helped
    if after.kind is Kind.MATCH:
        assert tally.gone <= tally.moved or after.outcome.ending is Ending.NO_SHOW
    assert {seat.user for seat in after.seats if seat.forfeited} == tally.gone  # rules 3 and 4
    for at, (was, seat) in enumerate(zip(before.seats, after.seats, strict=True)):
        if seat.absence is Absence.STOOD_IN and was.absence is not Absence.STOOD_IN:  # rule 4
            has_stalled = (
                before.setup.pace is Pace.NONE and before.awaited == at and now - before.moved >= 10 * MINUTE
            )
            assert deed == "stand_in" and user != seat.user and (tally.missed[seat.user] or has_stalled)
    ending = after.outcome and after.outcome.ending
    if after.setup.pace is not before.setup.pace or ending in (Ending.AGREED, Ending.CALLED_OFF):  # rule 5
        consenting = {before.seats[at].user for at in before.proposal.agreed} if before.proposal else set()
        assert {before.seats[at].user for at in before.playing if after.seats[at].present} <= consenting | (
            {user} if deed in ("agree", "propose") else set()
        )
    elif before.prompt == after.prompt and None not in (before.clock.deadline, after.clock.deadline):
        assert time_left(after, now) <= max(
            time_left(before, now - 2), LEAST_TIME if before.clock.shown is None else 0
        )
    if deed == "stop" and ending and tally.rated and before.under_way and user in before.users:  # rule 8
        assert before.deserted or now - before.touched > 30 * MINUTE


def time_left(table, now):
    return max(0, table.clock.deadline - (table.clock.stopped or now))


def check_outcome(table, tally):
    outcome, users = table.outcome, [seat.user for seat in table.seats]
    rivals = tally.began & tally.moved
    is_rated = tally.rated and len(rivals) > 1 and outcome.ending is not Ending.BY_OPERATOR
    if outcome.ending in (Ending.PLAYED_OUT, Ending.AGREED, Ending.CONCEDED):  # rule 2
        order = [
            99 if user in tally.gone else place
            for user, place in zip(users, table.rules.standings(table.state), strict=True)
        ]
        assert list(outcome.places) == [1 + sum(other < own for other in order) for own in order]
    else:  # rule 8
        assert set(outcome.places) == {None}
        rivals &= tally.gone
    assert {users[seat] for seat in outcome.rated} == (rivals if is_rated else set())  # rule 6


def check_series(table, wins):
    """`wins` has those of the series' earlier games, by user."""
    wins.update(table.seats[seat].user for seat in table.winners)
    assert {score.user: score.wins for score in scoreboard(table) if score.user and score.wins} == {
        user: won for user, won in wins.items() if user
    }


async def totals(store, users):
    return {
        (user, game): (
            (await store.ratings.overall(1, user)).get(game, Rating()),
            (await store.ratings.in_group(GROUP, user)).get(game, Rating()),
            (await store.careers.of(1, user)).get(game, Career()),
            await store.careers.rivals_of(1, user),
        )
        for user in users
        for game in GAMES
    }


async def check_readers(store, table, tally, before, after):
    """Rule 9, and rule 10."""
    archived = await store.archive.find(1, table.id)
    if table.kind in (Kind.LESSON, Kind.PRACTICE) or not tally.moved:
        assert (archived, after) == (None, before)
        return set()
    table, outcome, occurred = archived.table, archived.table.outcome, set()
    text = result(TableView(table, EN))
    for seat, user in ((at, seat.user) for at, seat in enumerate(table.seats) if seat.user):
        (old, old_in_group, old_career, old_rivals), (new, in_group, career, rivals) = (
            each[user, table.game] for each in (before, after)
        )
        counts = user in tally.moved and (bool(table.winners) or seat in outcome.rated)
        won = counts and outcome.places[seat] == 1
        assert (new.games - old.games, new.wins - old.wins, new.rated - old.rated) == (
            counts,
            won,
            seat in outcome.rated,
        )
        assert career.streak == ((old_career.streak + 1) * won if counts else old_career.streak)
        if table.kind in (Kind.GROUP, Kind.TOURNAMENT):
            assert (in_group.games - old_in_group.games, in_group.wins - old_in_group.wins) == (counts, won)
        if seat in outcome.rated:
            changes = {each.scope: each[2:] for each in outcome.changes if each.seat == seat}
            assert changes[Scope.OVERALL] == (old.points, new.points) == career.points[-2:]
            assert f"{new.name} {new.points} ({new.points - old.points:+})".replace("-", "−") in plain(
                text
            ).replace("\u00a0", " ")
            assert table.kind is not Kind.GROUP or in_group in await store.ratings.top(GROUP, table.game)
            assert user not in tally.gone or new.points <= old.points
        else:
            assert new.points == old.points
        for at, rival in enumerate(table.seats):
            if counts and table.winners and rival.user in tally.moved - {user}:
                ahead = rivals[rival.user].ahead - old_rivals.get(rival.user, Rivalry()).ahead
                assert ahead == (outcome.places[seat] < outcome.places[at])
        has_won_alone = table.kind is Kind.SOLO and table.winners == [seat]
        is_earned = has_won_alone and user not in tally.helped
        assert new.progress.beaten == max(old.progress.beaten, top_rung(table) * is_earned)
        occurred |= {"a level beaten" if is_earned else "a win with help"} if has_won_alone else set()
        latest = (await store.history.of_user(1, user))[0]
        assert latest == table and text in stats.history(EN, [latest]).text
    if table.winners:
        record = record_of(TableView(table, EN), table.state, [])
        assert table_view(record, table.state).table.outcome.places == outcome.places
    return occurred
