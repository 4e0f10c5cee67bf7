"""What Machi Koro's log, cards and choices say."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from bot.views.boards.board import board
from bot.views.boards.teaching import reason_text
from bot.views.boards.turn_log import turn_log
from bot.views.machi_koro import in_short, notes, question, reference_page, sum_up, tell
from bot.views.machi_koro.effects import effect
from bot.views.table_view import TableView
from bot.views.translator import Translator, plain, signed
from core.ai import roster
from core.ai.play import play_out
from core.games.machi_koro import MACHI_KORO, moves
from core.games.machi_koro.data import Card, Landmark
from core.games.machi_koro.events import Paid, Played, Rolled, Shuttered
from core.games.machi_koro.state import City, Firing, Options, Phase, State
from core.table import seats
from core.table.model import Draft, Happening, Note, Remark
from tests import phone
from tests.bot.views.largest_positions import EVERY_SET, view_of
from tests.bot.views.walk import button, caption
from tests.tables import arranged

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed")
WHO = "|".join(NAMES)


def position(*cities, **changes):
    return replace(State(cities, dict.fromkeys(Card, 6), options=EVERY_SET), **changes)


def told(state, *played, language="en", names=NAMES):
    events = []
    for move in played:
        state, more = MACHI_KORO.apply(state, move)
        events += more
    return plain("\n".join(tell(view_of(state, language, names), events))).replace("\u2060", "")


def coins_told(line):
    """Reads a turn's sentences as a player would, adding up what each purse gains."""
    gains = Counter()
    for sentence in re.sub(r" \([^)]*\)", "", line[2:].replace("🪙", "")).split(". "):
        who, said = sentence.split(" ", 1)
        if shared := re.fullmatch(r"(.*) each earn (\d+)\.?", sentence):
            gains.update(dict.fromkeys(re.findall(WHO, shared[1]), int(shared[2])))
        for sums in re.findall(r"earns ([\d +]+)", said):
            gains[who] += sum(map(int, sums.split("+")))
        for coins in re.findall(r"(?:builds [^,]* for|pays the bank|shares out|invests) (\d+)", said):
            gains[who] -= int(coins)
        moved = [(who, other, coins) for coins, other in re.findall(rf"(\d+) to ({WHO})", said)]
        moved += [(other, who, coins) for coins, other in re.findall(rf"(\d+) from ({WHO})", said)]
        for payer, payee, coins in moved:
            gains.update({payer: -int(coins), payee: int(coins)})
    return gains


@pytest.mark.parametrize("seed", range(6))
def test_the_log_accounts_for_every_coin_of_a_game(seed):
    rng, start = Random(seed), MACHI_KORO.start(EVERY_SET, 2 + seed % 4)
    steps = play_out(MACHI_KORO, start, lambda _, state: rng.choice(MACHI_KORO.moves(state)), rng)
    for _, turn in groupby(steps, lambda step: step.before.turn):
        turn = list(turn)
        before, after = turn[0].before, turn[-1].after
        line = told(before, *(step.move for step in turn))
        changes = zip(NAMES, before.cities, after.cities, strict=False)
        assert coins_told(line) == Counter({name: new.coins - old.coins for name, old, new in changes}), line
        view, events = (
            view_of(after),
            [e for step in turn for e in MACHI_KORO.apply(step.before, step.move)[1]],
        )
        summed = dict(re.findall(r"(.)\u00a0([+−]\d+)", sum_up(view, events)))
        purses = zip(view.marks, before.cities, after.cities, strict=True)
        assert summed == {mark: signed(b.coins - a.coins) for mark, a, b in purses if a.coins != b.coins}


def test_a_turn_in_both_languages():
    rival = City(0, {Card.CAFE: 1, Card.CORN_FIELD: 1})
    state = position(City(2, {Card.BAKERY: 2, Card.CORN_FIELD: 1}, (Landmark.SHOPPING_MALL,)), rival)
    turn = moves.Roll((3,)), moves.Build(Card.BAKERY)
    assert told(state, *turn) == (
        "🦊 Ann rolls 🎲 3, pays 1🪙 (Café) to Ben, earns 1🪙 (Corn Field) + 4🪙 (Bakery ×2 with Mall), "
        "builds a Bakery for 1🪙. Ben earns 1🪙 (Corn Field)."
    )
    assert told(state, *turn, language="ru", names=("Аня", "Боря")) == (
        "🦊 Аня выбрасывает 🎲 3, платит 1🪙 (Кафе, владелец — Боря), "
        "получает 1🪙 (Кукурузное поле) + 4🪙 (Пекарня ×2 с торг. центром), "
        "строит пекарню за 1🪙. Боря получает 1🪙 (Кукурузное поле)."
    )


