"""Machi Koro's boards fit a phone 360 dp wide."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.views.boards.board import board
from bot.views.boards.teaching import current_tip
from bot.views.games import VIEWS
from bot.views.keyboards.buttons import LOG
from bot.views.pages.reference import PageLink, reference
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, Translator, plain
from core.ai import roster
from core.ai.protocol import Reason
from core.games import GAMES
from core.games.machi_koro import state as koro
from core.games.machi_koro.data import SPECS, Card, Landmark
from core.games.machi_koro.moves import Refusal
from core.table import lobby, news, play, seats
from core.table.model import (
    Absence,
    Hint,
    Kind,
    Pause,
)
from tests import phone
from tests.bot.views.budgets import assert_board_fits, assert_fits, seated
from tests.bot.views.largest_positions import AWKWARD_NAMES, NAMES, changed, largest_koro
from tests.bot.views.walk import button, game_taps, pages_of, press, settled
from tests.tables import arranged, open_lobby, started

MARKETS = (koro.Supply.WHOLE, koro.Supply.TEN, koro.Supply.FIVE_FIVE_TWO)
EVERY_OPTION = [koro.Options(*each) for each in product((False, True), (False, True), MARKETS)]
ASKING = [c for c in Card if SPECS[c].effect in ("target", "swap", "demolish", "give", "renovate", "exhibit")]
ALL_BUT_ONE = koro.Options(True).landmarks[:-1]
PEOPLE = {language: [name for name in names if name] for language, names in NAMES.items()}
TABLES = [
    ("machi_koro", options, size) for options in EVERY_OPTION for size in GAMES["machi_koro"].seats(options)
]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "options", "size"), TABLES)
@pytest.mark.slow_unless(options=EVERY_OPTION[2::3], size=[2, 5], language="ru")
def test_every_board_of_a_whole_game_fits(game, options, size, language, drawn):
    rng, kinds = Random(f"{options} {size} {language}"), set()
    table = seated(game, options, size, AWKWARD_NAMES if size % 2 else NAMES[language])
    while True:
        view = TableView(table, Translator(language))
        assert_board_fits(view)
        state = table.state
        kind = (
            state.phase,
            state.pending[:1],
            table.draft.page[:5],
            str(table.draft.values),
            state.round // 15,
        )
        if kind not in kinds:
            kinds.add(kind)
            drawn(view)
            assert_fits(board(view, picture=False))
        if not table.live:
            break
        taps = game_taps(view)
        winning = [tap for tap in taps if tap.action == "erect" or tap.arg == "landmarks"]
        thrifty = [tap for tap in taps if tap.action == "pass" and state.round > 14]
        table = press(view, rng.choice(winning or thrifty or taps), rng)
        told = plain(VIEWS[game].toast(TableView(table, view.t), news.added(view.table, table)))
        assert phone.toast_is_whole(told), told
    assert "🏆" in board(view, picture=True).text


def heights_of(view, drawn):
    boards = {drawn(view): board(view, picture=True), None: board(view, picture=False)}
    return [phone.message_height(phone.as_seen(b.text), b.keyboard, at) for at, b in boards.items()]


def heights_of_games(options, size, language, games, drawn):
    """For each board of the default opponents: its turn, its phase, and its height as picture and text."""
    opponent = roster("machi_koro").opponents["normal"]
    for seed in range(games):
        rng, table = Random(seed), seated("machi_koro", options, size, PEOPLE[language], seed)
        while table.live:
            heights = heights_of(TableView(table, Translator(language)), drawn)
            yield (seed, table.state.turn), table.state.phase, heights
            if table.awaits_roll:
                table = play.roll(table, table.actor, 0, rng)
            else:
                table = play.play(table, table.actor, opponent.decide(table.state, rng), 0, rng)


def heights_of_solo_turns(guided, auto_roll, language, drawn):
    """The tallest board of each of the person's turns, as picture and text. They play as a robot would."""
    person, t, tallest = roster("machi_koro").opponents["normal"], Translator(language), {}
    for seed in range(6):
        rng = Random(seed)
        if guided:
            table = lobby.start_lesson(open_lobby(1, game="machi_koro", kind=Kind.LESSON), 0, 0, rng)
        else:
            table = started(1, computers=1, game="machi_koro", hints=True, seed=seed)
        table = seats.update_seat(table, 0, name=PEOPLE[language][0])
        while (table := settled(table, rng)).live:
            view, turn = TableView(table, t), (seed, table.state.turn)
            heights = heights_of(view, drawn)
            tallest[turn] = list(map(max, tallest.get(turn, heights), heights))
            assert table.awaits_roll or button(view, t("button-hint").split()[-1])
            if table.awaits_roll:
                table = play.roll(table, 0, 0, rng, auto_roll)
            elif auto_roll and table.state.phase is koro.Phase.DICE:
                table = play.set_habit(table, 0, person.decide(table.state, rng), 0, rng)
            else:
                table = play.play(table, 0, person.decide(table.state, rng), 0, rng)
            if tip := current_tip(view):
                table = play.note_tip(table, tip.name)
    return tallest.values()


