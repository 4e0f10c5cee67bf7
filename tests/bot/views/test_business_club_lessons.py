"""The four lessons can be followed by their own words, wait until they are, and are sound play."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from bot.views.boards.teaching import current_goal, current_tip
from bot.views.games import VIEWS
from bot.views.protocol import Play
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, Translator
from core.ai import roster
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.protocol import Refused
from core.table import assistance, lobby
from core.table.model import Kind
from tests.bot.views.budgets import assert_board_fits
from tests.bot.views.largest_positions import changed
from tests.bot.views.walk import button, caption, game_taps, press, settled, tap
from tests.buttons import unpack
from tests.core.games.business_club.positions import MINE
from tests.tables import open_lobby


def lesson(number, language="en"):
    return TableView(
        lobby.start_lesson(open_lobby(1, kind=Kind.LESSON), number, 0, Random(0)), Translator(language)
    )


def is_off_course(view):
    return (tip := current_tip(view)) and tip.text == view.t("bc-lesson-is-off-course")


def follow(view, rng):
    """Yields each view with the label that its lesson says to tap, and last the view after them all."""
    while view.table.live and not current_goal(view).done and not is_off_course(view):
        if view.state.proposal:
            label = "✓" if view.state.seat == 0 else "✕"
        elif tip := current_tip(view):
            path = re.findall("<b>(.*?)</b>", tip.text)
            label = path[min(len(path) - 1, {"": 0, "deal": 2}.get(view.table.draft.page, 1))]
        else:
            label = "✓"
        yield view, label
        view = tap(view, label, rng=rng)
    yield view, None


def finishes(view):
    *_, (view, _) = follow(view, Random(0))
    return current_goal(view).done


def turns_from(view):
    """Each page that the board's buttons lead to, and the board after each move that is made on them."""
    seen, pages = {view.table.draft.page}, [view]
    for page in pages:
        for pressed in game_taps(page):
            with suppress(Refused):
                after = TableView(settled(press(page, pressed, Random(0)), Random(0)), view.t)
                if after.table.prompt != view.table.prompt:
                    yield after
                elif (
                    key := pressed.arg if pressed.action == "draft" else after.table.draft.page
                ) not in seen:
                    seen.add(key)
                    pages.append(after)
                    yield after


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("number", range(GAME.lessons))
def test_a_lesson_is_done_by_tapping_what_it_says(number, language, drawn):
    GAME.check(GAME.guided_start(number))
    steps = list(follow(lesson(number, language), Random(0)))
    for view, label in steps:
        assert_board_fits(view)
        drawn(view)
        assert label is None or button(view, label).style, "it stands out"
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
        lesson(0), "Bank", "Back", "Crisis", "Stop rivals", "Market", "My own", "Mines", "Add", "Confirm"
    )
    assert current_tip(view).name == "chain"
    view = tap(view, "Pass", "Market", "Whole chain")
    assert current_tip(view).name == "extract"
    assert current_tip(TableView(assistance.undo(view.table, 0, False, 0), view.t)).name == "chain"


def test_a_refused_deal_leaves_its_step_open():
    view = tap(lesson(3), "Club", "buy a mine", *["▼ Price"] * 20, "Send", "Decline")
    assert current_tip(view).name == "deal"


@pytest.mark.parametrize("number", range(GAME.lessons))
@pytest.mark.slow_unless(number=[0, 2])
def test_after_any_button_the_lesson_leads_to_its_end_or_to_undo(number):
    """Whatever it says to tap is there and works, and it never goes round in circles."""
    tried = 0
    for start, _ in list(follow(lesson(number), Random(0)))[:-1]:
        for view in turns_from(start) if not start.table.draft.page else ():
            tried += 1
            *_, (view, label) = islice(follow(view, Random(0)), 40)
            assert label is None
            if view.table.live and not current_goal(view).done:
                assert button(view, "Undo") and button(view, "Restart lesson")
    assert tried > 100


@pytest.mark.parametrize("loan", range(5, 21))
def test_a_smaller_loan_still_buys_a_store_for_the_cars(loan):
    view = tap(lesson(2), "Bank", "Another sum", str(loan))
    assert finishes(view) == any(each.sells(0) and each.price <= loan for each in view.state.market)


def test_raw_material_from_the_second_offer_is_a_deal_too():
    assert finishes(tap(lesson(3), "Club", "raw", "Send"))


def test_a_lesson_says_when_other_moves_have_led_away_from_it():
    assert "does not fit this position" in caption(tap(lesson(2), "Bank", "Another sum", "1"))


def test_a_mine_from_the_market_is_no_deal():
    view = changed(view := lesson(3), market=tuple(sorted((*view.state.market, MINE))))
    view = tap(view, "Market", "My own", "Mines", "Add: 10/turn", "Confirm", "Extract", "Produce")
    assert current_tip(view).name == "deal"


def test_the_first_lesson_states_the_ending():
    view = lesson(0)
    assert "ends with the round in which somebody's net worth reaches the target (200 here)" in caption(view)
    assert "or with round 40. Then the highest net worth wins" in caption(view)


def test_a_first_lesson_that_began_with_the_largest_chain_needs_no_larger_one():
    view = lesson(0)
    view = changed(view, players=(replace(view.state.player, cash=62), view.state.players[1]))
    assert current_goal(tap(view, "Market", "Whole chain", "Extract", "Produce", "Sell")).done
