"""What a host or an admin may do to the others, and what needs everybody's agreement."""

from random import Random

import pytest

from core.games.business_club.moves import Pass
from core.games.protocol import Refused
from core.table import managing, play, proposals, seats
from core.table.clocks import HOUR, MINUTE
from core.table.managing import Asker
from core.table.model import Absence, Ending, Motion, Pace
from tests.e2e.positions import with_player
from tests.tables import ANN, BEN, CY, DI, rated, shown, started, tapped

HOST, ADMIN = Asker(ANN), Asker(DI, is_admin=True)


def test_the_computer_stands_in_only_for_a_player_whose_last_turn_ran_out():
    table = tapped(rated(ANN, BEN), Pass())
    with pytest.raises(Refused, match="not_silent"):
        managing.stand_in(table, BEN, HOST, 9 * HOUR)
    missed = play.time_out(shown(table, 0), 0, Random(0))
    assert managing.stand_in(missed, BEN, HOST, 0).seats[1].absence is Absence.STOOD_IN
    assert managing.silent_seats(tapped(missed, Pass(), Pass()), HOST, 0) == []
    with pytest.raises(Refused, match="not_manager"):
        managing.stand_in(missed, BEN, Asker(CY), 0)


def test_with_no_clock_it_takes_ten_minutes_in_which_the_player_could_have_moved():
    table = tapped(started(ANN, BEN, pace=Pace.NONE), Pass())
    assert [managing.silent_seats(table, HOST, minutes * MINUTE) for minutes in (9, 10)] == [[], [1]]
    assert managing.silent_seats(table, Asker(ANN, downtime=5 * MINUTE), 12 * MINUTE) == []


def test_nobody_calls_a_stand_in_for_themselves():
    missed = play.time_out(shown(rated(ANN, BEN), 0), 0, Random(0))
    assert (managing.silent_seats(missed, HOST, 0), managing.silent_seats(missed, ADMIN, 0)) == ([], [0])


@pytest.mark.parametrize(
    ("table", "asker", "now", "may"),
    [
        (started(ANN, BEN, hints=False), HOST, 0, True),
        (started(ANN, BEN, hints=False), Asker(BEN), 0, False),
        (rated(ANN, BEN), HOST, 0, False),
        (rated(ANN, BEN), Asker(BEN, is_admin=True), 0, False),
        (rated(ANN, BEN), ADMIN, 0, True),
        (rated(ANN, BEN), Asker(CY), HOUR, True),
        (rated(ANN, BEN), Asker(CY, downtime=HOUR), HOUR, False),
        (tapped(started(ANN, BEN), Pass(), Pass()), HOST, 0, True),
    ],
)
def test_after_the_first_round_no_player_stops_a_rated_game(table, asker, now, may):
    assert managing.may_stop(table, asker, now) == may


@pytest.mark.parametrize(
    ("motion", "pace"), [(Motion.END, None), (Motion.CALL_OFF, None), (Motion.CLOCK, Pace.FAST)]
)
def test_a_proposal_is_carried_by_the_last_of_those_present(motion, pace):
    table = proposals.propose(with_player(rated(ANN, BEN, CY), 2, cash=0), ANN, motion, pace, 0)
    table = proposals.answer(table, BEN, name := table.proposal.name, True, 0)
    assert (table.live, table.setup.pace) == (True, Pace.LIVE)
    assert proposals.answer(table, CY, name, False, 0).proposal is None
    for carried in (
        proposals.answer(table, CY, name, True, 0),
        proposals.settle(seats.leave(table, CY, 0), 0),
    ):
        ending = {Motion.END: Ending.AGREED, Motion.CALL_OFF: Ending.CALLED_OFF}.get(motion)
        assert (carried.outcome and carried.outcome.ending, carried.setup.pace) == (ending, pace or Pace.LIVE)


def test_a_game_stays_rated_whatever_its_clock_becomes():
    table = rated(ANN, BEN)
    for user in (ANN, BEN):
        table = proposals.propose(table, user, Motion.CLOCK, Pace.NONE, 0)
    assert (table.setup.pace, table.rated) == (Pace.NONE, True)


def test_nobody_ends_a_game_alone_against_a_stand_in():
    with pytest.raises(Refused, match="alone"):
        proposals.propose(seats.step_away(rated(ANN, BEN), 1, Absence.STOOD_IN, 0), ANN, Motion.END, None, 0)


def test_proposing_again_and_again_is_no_way_to_pester():
    table = rated(ANN, BEN)
    for _ in range(proposals.MOST_PROPOSALS):
        table = proposals.propose(table, ANN, Motion.END, None, 0)
        table = proposals.answer(table, BEN, table.proposal.name, False, 0)
    with pytest.raises(Refused, match="proposed_enough"):
        proposals.propose(table, ANN, Motion.CALL_OFF, None, 0)
    assert proposals.propose(tapped(table, Pass()), ANN, Motion.CALL_OFF, None, 0).proposal


def test_a_rated_game_cannot_be_put_off_for_ever_by_pausing():
    table = rated(ANN, BEN)
    for _ in range(seats.MOST_PAUSES):
        table = seats.resume(seats.pause(table, ANN, 0), BEN, 0)
    with pytest.raises(Refused, match="paused_enough"):
        seats.pause(table, ANN, 0)
    assert seats.pause(table, BEN, 0).pause
    assert seats.pause(tapped(table, table.rules.default(table.state)), ANN, 0).pause


def test_nobody_alone_takes_the_clock_off_a_rated_game():
    table = seats.update_seat(rated(ANN, BEN), 1, absence=Absence.STOOD_IN)
    with pytest.raises(Refused, match="alone"):
        proposals.propose(table, ANN, Motion.CLOCK, Pace.NONE, 0)


def test_a_vote_counts_only_for_the_standings_that_it_showed():
    first = proposals.propose(rated(ANN, BEN), ANN, Motion.END, None, 0)
    second = proposals.propose(with_player(first, 0, cash=99), ANN, Motion.END, None, 0)
    assert (first.proposal.turn, first.proposal.places != second.proposal.places) == (
        second.proposal.turn,
        True,
    )
    with pytest.raises(Refused, match="lapsed"):
        proposals.answer(second, BEN, first.proposal.name, True, 0)
    assert proposals.answer(second, BEN, second.proposal.name, True, 0).winners == [0]