def assert_three_in_four_fit(pairs_of_heights):
    for heights in zip(*pairs_of_heights, strict=True):
        share = sum(height <= phone.HEIGHT for height in heights) / len(heights)
        print(f"{share:.0%} of {len(heights)} fit, and the tallest is {max(heights):.0f} dp")
        assert share >= 0.75


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_usual_turn_at_two_seats_fits_the_screen_whole(language, drawn):
    """A usual turn is one of at least three in four, in base games."""
    tallest = {}
    for turn, _, heights in heights_of_games(koro.Options(), 2, language, 4, drawn):
        tallest[turn] = list(map(max, tallest.get(turn, heights), heights))
    assert_three_in_four_fit(tallest.values())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("guided", [False, True])
@pytest.mark.parametrize("auto_roll", [False, True])
@pytest.mark.slow_unless(language="ru")
def test_a_usual_turn_against_a_robot_fits_the_screen_whole(guided, auto_roll, language, drawn):
    assert_three_in_four_fit(heights_of_solo_turns(guided, auto_roll, language, drawn))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow_unless(language="ru")
def test_a_usual_build_at_five_seats_fits_the_screen_whole(language, drawn):
    boards = heights_of_games(koro.Options(harbor=True), 5, language, 2, drawn)
    assert_three_in_four_fit([heights for _, phase, heights in boards if phase is koro.Phase.BUILD])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_toast_of_every_move_fits_and_keeps_its_point(language):
    view, game = largest_koro(language), GAMES["machi_koro"]
    every_card = replace(view.state.city, cards=dict.fromkeys(Card, 1), closed={}, invested=99)
    rich = replace(view.state, cities=(replace(every_card, landmarks=ALL_BUT_ONE), *view.state.cities[1:]))
    states = [
        replace(rich, cities=(koro.City(99), *rich.cities[1:]), again=True),
        *(
            replace(rich, phase=phase, bonus=0)
            for phase in (koro.Phase.BUILD, koro.Phase.HARBOR, koro.Phase.INVEST)
        ),
        *(replace(rich, phase=koro.Phase.ROLL, dice_count=n, bonus=0, rerolled=True) for n in (1, 2)),
        *(replace(rich, phase=koro.Phase.CHOICE, pending=(koro.Firing(card, 1),)) for card in ASKING),
    ]
    for state in states:
        for move in game.moves(state)[:150]:
            after, events = game.apply(state, move)
            told = plain(VIEWS[game.id].toast(TableView(replace(view.table, state=after), view.t), events))
            assert phone.toast_is_whole(told), told
            assert told or after.cities[0] == state.city, move
            assert move.kind != "roll" or f"{sum(move.dice)}." in told


