"""Machi Koro's build board, and the tips of its guided game."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from bot.views.boards.board import board
from bot.views.boards.teaching import current_tip
from bot.views.machi_koro import draw, keyboard
from bot.views.machi_koro.labels import COLOURS
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, Translator
from core.games.machi_koro import MACHI_KORO
from core.games.machi_koro.data import Card, Landmark
from core.games.machi_koro.state import Options, Phase, Supply
from core.table import lobby, seats
from core.table.model import Draft, Kind
from tests.bot.views.budgets import labels_of
from tests.bot.views.largest_positions import EVERY_SET, played, view_of
from tests.bot.views.walk import caption, game_taps, pages_of, press, settled, tap
from tests.buttons import unpack
from tests.tables import arranged, open_lobby


def buying(coins, dice=(1,), **city):
    start = MACHI_KORO.start(Options(), 2)
    cities = (replace(start.city, coins=coins, **city), start.city)
    return view_of(replace(start, phase=Phase.BUILD, dice=dice, cities=cities))


def offered(view):
    return [label.replace("\u2060", "") for row in labels_of(board(view, picture=True))[:-1] for label in row]


def test_the_first_build_offers_what_one_die_can_roll_and_draws_it_large(drawn):
    view = buying(4)
    assert offered(view) == [
        *(
            "🌾 Wheat −1🪙",
            "🐮 Ranch −1🪙",
            "🍞 Bakery −1🪙",
            "☕ Café −2🪙",
            "🏪 Store −2🪙",
            "🌲 Forest −3🪙",
        ),
        *("🚆 Station −4🪙", "More cards 1/2 ›"),
    ]
    drawn(view)
    assert {"Wheat Field", "Forest", "Train Station"} <= set(drawn.words())
    assert not {"Mine", "Apples", "Apple Orchard", "Mall", "Shopping Mall"} & set(drawn.words())


def test_cards_for_two_dice_come_with_a_warning_until_the_station_stands():
    assert all("cannot roll 7" not in caption(buying(coins)) for coins in range(1, 10))
    assert "cannot roll 7" in caption(tap(buying(4), "More cards"))
    assert "cannot roll 7" not in caption(tap(buying(4, landmarks=(Landmark.TRAIN_STATION,)), "More cards"))


def test_the_market_opens_at_the_cards_for_the_dice_just_rolled():
    view = buying(7, (3, 4), landmarks=(Landmark.TRAIN_STATION,))
    assert offered(view)[0] == "🧀 Cheese −5🪙"
    assert offered(view)[-1] == "More cards 3/3 ›"
    assert offered(tap(view, "More cards"))[0] == "🌾 Wheat −1🪙"


def test_the_picture_shows_the_buyers_city():
    assert draw(buying(3, cards={Card.CAFE: 1})) != draw(buying(3, cards={Card.CAFE: 2}))


@pytest.mark.parametrize("draft", [Draft("landmarks"), Draft("", {"sheet": 3})])
def test_a_stored_page_that_the_market_no_longer_has_leads_back_to_it(draft):
    view = buying(4)
    view = TableView(arranged(view.table, draft=draft), view.t)
    assert draw(view)
    assert any(each.action == "build" for page in pages_of(view) for each in game_taps(page))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", [Options(), Options(True, True), EVERY_SET])
def test_buttons_keep_their_names_and_their_order(options, language):
    names, order = defaultdict(set), [*Card, *Landmark]
    for view in (each for each in played(options, 2, language) if each.state.phase is Phase.BUILD):
        for page in pages_of(view) if view.table.awaited is not None else ():
            taps = {button.text: unpack(button.data) for row in keyboard(page) for button in row}
            built = {label: each.arg for label, each in taps.items() if each.action in ("build", "erect")}
            assert list(built.values()) == sorted(built.values(), key=order.index)
            for label, card in built.items():
                names[card].add(label)
    assert len(names) > 15
    assert {card: labels for card, labels in names.items() if len(labels) > 1} == {}


@pytest.mark.parametrize("auto_roll", [False, True])
@pytest.mark.parametrize("liked", ["pass", "build"])
@pytest.mark.parametrize("seed", range(3))
def test_the_guided_game_gets_to_every_colour_though_no_tip_is_dismissed(seed, liked, auto_roll):
    rng, shown = Random(seed), []
    table = lobby.start_lesson(open_lobby(1, game="machi_koro", kind=Kind.LESSON), 0, 0, rng)
    table = seats.update_seat(table, 0, auto_roll=auto_roll)
    while (table := settled(table, rng)).state.round <= 7:
        view = TableView(table, Translator("en"))
        shown += [tip.text] if (tip := current_tip(view)) else []
        taps = game_taps(view)
        table = press(view, next((each for each in taps if each.action == liked), taps[0]), rng)
    assert all(square in "".join(shown) for square in COLOURS.values())
    assert len(shown) == len(set(shown))


def test_a_large_market_can_be_leafed_back():
    start = MACHI_KORO.start(Options(True, True, Supply.WHOLE), 2)
    view = view_of(replace(start, phase=Phase.BUILD, dice=(1,)))
    assert offered(tap(view, "More cards", "Previous cards")) == offered(view)


def test_the_switch_for_rolling_takes_no_row_of_a_tall_keyboard_and_is_never_left_out():
    view = buying(9)
    table = arranged(view.table, hints=True)
    by_hand, rolled_for = (
        labels_of(board(TableView(seats.update_seat(table, 0, auto_roll=flag), view.t), picture=True))
        for flag in (False, True)
    )
    assert len(rolled_for) == len(by_hand)
    assert rolled_for[-1] == ["Don't build", "💡 Hint", "Roll myself"]


def test_the_table_of_income_is_the_readers_own_and_has_a_row_for_every_roller(drawn):
    start = MACHI_KORO.start(Options(), 3)
    view = view_of(
        replace(start, cities=(start.city, replace(start.city, cards={Card.RANCH: 5}), start.city))
    )
    drawn(view)
    assert "+5" not in drawn.words()
    drawn(TableView(view.table, view.t, reader=view.table.seats[1].user))
    assert drawn.words().count("+5") == 3
