"""The pictures of a result, of a group's best and of a rating's course, at their largest."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.views.boards.board import MAX_CAPTION
from bot.views.drawing import canvas
from bot.views.drawing.fonts import shortened
from bot.views.drawing.ratings import Course, Top
from bot.views.drawing.result_card import draw_result_card
from bot.views.pages.review import result_caption
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, Translator, length, plain
from core.ai.review import review
from core.games import GAMES
from core.games.business_club.moves import Pass
from core.results.ratings import Rating
from core.table import play, seats
from core.table.model import Ending, Source, Status
from tests.bot.views.budgets import seated
from tests.bot.views.largest_positions import AWKWARD_NAMES
from tests.e2e.positions import with_player, with_state
from tests.tables import arranged, ended, tapped


@pytest.fixture
def cut(monkeypatch):
    """The texts that had to be shortened."""
    found, real = [], canvas.Canvas.text

    def text(self, x, y, words, size, *args, room=None, bold=True, **more):
        found.extend([words] * (room is not None and shortened(words, size, int(room), bold) != words))
        return real(self, x, y, words, size, *args, room=room, bold=bold, **more)

    monkeypatch.setattr(canvas.Canvas, "text", text)
    return found


def assert_no_taller_than_wide(picture):
    width, height = Image.open(BytesIO(picture)).size
    assert height <= width


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_ladders_and_courses_fit_and_cut_only_names(language, cut):
    t, ladder = Translator(language), [Rating(name, games=199, wins=99) for name in AWKWARD_NAMES * 2][:10]
    assert_no_taller_than_wide(Top(9, dict.fromkeys(GAMES, (ladder, ladder))).draw(t))
    assert_no_taller_than_wide(Top(9, {"machi_koro": ([], ladder[:1])}).draw(t))
    for points in ((1000, 1000), (-40, 2100), tuple(range(900, 1410, 10))):
        assert_no_taller_than_wide(Course("<b>", dict.fromkeys(GAMES, points)).draw(t))
    assert all(any(word in name for name in AWKWARD_NAMES) for word in (each.split()[0] for each in cut))


class Scripted:
    """A coach for whom the last seat's chance leaps in the fourth turn."""

    def chances(self, state):
        last = 0.8 if state.turn > 3 else 0.1
        return [*[(1 - last) / 5] * 5, last]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_turning_point_is_the_turn_that_did_most_for_the_winner(language):
    start = seated("business_club", None, 6, AWKWARD_NAMES)
    table = arranged(with_player(tapped(start, *[Pass()] * 8), 5, cash=99), status=Status.FINISHED)
    done = review(table.rules, Scripted(), start.state, [(Pass(), True)] * 8, None, table.winners)
    assert (done.turning_point.row, done.turning_point.state.turn, done.turning_point.moves) == (
        3,
        3,
        [Pass()],
    )

    view = TableView(table, Translator(language))
    assert_no_taller_than_wide(draw_result_card(view, done))
    caption = result_caption(view, done)
    assert view.who(3) in caption.splitlines()[-1] and length(plain(caption)) <= MAX_CAPTION


@pytest.mark.parametrize("ending", [Ending.PLAYED_OUT, Ending.AGREED])
def test_a_game_that_the_leader_has_forfeited_has_no_turning_point_and_its_chart_ends_at_the_outcome(ending):
    start = with_player(seated("business_club", None, 6, AWKWARD_NAMES), 0, cash=99)
    start = with_player(with_state(start, last_round=1 if ending is Ending.PLAYED_OUT else 9), 5, cash=50)
    table = tapped(start, *[Pass()] * 5)
    table = ended(play.advance(seats.leave(table, 1, 0), Pass(), Source.TAP, 0, Random(0)), ending)
    done = review(table.rules, Scripted(), start.state, [(Pass(), True)] * 6, None, table.winners)
    assert (done.turning_point, done.chances[-1], len(done.rounds)) == (
        None,
        [0, 0, 0, 0, 0, 1],
        len(done.chances),
    )