@pytest.mark.parametrize("language", LANGUAGES)
def test_refusals_and_habits_fit_a_toast(language):
    view, game_view = largest_koro(language), VIEWS["machi_koro"]
    toasts = [game_view.refusal(view.t, reason) for reason in Refusal]
    toasts += [game_view.press(view, "always", str(dice)).toast for dice in range(3)]
    assert [text for text in toasts if not phone.toast_is_whole(plain(text))] == []


def crowded(view):
    """With every button that the table can add: a hint, a lesson, the switch and the way back to a seat."""
    table = seats.update_seat(view.table, 0, auto_roll=True)
    table = seats.update_seat(table, 1, absence=Absence.LEFT)
    hint = Hint(table.rules.default(table.state), 0.5, Reason("mk-reason-win", {}))
    return TableView(arranged(table, id="x" * 8, prompt=9999, hints=True, hint=hint), view.t)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", EVERY_OPTION)
@pytest.mark.parametrize("coins", [3, 9, 99])
def test_a_player_with_no_landmarks_can_reach_all_that_they_can_afford(options, coins, language, drawn):
    view = TableView(
        seated("machi_koro", options, GAMES["machi_koro"].seats(options)[-1], AWKWARD_NAMES),
        Translator(language),
    )
    cities = (replace(view.state.city, coins=coins), *view.state.cities[1:])
    view = crowded(changed(view, phase=koro.Phase.BUILD, dice=(1,), cities=cities))
    offered = set()
    for page in pages_of(view):
        assert_board_fits(page)
        drawn(page)
        offered |= {tap.arg for tap in game_taps(page) if tap.action in ("build", "erect")}
    legal = view.table.rules.moves(view.state)[1:]
    assert offered == {getattr(move, "card", None) or move.landmark for move in legal}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("card", ASKING)
def test_every_page_of_a_choice_fits_in_the_largest_position(card, language, drawn):
    view = largest_koro(language)
    roller = replace(view.state.city, landmarks=view.state.options.landmarks[1:])
    view = TableView(replace(view.table, news=()), view.t)
    view = changed(
        view,
        cities=(roller, *view.state.cities[1:]),
        phase=koro.Phase.CHOICE,
        pending=(koro.Firing(card, 2),),
    )
    for page in pages_of(crowded(view)):
        assert_board_fits(page)
        drawn(page)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", [koro.Options(), koro.Options(True, True, koro.Supply.WHOLE)])
@pytest.mark.parametrize("copies", [0, 1, 2, 6])
@pytest.mark.parametrize(
    "landmarks", [(), (Landmark.HARBOR,), (Landmark.TRAIN_STATION, Landmark.SHOPPING_MALL)]
)
def test_what_a_card_pays_fits_its_tile(options, copies, landmarks, language, drawn):
    view = TableView(seated("machi_koro", options, 2, NAMES[language]), Translator(language))
    cards = {card: copies for card in options.cards if copies and SPECS[card].colour != "purple"}
    city = koro.City(99, cards, tuple(each for each in landmarks if each in options.landmarks))
    for page in pages_of(changed(view, phase=koro.Phase.BUILD, dice=(1,), cities=(city, city))):
        drawn(page)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_paused_game_a_guided_one_and_the_reference_fit(language):
    t, view = Translator(language), crowded(largest_koro(language))
    assert_fits(board(TableView(replace(view.table, pause=Pause.ASKED), t), picture=True))
    for subject in [LOG, *(subject for row in VIEWS["machi_koro"].reference_tabs(view) for subject in row)]:
        assert_fits(
            reference(view, PageLink(-1_001_234_567_890, 1_234_567, subject, "x" * 19), "button-play-here")
        )
    rng = Random(0)
    table = lobby.start_lesson(open_lobby(1, game="machi_koro", kind=Kind.LESSON), 0, 0, rng)
    table = seats.update_seat(table, 1, user=2)
    while table.live:
        assert_board_fits(view := TableView(table, t))
        taps = game_taps(view)
        table = press(view, rng.choice([tap for tap in taps if tap.action == "erect"] or taps), rng)
