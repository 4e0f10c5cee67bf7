"""A person's way up the ladder."""

from dataclasses import replace
from itertools import pairwise

import pytest

from core.games import GAMES
from core.store.results.ratings import RATING
from core.table import rematch, seats
from core.table.ladder import LADDER, Progress, level_at
from core.table.model import Level, Status
from core.table.results import Rating, computer_rating, fitting_level, rate
from tests.e2e.positions import with_player
from tests.tables import ANN, started

GAME = "business_club"


def ended(rung, won, computers=1):
    table = rematch.against(started(ANN, computers=computers), level_at(rung) if rung else Level.HARD)
    return replace(with_player(table, 0, cash=99 if won else 0), status=Status.FINISHED)


def after(*tables, rating=None):
    for table in tables:
        rating = rate(table, {ANN: rating} if rating else {})[ANN]
    return rating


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
    rating = after(*(ended(abs(int(each)), int(each) > 0) for each in results.split()))
    assert (rating or Rating()).progress.beaten == beaten
    assert fitting_level(GAME, rating) is level_at(offered)


def test_a_win_with_help_or_a_shared_one_beats_no_level():
    helped, guided = (
        seats.update_seat(ended(3, True), 0, assisted=True),
        replace(ended(3, True), assisted=True),
    )
    shared = with_player(ended(3, True), 1, cash=99)
    for table in (helped, guided, shared):
        rating = after(table)
        assert (rating.wins, rating.progress.beaten, fitting_level(GAME, rating)) == (1, 0, Level.LEVEL1)


def test_losing_at_a_larger_table_leads_nowhere():
    rating = after(ended(2, True), *[ended(3, False, computers=3)] * 3)
    assert rating.progress == Progress(beaten=2, rung=3)


def test_the_levels_beside_the_ladder_leave_it_alone():
    assert after(ended(2, True), ended(0, False), ended(0, False)).progress == Progress(beaten=2, rung=3)


def test_a_rating_from_before_the_ladder_stays_and_finds_its_level():
    mu = computer_rating(GAME, Level.LEVEL3).mu + 3.1
    rating = RATING.validate_json(f'{{"name":"Ann","mu":{mu},"sigma":3,"games":40,"wins":25,"rated":40}}')
    assert rating == Rating("Ann", mu, 3, 40, 25, 40)
    assert fitting_level(GAME, rating) is Level.LEVEL3
    assert fitting_level(GAME, after(ended(1, True), rating=rating)) is Level.LEVEL3


@pytest.mark.parametrize("game", GAMES)
def test_every_level_is_rated_and_each_rung_above_the_last(game):
    ratings = {level: computer_rating(game, level).mu for level in Level}
    assert all(ratings[lower] < ratings[upper] for lower, upper in pairwise(LADDER))
    assert ratings[Level.NORMAL] == Rating().mu


def test_a_win_over_a_higher_level_is_worth_more():
    points = [after(ended(rung, True)).points for rung in range(1, 7)]
    assert points == sorted(set(points))
