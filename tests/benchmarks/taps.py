"""Taps per turn of scripted players, who choose from the buttons alone: python -m tests.benchmarks.taps

With people in every seat each tap is one edit, so this is also what a turn costs a group.
"""

from random import Random
from statistics import fmean
from types import SimpleNamespace

from bot.views.board import board
from bot.views.games import VIEWS
from bot.views.protocol import Edit, Play
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.machi_koro.state import Options
from core.table import play
from core.table.model import Status
from tests.buttons import unpack
from tests.e2e.world import sensible
from tests.tables import started

GAMES = 40
CASES = [
    ("Business Club", "business_club", None, True),
    ("Machi Koro, base, 'always one die'", "machi_koro", None, True),
    ("Machi Koro, base, asked for dice every turn", "machi_koro", None, False),
    ("Machi Koro, all sets, 'always one die'", "machi_koro", Options(True, True), True),
]


def taps_per_turn(game, options, habit, seed):
    rng, taps = Random(seed), 0
    table = started(1, 2, 3, 4, game=game, options=options, seed=seed)
    while table.status is Status.PLAYING:
        view, taps = TableView(table, Translator("en")), taps + 1
        buttons = [button for row in board(view, picture=True).keyboard for button in row]
        tap = unpack(sensible(SimpleNamespace(buttons=buttons), rng).data)
        intent = VIEWS[game].press(
            view, "dice" if tap.action == "always" and not habit else tap.action, tap.arg
        )
        if isinstance(intent, Play):
            table = play.play(table, table.actor, intent.move, 0, rng)
        elif isinstance(intent, Edit):
            table = play.set_draft(table, table.actor, intent.draft, 0)
        else:
            table = play.set_habit(table, table.actor, intent.move, 0, rng)
    return taps / (table.rules.turn(table.state) + 1)


if __name__ == "__main__":
    print(f"Four people, {GAMES} games each: mean (least, most)")
    for name, *case in CASES:
        figures = [taps_per_turn(*case, seed) for seed in range(GAMES)]
        print(f"{name:46} {fmean(figures):.2f} ({min(figures):.2f}, {max(figures):.2f})")
