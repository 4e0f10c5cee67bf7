"""A person's way up the ladder."""

from functools import reduce

import pytest

from core.results.ladder import Progress, level_at
from core.table import rematch, seats
from core.table.model import Ending, Level
from tests.e2e.positions import with_player
from tests.tables import ANN, ended, started


def game(rung, won, computers=1, **seat):
    table = rematch.against(started(ANN, computers=computers), level_at(rung) if rung else Level.HARD)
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
