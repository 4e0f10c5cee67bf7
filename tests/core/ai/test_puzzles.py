import gzip
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from core.ai import analyst, mining
from core.ai.blame import advice
from core.ai.puzzles import puzzle_format, stock
from core.ai.trials import Trial
from core.games import GAMES
from core.games.business_club.moves import Offer, Pass, Post, Trade
from core.games.business_club.state import Bundle, Terms
from core.games.machi_koro.state import Options
from tests.core.games.business_club import positions as club
from worker.thoughts import judged

every_game = pytest.mark.parametrize("game_id", GAMES)


@every_game
def test_every_puzzle_is_legal_and_can_be_solved_in_a_few_taps(game_id):
    game, expert = GAMES[game_id], analyst(game_id)
    assert len({repr(puzzle.state) for puzzle in stock(game_id)}) == len(stock(game_id)) >= 200
    for puzzle in stock(game_id):
        state = puzzle.state
        assert game.actor(state) >= 0 and game.forced(state) is None
        assert len(game.standings(state)) in game.seats(puzzle.options)
        assert puzzle.better in expert.choices(state) and expert.is_plain(puzzle.played)
        assert expert.outcome(state, puzzle.better) != expert.outcome(state, puzzle.played)


@every_game
def test_the_stock_is_varied(game_id):
    given = Counter(advice(game_id, puzzle.better) for puzzle in stock(game_id))
    assert len(given) >= 7 and max(given.values()) <= given.total() / 5


def test_most_of_machi_koro_needs_no_expansion():
    assert all(puzzle.options == puzzle.state.options for puzzle in stock("machi_koro"))
    assert (
        len(stock("machi_koro")) > sum(puzzle.options == Options() for puzzle in stock("machi_koro")) >= 130
    )


def test_business_club_is_on_drawn_markets():
    for puzzle in stock("business_club"):
        assert puzzle.options.edition == puzzle.state.edition and puzzle.state.edition.seed is not None


@every_game
def test_the_ladder_solves_the_first_puzzles_more_often_than_the_last(game_id):
    first, last = (mining.ease(game_id, stock(game_id)[index])[0] for index in (0, -1))
    assert first > 0.5 > last


@every_game
@pytest.mark.slow
def test_a_sample_holds_in_fresh_play_outs_to_the_end(game_id):
    leads = [
        Trial(analyst(game_id), puzzle.state, turns=None, seed=2).lead(puzzle.better, puzzle.played, 4).size
        for puzzle in Random(0).sample(stock(game_id), 20)
    ]
    assert sum(lead > 0 for lead in leads) >= 19 and fmean(leads) > analyst(game_id).standard.clear


@every_game
def test_only_the_best_move_solves_a_puzzle(game_id):
    expert = analyst(game_id)
    for puzzle in stock(game_id)[::70]:
        state, better, played = puzzle.state, puzzle.better, puzzle.played
        against_played = expert.compare(state, better, played)
        assert judged(game_id, state, better, played, better) == (True, against_played)
        assert judged(game_id, state, better, played, played) == (False, against_played)
        assert judged(game_id, state, better, played, None) == (False, against_played)
        for tried in expert.choices(state):
            right, reason = judged(game_id, state, better, played, tried)
            assert right == (tried == better)
            assert right or expert.compare(state, better, tried) in (reason, None)


def test_the_same_basket_in_another_order_is_right():
    puzzle = next(p for p in stock("business_club") if isinstance(p.better, Trade) and len(p.better.buy) > 1)
    tried = replace(puzzle.better, buy=puzzle.better.buy[::-1])
    assert judged("business_club", puzzle.state, puzzle.better, puzzle.played, tried)[0]


def test_a_basket_that_is_as_good_is_right():
    dearer = club.CAR_SHOP._replace(price=5)
    state = club.position(club.seat(30, cars=40), club.seat(45), market=[club.CAR_SHOP, dearer], round=38)
    assert judged("business_club", state, Trade((club.CAR_SHOP,)), Pass(), Trade((dearer,)))[0]


@pytest.mark.parametrize("tried", [Offer(1, club.swap(1, 2)), Post(Terms(Bundle(1), Bundle(raw=5)))])
def test_an_offer_counts_as_a_turn_on_the_club(tried):
    state = club.position(club.seat(30, cars=40), club.member(45), market=[club.CAR_SHOP], round=38)
    assert not judged("business_club", state, Trade((club.CAR_SHOP,)), Pass(), tried)[0]


@every_game
@pytest.mark.slow
def test_the_command_mines_the_same_puzzles_from_the_same_seed(game_id, tmp_path):
    files = [tmp_path / "first", tmp_path / "second"]
    for file in files:
        mining.main([game_id, "--puzzles", "2", "--seed", "3", "--out", str(file)])
    lines = gzip.decompress(files[0].read_bytes()).splitlines()
    assert len([puzzle_format(game_id).validate_json(line) for line in lines]) == 2
    assert files[0].read_bytes() == files[1].read_bytes()
