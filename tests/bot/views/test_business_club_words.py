"""What Business Club's boards say, and what their buttons do."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.views.boards.board import board
from bot.views.business_club.teaching import markets
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, Translator, plain
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import COMPANIES, Company, Field, Kind
from core.games.business_club.drawn_markets import SEEDS, draw_market
from core.games.business_club.edition import BUILT_IN, LoanTerms
from core.games.business_club.moves import Refusal, Trade
from core.games.business_club.ready_baskets import ready_baskets
from core.games.business_club.state import Loan, Options
from core.results.ladder import LADDER
from core.table import play
from tests.bot.views.business_club_boards import CHAIN, FACTORY, MINE, SHOP, SOLO, VIEW, shown
from tests.bot.views.largest_positions import view_of
from tests.bot.views.walk import button, caption, refusal, tap
from tests.core.games.business_club.positions import seat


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
    assert "Your companies sell back at full price" in caption(view)
    assert {"sell", "factory 10/turn", "4"} <= set(drawn.words())
    assert "car factory (10/turn, 4🪙)" in caption(view, picture=False).rpartition("Sell: ")[2]
    assert tap(view, f"{number}. ").state == GAME.apply(view.state, basket)[0]


def test_the_first_purchase_is_explained_and_no_later_one():
    first, later = (caption(tap(shown(seat(owns=owns)), "Market")) for owns in ([], [MINE]))
    for fact in ("at 1🪙 each", "Only one company works in a turn", "loses you nothing", "monopolist: if"):
        assert fact in first and fact not in later


@pytest.mark.parametrize(
    ("price", "told"),
    [(8, "swap the factory for a store"), (9, "swap both for a store"), (21, "need a store, but none")],
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_basket_without_a_store_says_how_one_is_paid_for(price, told, language, drawn):
    market = [MINE, FACTORY, SHOP._replace(price=price)]
    assert told in caption(tap(shown(seat(20), market=market), "Market"), picture=False)
    view = shown(seat(20), market=market, language=language)
    drawn(tap(view, view.t("bc-field-market")))


@pytest.mark.parametrize(("cash", "is_best"), [(0, True), (30, False)])
def test_the_market_says_when_no_larger_chain_can_be_had(cash, is_best):
    view = tap(shown(seat(cash, owns=CHAIN)), "Market")
    assert ("cannot get a larger whole chain" in caption(view)) == is_best
    assert ("Whole chain" in caption(view, picture=False)) != is_best


def test_a_basket_beside_the_largest_chain_is_said_to_break_it_up():
    market = [Company(Kind.MINE, 19, 25), Company(Kind.CAR_FACTORY, 8, 15)]
    view = tap(shown(seat(17, owns=[Company(Kind.MINE, 5, 10), FACTORY, SHOP]), market=market), "Market")
    assert button(view, "Mine + factory")
    assert "A ready basket breaks yours up" in caption(view)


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
    assert "doubles" not in quick and "come off your final score" in quick
    assert "After 20 turns the interest doubles. Repay within 30 turns" in standard


@pytest.mark.parametrize("pages", [["Bank"], ["Bank", "Another sum"]])
def test_the_bank_warns_a_monopolist_that_a_loan_can_be_taxed(pages):
    assert "half of the loan" not in caption(tap(shown(seat(owns=[MINE]), seat()), *pages))
    view = shown(seat(0, owns=CHAIN), seat())
    assert "half of the loan" in caption(tap(view, *pages))
    assert tap(view, "Bank", "Borrow 20", "Audit", "Call the Audit").state.players[0].cash == 10


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_robot_is_introduced_as_one_that_may_audit(language):
    for level in LADDER:
        assert re.search("audit|Ревизи", Translator(language)(f"style-business_club-{level}"))


# The end


@pytest.mark.parametrize(("cash", "round"), [(80, 40), (200, 13)])
def test_the_closing_round_says_who_wins_and_who_is_still_to_move(cash, round):
    view = shown(seat(cash), seat(), seat(), names="ABC", round=round)
    for later in ("Still to move after 🦊: 🐼 🐤.", "Still to move after 🐼: 🐤."):
        assert "the richest wins" in caption(view) and later in caption(view)
        view = tap(view, "Pass")
    assert "the richest wins" in caption(view) and "Still to move" not in caption(view)


def test_a_result_leaves_the_readers_last_move_in_sight():
    view = shown(seat(60, owns=CHAIN, cars=9), seat(40, owns=CHAIN), round=39)
    view = tap(view, "Extract", "Extract", "Sell +9", "Audit", "Call the Audit")
    folded, _, in_sight = board(view, picture=True).text.partition("</blockquote>")
    assert "1 earlier turn. <i>Tap" in folded
    assert "Ann sells 9 cars" in in_sight and "Ben calls an Audit" in in_sight


@pytest.mark.parametrize(
    ("cash", "round", "why"),
    [(80, 40, "last round is over with nobody at 200"), (200, 13, "the round has been played out")],
)
def test_the_result_says_once_why_the_game_has_ended(cash, round, why):
    view = tap(shown(seat(cash), seat(), round=round), "Pass")
    assert why not in caption(view)
    assert caption(tap(view, "Pass")).count(why) == 1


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
    edition = draw_market(1000)
    view = view_of(GAME.start(Options(edition=edition), 3), language, "ABC")
    for is_first in (True, True, True, False):
        assert ("🏪" in caption(view)) == is_first
        view = tap(view, view.t("bc-pass-at-club"))
    assert "🏪" not in caption(view_of(GAME.start(Options(), 2), language))


def test_what_is_said_of_a_drawn_market_can_be_checked_on_its_price_list():
    t, seen = Translator("en"), set()
    for edition in map(draw_market, SEEDS[::9]):
        (line,), listed = markets.special(t, edition), plain(markets.price_list(t, edition.companies))
        if claim := re.search(r"cheapest (\w+) here \w+ (\w+)", line):
            table = listed.partition(f"Prices of {claim[1]}")[2].partition("Prices of")[0]
            rows = [re.sub(r"\(×\d\)", "", row).split() for row in re.findall(r"(?m)^\d+/turn  (.*)", table)]
            own = ["cars", "computers", "planes"].index(claim[2])
            for rival in {0, 1, 2} - {own}:
                savings = [int(r[rival]) - int(r[own]) for r in rows if "-" not in (r[own], r[rival])]
                assert min(savings) >= 0 and savings.count(0) < len(savings) / 2, (line, listed)
        else:
            mines = re.findall(r"(\d+)/turn for (\d+)", listed.partition("\n")[0])
            assert tuple(re.findall(r"\d+", line)) == max(mines), (line, listed)
        seen.add(claim and claim[1])
    assert seen == {"factories", "stores", None}


def test_the_picture_and_the_help_count_the_same_companies_for_sale(drawn):
    view = shown(seat(owns=[MINE, FACTORY]), market=[MINE] * 4 + [FACTORY])
    drawn(tap(view, "Market", "My own"))
    assert [word for word in drawn.words() if "/turn ×" in word] == ["20/turn ×4"]
    assert "(×4)" in VIEW.reference_page(view, "market")


def test_the_prices_of_the_industries_stand_side_by_side(drawn):
    market = [FACTORY, FACTORY, Company(Kind.PLANE_FACTORY, 7, 10), Company(Kind.COMPUTER_FACTORY, 9, 15)]
    view = shown(seat(), market=market)
    table = ["Cars Comp. Planes", "10/turn 4(×2) - 7", "15/turn - 9 -"]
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_long_basket_in_short_names_its_buyer(language):
    view = shown(seat(150), language=language)
    basket = Trade(COMPANIES[::4][:8], ())
    after = TableView(play.play(view.table, 0, basket, 0, Random(0)), view.t)
    paid = 150 - after.state.players[0].cash
    in_sight = plain(board(after, picture=True).text.partition("</blockquote>")[2]).replace("\u2060", "")
    assert f"🦊 Ann {view.t('bc-did-trade')}. 🦊 −{paid}🪙." in in_sight


def test_the_picture_of_whoever_waits_does_not_call_the_mover_you(drawn):
    view = shown(seat(20, owns=CHAIN))
    for reader, says_you in zip(view.table.users, (True, False), strict=True):
        drawn(replace(view, reader=reader))
        assert ("only you lose 10" in drawn.words()) == says_you
