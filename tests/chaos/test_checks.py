"""Each check passes a sound game, and finds the fault that it is there for."""

from dataclasses import replace
from random import Random

import pytest

from bot.playground import Button, Playground
from bot.playground.chats import Text, Upload
from bot.views.boards.board import board
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.business_club.data import Length
from core.games.business_club.moves import Borrow, Pass
from core.table import play
from core.table.model import Screen, Source, Status
from core.table.record import Record
from core.tournament.model import Person, Phase, Plan, Tournament
from core.tournament.scoring import Game, Round
from tests.buttons import Tap
from tests.chaos import checks, tournament_checks
from tests.chaos.evidence import Evidence, LastBoard
from tests.chaos.players import Sent
from tests.chaos.seating import started
from tests.chaos.tournament_checks import Played, TournamentEvidence
from tests.tables import arranged


@pytest.fixture(scope="module")
def sound():
    """The first player borrows, and both pass until the game is over."""
    playground, rng = Playground(), Random(1)
    chat = playground.add_group("Games", [playground.add_user("Ann"), playground.add_user("Ben")])
    table, sent = started(chat, "business_club", {"length": Length.QUICK}, (), 0, rng), []
    while table.live:
        if table.awaited is None:
            table = play.advance(table, table.rules.default(table.state), Source.AUTO, 0, rng)
            continue
        move, action, arg = (Pass(), "pass", "") if sent else (Borrow(5), "borrow", "5")
        sent.append(Sent(Tap(table.id, table.prompt, action, arg), ""))
        table = play.play(table, table.awaited, move, 0, rng)
    shown, message = board(TableView(table, Translator("en")), picture=False), chat.add(playground.world.bot)
    message.body = Text(source=shown.text)
    message.keyboard = [[Button(text, data) for text, data, _ in row] for row in shown.keyboard]
    return Evidence(
        table,
        table.log.opening,
        list(table.log.unsaved),
        sent,
        [LastBoard(message, table.group, False)],
        {"a rating": (1, 1)},
    )


def failing(game, **changes):
    return {check for check, found in checks.problems([replace(game, **changes)]).items() if found}


def another_tap(game, toast):
    return Sent(game.sent[0].tap._replace(arg="7"), toast)


def test_a_sound_game_passes(sound):
    assert not failing(sound)


@pytest.mark.parametrize("toast", [None, "That button is old"])
def test_a_tap_that_was_not_acknowledged_may_be_missing(sound, toast):
    assert not failing(sound, sent=[*sound.sent, another_tap(sound, toast)])


def test_a_move_may_stand_although_its_acknowledgement_was_lost(sound):
    assert not failing(sound, sent=[replace(sent, toast=None) for sent in sound.sent])


def test_an_acknowledged_move_that_another_has_replaced(sound):
    sent = [another_tap(sound, ""), replace(sound.sent[0], toast=None), *sound.sent[1:]]
    assert failing(sound, sent=sent) == {"no_move_is_lost"}


def test_an_acknowledged_move_that_the_log_lacks(sound):
    assert "no_move_is_lost" in failing(sound, log=sound.log[:1] + sound.log[2:])


def test_a_move_that_is_logged_twice(sound):
    assert "no_move_is_applied_twice" in failing(sound, log=sound.log[:2] + sound.log[1:])


def test_a_move_that_is_acknowledged_twice(sound):
    assert failing(sound, sent=[*sound.sent, sound.sent[1]]) == {"no_move_is_applied_twice"}


def test_a_move_that_nobody_sent(sound):
    assert failing(sound, sent=sound.sent[1:]) == {"no_move_is_applied_twice"}


@pytest.mark.parametrize("times", [0, 2])
def test_a_loan_that_does_not_tick_once(sound, times):
    at = next(index for index, entry in enumerate(sound.log) if entry.move.kind == "tick")
    log = sound.log[:at] + [sound.log[at]] * times + sound.log[at + 1 :]
    assert "loans_tick_once_a_turn" in failing(sound, log=log)


@pytest.mark.parametrize("times", [0, 2])
def test_a_result_that_is_not_counted_once(sound, times):
    assert failing(sound, counted={"a rating": (times, 1)}) == {"the_result_is_counted_once"}


def test_a_game_that_did_not_end(sound):
    assert "the_game_ends" in failing(sound, table=arranged(sound.table, status=Status.STOPPED))


def test_a_record_that_ends_elsewhere(sound):
    other = replace(sound.opening, players=tuple(replace(p, cash=19) for p in sound.opening.players))
    assert failing(sound, opening=other) == {"the_record_replays"}


