"""Every message of a tournament fits a phone and Telegram's limits, with the longest names too."""

from dataclasses import replace
from io import BytesIO
from itertools import cycle, product
from random import Random

import pytest
from PIL import Image

from bot.views.boards.board import MAX_CAPTION, board
from bot.views.games import VIEWS
from bot.views.table_view import view_on
from bot.views.tournament import in_group, in_private, organising
from bot.views.tournament.pictures import draw_podium, draw_standings
from bot.views.tournament.view import TournamentView
from bot.views.translator import LANGUAGES, Translator, length, plain
from core.table.model import Assignment, Ending, Kind, Screen
from core.table.names import clean_name
from core.tournament.model import Entry, Person, Phase, Plan, Tempo, Tournament, as_chosen
from core.tournament.news import News
from core.tournament.pairing import pair
from core.tournament.scoring import points_for
from tests.bot.views.budgets import assert_board_fits, assert_fits
from tests.tables import ANN, BEN, CY, ended, started

pytestmark = pytest.mark.parametrize("t", [*map(Translator, LANGUAGES)], ids=LANGUAGES)

NAMES = [clean_name(name) for name in ("Ш" * 20, "<b>&@x", "👨‍👩‍👧‍👦" * 9, "😀" * 20, "אביגיל", "")]
NOW = 1_800_000_000


def event_of(game, players, seats, rounds):
    """Its last round has one open game."""
    people = tuple(
        Person(n + 1, name, entry=entry)
        for n, name, entry in zip(range(players), cycle(NAMES), cycle([*[Entry.PLAYING] * 4, *Entry]))
    )
    plan, played, rng = (
        Plan(game, as_chosen(VIEWS[game].quick_options()), seats=seats, rounds=7),
        [],
        Random(0),
    )
    for _ in range(rounds):
        paired = pair(range(players), played, seats, rng)
        scored = (
            replace(g, points=points_for(range(len(g.players)), [False] * len(g.players)))
            for g in paired.games
        )
        played.append(replace(paired, games=(paired.games[0], *list(scored)[1:])))
    return Tournament(
        "x" * 8, -5, 0, "en", plan, people[0], NOW, NOW + 60, entrants=people, rounds=tuple(played)
    )


@pytest.mark.parametrize(("players", "seats"), [(5, 2), (64, 4), (128, 2)])
def test_every_message(t, game, players, seats):
    events = {rounds: event_of(game, players, seats, rounds) for rounds in (0, 2)}
    for phase, tempo in product(Phase, Tempo):
        event = events[0 if phase is Phase.SIGN_UP else 2]
        view = TournamentView(replace(event, phase=phase, plan=replace(event.plan, tempo=tempo)), t, float)
        pages = [in_group.main_message(view, False), in_group.past(t, [view] * 10), organising.manage(view)]
        pages += [in_private.home(view, user) for user in range(1, 9)]
        pages += [in_private.standings(view, 1, 0), in_private.tables(view, 0), organising.players(view, 1)]
        pages += [organising.rounds(view), organising.start_time(view, NOW)]
        pages += [organising.confirm_removal(view, 0), organising.confirm_cancelling(view)]
        if event.rounds:
            captions = [in_group.main_message(view, True), in_group.podium(view)]
            assert all(length(plain(each.text)) <= MAX_CAPTION for each in captions)
            pages += [*captions, in_group.round_begun(view, 2)]
            pages += [in_private.told(view, news, 2, 6) for news in list(News)[3:]]
        for page in pages:
            assert_fits(page)
            assert "<b>&@" not in page.text


def test_the_pictures_are_no_taller_than_wide(t, game):
    view = TournamentView(event_of(game, 64, 4, 7), t, float)
    for draw in (draw_standings, draw_podium):
        width, height = Image.open(BytesIO(draw(view))).size
        assert height <= width


def test_a_board_for_players_and_onlookers(t, game):
    table = started(ANN, BEN, game=game, hints=False, kind=Kind.INVITATION)
    screens, assignment = (*table.screens, Screen(CY, user=CY)), Assignment("x" * 8, -5, 7, 32, last_round=1)
    table = replace(table, kind=Kind.TOURNAMENT, host=None, assignment=assignment, screens=screens)
    for screen in screens:
        assert_board_fits(view_on(table, screen, t))
        assert_fits(board(view_on(ended(table, Ending.OUT_OF_TIME), screen, t), picture=True))
