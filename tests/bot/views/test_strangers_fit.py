"""The pages of /find, a match's boards and the bot's lists fit a phone."""

from dataclasses import replace
from itertools import product

import pytest

from bot.views.boards.board import board
from bot.views.pages import finding, managing, open_tables, top
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, Translator
from core.matching.searches import CHOICES, Outlook, Speed
from core.results.public_lists import Entry, Ranking
from core.results.ratings import Rating
from core.table.model import Arrival, Ending, Kind, Pace, Phrase, Said, Series
from core.table.outcome import close
from core.table.seats import resign, update_seat
from tests.bot.views.budgets import assert_board_fits, assert_fits
from tests.bot.views.test_every_day_fit import assert_whole
from tests.core.matching.simulation import search
from tests.tables import ANN, BEN, ended, open_lobby, started

pytestmark = pytest.mark.parametrize("t", [*map(Translator, LANGUAGES)], ids=LANGUAGES)


def test_the_pages_of_a_search(t):
    for choice, asked, barred in product(CHOICES, range(3), (0, 90_000)):
        own = [search(ANN, choice=choice, speed=speed) for speed in Speed][:asked]
        outlook = Outlook(choice, dict.fromkeys(Speed, 10_002), own, barred, 0)
        assert_whole(finding.offer(t, outlook))
        assert_fits(open_tables.own_tables(t, [started(ANN, computers=1)] * 20, ANN, 0, 6, own))
        for speed in Speed:
            assert_whole(finding.waiting(t, outlook, speed))
            assert_whole(finding.lapsed(t, speed, choice))


def test_the_question_whether_one_is_ready(t, game):
    for pace, series, reader in product((Pace.FAST, Pace.SLOW), ("t", "earlier"), (ANN, BEN)):
        lobby = open_lobby(ANN, BEN, game=game, kind=Kind.MATCH, pace=pace, hints=False)
        lobby = update_seat(replace(lobby, host=None, series=Series(series)), 0, arrival=Arrival.ASKED)
        for table in (lobby, close(lobby, Ending.EXPIRED, 0), close(lobby, Ending.STOPPED, 0)):
            assert_whole(board(TableView(table, t, reader), picture=True))


def test_a_match_with_all_that_can_be_said(t, game):
    table = started(ANN, BEN, game=game, hints=False, kind=Kind.INVITATION)
    table = replace(
        table,
        kind=Kind.MATCH,
        host=None,
        said=tuple(
            Said(n % 2, each, turn)
            for n, each in enumerate([*Phrase, *reversed(Phrase)])
            for turn in (0, None)
            if each is not Phrase.WELL_PLAYED
        ),
    )
    for reader in (ANN, BEN):
        assert_board_fits(view := TableView(table, t, reader))
        assert_fits(managing.panel(view, reader, ()))
        for over in (ended(table), resign(table, ANN, 0)):
            assert_fits(board(TableView(over, t, reader), picture=True))


@pytest.mark.parametrize("is_listed", [False, True])
def test_the_lists_show_names_as_text(t, game, is_listed):
    ranking = Ranking([Rating("<b>@x", games=999, wins=999)] * 10, Entry(met=("a", "b", "c")), 12_345)
    assert_fits(page := top.of_the_bot(t, game, 11, [ranking, replace(ranking, own=Entry())], is_listed))
    assert "<b>@" not in page.text and "12345" in page.text
