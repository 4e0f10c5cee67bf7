"""Playing by the buttons alone, as the handlers would, away from any store."""

from random import Random

import pytest

from bot.views.boards.board import board
from bot.views.boards.teaching import current_tip
from bot.views.games import VIEWS
from bot.views.protocol import Edit, Play, Roll
from bot.views.table_view import TableView
from bot.views.translator import plain
from core.ai import roster
from core.games.protocol import BANK, Refused
from core.table import play
from core.table.model import Source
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
    game_view, lesson = VIEWS[view.table.game], current_tip(view)
    intent = game_view.press(view, tap.action, tap.arg)
    table = carry_out(view.table, intent, rng)
    return (
        play.note_tip(table, lesson.name)
        if lesson and game_view.acts_on(view, lesson.name, intent)
        else table
    )


def pages_of(view):
    """The view, and each that its buttons open."""
    found = {repr(view.table.draft): view}
    for each in (queue := [view]):
        for tap in game_taps(each):
            if tap.action in ("page", "sheet"):
                page = TableView(press(each, tap, None), each.t)
                if found.setdefault(repr(page.table.draft), page) is page and len(queue) < 40:
                    queue.append(page)
    return queue


def settled(table, rng):
    """The table once the bank and the computers have moved."""
    while table.running and table.awaited is None:
        move = (
            table.rules.default(table.state)
            if table.actor == BANK
            else roster(table.game).opponents[table.seats[table.actor].level].decide(table.state, rng)
        )
        table = play.advance(table, move, Source.COMPUTER, 0, rng)
    return table


def button(view, label):
    """The button with this label, or the first that holds it. A coin's invisible joiner does not count."""
    buttons = [each for row in board(view, picture=True).keyboard for each in row]
    found = [each for each in buttons if label.replace("\u2060", "") in each.text.replace("\u2060", "")]
    assert found, f"no {label!r} among {[each.text for each in buttons]}"
    return next((each for each in found if each.text == label), found[0])


def tap(view, *labels, rng=None):
    """The view after tapping buttons by their words, with the others' moves in between."""
    rng = rng or Random(0)
    for label in labels:
        view = TableView(settled(press(view, unpack(button(view, label).data), rng), rng), view.t)
    return view


def refusal(view, label):
    """Why a button does nothing."""
    with pytest.raises(Refused) as refused:
        tap(view, label)
    return refused.value.reason


def caption(view, picture=True):
    return plain(board(view, picture=picture).text).replace("\u2060", "")