def test_those_who_were_paid_alike_share_a_sentence():
    cities = [City(1, {Card.RANCH: copies}) for copies in (1, 1, 2, 1, 1)]
    assert told(position(*cities), moves.Roll((2,))) == (
        "🦊 Ann rolls 🎲 2, earns 1🪙 (Ranch). Ben, Di and Ed each earn 1🪙 (Ranch). Cy earns 2🪙 (Ranch ×2)."
    )


def test_a_purse_that_runs_short_is_explained():
    cities = City(1), City(0, {Card.CAFE: 1}), City(0, {Card.CAFE: 2})
    assert told(State(cities, {}), moves.Roll((3,)), moves.Pass()) == (
        "🦊 Ann rolls 🎲 3, pays 1🪙 (Café ×2; no coins for more) to Cy, has no coins to pay (Café), "
        "can afford nothing."
    )


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_long_turn_in_short_says_nothing_that_the_long_one_does_not(language):
    rng, shortened = Random(1), 0
    steps = play_out(
        MACHI_KORO, MACHI_KORO.start(EVERY_SET, 5), lambda _, s: rng.choice(MACHI_KORO.moves(s)), rng
    )
    for _, turn in groupby(steps, lambda step: step.before.turn):
        turn = list(turn)
        events = [event for step in turn for event in MACHI_KORO.apply(step.before, step.move)[1]]
        view = view_of(turn[-1].after, language, NAMES)
        (long,), short = tell(view, events), in_short(view, events)
        shortened += long != short
        assert all(clause in long for clause in short.split(". ")[0].removesuffix(".").split(", "))
    assert shortened > 20


def test_names_stay_text_in_the_log():
    view = view_of(position(City(), City()), names=("<b>&", "Ben"), events=[Rolled(0, (1,))])
    assert plain(in_short(view, [Rolled(0, (1,))])) == "🦊 <b>& rolls 🎲 1."


def many_payments(turn):
    causes = [Card.WHEAT_FIELD, Card.RANCH, Card.FOREST]
    paid = [Paid(None, seat, 2, card) for seat in range(5) for card in causes]
    return [Rolled(turn % 5, (1,)), *paid, Played(turn % 5, moves.Build(Card.MINE), 6)]


def test_what_does_not_fit_is_summed_up_and_the_log_is_one_tap_away():
    view = view_of(position(*[City()] * 5, turn=5), names=NAMES)
    news = tuple(Note(turn, event) for turn in range(5) for event in many_payments(turn))
    view = TableView(replace(view.table, news=news), view.t)

    shown = board(view, picture=True)

    text = shown.text.replace("\u00a0", " ")
    assert "expandable>📜 4 earlier turns. Change in coins: 🦊 +18, 🐼 +18, 🐤 +18, 🐷 +18, 🐻 +24." in text
    assert "builds a Mine for 6\u2060🪙. From the roll: 🦊 +6, 🐼 +6, 🐤 +6, 🐷 +6." in text
    assert "📜 Log" in [button.text for row in shown.keyboard for button in row]
    assert len(turn_log(view, 4000).lines) == 5


