"""Whatever data a client sends, a view raises nothing but Refused, and stores no undrawable draft."""

from dataclasses import replace
from random import Random

import pytest

from bot.views.boards.board import board
from bot.views.business_club.actions import Action as ClubAction
from bot.views.games import VIEWS
from bot.views.machi_koro.actions import Action as KoroAction
from bot.views.protocol import Edit, Play
from bot.views.table_view import TableView
from core.games.business_club.data import Field
from core.games.machi_koro.data import Card
from core.games.machi_koro.state import Firing, Phase
from core.games.protocol import Refused
from tests.bot.views.largest_positions import changed, largest_club, largest_koro
from tests.buttons import unpack
from tests.tables import arranged

ODD = [
    "",
    "0",
    "1",
    "-1",
    "9",
    "99",
    "9" * 30,
    "٣",
    "a",
    "Z",
    "zz",
    "=",
    "!",
    "?",
    "own",
    "give",
    "ask",
    "sale",
]


def positions():
    club, koro = largest_club(), largest_koro()
    yield changed(club, players=tuple(replace(player, field=Field.CLUB) for player in club.state.players))
    yield koro
    for card in (Card.TV_STATION, Card.BUSINESS_CENTER, Card.MOVING_COMPANY):
        yield changed(koro, phase=Phase.CHOICE, pending=(Firing(card, 2),))


def bent(arg, others, rng):
    """A real button's argument, with one part changed, added or dropped."""
    parts, other = arg.replace("=", ".=.").split("."), rng.choice([*ODD, *rng.choice(others).split(".")])
    at = rng.randrange(len(parts))
    parts[at : at + rng.randint(0, 1)] = [other] * rng.randint(0, 1)
    return ".".join(parts).replace(".=.", "=")


@pytest.mark.parametrize("number", range(5))
@pytest.mark.slow_unless(number=[0, 2])
def test_bent_buttons_are_refused_or_harmless(number):
    view, rng, seen, refused = list(positions())[number], Random(number), [], 0
    game_view, rules, start = VIEWS[view.table.game], view.table.rules, view
    actions = [*{"business_club": ClubAction, "machi_koro": KoroAction}[view.table.game], "", "fly"]
    for step in range(1500):
        view = start if step % 50 == 0 else view
        seen += (taps := [unpack(b.data) for row in board(view, picture=False).keyboard for b in row])
        tap = rng.choice(rng.choice([taps, seen]))
        action = rng.choice(actions) if rng.random() < 0.2 else tap.action
        arg = bent(tap.arg, [each.arg for each in seen[-200:]], rng) if rng.random() < 0.7 else tap.arg
        try:
            intent = game_view.press(view, action, arg)
            if isinstance(intent, Play):
                rules.apply(view.state, intent.move)
            elif isinstance(intent, Edit):
                view = TableView(arranged(view.table, draft=intent.draft), view.t)
        except Refused:
            refused += 1
    assert 100 < refused < 1490
