"""What the Club's pages say, and what their buttons do."""

import re
from random import Random

import pytest

from bot.views.table_view import TableView
from core.games.business_club.moves import Counter, Offer, Refusal
from core.games.business_club.state import Bundle
from core.table import play
from core.table.model import Source
from tests.bot.views.business_club_boards import CHAIN, MINE, SHOP, SOLO, VIEW, shown
from tests.bot.views.largest_positions import view_of
from tests.bot.views.walk import button, caption, refusal, settled, tap
from tests.core.games.business_club.positions import member, position, seat, swap


def test_a_ready_offer_is_adjusted_in_steps_and_says_that_it_ends_the_turn():
    view = tap(shown(seat(owns=[MINE], raw=20), seat(6, owns=CHAIN)), "Club", "sell 10 raw for 4🪙")
    assert "Posting ends your turn" in caption(view)
    view = tap(view, "▲ 15 raw for 6🪙")
    assert "You give: 15 raw.\nYou get: 6🪙." in caption(view)
    view = tap(view, "▲ Price 7🪙")
    assert "No rival has what you ask for. The nearest, 🐼 Ben, is short of 1🪙" in caption(view)
    view = tap(view, "Post the offer")
    assert view.state.players[0].standing_offer == swap(Bundle(raw=15), 7)
    assert "🔒 You (🐼) are short of 1🪙" in caption(view)
    assert refusal(tap(view, "Club"), "🔒 Buy 15 raw from 🦊 for 7🪙") is Refusal.CANNOT_GIVE


def test_another_amount_of_a_lot_keeps_its_rate():
    view = tap(shown(seat(raw=20), member(30, owns=CHAIN)), "Club", "10 raw for 4🪙", "You give", "Raw", "20")
    assert "You give: 20 raw.\nYou get: 8🪙." in caption(view)


def test_goods_that_are_asked_take_the_place_of_the_going_price_but_not_of_a_chosen_one():
    view = tap(shown(seat(raw=20), member(30, cars=5, owns=CHAIN)), "Club", "10 raw for 4🪙")
    assert "This will replace the 4🪙" in caption(tap(view, "You get", "Cars"))
    assert "You get: 5 cars." in caption(tap(view, "You get", "Cars", "5"))
    assert "You get: 5🪙, 5 cars." in caption(tap(view, "▲ Price", "You get", "Cars", "5"))


def test_a_changed_offer_is_kept_while_other_pages_are_read():
    view = tap(shown(seat(raw=20), member(30, owns=CHAIN)), "Club", "10 raw", "▲ Price")
    assert caption(tap(view, "Back", "Back", "Club", "as I left it")) == caption(view)
    counter = tap(view, "Send", "Counter", "▼ Price")
    assert caption(tap(counter, "Back", "Counter")) == caption(counter)


def test_whoever_answers_an_offer_is_told_the_going_rate():
    view = tap(shown(seat(raw=20), member(30, owns=CHAIN, cars=9)), "Club", "10 raw", "▲ Price")
    assert "give 5🪙. A fair price is about 4🪙." in caption(tap(view, "Send"))
    barter = tap(view, "You get", "Cars", "9", "Send")
    assert "At fair prices you give 11🪙 and get 4🪙." in caption(barter)
    poster = member(raw=10, standing_offer=swap(Bundle(raw=10), 9))
    assert "for 9🪙. A fair price is about 4🪙." in caption(tap(shown(seat(owns=CHAIN), poster), "Club"))


def test_the_going_rate_of_a_company_that_has_run_out_is_that_of_its_ready_offer():
    view = tap(shown(seat(30), member(owns=[MINE]), market=[SHOP]), "Club", "buy a mine for 15🪙")
    assert "A fair price is about 15🪙, not 12🪙, because the Market has run out" in caption(view)


def test_a_deal_and_the_offer_after_it_have_a_line_each():
    poster = member(30, owns=CHAIN, standing_offer=swap(4, Bundle(raw=10)))
    view = tap(shown(seat(raw=20), poster), "Club", "✓ Sell", "New offer", "You give", "Raw", "10", "Send")
    assert "gets 4🪙\n🦊 Ann offers 🐼 10 raw for 4🪙" in caption(view)


