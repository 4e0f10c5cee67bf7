"""A person's way up the ladder."""

from dataclasses import replace
from functools import reduce

import pytest

from core.games import GAMES
from core.games.business_club.data import Length
from core.games.machi_koro.state import Options
from core.results.ladder import Progress, level_at, rungs, stage_at, top_rung
from core.results.stages import STAGES
from core.table import rematch, seats
from core.table.model import Ending, Level, Seat
from tests.e2e.positions import with_player
from tests.tables import ANN, ended, started

QUICK = GAMES["business_club"].types.options(Length.QUICK)


def game(rung, won, computers=1, **seat):
    table = rematch.against(
        started(ANN, computers=computers, options=QUICK), level_at(rung) if rung else Level.HARD
    )
    return ended(seats.update_seat(with_player(table, 0, cash=99 if won else 0), 0, **seat))


def after(*tables):
    return reduce(lambda progress, table: progress.after(table, 0), tables, Progress())


@pytest.mark.parametrize(
    ("results", "beaten", "offered"),
    [
        ("", 0, 1),
        ("+1", 1, 2),
        ("-1 -1 -1", 0, 1),
        ("+1 +2 -3", 2, 3),
        ("+1 +2 -3 -3", 2, 2),
        ("+1 +2 -3 +3 -4", 3, 4),
        ("+4", 4, 5),
        ("+4 +1", 4, 5),
        ("+1 -6 -6 -6", 1, 2),
        ("+6", 6, 6),
    ],
)
def test_a_win_leads_up_and_two_losses_down(results, beaten, offered):
    progress = after(*(game(abs(int(each)), int(each) > 0) for each in results.split()))
    assert (progress.beaten, progress.level) == (beaten, level_at(offered))


def test_a_win_with_help_or_a_shared_one_beats_no_level():
    for table in (game(3, True, helped=True), ended(with_player(game(3, True), 1, cash=99))):
        assert (0 in table.winners, after(table)) == (True, Progress())


def test_losing_at_a_larger_table_leads_nowhere():
    assert after(game(2, True), *[game(3, False, computers=3)] * 3) == Progress(beaten=2, rung=3)


def test_the_levels_beside_the_ladder_leave_it_alone():
    assert after(game(2, True), game(0, False), game(0, False)) == Progress(beaten=2, rung=3)


def test_a_game_that_is_stopped_costs_no_level():
    assert after(game(2, True), *[ended(game(3, False), Ending.STOPPED)] * 3) == Progress(beaten=2, rung=3)


@pytest.mark.parametrize("game", STAGES)
def test_past_the_last_robot_each_stage_leads_to_the_next_and_losses_lead_nowhere(game):
    progress, last = Progress(beaten=6, rung=6), rungs(game)  # as a release without stages has stored it
    for rung in range(7, last + 1):
        assert progress.next_rung(game) == rung
        stage = stage_at(game, rung)
        table = started(ANN, game=game, options=stage.options(GAMES[game].types.options()), computers=1)
        table = replace(table, seats=(table.seats[0], *(Seat(level=level) for level in stage.robots)))
        assert top_rung(table) == rung and len(table.seats) in table.rules.seats(table.setup.options)
        assert progress.after_loss(rung).after_loss(rung).next_rung(game) == rung
        progress = progress.after_win(rung)
    assert (progress.beaten, progress.next_rung(game)) == (last, last)


def test_an_expansion_against_a_weaker_robot_is_no_stage():
    table = started(ANN, game="machi_koro", options=Options(harbor=True), computers=1)
    assert [top_rung(rematch.against(table, level)) for level in (Level.LEVEL5, Level.LEVEL6)] == [5, 7]
