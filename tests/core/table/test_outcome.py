"""The rules of results, each by example."""

from random import Random

import pytest

from core.games.business_club.moves import Pass
from core.games.machi_koro.data import Landmark
from core.games.protocol import Refused
from core.table import assistance, play, seats
from core.table.model import POLICIES, Absence, Counts, Ending, Help, Kind, Pace, Policy, Role, Seat, Status
from core.table.outcome import close
from tests.e2e.positions import with_city, with_player
from tests.tables import ANN, BEN, CY, ended, rated, shown, started, tapped


def worth(table, *cash):
    for seat, amount in enumerate(cash):
        table = with_player(table, seat, cash=amount)
    return table


def counts(table):
    return [placing.counts for placing in table.outcome.placings]


@pytest.mark.parametrize(
    ("users", "choices", "is_rated"),
    [
        ((ANN, BEN), {}, True),
        ((ANN, BEN), {"kind": Kind.INVITATION}, True),
        ((ANN, BEN), {"hints": True}, False),
        ((ANN, BEN), {"pace": Pace.NONE}, False),
        ((ANN,), {"computers": 1}, False),
        ((ANN,), {"computers": 1, "kind": Kind.GROUP}, False),
    ],
)
def test_a_rated_game_has_two_people_a_clock_and_no_hints(users, choices, is_rated):
    assert started(*users, **{"hints": False, **choices}).rated == is_rated


@pytest.mark.parametrize(
    ("absence", "places"),
    [
        (Absence.LEFT, (1, 2)),
        (Absence.TIMED_OUT, (1, 2)),
        (Absence.RESIGNED, (1, 2)),
        (Absence.STOOD_IN, (2, 1)),
    ],
)
def test_whoever_has_forfeited_is_last_but_a_stand_in_keeps_the_place(absence, places):
    table = ended(seats.step_away(worth(rated(ANN, BEN), 20, 90), 1, absence, 0))
    assert (table.outcome.places, counts(table)) == (places, [Counts.RATED] * 2)


def test_whoever_is_back_before_the_end_has_their_place():
    assert ended(seats.come_back(seats.leave(worth(rated(ANN, BEN), 20, 90), BEN, 0), BEN, 0)).winners == [1]


def test_three_turns_in_a_row_that_run_out_forfeit():
    table, forfeited = rated(ANN, BEN), []
    for _ in range(3):
        table = play.time_out(shown(tapped(table, Pass()), 0), 0, Random(0))
        forfeited.append(table.seats[1].forfeited)
    assert forfeited == [False, False, True]


def test_to_be_put_out_of_the_group_is_no_forfeit():
    left, put_out = (seats.leave_group(rated(ANN, BEN), BEN, by_another, 0) for by_another in (False, True))
    assert (left.seats[1].absence, put_out.seats[1].absence) == (Absence.LEFT, Absence.STOOD_IN)


def test_a_tie_break_is_named_for_the_seat_that_it_has_put_ahead():
    club = ended(with_player(worth(rated(ANN, BEN, CY), 100, 100, 50), 1, raw=3))
    koro = with_city(started(ANN, BEN, game="machi_koro"), 0, landmarks=(Landmark.TRAIN_STATION,), coins=9)
    koro = ended(with_city(koro, 1, landmarks=(Landmark.RADIO_TOWER,)))
    assert [(each.place, each.tie_break) for each in club.outcome.placings] == [
        (2, None),
        (1, "stock"),
        (3, None),
    ]
    assert [(each.place, each.tie_break) for each in koro.outcome.placings] == [(2, None), (1, "cost")]


def test_the_win_can_be_taken_only_once_every_other_seat_is_forfeited():
    table = seats.leave(worth(rated(ANN, BEN, CY), 1, 50, 90), BEN, 0)
    for contested in (
        table,
        seats.step_away(table, 2, Absence.STOOD_IN, 0),
        seats.leave(rated(ANN, BEN, computers=1), BEN, 0),
    ):
        with pytest.raises(Refused, match="still_playing"):
            seats.take_win(contested, ANN, 0)
    won = seats.take_win(seats.leave(table, CY, 0), ANN, 0)
    assert (won.outcome.ending, won.outcome.places) == (Ending.CONCEDED, (1, 2, 2))


def test_a_resignation_is_final_and_ends_a_game_for_two():
    assert seats.resign(rated(ANN, BEN), ANN, 0).outcome.places == (2, 1)
    with pytest.raises(Refused, match="resigned"):
        seats.come_back(seats.resign(rated(ANN, BEN, CY), ANN, 0), ANN, 0)


def test_robots_play_on_for_nobody_who_cannot_return():
    table = seats.resign(seats.resign(rated(ANN, BEN, computers=1), ANN, 0), BEN, 0)
    assert (table.status, counts(table)) == (Status.STOPPED, [Counts.RATED, Counts.RATED, Counts.ROBOT])


def test_latecomers_robots_and_those_who_never_moved_are_not_rated():
    table = seats.take_over(started(ANN, BEN, hints=False, computers=2), 2, Seat(CY), 0)
    table = seats.update_seat(seats.update_seat(table, 0, last_turn=0), 2, last_turn=2)
    assert counts(close(table, Ending.PLAYED_OUT, 0)) == [
        Counts.NO_RIVAL,
        Counts.NO_MOVE,
        Counts.LATECOMER,
        Counts.ROBOT,
    ]
    assert ended(table).outcome.rated == [0, 1]


@pytest.mark.parametrize(
    ("ending", "losers"),
    [(Ending.STOPPED, [2]), (Ending.EXPIRED, [2]), (Ending.CALLED_OFF, [2]), (Ending.BY_OPERATOR, [])],
)
def test_a_game_with_no_winner_is_rated_only_as_a_loss_for_whoever_had_forfeited(ending, losers):
    table = ended(seats.step_away(seats.leave(rated(ANN, BEN, CY), CY, 0), 1, Absence.STOOD_IN, 0), ending)
    assert (table.winners, table.outcome.rated) == ([], losers)


def test_deleting_ones_data_resigns_a_game_under_way_and_changes_no_outcome():
    table = worth(rated(ANN, BEN), 90, 20)
    assert seats.forget(table, ANN, 0).outcome.places == (2, 1)
    assert seats.forget(ended(table), ANN, 0).outcome == ended(table).outcome


def test_only_the_first_help_of_a_game_on_the_ladder_is_asked_about():
    table = tapped(started(ANN, computers=1), Pass(), Pass())
    assert assistance.ask_hint(table, 0, False, 0).decision.help is Help.CONFIRM_HINT
    asked = assistance.undo(table, 0, False, 0)
    assert (asked.decision.help, asked.state, asked.seats[0].helped) == (
        Help.CONFIRM_UNDO,
        table.state,
        False,
    )
    for free in (seats.update_seat(table, 0, helped=True), started(ANN, BEN)):
        assert assistance.ask_hint(free, 0, False, 0).decision.help is Help.COACH_THINKS


def test_a_new_kind_of_table_is_a_row_of_policies(monkeypatch):
    table = play.roll(started(ANN, BEN, game="machi_koro"), 0, 0, Random(0))
    monkeypatch.setitem(POLICIES, Kind.GROUP, Policy(Role.NOBODY, pauses=False, hints=False))
    for refused in (lambda: seats.pause(table, ANN, 0), lambda: assistance.ask_hint(table, 0, True, 0)):
        with pytest.raises(Refused):
            refused()