def test_goods_without_a_store_are_warned_of_at_every_step_and_not_urged():
    lot = Bundle(goods=(0, 0, 15))
    view = tap(shown(seat(owns=CHAIN), member(planes=15, standing_offer=swap(lot, 10))), "Club")
    assert button(view, "Buy 15 planes from 🐼 for 10🪙").style is None
    for page in (view, tap(view, "Haggle")):
        assert "no store for it, and stock counts for nothing" in caption(page)


def test_the_price_stops_at_the_partners_last_coin_and_says_so():
    view = tap(shown(seat(raw=20), member(4, owns=CHAIN)), "Club", "10 raw")
    assert "Ben has only 4🪙" in caption(view)
    assert refusal(view, "🔒 Price 5🪙") is Refusal.CANNOT_ASK


def test_a_lot_that_is_put_into_an_empty_deal_gets_the_going_price():
    view = tap(
        shown(seat(owns=CHAIN), member(30)), "Club", "New offer", "You give", "Companies", "Mines", "Give"
    )
    assert "You get: 12🪙." in caption(view)
    assert "away for nothing" in caption(tap(view, "You get", "Coins", "0"))


def test_any_terms_can_be_written():
    view = tap(shown(seat(200, owns=CHAIN), member(owns=[MINE], planes=3)), "Club", "New offer")
    view = tap(view, "You give", "Coins", "100", "You give", "Coins", "10 more", "1 less", "Done")
    view = tap(view, "You give", "Companies", "Stores", "Give", "You get", "Planes", "2", "Send")
    assert view.state.proposal.terms == swap(Bundle(109, companies=(SHOP,)), Bundle(goods=(0, 0, 2)))
    assert "you would get 109🪙, a car store (10/turn, worth 4🪙), and give 2 planes" in caption(view)


def test_haggling_starts_from_the_terms_on_the_table():
    view = shown(seat(owns=CHAIN, raw=20), member(9, standing_offer=swap(3, Bundle(raw=10))))
    view = tap(
        view,
        "Club",
        "Haggle 🐼: 10 raw for",
        "▲ Price 4🪙",
        "▲ Price 5🪙",
        "Send",
        "Counter",
        "▼ Price 4🪙",
        "Send",
    )
    assert "you can decline and name another price" in caption(view)
    assert "You give: 10 raw.\nYou get: 4🪙." in caption(tap(view, "Decline", "Haggle 🐼: 10 raw for"))


def test_a_computer_names_its_price_for_an_offer_and_one_tap_meets_it():
    view = shown(seat(raw=20), member(30, owns=CHAIN), names=SOLO)
    view = tap(view, "Club", "10 raw", "▲ Price", "▲ Price", "Send")
    assert "Computer replies: “I'd pay 4🪙 for 10 raw.”" in caption(view)
    assert tap(view, "get 4🪙").state.players[0].cash == 24


def test_a_computer_answers_a_standing_offer_within_the_round_and_comes_for_its_own_price():
    view = shown(seat(cars=20), seat(10, owns=CHAIN), names=SOLO, market=CHAIN)
    view = tap(view, "Club", "sell 10 cars for 7🪙", "▲ Price", "▲ Price", "Post the offer")
    assert "💬 🐼 Computer: “I'd pay 6🪙 for 10 cars.”" in caption(view)
    ann = tap(view, "Change the price to 6🪙").state.players[0]
    assert (ann.cash, ann.goods) == (26, (10, 0, 0))


def test_ones_own_standing_offer_can_be_changed_kept_or_taken_down():
    view = shown(member(raw=20, standing_offer=swap(Bundle(raw=10), 9)), seat(30, owns=CHAIN))
    assert "Pass keeps the offer up; another field takes it down" in caption(view)
    changed = tap(view, "Club", "Change or take down", "▼ Price", "Post the offer")
    assert changed.state.players[0].standing_offer == swap(Bundle(raw=10), 8)
    assert (
        tap(view, "Club", "Change or take down", "Take my offer down, end turn")
        .state.players[0]
        .standing_offer
        is None
    )


