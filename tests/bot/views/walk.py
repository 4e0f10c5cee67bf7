"""Playing by the buttons alone, as the handlers would, away from any store."""

from bot.views.board import board
from bot.views.games import VIEWS
from bot.views.protocol import Edit, Play, Roll
from core.table import play
from tests.buttons import unpack


def carry_out(table, intent, rng):
    match intent:
        case Play(move):
            return play.play(table, table.rules.mover(table.state, move), move, 0, rng)
        case Roll(from_now_on):
            return play.roll(table, table.actor, 0, rng, from_now_on)
        case Edit(draft):
            return play.set_draft(table, table.actor, draft, 0)
    return play.set_habit(table, table.actor, intent.move, 0, rng)


def game_taps(view):
    """What the board's buttons send, but for the table's own."""
    taps = [unpack(button.data) for row in board(view, picture=True).keyboard for button in row]
    return [tap for tap in taps if tap.is_move and tap.action not in ("hint", "obey", "undo", "got_it")]


def press(view, tap, rng):
    return carry_out(view.table, VIEWS[view.table.game].press(view, tap.action, tap.arg), rng)