@pytest.mark.parametrize(
    ("card", "city", "words"),
    [
        (Card.CHEESE_FACTORY, City(0, {Card.RANCH: 2}), "3 per Ranch (now +6)"),
        (Card.CHEESE_FACTORY, City(), "3 per Ranch (now 0)"),
        (Card.BAKERY, City(0, {}, (Landmark.SHOPPING_MALL,)), "+2 if you roll it"),
        (Card.MACKEREL_BOAT, City(), "+3 once you have the Harbor"),
        (Card.MACKEREL_BOAT, City(0, {}, (Landmark.HARBOR,)), "+3 if anyone rolls it"),
        (
            Card.CORN_FIELD,
            City(0, {}, (Landmark.HARBOR, Landmark.AIRPORT)),
            "pays nothing, as you have 2+ landmarks",
        ),
        (Card.SODA_BOTTLING_PLANT, City(0, {Card.CAFE: 1}), "1 per red card in any city (now +3)"),
        (Card.PUBLISHER, City(0, {Card.CAFE: 1}), "1 per rival's shop or red card (now +3)"),
        (Card.SUSHI_BAR, City(0, {}, (Landmark.SHOPPING_MALL,)), "rival pays you 4 once you have the Harbor"),
        (Card.LOAN_OFFICE, City(), "−2 if you roll it"),
        (Card.FRENCH_RESTAURANT, City(), "rival with 2+ landmarks pays you 5"),
    ],
)
def test_a_card_says_what_it_pays_this_buyer(card, city, words):
    state = position(city, City(0, {Card.CAFE: 2, Card.BAKERY: 1}))
    assert effect(Translator("en"), state, 0, card) == words


@pytest.mark.parametrize("phase", [Phase.DICE, Phase.BUILD])
def test_everybody_with_one_landmark_left_is_named_with_the_coins_that_they_lack(phase):
    station, mall, park, tower = Options().landmarks
    cities = (
        City(3, {}, (station, mall, park)),
        City(18, {}, (station, mall, park)),
        City(16, {}, (station, mall, tower)),
        City(99, {}, (station, mall)),
    )
    view = view_of(position(*cities, options=Options(), phase=phase, dice=(1,)), names=NAMES[:4])
    assert "To win, 🦊 lacks 19🪙, 🐼 lacks 4🪙, 🐤 has enough." in caption(view)


@pytest.mark.parametrize("built", [(), (Landmark.TRAIN_STATION,)])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_amusement_park_is_not_urged_on_somebody_with_one_die(built, language, drawn):
    city = City(16, {}, (*built, Landmark.SHOPPING_MALL))
    view = view_of(position(city, City(), options=Options(), phase=Phase.BUILD, dice=(1,)), language)
    drawn(view)
    assert (view.t("mk-park-needs-station") in caption(view, picture=False)) != bool(built)
    assert button(view, view.t("mk-short-amusement_park")).style == ("success" if built else None)


def test_russian_never_has_to_decline_a_name():
    cities = City(0, {Card.STADIUM: 1}), City(1), City(5)
    assert told(position(*cities), moves.Roll((6,)), language="ru").startswith(
        "🦊 Ann выбрасывает 🎲 6, забирает 2🪙 (Стадион, платит Cy) и 1🪙 (платит Ben; больше монет нет)"
    )


def choosing(card, *cities, page=""):
    view = view_of(position(*cities, phase=Phase.CHOICE, pending=(Firing(card, 1),)), names=NAMES)
    shown = board(TableView(arranged(view.table, draft=Draft(page)), view.t), picture=True)
    return view.state, plain(shown.text), [button.text for row in shown.keyboard for button in row]


def test_renovation_names_the_card_and_what_rivals_can_really_pay():
    cities = (
        City(0, {Card.RANCH: 1}),
        City(1, {Card.RANCH: 3}),
        City(9, {Card.RANCH: 2}, closed={Card.RANCH: 1}),
    )
    state, _, buttons = choosing(Card.RENOVATION_COMPANY, *cities)
    assert buttons[:2] == ["🐮 Ranch +2", "Close nothing"]
    assert coins_told(told(state, moves.Renovate(Card.RANCH)))["Ann"] == 2
    assert told(state, moves.Renovate(Card.MINE)).startswith("🦊 Ann closes nothing")


def test_the_exhibit_hall_says_that_it_is_given_up():
    _, text, buttons = choosing(Card.EXHIBIT_HALL, City(0, {Card.MINE: 2, Card.EXHIBIT_HALL: 1}), City())
    assert "you give the Hall up" in text
    assert buttons[:2] == ["⛏ Mine +10", "Keep the Hall"]


def test_demolition_and_investing_name_their_sums():
    *_, buttons = choosing(Card.DEMOLITION_COMPANY, City(0, {}, (Landmark.HARBOR, Landmark.AIRPORT)), City())
    assert buttons[:2] == ["Harbor: 2\u2060🪙 to rebuild", "Airport: 30\u2060🪙 to rebuild"]
    investing = view_of(position(City(5, {Card.TECH_STARTUP: 1}, invested=3), City(), phase=Phase.INVEST))
    assert board(investing, picture=True).keyboard[0][0].text == "Invest 1, making 4 in all"


