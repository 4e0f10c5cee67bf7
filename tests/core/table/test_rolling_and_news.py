from dataclasses import replace
from random import Random

import pytest

from core.games.machi_koro.events import Rolled
from core.games.machi_koro.moves import Dice, Pass, Roll
from core.games.protocol import Refused
from core.store.formats import read_table, write_table
from core.table import news, play, seats
from core.table.model import Absence, Clock, Happening, Log, Note, Remark
from tests.e2e.positions import with_city
from tests.tables import ANN, BEN, started


def test_a_penniless_player_still_rolls_every_turn():
    table, rng = started(ANN, game="machi_koro", computers=1), Random(0)
    table = with_city(table, 0, coins=0, cards={})
    for turn in range(0, 10, 2):
        assert (table.awaits_roll, table.state.turn) == (True, turn)
        table = play.roll(table, 0, 0, rng)
        table = play.advance(table, Pass(), play.Source.COMPUTER, 0, rng)


def test_nobody_rolls_for_another_or_chooses_their_dice():
    table = started(ANN, BEN, game="machi_koro")
    for attempt in (
        lambda: play.roll(table, 1, 0, Random(0)),
        lambda: play.play(table, 0, Roll((4,)), 0, Random(0)),
    ):
        with pytest.raises(Refused, match="not_your_turn"):
            attempt()


def test_a_habit_can_be_ended_out_of_turn_but_not_begun():
    table = seats.update_seat(started(ANN, BEN, game="machi_koro"), 1, habit=Dice(1))
    assert play.set_habit(table, 1, None, 0, Random(0)).seats[1].habit is None
    with pytest.raises(Refused, match="not_your_turn"):
        play.set_habit(table, 1, Dice(2), 0, Random(0))


def test_a_table_that_waits_for_a_roll_is_kept_from_releases_that_would_misread_it():
    waiting = started(ANN, BEN, game="machi_koro")
    assert write_table(waiting).format == b"3"
    assert read_table(write_table(waiting)) == replace(waiting, log=Log())


def notes(turns, each=1):
    return [Note(turn, Rolled(0, (1,))) for turn in turns for _ in range(each)]


def test_the_news_goes_back_to_each_persons_last_move():
    table = replace(
        seats.update_seat(started(ANN, BEN, game="machi_koro"), 0, last_turn=3), clock=Clock(seen=20)
    )
    state = replace(table.state, turn=20)
    assert news.worth_telling(table, state, notes(range(21))) == tuple(notes(range(3, 21)))
    gone = seats.update_seat(table, 0, absence=Absence.LEFT)
    assert news.worth_telling(gone, state, notes(range(21))) == tuple(notes(range(18, 21)))


def test_too_much_news_loses_whole_turns_and_says_so():
    table = started(ANN, BEN, game="machi_koro")
    state = replace(table.state, turn=99)
    cut, *kept = told = news.worth_telling(table, state, notes(range(100), each=7))
    assert cut == Note(66, Remark(Happening.LOG_CUT, 0))
    assert kept == notes(range(66, 100), each=7)
    assert news.worth_telling(table, state, told) == told
