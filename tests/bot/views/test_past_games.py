from dataclasses import replace
from random import Random

from bot.views.boards.result import result
from bot.views.pages import stats
from bot.views.pages.review import review_text
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.ai import roster
from core.ai.play import play_out
from core.ai.review import Review, review
from core.games.machi_koro import MACHI_KORO
from core.games.machi_koro.data import Landmark
from core.games.machi_koro.state import Options
from core.table.model import Absence, Ending
from tests.buttons import unpack
from tests.e2e.positions import with_player
from tests.tables import ANN, BEN, ended, started


def test_the_historys_pages_lead_to_every_game_and_back():
    tables = [ended(started(ANN, BEN, table_id=f"t{n}"), Ending.STOPPED) for n in range(7)]
    first = stats.history(Translator("en"), tables)
    (older,) = first.keyboard[-1]
    second = stats.history(Translator("en"), tables, int(unpack(older.data).arg))
    listed = [unpack(row[0].data).table for page in (first, second) for row in page.keyboard[:-1]]
    assert listed == [table.id for table in tables]
    assert [unpack(button.data).arg for button in second.keyboard[-1]] == ["0"]


def test_a_reviews_chart_counts_the_rounds_that_its_text_names_despite_extra_turns():
    start, rng = MACHI_KORO.start(Options(), 2), Random(3)
    city = replace(start.city, landmarks=(Landmark.TRAIN_STATION, Landmark.AMUSEMENT_PARK))
    start = replace(start, cities=(city, city))
    steps = list(play_out(MACHI_KORO, start, lambda _, state: MACHI_KORO.moves(state)[-1], rng))
    end = steps[-1].after
    assert end.turn > 2 * end.round

    made = review(MACHI_KORO, roster("machi_koro").coach, start, [(step.move, False) for step in steps], None)

    assert len(made.rounds) == len(made.chances)
    assert (made.rounds[0], made.rounds[-1]) == (1, end.round)


def test_a_reviews_luck_adds_up_with_the_choices_to_the_result():
    view = TableView(started(ANN, computers=1, game="machi_koro"), Translator("en"), ANN)
    text = review_text(view, Review([[0.56, 0.44], [0, 1]], [], luck=-0.88), 0)
    assert "against you. Your chance went from 56% to 0%: −88% by the rolls, and +32% by the" in text


def test_only_an_accurate_game_is_called_clean():
    view = TableView(started(ANN, computers=1), Translator("en"), ANN)
    texts = [review_text(view, Review([[0.5, 0.5], [0, 1]], [], accuracy=n), 0) for n in (95, 70, None)]
    assert ["A clean game" in text for text in texts] == [True, False, False]
    assert "too few real choices" in texts[2]


def test_a_result_says_why_the_best_score_has_not_won():
    table = with_player(started(ANN, BEN), 0, cash=500)
    table = replace(table, seats=(replace(table.seats[0], absence=Absence.RESIGNED), table.seats[1]))
    text = result(TableView(ended(table), Translator("en"), BEN))
    assert "a forfeit comes last" in text and "🥇" in text and "🥈" not in text
