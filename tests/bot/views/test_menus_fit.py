"""Every lobby, menu and result fits a phone 360 dp wide."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.views.boards import invitation
from bot.views.boards.board import board
from bot.views.boards.lobby import LobbyPage
from bot.views.games import VIEWS
from bot.views.keyboards.buttons import MenuAction
from bot.views.pages import confirmations, managing, menus, open_tables, stats
from bot.views.table_view import TableView, view_on
from bot.views.translator import LANGUAGES, Translator
from core.games import EDITIONS, GAMES
from core.table import lobby, seats
from core.table.editions import in_edition
from core.table.model import (
    Absence,
    Arrival,
    Ending,
    Help,
    Kind,
    Level,
    Motion,
    Pace,
    Proposal,
    RatingChange,
    Scope,
    Screen,
    Seat,
)
from tests import phone
from tests.bot.views.budgets import assert_board_fits, assert_fits, labels_of, seated
from tests.bot.views.largest_positions import AWKWARD_NAMES
from tests.tables import GROUP_SCREEN, arranged, ended, open_lobby, rated, started


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow_unless(game="business_club", language="ru")
def test_every_lobby_fits(game, language):
    t = Translator(language)
    table = open_lobby(1, game=game)
    variants = [table.setup.options]
    for row in VIEWS[game].choices(t, table.setup.options):
        for choice in row:
            variants += [
                lobby.set_option(arranged(table, options=o), 1, choice.option, choice.value, 0).setup.options
                for o in variants
            ]
    for options, pace, level, flag in product(set(variants), Pace, Level, (False, True)):
        for computers in range(GAMES[game].seats(options)[-1]):
            people = (table.seats[0], *[Seat(level=level)] * computers)
            for kind, screen in ((Kind.GROUP, GROUP_SCREEN), (Kind.INVITATION, Screen(1, user=1))):
                shown = arranged(
                    table,
                    options=options,
                    pace=pace,
                    seats=people,
                    hints=flag,
                    kind=kind,
                    screens=(screen,),
                    first=1 if flag else None,
                    editions=("own", "drawn", "classic")[flag:] if game == "business_club" else (),
                )
                for page in (LobbyPage.FIRST, LobbyPage.OPTIONS):
                    assert_fits(board(view_on(shown, replace(screen, page=page), t), picture=True))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_page_of_a_lobby_fits_on_every_screen(game, language):
    t, most = Translator(language), GAMES[game].seats(GAMES[game].types.options())[-1]
    for people, pace, page, asked in product(range(1, most + 1), Pace, LobbyPage, (False, True)):
        users = [10**15 + number for number in range(people)]
        table = open_lobby(*users, game=game, pace=pace, computers=most - people, table_id="x" * 8)
        named = [
            replace(seat, name=name) for seat, name in zip(table.seats[:people], AWKWARD_NAMES, strict=False)
        ]
        named[1:] = [
            replace(seat, arrival=Arrival.ASKED if asked else Arrival.AT_START) for seat in named[1:]
        ]
        table = arranged(
            table,
            seats=(*named, *table.seats[people:]),
            can_call=True,
            first=users[0] if asked else None,
        )
        readers = [(replace(table, kind=Kind.INVITATION, screens=()), user) for user in {users[0], users[-1]}]
        readers += [(table, None), (table, users[0])]
        for shown, reader in readers:
            assert_fits(board(TableView(shown, t, reader, "TheBot", page), picture=True))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", [Kind.GROUP, Kind.INVITATION])
def test_a_new_lobby_is_short_and_has_four_buttons_at_most(game, kind, language):
    table = in_edition(open_lobby(1, game=game, kind=kind, hints=False), EDITIONS, Random(0))
    shown = board(view_on(table, table.screens[0], Translator(language), "BoardroomBot"), picture=True)
    assert sum(map(len, shown.keyboard)) <= 4
    assert phone.message_height(phone.as_seen(shown.text), shown.keyboard) <= phone.HEIGHT * 2 / 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_menu_fits(language):
    t = Translator(language)
    view = TableView(started(1, 2), t)
    tables = [seated(game, None, 4, AWKWARD_NAMES) for game in GAMES] * 10
    pages = [
        menus.puzzles_in_private(t, "TheBot"),
        menus.greeting(t),
        menus.help_page(t),
        menus.choose_game(t, "", MenuAction.SOLO),
        *(
            menus.rules(t, game, page, shown.quick_options())
            for game, shown in VIEWS.items()
            for page in range(len(shown.rules_pages(t, shown.quick_options())))
        ),
        *(menus.settings(t, flag, Seat(1, quiet=flag), flag) for flag in (False, True)),
        confirmations.busy(view, 1, 20, True, "friend.business_club"),
        confirmations.confirm_leave(view, 1, tables),
        confirmations.cannot_stop(view, 1, tables),
        menus.no_seat(t, ""),
        *(open_tables.own_tables(t, tables, 1, 0, first) for first in (0, 6, 18)),
        open_tables.own_tables(t, [], 1, 0),
        open_tables.group_tables(t, tables[:3], 1, 0, "TheBot"),
        confirmations.confirm_stop(view, 1, tables),
        confirmations.ways_out(TableView(rated(1, 2), t), 1, tables),
        confirmations.ways_out(TableView(seats.leave(rated(1, 2), 2, 0), t), 1, tables),
        confirmations.confirm_forget(t, 1),
        *(stats.history(t, [ended(view.table, Ending.STOPPED)] * 10, first) for first in (0, 5)),
    ]
    for people in range(2, 7):
        names = AWKWARD_NAMES[:people]
        full = TableView(seated("business_club", None, people, names), t)
        mixed = TableView(started(*range(1, people + 1), computers=6 - people), t)
        later = TableView(replace(rated(*range(1, people + 1)), seats=full.table.seats), t)
        pages += [
            managing.panel(each, asker, range(1, people))
            for each in (full, mixed, later)
            for asker in (1, 99)
        ]
        pages += [
            managing.proposal(full, Proposal(Motion.END, 999, (1,) * people, agreed=(0,))),
            managing.proposal(full, Proposal(Motion.CLOCK, 999, pace=Pace.TEN_MINUTES, agreed=(0,))),
            invitation.call(full, 1, [(2, "")]),
        ]
    pages += [managing.clocks(TableView(arranged(view.table, pace=pace), t)) for pace in Pace]
    for page in pages:
        assert_fits(page)


def test_the_budgets_catch_what_a_phone_would_cut():
    assert list(phone.keyboard_faults([["Furniture Factory", "Café"], ["3", "›"]])) == []
    assert len(list(phone.keyboard_faults([["Furniture Factory", "Café", "🟩8🪑3¢"]] + [["Pass"]] * 7))) == 4


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_questions_about_help_and_the_offer_of_the_win_fit(game, language):
    t, solo = Translator(language), started(1, computers=1, game=game)
    for question in (Help.CONFIRM_HINT, Help.CONFIRM_UNDO):
        asked = assert_board_fits(TableView(arranged(solo, help=question), t))
        assert asked != board(TableView(solo, t), picture=True)
    deserted = seats.update_seat(seated(game, None, 2, AWKWARD_NAMES), 1, absence=Absence.RESIGNED)
    assert [t("button-take-win")] in labels_of(assert_board_fits(TableView(deserted, t)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("ending", Ending)
def test_the_fullest_result_fits(game, ending, language):
    size = GAMES[game].seats(GAMES[game].types.options())[-1]
    table = replace(seated(game, None, size, AWKWARD_NAMES), rated=True)
    table = seats.update_seat(table, 1, absence=Absence.LEFT)
    table = ended(seats.update_seat(table, 2, arrival=Arrival.LATE), ending)
    changes = [
        RatingChange(scope, seat, 1000, 1111 + shift)
        for seat in range(size)
        for shift, scope in enumerate(Scope)
    ]
    table = replace(table, outcome=replace(table.outcome, changes=tuple(changes)))
    for picture in (True, False):
        assert_fits(board(TableView(table, Translator(language)), picture=picture))
