"""Business Club's boards fit a phone 360 dp wide, at every table and in any edition."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from bot.views.boards.board import board
from bot.views.games import VIEWS
from bot.views.keyboards.buttons import LOG
from bot.views.pages.reference import PageLink, reference
from bot.views.protocol import Edit
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, Translator, plain
from core.ai import roster
from core.games.business_club import moves
from core.games.business_club.data import Company, Field, Length
from core.games.business_club.data import Kind as Shelf
from core.games.business_club.drawn_markets import draw_market
from core.games.business_club.edition import BUILT_IN, MOST_AMOUNT
from core.games.business_club.events import Dealt, Played, Taxed
from core.games.business_club.moves import Refusal, Trade
from core.games.business_club.state import Bundle, Options, Terms
from core.games.protocol import Refused
from core.table import news, play, seats
from core.table.model import Absence, Draft, Kind, Level, Seat
from tests import phone
from tests.bot.views.budgets import assert_board_fits, assert_fits, seated
from tests.bot.views.largest_positions import AWKWARD_NAMES, NAMES, changed, largest_club
from tests.bot.views.walk import game_taps, press, settled
from tests.buttons import unpack
from tests.core.games.business_club.editions import random_edition
from tests.tables import arranged
from worker import thoughts

GAME = "business_club"


def assert_toast_fits(view, table, tap=None):
    """Every move has a toast, and a change of a draft may have."""
    intent = tap and VIEWS[GAME].press(view, tap.action, tap.arg)
    if isinstance(intent, Edit):
        toast = intent.toast
    else:
        toast = VIEWS[GAME].toast(TableView(table, view.t), news.added(view.table, table))
        assert toast
    assert phone.toast_is_whole(plain(toast)), toast


def walk(table, language, rng, drawn):
    """Plays a game by random buttons, with some sound moves so that there is something to trade."""
    kinds, normal, t = set(), roster(GAME).opponents["normal"], Translator(language)
    while (table := settled(table, rng)).live:
        view = TableView(table, t)
        shown = assert_board_fits(view)
        if (kind := (table.draft.page[:4], len(shown.keyboard), table.state.round // 5)) not in kinds:
            kinds.add(kind)
            drawn(view)
            assert_fits(board(view, picture=False))
        if not table.draft.page and rng.random() < 0.6:
            table = play.play(table, table.actor, normal.decide(table.state, rng), 0, rng)
            assert_toast_fits(view, table)
            continue
        buttons = {unpack(b.data): b for row in shown.keyboard for b in row}
        tap = rng.choice(game_taps(view))
        try:
            table = press(view, tap, rng)
        except Refused:
            assert buttons[tap].text[0] == "🔒", buttons[tap].text
        else:
            assert "🔒" not in buttons[tap].text
            assert_toast_fits(view, table, tap)
    drawn(view := TableView(table, t))
    assert "🏆" in assert_board_fits(view).text
    return table


def with_computers(table):
    """Every third seat is a computer's, of each level in turn."""
    levels = list(Level)
    chairs = [Seat(level=levels[n // 2 % 3]) if n % 3 == 1 else seat for n, seat in enumerate(table.seats)]
    return replace(table, seats=tuple(chairs))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("length", Length)
@pytest.mark.parametrize("size", range(2, 7))
@pytest.mark.slow_unless(length=Length.QUICK, size=[2, 3, 6])
def test_every_board_of_a_whole_game_fits(size, length, language, drawn):
    table = seated(GAME, Options(length), size, AWKWARD_NAMES if size % 2 else NAMES[language])
    table = table if length is Length.QUICK else with_computers(table)
    walk(table, language, Random(f"{size} {length} {language}"), drawn)


@pytest.mark.parametrize("seed", range(1000, 1020))
@pytest.mark.slow_unless(seed=[1000, 1003])
def test_every_board_on_a_drawn_market_fits(seed, drawn):
    language, options = LANGUAGES[seed % 2], Options(Length.QUICK, draw_market(seed))
    walk(seated(GAME, options, 2 + seed % 5, NAMES[language]), language, Random(seed), drawn)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_and_every_moves_toast_fits_with_the_largest_figures(language):
    view, most, terms = largest_club(language), MOST_AMOUNT, Terms(*[Bundle(999, 999, (999,) * 3)] * 2)
    factory = Company(Shelf.COMPUTER_FACTORY, most, most)
    with_figures = [moves.Extract(factory), moves.Produce(factory, most), moves.Sell(factory, (most, 0, 0))]
    at_club = [moves.Post(terms), moves.Post(None), moves.Offer(1, terms), moves.Counter(terms)]
    plain_moves = [moves.Repay, moves.Crisis, moves.Assessment, moves.Pass, moves.Decline, moves.Withdraw]
    every = [*with_figures, *at_club, moves.Borrow(most), Trade(), *(move() for move in plain_moves)]
    happened = [[Played(0, move, cash)] for move in every for cash in (-9999, 0, 9999)]
    happened += [
        [Played(0, moves.Audit()), *(Taxed(seat, 9999) for seat in taxed)] for taxed in ([], [1], [0, 1])
    ]
    toasts = [VIEWS[GAME].toast(view, events) for events in (*happened, [Dealt(0, 1, terms)])]
    toasts += [VIEWS[GAME].refusal(view.t, reason) for reason in Refusal]
    assert [toast for toast in toasts if not toast or not phone.toast_is_whole(plain(toast))] == []


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.slow_unless(seed=[0, 1, 2, 5])
def test_a_random_edition_plays_through_the_views_and_the_opponents(seed, drawn):
    rng = Random(seed)
    edition, language = random_edition(rng), LANGUAGES[seed % 2]
    table = with_computers(seated(GAME, Options(Length.QUICK, edition), 2 + seed % 5, NAMES[language]))
    table.rules.apply(table.state, thoughts.hint(GAME, table.state)[0])
    assert walk(table, language, rng, drawn).state.edition == edition


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_usual_turn_at_two_seats_fits_the_screen_whole(language, drawn):
    """A usual turn is one of at least three in four, in solo games. The Market's page counts."""
    normal, tallest, t = roster(GAME).opponents["normal"], {}, Translator(language)
    for seed in range(6):
        options = Options(Length.QUICK, draw_market(1000 + seed) if seed % 2 else BUILT_IN)
        rng, table = Random(seed), seated(GAME, options, 2, NAMES[language], seed)
        table = replace(table, kind=Kind.SOLO, screens=(), seats=(table.seats[0], Seat()))
        while (table := settled(table, rng)).live:
            move, turn = normal.decide(table.state, rng), (seed, table.state.turn)
            for page in ("", "market")[: 1 + isinstance(move, Trade)]:
                view = TableView(arranged(table, draft=Draft(page)), t)
                shown = board(view, picture=True)
                height = phone.message_height(phone.as_seen(shown.text), shown.keyboard, drawn(view))
                tallest[turn] = max(tallest.get(turn, 0), height)
            table = play.play(table, 0, move, 0, rng)
    share = sum(height <= phone.HEIGHT for height in tallest.values()) / len(tallest)
    print(f"{share:.0%} of {len(tallest)} turns fit")
    assert share >= 0.75


def pages_of(view):
    """The view, and one of each page that its buttons lead to."""
    found = {""}
    for each in (queue := [view]):
        for tap in game_taps(each):
            with suppress(Refused):
                table = press(each, tap, Random(0))
                assert_toast_fits(each, table, tap)
                if (
                    table.prompt == view.table.prompt
                    and (page := (table.draft.page, table.draft.values.get("to"))) not in found
                ):
                    found.add(page)
                    queue.append(TableView(table, view.t))
    return queue


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("offers", [0, 1, 2, 6])
def test_every_page_of_the_largest_position_has_whole_buttons(offers, language, drawn):
    view = largest_club(language)
    offer = Terms(Bundle(goods=(0, 999, 0)), Bundle(999))
    players = tuple(
        replace(player, field=Field.CLUB, standing_offer=offer if seat >= 6 - offers else None)
        for seat, player in enumerate(view.state.players)
    )
    table = seats.update_seat(changed(view, players=players).table, 1, absence=Absence.LEFT)
    view = TableView(arranged(table, id="x" * 8, prompt=9999, hints=True), view.t)
    pages = pages_of(view)
    assert len(pages) > 30
    for page in pages:
        assert_fits(board(page, picture=True))
    for page in pages[:4]:
        drawn(page)
    for subject in [LOG, *(subject for row in VIEWS[GAME].reference_tabs(view) for subject in row)]:
        assert_fits(
            reference(view, PageLink(-1_001_234_567_890, 1_234_567, subject, "x" * 19), "button-play-here")
        )
