from dataclasses import replace
from random import Random

import pytest

from core.games.business_club import moves as club
from core.games.machi_koro.moves import Pass
from core.games.protocol import Refused
from core.table import lobby, play, rematch, seats
from core.table.model import Refusal, Seat, Source, Status
from core.table.names import clean_name
from core.table.results import Rating, final_places, rate
from tests.e2e.positions import with_city, with_player
from tests.tables import ANN, BEN, CY, open_lobby, started, tapped


def finished(*cash, users=(ANN, BEN, CY), **choices):
    table = started(*users, **choices)
    for seat, amount in enumerate(cash):
        table = with_player(table, seat, cash=amount)
    return replace(table, status=Status.FINISHED)


def test_one_player_cannot_start():
    with pytest.raises(Refused) as refused:
        lobby.start(open_lobby(ANN), ANN, 0, Random(0))
    assert refused.value.reason is Refusal.TOO_FEW


def test_a_person_takes_a_computers_place_at_a_full_table():
    table = lobby.join(open_lobby(ANN, game="machi_koro", computers=3), Seat(BEN, "Ben"), 0)
    assert [seat.user for seat in table.seats] == [ANN, BEN, None, None]


def test_the_first_player_is_drawn_by_lot():
    table = open_lobby(ANN, BEN, CY)
    assert {lobby.start(table, ANN, 0, Random(seed)).seats[0].user for seed in range(20)} == {ANN, BEN, CY}


def test_a_rematch_rotates_and_leaves_out_who_left():
    old = replace(seats.leave(started(ANN, BEN, CY), CY, 0), status=Status.FINISHED)
    assert [seat.user for seat in rematch.start_at_once(old, "next", BEN, set(), 0, Random(0)).seats] == [
        BEN,
        None,
        ANN,
    ]


def test_a_rematch_takes_each_users_latest_word_on_mentions():
    old = replace(seats.update_seat(started(ANN, BEN), 0, quiet=True), status=Status.FINISHED)
    assert [seat.quiet for seat in rematch.start_at_once(old, "next", ANN, {BEN}, 0, Random(0)).seats] == [
        True,
        False,
    ]


def test_a_rematch_costs_nothing_to_someone_who_never_came():
    table = rematch.start_at_once(finished(1, 2, users=(ANN, BEN)), "next", ANN, set(), 0, Random(0))
    came = tapped(table, club.Pass())
    assert [list(rate(seats.stop(seats.step_away(t, 0, 0), ANN, 0), {})) for t in (table, came)] == [
        [],
        [BEN],
    ]


def test_a_losing_host_cannot_stop_the_game_for_free():
    table = tapped(started(ANN, BEN), club.Pass(), club.Pass())
    assert rate(seats.stop(table, ANN, 60), {})[ANN].points < 1000
    assert rate(seats.stop(table, ANN, 3600), {}) == {}, "an idle game may be cleared"


def test_when_everybody_leaves_everybody_loses():
    table = seats.expire(seats.leave(seats.leave(started(ANN, BEN), ANN, 0), BEN, 0), 0)
    assert [rating.points < 1000 for rating in rate(table, {}).values()] == [True, True]


def test_an_abandoned_solo_game_is_a_loss():
    table = tapped(started(ANN, computers=1), club.Pass(), club.Pass())
    assert rate(seats.expire(table, 0), {})[ANN].points < 1000


def test_forgetting_a_leaver_does_not_change_who_won():
    table = seats.update_seat(finished(300, 200, 100), 0, away=True)
    assert final_places(seats.forget(table, ANN, 0)) == (3, 1, 2)


def test_chance_and_steps_without_a_choice_play_themselves_and_are_logged():
    table = seats.update_seat(started(ANN, BEN, game="machi_koro"), 1, auto_roll=True)
    table = replace(play.roll(table, 0, 0, Random(0), from_now_on=True), unsaved=())
    table = tapped(with_city(table, 1, coins=0, cards={}), Pass())
    assert [(entry.by, entry.move.kind) for entry in table.unsaved] == [
        (Source.TAP, "pass"),
        *((Source.AUTO, kind) for kind in ("roll", "pass", "roll")),
    ]
    assert table.awaited == 0


