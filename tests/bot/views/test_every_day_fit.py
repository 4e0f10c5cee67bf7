"""The home page, the daily challenge's pages and every puzzle fit a phone."""

from dataclasses import replace
from itertools import product

import pytest

from bot.views.boards.board import board
from bot.views.games import VIEWS
from bot.views.pages import daily
from bot.views.pages.home import home
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, Translator
from core.ai.puzzles import stock
from core.daily.challenges import RULES, challenge
from core.daily.standings import Attempt, Overview, Standing
from core.games import GAMES
from core.results.ladder import Progress, level_at, rungs, stage_at
from core.results.ratings import Rating
from core.table import exercises
from core.table.model import Ending, Exercise, Kind, Placing, Seat, Verdict
from tests import phone
from tests.bot.views.budgets import assert_board_fits, assert_fits
from tests.tables import ANN, ended, open_lobby, started
from worker import thoughts

OPTIONS = {game: challenge(b"", 1, game).options for game in RULES}


def assert_whole(page):
    assert_fits(page)
    assert phone.message_height(phone.as_seen(page.text), page.keyboard) <= phone.HEIGHT, page.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_home_page_and_the_pages_of_a_day_fit(language):
    t, standing = Translator(language), Standing("machi_koro", 20_723, -112, 45, 99_999, 12_345)
    attempts = [None, Attempt(True), Attempt(False), Attempt(False, standing)]
    for attempt, waiting, rung in product(attempts, (0, 1, 20), (0, 3, 9)):
        today = Overview(
            20_723, 24, OPTIONS, dict.fromkeys(GAMES, attempt) if attempt else {}, rung, waiting > 0
        )
        ratings = {"machi_koro": Rating(progress=Progress(rung, rung))} if rung else {}
        assert_whole(home(t, ANN, [started(ANN, computers=5)] * waiting, ratings, today, "TheBot"))
        assert_fits(daily.today(t, today, "TheBot"))
    for flag in (False, True):
        assert_whole(daily.scored(t, replace(standing, par=None if flag else 0), 100, flag, "TheBot"))
        assert_whole(daily.reminder(t, 100, flag))
    assert_fits(daily.in_group(t, 20_723, dict.fromkeys(GAMES, [("<b>" * 5, -100)] * 200), "TheBot"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_result_of_every_rung_fits(game, language):
    for rung, winner in product(range(1, rungs(game) + 1), (0, 1)):
        stage, options = stage_at(game, rung), VIEWS[game].quick_options()
        robots = stage.robots if stage else [level_at(rung)]
        table = started(
            ANN, game=game, options=stage.options(options) if stage else options, computers=len(robots)
        )
        table = ended(
            replace(table, seats=(table.seats[0], *(Seat(level=each) for each in robots))), Ending.AGREED
        )
        placings = tuple(
            Placing(1 + (at != winner), each.counts) for at, each in enumerate(table.outcome.placings)
        )
        table = replace(table, outcome=replace(table.outcome, placings=placings))
        assert_fits(board(TableView(table, Translator(language), ANN), picture=True))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("every", [1, 25])
@pytest.mark.slow_unless(every=25)
def test_every_puzzle_fits_before_and_after_its_answer(game, every, language):
    t, lobby = Translator(language), open_lobby(ANN, game=game, kind=Kind.PUZZLE)
    for number, puzzle in enumerate(stock(game)[::every]):
        exercise = Exercise("own", puzzle.better, puzzle.played, number % 2, 3 * (number % 2))
        table = exercises.set_exercise(lobby, puzzle.options, puzzle.state, exercise, 0)
        assert_board_fits(TableView(table, t, ANN))
        tried = (puzzle.better, puzzle.played, None)[number % 3]
        verdict = Verdict(*thoughts.judged(game, puzzle.state, puzzle.better, puzzle.played, tried), 100)
        assert verdict.is_right == (tried == puzzle.better)
        assert_board_fits(
            TableView(exercises.give_verdict(exercises.answer(table, tried, 0), verdict), t, ANN)
        )
