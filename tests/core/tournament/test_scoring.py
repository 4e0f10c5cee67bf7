from itertools import product

import pytest

from core.games.protocol import places
from core.tournament.scoring import WIN, Game, Round, Standing, points_for, scores, standings

POINTS = {
    (1, 2): (12, 0),
    (1, 1): (6, 6),
    (1, 2, 3): (12, 6, 0),
    (1, 1, 3): (9, 9, 0),
    (1, 2, 2): (12, 3, 3),
    (1, 1, 1): (6, 6, 6),
    (1, 2, 3, 4): (12, 8, 4, 0),
    (1, 1, 3, 4): (10, 10, 4, 0),
    (1, 2, 2, 4): (12, 6, 6, 0),
    (1, 2, 3, 3): (12, 8, 2, 2),
    (1, 1, 3, 3): (10, 10, 2, 2),
    (1, 1, 1, 4): (8, 8, 8, 0),
    (1, 2, 2, 2): (12, 4, 4, 4),
    (1, 1, 1, 1): (6, 6, 6, 6),
}


def finishes(size):
    return {places([(worth,) for worth in worths]) for worths in product(range(size), repeat=size)}


@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_pattern_of_ties_shares_the_points_of_its_places_in_any_seats(size):
    for finish in finishes(size):
        by_place = dict(zip(sorted(finish), POINTS[tuple(sorted(finish))], strict=True))
        assert points_for(finish, [False] * size) == tuple(by_place[place] for place in finish)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_smaller_table_is_no_advantage(size):
    assert {sum(points_for(finish, [False] * size)) / size for finish in finishes(size)} == {WIN / 2}


def test_a_forfeit_scores_nothing_even_in_a_tie():
    assert points_for((1, 2, 2), (False, True, True)) == (12, 0, 0)
    assert points_for((1, 1), (True, True)) == (0, 0)


def test_a_bye_scores_a_win_and_an_open_game_nothing_yet():
    played = Round((Game((1, 2), (0, 12)), Game((3, 4))), bye=5)
    assert [played.points_of(player) for player in range(1, 7)] == [0, 12, None, None, 12, None]
    assert +scores([played]) == {2: 12, 5: 12}


def test_stronger_opponents_break_a_tie_though_they_have_left():
    rounds = [
        Round((Game((1, 2), (12, 0)), Game((3, 4), (12, 0)))),
        Round((Game((1, 3), (12, 0)), Game((2, 5), (0, 12)))),
    ]
    assert standings([5, 3], rounds) == [Standing(3, 1, 12, 24, 1), Standing(5, 2, 12, 0, 1)]


def test_a_game_won_is_the_second_tie_break_and_a_bye_is_not_one():
    rounds = [Round((Game((1, 2), (12, 0)),), bye=3)]
    assert [(each.player, each.place) for each in standings([3, 2, 1], rounds)] == [(1, 1), (3, 2), (2, 3)]


def test_players_level_in_everything_share_a_place():
    assert [each.place for each in standings([1, 2, 3], [Round((Game((1, 2, 3), (9, 9, 0)),))])] == [1, 1, 3]
