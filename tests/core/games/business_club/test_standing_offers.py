from core.games.business_club.data import Field
from core.games.business_club.moves import Accept, Audit, Crisis, Offer, Pass, Post, Refusal, Take
from core.games.business_club.state import Bundle
from tests.core.games.business_club.positions import (
    CHAIN,
    GAME,
    member,
    mover_after,
    offered,
    play,
    position,
    refusal,
    seat,
    swap,
)

BUYING_RAW = swap(give=8, ask=Bundle(raw=10))
BUYER = member(20, standing_offer=BUYING_RAW)


def test_the_first_to_arrive_leaves_an_offer_and_that_ends_the_turn():
    game = play(position(seat(20, on=Field.BANK)), Post(BUYING_RAW))
    assert (game.players[0], GAME.actor(game)) == (BUYER, 1)


def test_nobody_posts_what_they_do_not_have():
    assert refusal(position(seat(7)), Post(BUYING_RAW)) is Refusal.CANNOT_GIVE


def test_there_is_one_offer_which_can_be_replaced_or_taken_down():
    assert mover_after(position(BUYER), Post(swap(give=1))).standing_offer == swap(give=1)
    assert mover_after(position(BUYER), Post(None)).standing_offer is None


def test_the_offer_stands_while_its_owner_stays_and_lapses_when_they_leave():
    assert mover_after(position(BUYER), Pass()).standing_offer == BUYING_RAW
    assert mover_after(position(BUYER), Crisis()).standing_offer is None


def test_accepting_needs_no_answer_and_uses_the_offer_up():
    game = play(position(seat(0, raw=20), BUYER), Take(1))
    assert game.players == (member(8, raw=10), member(12, raw=10))
    assert refusal(game, Take(1)) is Refusal.NO_OFFER


def test_whoever_accepts_spends_the_turn_on_the_club_but_none_of_their_offers():
    game = play(position(seat(raw=10), BUYER), Take(1))
    assert refusal(game, Crisis()) is Refusal.NOT_NOW
    assert GAME.actor(play(game, *[Offer(1, swap(give=1)), Accept()] * 3)) == 0


def test_it_is_open_only_to_those_who_have_what_it_asks():
    assert offered(position(seat(raw=10), BUYER), Take) == [Take(1)]
    assert offered(position(seat(raw=9), BUYER), Take) == []
    assert refusal(position(seat(raw=9), BUYER), Take(1)) is Refusal.CANNOT_GIVE


def test_it_lapses_when_an_audit_leaves_too_little_to_honour_it():
    players = [member(money, owns=CHAIN, standing_offer=BUYING_RAW) for money in (14, 15)]
    game = play(position(seat(), *players), Audit())
    assert [player.standing_offer for player in game.players] == [None, None, BUYING_RAW]


def test_it_lapses_when_another_deal_leaves_too_little_to_honour_it():
    assert play(position(seat(), BUYER), Offer(1, swap(ask=13)), Accept()).players[1].standing_offer is None
