"""A game plays by the edition in its state, and by no other numbers."""

from dataclasses import replace
from random import Random

import pytest

from core.ai.play import RandomOpponent, play_out
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import Length
from core.games.business_club.edition import BUILT_IN, LoanTerms
from core.games.business_club.moves import Borrow, Pass, Refusal
from core.games.business_club.state import Loan, Options
from core.table.record import BadRecord, Record, read_record, replay, write_record
from tests.core.games.business_club.editions import random_edition
from tests.core.games.business_club.positions import play, position, refusal, seat

STEEP = replace(BUILT_IN, loan=LoanTerms(most=50, percent=10, doubles_after=2, term=4))


def test_the_built_in_numbers_never_change_since_stored_games_that_name_none_have_them():
    assert (BUILT_IN.start_cash, BUILT_IN.loan) == (20, LoanTerms(20, 5, 20, 30))
    assert BUILT_IN.endings == ((100, 20), (200, 40), (400, 60))
    assert [sum(column) for column in zip(*(c[1:] for c in BUILT_IN.companies), strict=True)] == [450, 685]


def test_a_loan_follows_the_editions_terms():
    state = position(seat(0), edition=STEEP)
    assert refusal(state, Borrow(51)) is Refusal.BAD_AMOUNT
    state, debts = play(state, Borrow(50), Pass()), []
    while not state.over:
        debts.append(state.player.debt)
        state = play(state, *[Pass()] * 2)
    assert debts == [55, 60, 70, 80]
    assert state.players[0].bankrupt


@pytest.mark.parametrize("seed", range(8))
def test_a_record_keeps_its_edition_to_the_last_move(seed):
    rng = Random(seed)
    edition = random_edition(rng)
    start = GAME.start(Options(Length.QUICK, edition), 3)
    assert (start.player.cash, start.market, start.target) == (
        edition.start_cash,
        edition.companies,
        edition.endings[0].target,
    )
    steps = list(play_out(GAME, start, lambda _, state: RandomOpponent(GAME).decide(state, rng), rng))
    assert {step.after.edition for step in steps} == {edition}
    record = read_record(write_record(Record(GAME.id, "ABC", start, [step.move for step in steps])))
    assert list(replay(record))[-1].after == steps[-1].after


def test_a_record_of_the_built_in_edition_names_none():
    assert b"edition" not in write_record(Record(GAME.id, "AB", GAME.start(Options(), 2), []))


@pytest.mark.parametrize(
    ("state", "complaint"),
    [
        (position(seat(), edition=replace(STEEP, endings=())), "edition.endings"),
        (position(seat(loan=Loan(5, 1)), edition=STEEP), "terms must be those of the edition"),
    ],
)
def test_a_record_with_an_unsound_edition_is_refused(state, complaint):
    with pytest.raises(BadRecord, match=complaint):
        read_record(write_record(Record(GAME.id, "AB", state, [])))


def test_a_records_options_cannot_bring_in_an_unsound_edition():
    record = b'{"format": 1, "game": "business_club", "players": ["A", "B"], "moves": [], "options": %s}'
    with pytest.raises(BadRecord, match="edition"):
        read_record(record % b'{"edition": {"endings": []}}')
