"""The checker. Each check yields what is wrong with the evidence of one game."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import groupby

from bot.views.boards.board import board
from bot.views.games import VIEWS
from bot.views.protocol import Play, Roll
from bot.views.table_view import TableView, view_on
from bot.views.translator import Translator
from core.games.protocol import Refused
from core.table.model import Source, Status
from core.table.record import BadRecord, Record, read_record, replay, write_record
from tests.buttons import move_data

RECOVERY_SECONDS = 10


def no_move_is_lost(game):
    """An acknowledged move is in the log, under the prompt that it answered."""
    made = [(entry.prompt, _as_sent(entry.move)) for entry in game.log if entry.by is Source.TAP]
    for sent, move in _moves_sent(game):
        if sent.acknowledged and (sent.tap.prompt, move) not in made:
            yield f"{move_data(*sent.tap)} was acknowledged, but is not in the log"
    # Whatever the button meant, the game must have reached its prompt.
    if any(sent.acknowledged and sent.tap.prompt >= game.table.prompt for sent in game.sent):
        yield "a tap was acknowledged at a prompt that the table has not passed"


def no_move_is_applied_twice(game):
    """A prompt is answered once, by a move that somebody sent."""
    answers = Counter(entry.prompt for entry in game.log if entry.by is not Source.AUTO)
    yield from (f"prompt {prompt} has {n} answers in the log" for prompt, n in answers.items() if n > 1)
    moves = list(_moves_sent(game))
    told = Counter(sent.tap.prompt for sent, _ in moves if sent.acknowledged)
    yield from (f"{n} moves were acknowledged at prompt {prompt}" for prompt, n in told.items() if n > 1)
    asked, known = [(sent.tap.prompt, move) for sent, move in moves], _positions(game)
    for entry in game.log:
        if (
            entry.by is Source.TAP
            and entry.prompt in known
            and (entry.prompt, _as_sent(entry.move)) not in asked
        ):
            yield f"nobody sent the {entry.move.kind} at prompt {entry.prompt}"


def loans_tick_once_a_turn(game):
    """Counted from the log and the loans alone, not from the rules' own note that a tick is due."""
    if game.table.game != "business_club":
        return
    turns = [list(plies) for _, plies in groupby(_plies(game), lambda ply: ply[1].turn)]
    for plies in turns:
        state, ticks = plies[0][1], [at for at, (entry, _) in enumerate(plies) if entry.move.kind == "tick"]
        if ticks != ([0] if state.player.loan else []):
            yield f"turn {state.turn} began with {state.player.loan or 'no loan'}, and has ticks at {ticks}"


def the_result_is_counted_once(game):
    for where, (found, expected) in game.counted.items():
        if found != expected:
            yield f"{where} has {found} games, not {expected}"


def the_game_ends(game):
    if game.table.status is not Status.FINISHED:
        yield f"the table is {game.table.status} at prompt {game.table.prompt}"


def the_record_replays(game):
    table, moves = game.table, [entry.move for entry in game.log]
    if len(moves) != table.log.length:
        yield f"the log has {len(moves)} moves, and the table knows of {table.log.length}"
    file = write_record(Record(table.game, _table_view(table).names, game.opening, moves))
    try:
        states = [game.opening, *(ply.after for ply in replay(read_record(file)))]
    except BadRecord as error:
        yield str(error)
    else:
        if states[-1] != table.state:
            yield "the record ends in another position than the table"


def the_last_board_is_true(game):
    """On every screen, for its reader and in their language."""
    for last in game.boards:
        view = view_on(game.table, last.screen, Translator(last.screen.language))
        yield from _untrue(view, last.message, last.pictures)


def _untrue(view, shown, pictures):
    true = board(view, picture=pictures)
    if shown is None or shown.html != true.text:
        yield f"the last board reads {shown and shown.html!r}, not {true.text!r}"
    elif [(b.text, b.data) for b in shown.buttons] != [b[:2] for row in true.keyboard for b in row]:
        yield "the last board has other buttons"
    elif shown.photo != (VIEWS[view.table.game].draw(view) if true.with_picture else None):
        yield "the last board has another picture"


CHECKS = (
    no_move_is_lost,
    no_move_is_applied_twice,
    loans_tick_once_a_turn,
    the_result_is_counted_once,
    the_game_ends,
    the_record_replays,
    the_last_board_is_true,
)


def problems(games):
    """By the name of the check that found them."""
    found = defaultdict(list)
    for game in games:
        for check in CHECKS:
            found[check.__name__] += [f"{game.table.id}: {problem}" for problem in check(game)]
    return dict(found)


def stalls(waits, calms):
    """How long each wait went on while every part was up. Both are lists of (from, until)."""
    overlaps = (min(end, until) - max(start, back) for start, end in waits for back, until in calms)
    return [seconds for seconds in overlaps if seconds > 0]


def _table_view(table):
    return TableView(table, Translator("en"))


def _plies(game):
    """Each entry with the position before it. One that the rules refuse is the replay's to report."""
    state = game.opening
    for entry in game.log:
        yield entry, state
        try:
            state, _ = game.table.rules.apply(state, entry.move)
        except Refused:
            continue


def _positions(game):
    return {entry.prompt: state for entry, state in reversed(list(_plies(game)))}


def _moves_sent(game):
    """The taps that meant a move rather than a page of a draft, with that move. None if it was illegal."""
    positions = _positions(game)
    for sent in game.sent:
        tap, state = sent.tap, positions.get(sent.tap.prompt)
        if state is None or sent.move is not None:
            yield sent, sent.move
            continue
        if tap.action in ("pick", "page"):  # never a move, and legal or not by a draft that is gone
            continue
        view = _table_view(replace(game.table, state=state, outcome=None))
        try:
            intent = VIEWS[game.table.game].press(view, tap.action, tap.arg)
        except Refused:
            intent = Play(None)
        if isinstance(intent, Play):
            yield sent, intent.move
        elif isinstance(intent, Roll):
            yield sent, Roll()


def _as_sent(move):
    """Whoever rolls does not choose the dice."""
    return Roll() if move.kind == "roll" else move