@pytest.mark.parametrize(
    ("price", "computer", "label"),
    [
        (4, seat(30, owns=CHAIN), "Wait for 🐼"),
        (9, member(30, owns=CHAIN), "Sell 🐼 10 raw for 4🪙"),
        (9, member(30, owns=CHAIN, standing_offer=swap(4, Bundle(raw=10))), "Accept 🐼’s offer: get 4🪙"),
    ],
)
def test_the_button_for_a_computers_price_is_the_shortest_way_to_it(price, computer, label):
    view = shown(member(0, raw=20, standing_offer=swap(Bundle(raw=10), price)), computer, names=SOLO)
    assert tap(view, label).state.players[0].cash == 4


def test_a_crowded_club_still_has_room_to_haggle():
    rival = member(30, owns=CHAIN, standing_offer=swap(5, Bundle(goods=(10, 0, 0))))
    view = tap(
        shown(member(raw=20, cars=10, standing_offer=swap(Bundle(raw=10), 9)), rival, names=SOLO), "Club"
    )
    for label in ("Sell 🐼 10 raw", "Sell 🐼 10 cars", "Haggle 🐼: 10 cars for 5🪙", "Change or take down"):
        assert button(view, label)


def test_the_poster_is_told_who_took_their_offer():
    view = shown(seat(raw=20), seat(owns=CHAIN), seat(), names="ABC")
    view = tap(view, "Club", "Post: sell 10 raw", "Post the offer", "Club", "from 🦊", "End the turn", "Pass")
    assert "✅ 🐼 B has taken your standing offer" in caption(view)
    assert "B takes 🦊’s standing offer: gives 4🪙, gets 10 raw" in caption(view)


def test_a_computer_says_why_it_wants_an_offer_at_no_price():
    view = shown(seat(raw=20), seat(30, owns=CHAIN, raw=400), names=SOLO)
    assert "“I have no use for that" in caption(tap(view, "Club", "10 raw", "Post the offer"))
    view = shown(seat(raw=20), member(30, owns=CHAIN, raw=400), names=SOLO)
    assert "Computer declines: “I have no use for that" in caption(tap(view, "Club", "10 raw", "Send"))


def test_the_price_that_a_computer_names_for_a_counter_offer_is_one_tap_away():
    rng, view = (
        Random(0),
        view_of(position(member(raw=20), member(30, owns=CHAIN), round=13, seat=1), names=SOLO),
    )
    table = play.advance(view.table, Offer(0, swap(2, Bundle(raw=10))), Source.COMPUTER, 0, rng)
    table = settled(play.play(table, 0, Counter(swap(Bundle(raw=10), 9)), 0, rng), rng)
    view = TableView(table, view.t)
    assert "declines: “I'd pay 4🪙 for 10 raw.”" in caption(view)
    assert tap(view, "Sell 🐼 10 raw for 4🪙").state.players[0].cash == 24


def test_a_computer_names_a_price_that_is_beyond_the_askers_purse_too():
    view = shown(seat(2, owns=CHAIN), member(30, owns=CHAIN, cars=10), names=SOLO)
    rng, offer = Random(0), Offer(1, swap(2, Bundle(goods=(10, 0, 0))))
    view = TableView(settled(play.play(view.table, 0, offer, 0, rng), rng), view.t)
    assert re.search("declines: “I'd give 10 cars for [789]🪙", caption(view))


def test_a_receivers_timeout_is_not_the_offerers_pass():
    view = tap(shown(seat(raw=20), member(owns=CHAIN)), "Club", "10 raw", "Send")
    text = caption(TableView(play.time_out(view.table, 0, Random(0)), view.t), picture=False)
    assert "Ben runs out of time\n🐼 Ben has not answered, so the offer lapses" in text
    assert "passes" not in text and "declines" not in text


def test_ending_a_turn_of_dealing_is_no_pass():
    view = tap(shown(seat(raw=20), member(owns=CHAIN)), "Club", "10 raw", "Send", "✓", "End the turn")
    assert "passes" not in caption(view, picture=False)
    assert VIEW.toast(view, [view.table.news[-1].event]) == "🦊 You end your turn at the Club"
