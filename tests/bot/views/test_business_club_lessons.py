"""The four lessons can be followed by their own words, wait until they are, and are sound play."""

import re
from random import Random

import pytest

from bot.views.boards.teaching import current_goal, current_tip
from bot.views.games import VIEWS
from bot.views.protocol import Play
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, Translator
from core.ai import roster
from core.games.business_club import BUSINESS_CLUB as GAME
from core.table import assistance, lobby
from core.table.model import Kind
from tests.bot.views.budgets import assert_board_fits
from tests.bot.views.largest_positions import changed
from tests.bot.views.walk import button, caption, tap
from tests.buttons import unpack
from tests.core.games.business_club.positions import MINE
from tests.tables import open_lobby


def lesson(number, language="en"):
    return TableView(
        lobby.start_lesson(open_lobby(1, kind=Kind.LESSON), number, 0, Random(0)), Translator(language)
    )


def follow(view, rng):
    """Yields each view with the label that its lesson says to tap, and last the view after them all."""
    while view.table.live and not current_goal(view).done:
        if view.state.proposal:
            label = "✓" if view.state.seat == 0 else "✕"
        else:
            path, page = re.findall("<b>(.*?)</b>", current_tip(view).text), view.table.draft.page
            label = path[{"": 0, "deal": 2}.get(page, 1)]
            assert button(view, label).style, "it stands out"
        yield view, label
        view = tap(view, label, rng=rng)
    yield view, None


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("number", range(GAME.lessons))
def test_a_lesson_is_done_by_tapping_what_it_says(number, language, drawn):
    GAME.check(GAME.guided_start(number))
    steps = list(follow(lesson(number, language), Random(0)))
    for view, _ in steps:
        assert_board_fits(view)
        drawn(view)
    assert 4 <= len(steps) <= 9
    assert "✅" in caption(steps[-1][0])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("number", range(GAME.lessons))
@pytest.mark.slow_unless(seed=0)
def test_every_step_is_within_three_points_of_the_coachs_best(number, seed):
    for view, label in list(follow(lesson(number), Random(seed)))[:-1]:
        pressed = unpack(button(view, label).data)
        intent = VIEWS[GAME.id].press(view, pressed.action, pressed.arg)
        if isinstance(intent, Play):
            ranked = roster(GAME.id).coach.rank(view.state, [intent.move])
            assert ranked[0][1] - dict(ranked)[intent.move] <= 0.03, label
            assert ranked[0][1] > 0.3, "in a lost position every move would pass"


def test_a_step_waits_through_other_taps_and_comes_back_with_undo():
    view = tap(
        lesson(0), "Bank", "Back", "Crisis", "Stop rivals", "Market", "My own", "Mines", "10/turn", "Confirm"
    )
    assert current_tip(view).name == "chain"
    view = tap(view, "Pass", "Market", "Whole chain")
    assert current_tip(view).name == "extract"
    assert current_tip(TableView(assistance.undo(view.table, 0, False, 0), view.t)).name == "chain"


def test_a_refused_deal_leaves_its_step_open():
    view = tap(lesson(3), "Club", "buy a mine", *["▼ Price"] * 20, "Send", "Decline")
    assert current_tip(view).name == "deal"


@pytest.mark.parametrize(
    ("number", "taps"),
    [
        (1, ("Produce", "Audit", "Call the Audit", "Pass")),
        (1, ("Extract", "Market", "Whole chain")),
        (2, ("Bank", "Another sum", "1")),
        (3, ("Pass",)),
    ],
)
def test_a_lesson_says_when_other_moves_have_led_away_from_it(number, taps):
    view = tap(lesson(number), *taps)
    assert "cannot go on from here" in caption(view)
    assert button(view, "Undo") and button(view, "Restart lesson")


def test_a_mine_from_the_market_is_no_deal():
    view = changed(view := lesson(3), market=tuple(sorted((*view.state.market, MINE))))
    view = tap(view, "Market", "My own", "Mines", "Add: 10/turn", "Confirm", "Extract", "Produce")
    assert current_tip(view).name == "deal"


def test_the_first_lesson_states_the_ending():
    *_, (view, _) = follow(lesson(0), Random(0))
    assert "ends with the round in which somebody's net worth reaches the target (200 here)" in caption(view)
    assert "or with round 40. Then the highest net worth wins" in caption(view)