def test_swaps_and_gifts_name_both_cards_and_the_rival():
    cities = City(1, {Card.BAKERY: 1}), City(0, {Card.MINE: 1}), City()
    state, text, buttons = choosing(Card.BUSINESS_CENTER, *cities, page="swap.1.mine")
    assert "You take a Mine from 🐼 Ben. Which of yours" in text
    assert buttons[0] == "🍞 Bakery"
    swap = moves.Swap(moves.Copy(Card.BAKERY), 1, moves.Copy(Card.MINE))
    assert told(state, swap) == "🦊 Ann gives Ben a Bakery in exchange for a Mine."
    _, text, buttons = choosing(Card.MOVING_COMPANY, *cities, page="give.bakery")
    assert "Who gets a Bakery? You get 4 coins." in text
    assert buttons[0] == "Give it to 🐼 Ben"


def test_a_remark_in_mid_turn_does_not_split_its_sentence():
    events = [Rolled(1, (1,)), Remark(Happening.RETURNED, 0), Paid(None, 1, 1, Card.WHEAT_FIELD)]
    view = view_of(position(City(), City(), phase=Phase.BUILD), names=NAMES, events=events)
    assert list(map(plain, turn_log(view, 1000).lines)) == [
        "👋 🦊 Ann is back",
        "🐼 Ben rolls 🎲 1, earns 1\u2060🪙 (Wheat Field).",
    ]


def test_a_levy_says_whose_purse_ran_short():
    state = position(City(0, {Card.STADIUM: 1}), City(1), City(5))
    assert "takes 2🪙 (Stadium) from Cy and 1🪙 from Ben (all they had)" in told(state, moves.Roll((6,)))


def test_a_closed_card_keeps_its_lock_and_its_name():
    cards = {Card.FLOWER_ORCHARD: 1, Card.MINE: 1, Card.VINEYARD: 1, Card.FLOWER_SHOP: 1}
    for kinds in range(1, 5):
        own = dict(list(cards.items())[:kinds])
        *_, buttons = choosing(Card.MOVING_COMPANY, City(0, own, closed=own), City())
        assert all("🔒" in label or "(closed)" in label for label in buttons[:kinds])


def test_a_choice_about_the_roll_warns_only_of_what_it_can_lead_to_and_marks_an_estimate():
    city = City(1, {Card.DEMOLITION_COMPANY: 1, Card.TUNA_BOAT: 1}, (Landmark.HARBOR, Landmark.RADIO_TOWER))
    rolled = position(city, City(), dice=(6, 4), dice_count=2)
    again, harbor = (caption(view_of(replace(rolled, phase=each))) for each in (Phase.REROLL, Phase.HARBOR))
    assert "If you roll 4, you must demolish a landmark" in again
    assert "The Harbor can make the 10 a 12, which brings you ≈+7🪙." in again
    assert "demolish" not in harbor
    assert "the 10 brings you 0🪙. The Harbor can make it 12, which brings ≈+7🪙." in harbor


def test_whoever_has_the_bot_roll_is_told_how_that_goes_on_with_the_station():
    view = view_of(position(City(1, {}, (Landmark.TRAIN_STATION,)), City(), phase=Phase.DICE))
    view = TableView(seats.update_seat(view.table, 0, auto_roll=True), view.t)
    buttons = [each for row in board(view, picture=True).keyboard for each in row]
    assert re.findall("“(.*?)”", question(view)) == [each.text for each in buttons if "Always" in each.text]
    assert not any(each.style for each in buttons)


