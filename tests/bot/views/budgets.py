"""Holding a message to the budgets of a phone 360 dp wide: see docs/screens.md."""

from dataclasses import replace

from bot.views.boards.board import MAX_TEXT, board
from bot.views.drawing.marks import ART
from bot.views.table_view import view_on
from bot.views.translator import length, plain
from core.table.model import Screen
from tests import phone
from tests.tables import GROUP_SCREEN, started


def labels_of(message):
    return [[button.text for button in row] for row in message.keyboard]


def assert_fits(message):
    assert list(phone.keyboard_faults(labels_of(message))) == [], labels_of(message)
    assert "¢" not in message.text
    assert length(plain(message.text)) <= MAX_TEXT
    assert all(len(b.data.encode()) <= 64 for row in message.keyboard for b in row if "://" not in b.data)


def assert_board_fits(view):
    """On the group's screen, and on two players' own screens."""
    for user in view.table.users[:2] if not view.table.policy.alone else ():
        table = replace(view.table, screens=(GROUP_SCREEN, screen := Screen(user, user=user)))
        _assert_one_fits(view_on(table, screen, view.t))
    return _assert_one_fits(view)


def _assert_one_fits(view):
    shown = board(view, picture=True, deadline=1_800_000_000)
    assert_fits(shown)
    assert shown.with_picture
    if view.table.awaited is not None:
        lines = phone.as_seen(shown.text).split("\n")
        last_move = max((at for at, line in enumerate(lines) if line.startswith(tuple(ART))), default=-1)
        assert phone.message_height("\n".join(lines[last_move:]), shown.keyboard) <= phone.HEIGHT, shown.text
    return shown


def seated(game, options, size, names, seed=0):
    table = started(*range(1, size + 1), game=game, options=options, seed=seed)
    people = tuple(replace(seat, name=name) for seat, name in zip(table.seats, names, strict=False))
    return replace(table, id="x" * 8, seats=people)
