"""Taps per turn of scripted players, who choose from the buttons alone: python -m tests.benchmarks.taps

With people in every seat each tap is one edit, so this is also what a turn costs a group.
"""

from random import Random
from statistics import fmean
from types import SimpleNamespace

from bot.playground.moves import sensible
from bot.views.boards.board import board
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.machi_koro.state import Options
from core.table.model import Status
from tests.bot.views.walk import press
from tests.buttons import unpack
from tests.tables import started

GAMES = 40
CASES = [
    ("Business Club", "business_club", None, False),
    ("Machi Koro, base, rolling by hand", "machi_koro", None, False),
    ("Machi Koro, base, 'Always roll for me', 'Always one die'", "machi_koro", None, True),
    ("Machi Koro, all sets, rolling by hand", "machi_koro", Options(True, True), False),
    ("Machi Koro, all sets, 'Always roll for me', 'Always one die'", "machi_koro", Options(True, True), True),
]


def taps_per_turn(game, options, automated, seed):
    rng, taps = Random(seed), 0
    table = started(1, 2, 3, 4, game=game, options=options, seed=seed)
    while table.status is Status.PLAYING:
        view, taps = TableView(table, Translator("en")), taps + 1
        buttons = [button for row in board(view, picture=True).keyboard for button in row]
        tap = unpack(sensible(SimpleNamespace(buttons=buttons), rng).data)
        instead = {"roll": "auto_roll"} if automated else {"always": "dice"}
        table = press(view, tap._replace(action=instead.get(tap.action, tap.action)), rng)
    return taps / (table.rules.turn(table.state) + 1)


if __name__ == "__main__":
    print(f"Four people, {GAMES} games each: mean (least, most)")
    for name, *case in CASES:
        figures = [taps_per_turn(*case, seed) for seed in range(GAMES)]
        print(f"{name:56} {fmean(figures):.2f} ({min(figures):.2f}, {max(figures):.2f})")