def test_what_rivals_did_to_the_readers_city_stays_in_sight_until_their_next_tap():
    deeds = {
        1: [Played(1, moves.Swap(moves.Copy(Card.BAKERY), 0, moves.Copy(Card.MINE)))],
        2: [
            Played(2, moves.Renovate(Card.RANCH)),
            *(Shuttered(seat, Card.RANCH, 2, True) for seat in (0, 1)),
        ],
        3: [Played(3, moves.Give(moves.Copy(Card.LOAN_OFFICE), 0)), Shuttered(3, Card.WINERY, 1, True)],
    }
    news = [Note(turn, event) for turn in range(5) for event in [*many_payments(turn), *deeds.get(turn, [])]]
    view = view_of(position(*[City()] * 5, turn=5, round=2), names=NAMES)
    table = seats.update_seat(replace(view.table, news=tuple(news)), 0, last_turn=0)

    for picture in (True, False):
        assert (
            "❗ Ben took a Mine from you, and gave you a Bakery for it. Cy closed every Ranch of yours. "
            "You were given: Loan Office."
        ) in phone.as_seen(board(TableView(table, view.t), picture=picture).text)
    assert notes(TableView(table, view.t, reader=2)) == ["❗ Cy closed every Ranch of yours."]
    assert notes(TableView(seats.update_seat(table, 0, last_turn=5), view.t)) == []


def test_the_board_says_when_the_game_can_be_won():
    city = City(30, {}, EVERY_SET.landmarks[:-1])
    assert (
        "Build the Airport, and you win"
        in board(view_of(position(city, City(), phase=Phase.BUILD)), picture=True).text
    )


def test_a_hint_names_all_of_a_cards_rolls():
    state = position(City(3), City(), phase=Phase.BUILD)
    reason = roster("machi_koro").coach.explain(state, moves.Build(Card.BAKERY))
    assert reason_text(Translator("en"), reason) == "your roll of 2–3 would pay 1 coin more"


def test_with_rolls_made_for_them_a_buyer_sees_the_rivals_turn_and_the_market():
    view = view_of(replace(MACHI_KORO.start(Options(), 2), phase=Phase.BUILD, turn=2, dice=(2,)), names=NAMES)
    turns = [[Rolled(turn % 2, (2,)), Paid(None, turn % 2, 1, Card.BAKERY)] for turn in range(3)]
    for turn in range(2):
        turns[turn].append(Played(turn, moves.Build(Card.CONVENIENCE_STORE), 2))
    news = tuple(Note(turn, event) for turn, events in enumerate(turns) for event in events)
    table = seats.update_seat(replace(view.table, news=news), 0, auto_roll=True, last_turn=0)

    shown = board(TableView(table, view.t), picture=True)

    assert caption(TableView(table, view.t)).split("\n")[:-1] == [
        "🐼 Ben rolls 🎲 2, earns 1🪙 (Bakery), builds a Convenience Store for 2🪙.",
        "🦊 Ann rolls 🎲 2, earns 1🪙 (Bakery).",
    ]
    assert len(shown.keyboard) <= 5


def test_a_short_turn_of_others_gains_alone_still_begins_with_the_rollers_marker():
    view = view_of(position(*[City()] * 5), names=NAMES)
    others = [event for event in many_payments(0) if isinstance(event, Paid) and event.payee]
    assert in_short(view, others).replace("\u00a0", " ") == "🦊 From the roll: 🐼 +6, 🐤 +6, 🐷 +6, 🐻 +6."


def test_the_sum_of_folded_turns_names_a_landmark():
    view = view_of(position(City(), City()), names=NAMES)
    events = [Played(0, moves.Pass()), Rolled(1, (1,)), Played(1, moves.Erect(Landmark.HARBOR), 2)]
    assert "Ben 🎉 builds the Harbor for 2" in plain(sum_up(view, events))


def test_a_second_throw_is_one_clause():
    state = position(City(1, {}, (Landmark.RADIO_TOWER,)), City())
    turn = moves.Roll((1,)), moves.Reroll(), moves.Roll((3,))
    assert told(state, *turn).startswith("🦊 Ann rolls 🎲 1, re-rolls to 🎲 3, ")


def test_the_reference_names_only_the_cards_of_this_game():
    base, every = (view_of(MACHI_KORO.start(options, 2)) for options in (Options(), EVERY_SET))
    assert "that you own: Wheat Field and Apple Orchard." in reference_page(base, "cards0")
    assert "these: Bakery and Convenience Store." in reference_page(base, "landmarks")
    assert "Flower Shop" in reference_page(every, "landmarks")


def test_the_first_board_names_the_goal():
    assert "all 4 landmarks wins" in board(view_of(MACHI_KORO.start(Options(), 2)), picture=True).text
