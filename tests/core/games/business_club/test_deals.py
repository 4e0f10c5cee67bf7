import pytest

from core.games.business_club.data import Field
from core.games.business_club.moves import Accept, Counter, Crisis, Decline, Offer, Pass, Refusal, Withdraw
from core.games.business_club.state import Bundle, Loan
from tests.core.games.business_club.positions import (
    CAR_SHOP,
    GAME,
    MINE,
    cash,
    member,
    play,
    position,
    refusal,
    seat,
    swap,
)

CLUB = position(seat(20), member(20, raw=10))
FIVE_FOR_RAW = Offer(1, swap(give=5, ask=Bundle(raw=10)))
RAW_FOR_EIGHT = Counter(swap(give=Bundle(raw=10), ask=8))


def test_any_bundles_change_hands_at_once_and_a_loan_stays():
    game = position(seat(5, raw=3, owns=[MINE], loan=Loan(5)), member(0, cars=2, planes=4, owns=[CAR_SHOP]))
    terms = swap(Bundle(5, raw=2, companies=(MINE,)), Bundle(goods=(2, 0, 1), companies=(CAR_SHOP,)))
    assert play(game, Offer(1, terms), Accept()).players == (
        member(0, raw=1, cars=2, planes=1, owns=[CAR_SHOP], loan=Loan(5)),
        member(5, raw=2, planes=3, owns=[MINE]),
    )


def test_a_gift_is_a_deal():
    assert cash(play(CLUB, Offer(1, swap(give=5)), Accept())) == [15, 25]


def test_an_offer_waits_for_its_answer_and_only_the_proposer_withdraws_it():
    game = play(CLUB, FIVE_FOR_RAW)
    assert [GAME.mover(game, move) for move in (Accept(), Decline(), RAW_FOR_EIGHT, Withdraw())] == [
        1,
        1,
        1,
        0,
    ]
    assert refusal(game, Pass()) is refusal(game, FIVE_FOR_RAW) is Refusal.NOT_NOW


@pytest.mark.parametrize("answers", [[Decline()], [Withdraw()], [RAW_FOR_EIGHT, Decline()]])
def test_without_a_yes_nothing_changes_hands(answers):
    game = play(CLUB, FIVE_FOR_RAW, *answers)
    assert (game.players, GAME.actor(game)) == ((member(20), member(20, raw=10)), 0)
    assert refusal(game, Accept()) is Refusal.NO_OFFER


def test_an_accepted_counter_offer_replaces_the_offer():
    assert play(CLUB, FIVE_FOR_RAW, RAW_FOR_EIGHT, Accept()).players == (member(12, raw=10), member(28))


def test_a_counter_offer_is_answered_by_the_mover_and_withdrawn_by_its_maker():
    game = play(CLUB, FIVE_FOR_RAW, RAW_FOR_EIGHT)
    assert (GAME.actor(game), GAME.mover(game, Withdraw())) == (0, 1)


def test_an_offer_is_countered_only_once():
    game = play(CLUB, FIVE_FOR_RAW, RAW_FOR_EIGHT)
    assert refusal(game, Counter(swap(6, Bundle(raw=10)))) is Refusal.COUNTERED_ALREADY


def test_three_offers_a_turn_whatever_became_of_them():
    gift = Offer(1, swap(give=1))
    game = play(CLUB, gift, Accept(), gift, RAW_FOR_EIGHT, Decline(), gift, Withdraw())
    assert refusal(game, gift) is Refusal.NO_OFFERS_LEFT
    assert refusal(play(game, Pass(), Pass()), gift) is None


def test_dealing_makes_the_club_this_turns_field():
    game = play(CLUB, FIVE_FOR_RAW, Decline())
    assert refusal(game, Crisis()) is Refusal.NOT_NOW
    assert GAME.actor(play(game, Pass())) == 1


@pytest.mark.parametrize("partner", [0, 1, 2, 3, -1])
def test_the_partner_must_be_a_rival_on_the_club(partner):
    game = position(member(), seat(on=Field.BANK), seat())
    assert refusal(game, Offer(partner, swap(give=1))) is Refusal.NOT_AT_CLUB


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        (swap(give=21), Refusal.CANNOT_GIVE),
        (swap(give=Bundle(goods=(0, 1, 0))), Refusal.CANNOT_GIVE),
        (swap(ask=Bundle(raw=11)), Refusal.CANNOT_ASK),
        (swap(ask=Bundle(companies=(MINE,))), Refusal.CANNOT_ASK),
        (swap(give=-5), Refusal.BAD_AMOUNT),
        (swap(), Refusal.EMPTY_DEAL),
    ],
)
def test_terms_that_cannot_be_met_are_refused_in_offers_and_counters(terms, why):
    assert refusal(CLUB, Offer(1, terms)) is why
    assert refusal(play(CLUB, FIVE_FOR_RAW), Counter(terms)) is why


def test_no_answer_is_a_refusal():
    assert GAME.default(play(CLUB, FIVE_FOR_RAW)) == Decline()


def test_the_whole_negotiation_shares_one_deadline():
    moves = [FIVE_FOR_RAW, RAW_FOR_EIGHT, Decline(), FIVE_FOR_RAW, Accept()]
    assert len({GAME.clock(play(CLUB, *moves[:made])) for made in range(1, 6)}) == 1
