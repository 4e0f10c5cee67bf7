"""The stored form of the log's lines."""

from random import Random

import pytest

from core.ai.play import play_out
from core.games import GAMES
from core.games.business_club.data import Company, Kind
from core.games.business_club.moves import Decline, Objection, Post, Produce
from core.games.business_club.state import Bundle, Terms
from core.store.formats import formats
from core.table.model import Entry, Source


def test_an_entry_is_a_row_without_names():
    entry = Entry(7, Source.TAP, Produce(Company(Kind.CAR_FACTORY, 13, 20), 18))
    assert formats("business_club").entry.dump_json(entry) == b'[7,"tap","produce",["car_factory",13,20],18]'


def test_a_field_that_an_older_release_lacked_gets_its_default():
    entry = formats("machi_koro").entry.validate_json('[7,"tap","give",{"card":"bakery"},1]')
    assert (entry.move.seat, entry.move.unfired) == (1, False)


@pytest.mark.parametrize(
    ("name", "options"), [("business_club", {}), ("machi_koro", {"harbor": True, "millionaires_row": True})]
)
def test_every_move_of_a_random_game_comes_back_as_it_went(name, options):
    game, stored, rng = GAMES[name], formats(name).entry, Random(1)
    opening = game.start(game.types.options(**options), 4)
    for step in play_out(game, opening, lambda _, state: rng.choice(game.moves(state)), rng):
        entry = Entry(1, Source.COMPUTER, step.move)
        assert stored.validate_json(stored.dump_json(entry)) == entry


def test_terms_leave_out_what_is_not_traded_and_a_refusal_keeps_its_words():
    stored, terms = formats("business_club").entry, Terms(Bundle(raw=10), Bundle(4))
    assert (
        stored.dump_json(Entry(7, Source.TAP, Post(terms)))
        == b'[7,"tap","post",{"give":{"raw":10},"ask":{"money":4}}]'
    )
    for why, quote in ((None, None), (Objection.NO_USE, None), (None, terms)):
        move = stored.validate_json(stored.dump_json(Entry(7, Source.COMPUTER, Decline(why, quote)))).move
        assert (move.why, move.quote) == (why, quote)