def test_a_record_with_an_illegal_move(sound):
    log = [*sound.log[:-1], replace(sound.log[-1], move=Borrow(10**6))]
    assert "the_record_replays" in failing(sound, log=log)


@pytest.mark.parametrize(
    "stale",
    [{"body": Text(source="Ann's turn")}, {"keyboard": []}, {"upload": Upload("1", "", b"old", (1, 1))}],
)
def test_a_stale_board(sound, stale):
    (last,) = sound.boards
    boards = [last, replace(last, message=replace(last.message, **stale))]
    assert failing(sound, boards=boards) == {"the_last_board_is_true"}


def test_a_screen_that_is_not_addressed_to_its_reader(sound):
    user = sound.table.users[0]
    assert failing(sound, boards=[replace(sound.boards[0], screen=Screen(user, user=user))]) == {
        "the_last_board_is_true"
    }


def test_a_wait_counts_only_while_every_part_is_up():
    assert checks.stalls(waits=[(0, 1), (4, 32), (33, 34)], calms=[(0, 5), (20, 33)]) == [1, 1, 12]


STANDINGS = "It is over.\n1. Ben — 24 (24)\n2. Cy — 12 (24)\n2. Ann — 12 (24)"


@pytest.fixture(scope="module")
def held(sound):
    """Two rounds of three players. Both games are the sound one, which its borrower loses to Ben."""
    record = Record(sound.table.game, ["", ""], sound.opening, [entry.move for entry in sound.log])
    event = Tournament(
        "cup",
        -1,
        0,
        "en",
        Plan(sound.table.game, {}, rounds=2),
        None,
        0,
        phase=Phase.FINISHED,
        entrants=(Person(10, "Ann"), Person(11, "Ben"), Person(12, "Cy")),
        rounds=(Round((Game((0, 1), (0, 12), "a"),), bye=2), Round((Game((2, 1), (0, 12), "b"),), bye=0)),
    )
    games = [Played("a", 1, (10, 11), record), Played("b", 2, (12, 11), record)]
    return TournamentEvidence(event, games, {11: {"rating": 2}}, STANDINGS)


def found_in(held, **changes):
    return {check for check, found in tournament_checks.problems(replace(held, **changes)).items() if found}


def with_last_round(held, **changes):
    first, last = held.event.rounds
    return replace(held.event, rounds=(first, replace(last, **changes)))


def test_a_sound_tournament_passes(held):
    assert not found_in(held)


def test_a_tournament_that_did_not_end(held):
    assert found_in(held, event=replace(held.event, phase=Phase.ROUND)) == {"the_tournament_ends"}


@pytest.mark.parametrize("last_moves", [[], [Borrow(10**6)]])
def test_a_tournament_game_whose_record_has_no_end(held, last_moves):
    first, last = held.games
    record = replace(last.record, moves=[*last.record.moves[:3], *last_moves])
    assert "the_tournament_ends" in found_in(held, games=[first, last._replace(record=record)])


def test_a_round_that_was_opened_twice(held):
    found = found_in(held, games=[*held.games, held.games[0]._replace(table="c")])
    assert {"each_round_is_opened_once", "nobody_has_two_games_in_a_round"} <= found


def test_a_round_whose_table_was_never_opened(held):
    assert "each_round_is_opened_once" in found_in(held, games=held.games[:1])


@pytest.mark.parametrize("times", [0, 2])
def test_a_game_that_the_standings_do_not_count_once(held, times):
    found = found_in(held, event=with_last_round(held, games=held.event.rounds[1].games * times))
    assert {"each_tournament_game_is_counted_once", "the_standings_follow_from_the_records"} <= found


def test_a_tournament_game_that_is_rated_twice(held):
    assert found_in(held, counted={11: {"rating": 3}}) == {"each_tournament_game_is_counted_once"}


def test_points_that_went_to_the_loser(held):
    found = found_in(held, event=with_last_round(held, games=(Game((2, 1), (12, 0), "b"),)))
    assert found == {"each_tournament_game_is_counted_once", "the_standings_follow_from_the_records"}


def test_a_bye_that_brought_no_points(held):
    assert found_in(held, event=with_last_round(held, bye=None)) == {"the_standings_follow_from_the_records"}


@pytest.mark.parametrize("shown", ["", STANDINGS.replace("Ben — 24", "Ben — 12")])
def test_stale_standings_in_the_group(held, shown):
    assert found_in(held, shown=shown) == {"the_standings_follow_from_the_records"}
