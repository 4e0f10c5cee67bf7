"""What Business Club's boards say, and what their buttons do."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.views.games import VIEWS
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, Translator, plain
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import COMPANIES, Company, Field, Kind
from core.games.business_club.drawn_markets import draw_market, highlights
from core.games.business_club.edition import BUILT_IN, LoanTerms
from core.games.business_club.moves import Counter, Offer, Refusal
from core.games.business_club.ready_baskets import ready_baskets
from core.games.business_club.state import Bundle, Loan, Options
from core.table import play
from core.table.model import Source
from tests.bot.views.largest_positions import view_of
from tests.bot.views.walk import button, caption, refusal, settled, tap
from tests.core.games.business_club.positions import member, position, seat, swap

VIEW = VIEWS[GAME.id]
MINE, FACTORY, SHOP = (
    Company(Kind.MINE, 12, 20),
    Company(Kind.CAR_FACTORY, 4, 10),
    Company(Kind.CAR_SHOP, 4, 10),
)
CHAIN = (MINE, FACTORY, SHOP)
PEOPLE, SOLO = ("Ann", "Ben"), ("Ann", "")


def shown(*players, names=PEOPLE, language="en", **rest):
    view = view_of(position(*players, **{"market": COMPANIES, "round": 13, **rest}), language, names)
    return TableView(settled(view.table, Random(0)), view.t)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_picture_the_buttons_and_the_rules_call_a_field_by_one_name(language, drawn):
    view = shown(seat(owns=CHAIN, raw=5, cars=5), language=language)
    drawn(view)
    rules = "".join(VIEW.rules_pages(view.t, Options()))
    for field in Field:
        name = view.t(f"bc-field-{field}")
        assert button(view, name).data.endswith(field)
        assert name in drawn.words()
        assert re.search(f"<b>{name}[:.]</b>", rules)


def test_undo_and_back_differ_and_no_board_warns_of_help_unasked():
    assert "Назад" not in Translator("ru")("button-undo")
    view = tap(shown(seat(), names=SOLO), "Pass")
    assert button(view, "Undo")
    assert "Undo" not in caption(view)


@pytest.mark.parametrize(
    ("round", "blue"),
    [(13, ["Extract"]), (38, ["Extract", "Produce", "Sell"]), (39, ["Produce", "Sell"]), (40, ["Sell"])],
)
def test_the_blue_fields_have_a_full_load_or_can_still_lead_to_a_sale(round, blue):
    view = shown(seat(owns=CHAIN, raw=5, cars=5), round=round)
    assert [label for label in ("Extract", "Produce", "Sell") if button(view, label).style] == blue


# The Market


@pytest.mark.parametrize("size", range(2, 7))
def test_every_seat_is_offered_a_two_stage_opening(size):
    view = view_of(GAME.start(Options(), size), names="ABCDEF")
    for _ in range(size):
        view = tap(view, "Market", "Mine + factory: pay 20")
    assert all(player.mines and player.factories for player in view.state.players)


def test_a_ready_basket_names_all_that_it_sells_with_volume_and_price(drawn):
    view = tap(shown(seat(0, owns=[MINE, FACTORY], cars=60)), "Market")
    number, basket = len(ready_baskets(view.state)), ready_baskets(view.state)[-1].trade
    assert FACTORY in basket.sell
    drawn(view)
    assert re.search(f"{number} sells? (a car factory|all)", caption(view))
    assert {"sell", "factory 10/turn", "4"} <= set(drawn.words())
    assert "car factory (10/turn, 4🪙)" in caption(view, picture=False).rpartition("Sell: ")[2]
    assert tap(view, f"{number}. ").state == GAME.apply(view.state, basket)[0]


def test_a_chain_of_another_industry_says_that_it_strands_the_goods(drawn):
    market = [company for company in COMPANIES if company.kind not in (Kind.CAR_FACTORY, Kind.SUPERMARKET)]
    view = tap(shown(seat(20, owns=CHAIN, cars=7), market=market), "Market")
    drawn(view)
    assert drawn.words().index("You will have no store for your 7 cars") < drawn.words().index("2")
    assert "no store for your 7 cars" in caption(view, picture=False).partition("2. ")[0]


def test_ones_own_basket_says_what_would_not_work():
    view = tap(shown(seat(owns=[FACTORY], cars=9)), "Market", "My own", "✈️ Stores", "Add: 10/turn")
    assert "would not sell your factory's goods" in caption(view)
    assert "no store for your 9 cars" in caption(view)
    view = tap(shown(seat(60, loan=Loan(20, 28))), "Market", "My own", "Mines", "Add: 10/turn")
    assert "too little to repay in time" in caption(view)


@pytest.mark.parametrize("choice", [("Mines", "Add: 25/turn"), ("Sell all",)])
def test_ones_own_basket_is_kept_while_other_pages_are_read(choice):
    view = tap(shown(seat(30, owns=[SHOP])), "Market", "My own", *choice)
    again = tap(view, "Back", "Back", "Bank", "Back", "Market", "as I left it")
    assert caption(again) == caption(view)


def test_ones_own_basket_keeps_a_total_and_is_green_only_while_it_can_be_paid():
    view = tap(shown(seat(20, owns=[SHOP])), "Market", "My own")
    assert refusal(view, "🔒 Nothing chosen") is Refusal.EMPTY_BASKET
    view = tap(view, "Mines", "Add: 25/turn for 22🪙")
    assert "You have 20🪙, which is 2🪙 too little" in caption(view)
    assert (button(view, "too little").style, refusal(view, "too little")) == (None, Refusal.NO_CASH)
    view = tap(view, "🚗 Stores", "Sell yours: 10/turn for 4🪙")
    assert "Cash: 20🪙 now, 2🪙 after" in caption(view)
    assert button(view, "Confirm: pay 18🪙").style == "success"
    assert refusal(tap(view, "Mines"), "🔒 Too dear: 10/turn") is Refusal.NO_CASH
    assert "The basket is empty" in caption(tap(view, "Clear"))
    assert tap(view, "Confirm").state.players[0].companies == (Company(Kind.MINE, 22, 25),)


def test_a_company_that_a_rival_has_is_shown_as_sold_out():
    view = tap(
        shown(seat(), seat(owns=[MINE]), market=[Company(Kind.MINE, 4, 10)]), "Market", "My own", "Mines"
    )
    assert refusal(view, "🔒 Sold out: 20/turn for 12🪙") is Refusal.NOT_FOR_SALE


def test_each_of_ten_different_mines_can_be_bought():
    mines = [Company(Kind.MINE, price, 10 + price) for price in range(1, 11)]
    view = tap(shown(seat(), market=mines), "Market", "My own", "Mines")
    for mine in mines:
        bought = tap(view, *["More"] * (mine.price > 5), f"Add: {mine.volume}/turn", "Confirm")
        assert bought.state.players[0].companies == (mine,)


# Deals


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
    assert refusal(tap(view, "Club"), "🔒 Take 🦊’s 📌: buy 15 raw for 7🪙") is Refusal.CANNOT_GIVE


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
    assert "give 5🪙. The going rate is 4🪙." in caption(tap(view, "Send"))
    barter = tap(view, "You get", "Cars", "9", "Send")
    assert "At the going rates you give 11🪙 and get 4🪙." in caption(barter)
    poster = member(raw=10, standing_offer=swap(Bundle(raw=10), 9))
    assert "for 9🪙. The going rate is 4🪙." in caption(tap(shown(seat(owns=CHAIN), poster), "Club"))


def test_the_going_rate_of_a_company_that_has_run_out_is_that_of_its_ready_offer():
    view = tap(shown(seat(30), member(owns=[MINE]), market=[SHOP]), "Club", "buy a mine for 15🪙")
    assert "The going rate is 15🪙, not 12🪙, because the Market has run out" in caption(view)


def test_a_deal_and_the_offer_after_it_have_a_line_each():
    poster = member(30, owns=CHAIN, standing_offer=swap(4, Bundle(raw=10)))
    view = tap(shown(seat(raw=20), poster), "Club", "Take", "New offer", "You give", "Raw", "10", "Send")
    assert "gets 4🪙\n🦊 Ann offers" in caption(view)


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
        (9, member(30, owns=CHAIN, standing_offer=swap(4, Bundle(raw=10))), "Accept 🐼’s 📌 offer: get 4🪙"),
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
    for label in ("Sell 🐼 10 raw", "Take 🐼’s 📌", "Haggle 🐼: 10 cars for 5🪙", "Change or take down"):
        assert button(view, label)


def test_the_poster_is_told_who_took_their_offer():
    view = shown(seat(raw=20), seat(owns=CHAIN), seat(), names="ABC")
    view = tap(view, "Club", "Post: sell 10 raw", "Post the offer", "Club", "Take 🦊", "End the turn", "Pass")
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


# Getting in the way


@pytest.mark.parametrize(
    ("field", "rival", "told"),
    [
        ("Audit", seat(23, owns=CHAIN), "🐼 Ben would pay 11🪙"),
        ("Crisis", seat(owns=[SHOP], cars=7), "🐼 Ben is ready to sell for 7🪙"),
        ("Assessment", seat(owns=[FACTORY], raw=30), "🐼 Ben is ready to produce 10"),
        ("Audit", seat(23), "affect nobody"),
        ("Crisis", seat(owns=[SHOP], cars=7, on=Field.SALES), "affect nobody"),
    ],
)
def test_a_hindrance_says_whom_it_would_hit_before_it_is_played(field, rival, told):
    view = tap(shown(seat(), rival), field)
    assert told in caption(view)
    assert view.state.turn == 0
    assert (
        tap(view, "the Audit" if field == "Audit" else "Stop rivals").state.players[0].field == field.lower()
    )


@pytest.mark.parametrize(("cash", "style"), [(10, "success"), (30, None)])
def test_an_audit_is_green_only_if_it_costs_a_rival_more(cash, style):
    view = tap(shown(seat(cash, owns=CHAIN), seat(20, owns=CHAIN)), "Audit")
    assert button(view, "Call the Audit").style == style


# Loans


def test_a_board_shows_one_debt(drawn):
    view = tap(shown(seat(5)), "Bank", "Borrow 20", "Pass", "Pass", "Pass")
    drawn(view)
    assert {"owes 22", "repay 22"} <= set(drawn.words())
    assert "21" not in caption(view, picture=False)
    repaid = caption(tap(view, "Bank", "Repay 22🪙"), picture=False)
    assert "repays the loan with its interest: 22🪙" in repaid
    assert "owes" not in repaid


def test_a_loans_last_turns_are_counted_alike_everywhere_and_bankruptcy_stands_out(drawn):
    view = shown(seat(99, loan=Loan(20, 29)), seat(), seat(), names="ABC")
    drawn(view)
    assert "owes 58→60 · 2 turns" in drawn.words()
    assert "2 turns to repay, or goes bankrupt. The Bank asks 58🪙 now, and 60🪙 on the last" in caption(view)
    assert "owes 58🪙; 2 turns to repay, and 60🪙 at the term" in caption(view, picture=False)
    view = tap(view, "Pass", "Pass", "Pass")
    drawn(view)
    assert "owes 60 · 1 turn" in drawn.words()
    assert "must repay 60🪙 at the Bank on this turn" in caption(view)
    assert button(view, "Bank").style == "danger"
    view = tap(view, "Pass")
    assert "can no longer repay 60🪙" in caption(view)
    assert "0 turns" not in caption(view, picture=False)
    view = tap(view, "Pass", "Pass")
    drawn(view)
    assert "💥 🦊 A is bankrupt and out of the game" in caption(view)
    assert "BANKRUPT, out of the game" in drawn.words()


def test_the_bank_warns_only_of_what_this_game_is_long_enough_for():
    quick, standard = (caption(tap(shown(seat(), round=1, last_round=n), "Bank")) for n in (20, 40))
    assert "doubles" not in quick and "need not repay it" in quick
    assert "After 20 turns the interest doubles. Repay within 30 turns" in standard


# The rules


@pytest.mark.parametrize(("language", "house"), [("en", "House"), ("ru", "Наше правило")])
def test_every_page_of_the_rules_marks_what_is_ours(language, house):
    pages = VIEW.rules_pages(Translator(language), Options())
    assert all(re.search(f"(?i)<b>[^<]*{house}", page) for page in pages)
    assert Translator(language)("bc-quick-loans") in pages[3]


def test_the_rules_have_an_editions_numbers():
    companies = tuple(c._replace(price=77) if c.kind is Kind.MINE else c for c in COMPANIES)
    edition = replace(BUILT_IN, start_cash=88, loan=LoanTerms(50, 3, 4, 9), companies=companies)
    text = plain("".join(VIEW.rules_pages(Translator("en"), Options(edition=edition)))).replace("\u2060", "")
    for words in (
        "starts with 88🪙",
        "25/turn for 77🪙",
        "1 to 50🪙",
        "3% of the loan to your debt. After 4 turns that rises to 6%",
    ):
        assert words in text
    assert "too short" not in text and "Classic" not in text


# Drawn markets


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_players_first_board_says_what_is_special_about_a_drawn_market(language):
    edition = next(each for each in map(draw_market, range(1000, 1100)) if highlights(each))
    view = view_of(GAME.start(Options(edition=edition), 3), language, "ABC")
    for is_first in (True, True, True, False):
        assert (view.t(f"bc-kinds-{highlights(edition)[0].kind}") in caption(view)) == is_first
        view = tap(view, view.t("bc-pass-at-club"))
    assert "🏪" not in caption(view_of(GAME.start(Options(), 2), language))


def test_the_prices_of_the_industries_stand_side_by_side(drawn):
    market = [FACTORY, FACTORY, Company(Kind.PLANE_FACTORY, 7, 10), Company(Kind.COMPUTER_FACTORY, 9, 15)]
    view = shown(seat(), market=market)
    table = ["Cars Comp. Planes", "10/turn 4×2 - 7", "15/turn - 9 -"]
    own_basket = tap(view, "Market", "My own")
    for text in (plain(VIEW.reference_page(view, "market")), caption(own_basket, picture=False)):
        assert "|".join(table) in "|".join(" ".join(line.split()) for line in text.split("\n"))
    drawn(own_basket)
    assert {"10/turn ×2", "4", "7", "15/turn", "9"} <= set(drawn.words())


@pytest.mark.parametrize(("edition", "whose"), [(BUILT_IN, "Classic's"), (draw_market(1234), "market 1234")])
def test_the_rules_say_that_markets_are_drawn_and_which_one_they_list(edition, whose):
    page = VIEW.rules_pages(Translator("en"), Options(edition=edition))[2]
    assert "drawn anew for each game, unless Classic is chosen" in page
    assert whose in page