def test_whoever_is_absent_at_the_end_is_last_and_loses():
    table = seats.update_seat(finished(300, 200, 100), 0, away=True)
    assert final_places(table) == (3, 1, 2)
    ratings = rate(table, {})
    assert (ratings[ANN].wins, ratings[BEN].wins) == (0, 1)
    assert ratings[BEN].points > ratings[CY].points > ratings[ANN].points


def test_beating_a_strong_player_gains_more():
    table = finished(300, 200, users=(ANN, BEN))
    assert (
        rate(table, {BEN: Rating(mu=35, sigma=3)})[ANN].mu
        > rate(table, {BEN: Rating(mu=15, sigma=3)})[ANN].mu
    )


def test_an_assisted_game_counts_but_moves_no_rating():
    table = replace(finished(300, 200, users=(ANN,), computers=1), assisted=True)
    assert rate(table, {}) == {ANN: Rating("Ann", games=1, wins=1)}


def test_a_stopped_game_counts_only_for_those_who_left():
    table = started(ANN, BEN, CY)
    assert rate(seats.stop(table, ANN, 0), {}) == {}
    ratings = rate(seats.stop(seats.leave(table, CY, 0), ANN, 0), {})
    assert (list(ratings), ratings[CY].mu < Rating().mu) == ([CY], True)


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("  Ann\n Lee ", "Ann Lee"),
        ("\u202eevil", "evil"),
        ("\u3164\u200b\u200d\ufe0f", ""),
        ("👨‍👩‍👧", "👨‍👩‍👧"),
        ("Z" + "\u0336" * 40, "Z\u0336\u0336"),
        ("x" * 128, "x" * 15 + "…"),
    ],
)
def test_names_are_cleaned(raw, clean):
    assert clean_name(raw) == clean


def helped(table, seat):
    return seats.update_seat(table, seat, assisted=True)


def test_help_unrates_that_seats_gain_and_nothing_else():
    table = finished(300, 200, 100)
    plain, with_help = rate(table, {}), rate(helped(table, 0), {})
    assert with_help == plain | {ANN: Rating("Ann", games=1, wins=1)}


@pytest.mark.parametrize("rival", [Rating(), Rating(mu=60, sigma=1)], ids=["an equal", "a champion"])
def test_help_never_unrates_a_loss_or_lets_it_add_points(rival):
    table = finished(300, 200, users=(ANN, BEN))
    plain, with_help = (rate(each, {ANN: rival})[BEN] for each in (table, helped(table, 1)))
    assert (with_help.mu, with_help.rated) == (plain.mu, 1)
    assert with_help.points <= 1000


def test_a_rematch_begins_unhelped():
    old = helped(finished(1, 2, users=(ANN, BEN)), 0)
    assert not any(
        seat.assisted for seat in rematch.start_at_once(old, "next", ANN, set(), 0, Random(0)).seats
    )


def test_the_warning_names_exactly_those_whose_rating_falls():
    first_round, later = started(ANN, BEN, CY), tapped(started(ANN, BEN, CY), *[club.Pass()] * 3)
    cases = [
        first_round,
        later,
        *(seats.leave(t, user, 0) for t in (first_round, later) for user in (ANN, CY)),
    ]
    for table in [*cases, *(replace(case, assisted=True) for case in cases)]:
        for stopper in (ANN, BEN, None):
            fallen = [
                user for user, r in rate(seats.stop(table, stopper, 0), {}).items() if r.mu < Rating().mu
            ]
            assert [table.seats[s].user for s in seats.losers_if_stopped(table, stopper, 0)] == fallen


def test_only_machi_koro_has_a_claim_to_go_first():
    assert lobby.claim_first(open_lobby(ANN, game="machi_koro"), ANN, True, 0).first == ANN
    with pytest.raises(Refused):
        lobby.claim_first(open_lobby(ANN, game="business_club"), ANN, True, 0)


@pytest.mark.parametrize("users", [(ANN, BEN), (ANN, BEN, CY)])
def test_leaving_never_adds_points_however_strong_the_others_are(users):
    table = seats.stop(seats.leave(seats.leave(started(*users), ANN, 0), BEN, 0), None, 0)
    rating = rate(table, {BEN: Rating(mu=45, sigma=2), CY: Rating(mu=60, sigma=1)})[ANN]
    assert (rating.mu < Rating().mu, rating.points <= 1000) == (True, True)
