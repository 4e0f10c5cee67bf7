"""The ladder's robots on the screen."""

from dataclasses import replace
from random import Random

import pytest

from bot.views.boards import characters
from bot.views.boards.board import board
from bot.views.games import VIEWS
from bot.views.pages import stats
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, Translator
from core.ai import roster
from core.games import GAMES
from core.games.business_club.data import Field
from core.games.business_club.moves import Audit, Pass
from core.results.ladder import LADDER, Progress
from core.results.ratings import Rating
from core.table import play, rematch
from core.table.model import Level, Seat, Status
from tests import phone
from tests.bot.views.budgets import assert_board_fits, assert_fits
from tests.bot.views.walk import caption, settled
from tests.core.games.business_club.positions import CHAIN
from tests.e2e.positions import with_player
from tests.tables import ANN, BEN, arranged, open_lobby, started, tapped

EN = Translator("en")


def solo(level, game="business_club", seed=0):
    table = started(ANN, game=game, options=VIEWS[game].quick_options(), computers=1, seed=seed)
    return rematch.against(table, level)


def labels(view):
    return [button.text for row in board(view, picture=True).keyboard for button in row]


def test_robots_have_their_own_names_and_marks_and_twins_are_told_apart():
    levels = Level.LEVEL1, Level.LEVEL3, Level.LEVEL3, Level.NORMAL
    table = replace(open_lobby(ANN), seats=(Seat(ANN, "Bolt"), *(Seat(level=level) for level in levels)))
    view = TableView(table, EN, page="options")
    assert view.all_of(range(5)) == "🦊 Bolt, 🔩 Bolt 2, 🧲 Magnet, 🐷 Magnet 2, 🐻 Computer"
    assert caption(view).count("Loves a deal") == 1
    assert "Computer · normal" in caption(view)


def test_a_robot_is_introduced_until_the_first_move():
    table = solo(Level.LEVEL2)
    assert "🔌 Plug is a robot of level 2 of 6. Likes to start on credit" in caption(TableView(table, EN))
    assert "robot" not in caption(TableView(settled(tapped(table, Pass()), Random(0)), EN))


def test_a_heavy_audit_gets_one_remark_which_then_goes():
    table = with_player(solo(Level.LEVEL1), 1, cash=60, companies=tuple(sorted(CHAIN)), field=Field.CLUB)
    table = settled(tapped(table, Audit()), Random(0))
    assert "💬 🔩 Bolt: I think something came unscrewed." in caption(TableView(table, EN))
    assert "💬" not in caption(TableView(settled(tapped(table, Pass()), Random(0)), EN))


@pytest.mark.parametrize(
    ("level", "cash", "said", "buttons"),
    [
        (Level.LEVEL1, 99, "Next up is 🔌 Plug (level 2).", ["On to level 2: 🔌 Plug", "Rematch"]),
        (Level.LEVEL1, 0, "I won?", ["Rematch"]),
        (Level.LEVEL3, 0, "I do attract a win.", ["Rematch", "Back to level 2: 🔌 Plug"]),
        (Level.LEVEL6, 99, "well deserved", ["On to level 7: standard game", "Rematch"]),
        (Level.NORMAL, 99, "Ann wins", ["Rematch"]),
    ],
)
def test_the_result_leads_on(level, cash, said, buttons):
    view = TableView(arranged(with_player(solo(level), 0, cash=cash), status=Status.FINISHED), EN)
    assert said in caption(view)
    assert labels(view)[:-4] == buttons


def test_friends_are_offered_no_other_level():
    table = rematch.against(started(ANN, BEN, computers=1), Level.LEVEL2)
    view = TableView(arranged(with_player(table, 0, cash=99), status=Status.FINISHED), EN)
    assert labels(view)[:-3] == ["Rematch", "Rematch in Machi Koro"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("level", LADDER)
def test_introductions_results_and_stats_fit(level, language, drawn):
    t = Translator(language)
    for game in GAMES:
        view = TableView(solo(level, game), t)
        shown = board(view, picture=True)
        assert characters.introduction(view)
        assert phone.message_height(phone.as_seen(shown.text), shown.keyboard, drawn(view)) <= phone.HEIGHT
    for cash in (0, 99):
        assert_fits(
            board(
                TableView(arranged(with_player(solo(level), 0, cash=cash), status=Status.FINISHED), t),
                picture=True,
            )
        )
    rung = LADDER.index(level) + 1
    page = stats.stats(t, "Ann", {"machi_koro": Rating(games=1, progress=Progress(rung, rung))}, {})
    assert page.text.rpartition("\n")[0].count(characters.robot(t, level)) == 2


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow_unless(game="machi_koro")
def test_remarks_are_rare(game):
    person, turns, remarks = roster(game).opponents["easy"], set(), set()
    for seed in range(6):
        rng, table = Random(seed), solo(Level.LEVEL5 if seed % 2 else Level.LEVEL3, game, seed)
        while (table := settled(table, rng)).live:
            view, turn = TableView(table, Translator("ru")), (seed, table.rules.turn(table.state))
            assert_board_fits(view)
            turns.add(turn)
            remarks |= {turn} if "💬" in caption(view) else set()
            if table.awaits_roll:
                table = play.roll(table, table.actor, 0, rng)
            else:
                table = play.play(table, table.actor, person.decide(table.state, rng), 0, rng)
    assert 0 < len(remarks) < len(turns) / 8
