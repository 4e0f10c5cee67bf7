"""What Machi Koro's log, cards and choices say."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from bot.views.board import board
from bot.views.machi_koro import tell, toast
from bot.views.machi_koro.effects import effect
from bot.views.table_view import TableView
from bot.views.translator import MAX_TOAST, Translator, length, plain
from bot.views.turn_log import turn_log
from core.ai.play import play_out
from core.games.machi_koro import MACHI_KORO, moves
from core.games.machi_koro.data import Card, Landmark
from core.games.machi_koro.events import Paid, Played, Rolled
from core.games.machi_koro.state import City, Firing, Phase, State
from core.table.model import Draft, Note
from tests.bot.views.largest_positions import EVERY_SET, view_of

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed")
WHO = "|".join(NAMES)


def position(*cities, **changes):
    return replace(State(cities, dict.fromkeys(Card, 6), options=EVERY_SET), **changes)


def told(state, *played, language="en", names=NAMES):
    events = []
    for move in played:
        state, more = MACHI_KORO.apply(state, move)
        events += more
    return plain("\n".join(tell(view_of(state, language, names), events)))


def coins_told(line):
    """Reads a turn's sentences as a player would, adding up what each purse gains."""
    gains = Counter()
    for sentence in re.sub(r" \([^)]*\)", "", line[2:]).split(". "):
        who, said = sentence.split(" ", 1)
        for sums in re.findall(r"earns ([\d +]+)", said):
            gains[who] += sum(map(int, sums.split("+")))
        for coins in re.findall(r"(?:builds [^,]* for|pays the bank|invests) (\d+)", said):
            gains[who] -= int(coins)
        moved = [(who, other, coins) for other, coins in re.findall(rf"pays ({WHO}) (\d+)", said)]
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


def test_a_turn_in_both_languages():
    state = position(
        City(2, {Card.BAKERY: 2, Card.CORN_FIELD: 1}), City(0, {Card.CAFE: 1, Card.CORN_FIELD: 1})
    )
    turn = moves.Roll((3,)), moves.Build(Card.BAKERY)
    assert told(state, *turn) == (
        "🦊 Ann rolls 🎲 3, pays Ben 1 (Café), earns 1 (Corn Field) + 2 (Bakery ×2), builds a Bakery for 1. "
        "Ben earns 1 (Corn Field)."
    )
    assert told(state, *turn, language="ru", names=("Аня", "Боря")) == (
        "🦊 Аня выбрасывает 🎲 3, платит игроку Боря 1 (Кафе), "
        "получает 1 (Кукурузное поле) + 2 (Пекарня ×2), "
        "строит пекарню за 1. Боря получает 1 (Кукурузное поле)."
    )


def test_a_purse_that_runs_short_is_explained():
    state = position(City(1), City(0, {Card.CAFE: 1}), City(0, {Card.CAFE: 2}))
    assert "pays Cy 1 (Café ×2; all the coins there are), has no coins to pay (Café)" in told(
        state, moves.Roll((3,))
    )


def test_names_stay_text_in_the_log_and_the_toast():
    view = view_of(position(City(), City()), names=("<b>&", "Ben"), events=[Rolled(0, (1,))])
    assert plain(toast(view, [Rolled(0, (1,))])) == "🦊 <b>& rolls 🎲 1."


def many_payments(turn):
    causes = [Card.WHEAT_FIELD, Card.RANCH, Card.FOREST]
    paid = [Paid(None, seat, 2, card) for seat in range(5) for card in causes]
    return [Rolled(turn % 5, (1,)), *paid, Played(turn % 5, moves.Build(Card.MINE), 6)]


def test_what_does_not_fit_is_summed_up_and_the_log_is_one_tap_away():
    view = view_of(position(*[City()] * 5, turn=5), names=NAMES)
    news = tuple(Note(turn, event) for turn in range(5) for event in many_payments(turn))
    view = TableView(replace(view.table, news=news), view.t)

    shown = board(view, picture=True)

    assert (
        "<blockquote expandable>📜 Earlier turns, in coins: Ann +18, Ben +18, Cy +18, Di +18, Ed +24."
        in shown.text
    )
    assert "Ed rolls 🎲 <b>1</b>. Coins: Ann +6, Ben +6, Cy +6, Di +6." in shown.text
    assert "📜 Log" in [button.text for row in shown.keyboard for button in row]
    assert len(turn_log(view, 4000).lines) == 5
    assert length(plain(toast(view, many_payments(0)))) <= MAX_TOAST


@pytest.mark.parametrize(
    ("card", "city", "words"),
    [
        (Card.CHEESE_FACTORY, City(0, {Card.RANCH: 2}), "+6 with 2 Ranches"),
        (Card.CHEESE_FACTORY, City(), "0 (3 per Ranch)"),
        (Card.BAKERY, City(0, {}, (Landmark.SHOPPING_MALL,)), "+2 on your roll"),
        (Card.MACKEREL_BOAT, City(), "+3 once you have the Harbor"),
        (Card.MACKEREL_BOAT, City(0, {}, (Landmark.HARBOR,)), "+3 on anyone's roll"),
        (Card.CORN_FIELD, City(0, {}, (Landmark.HARBOR, Landmark.AIRPORT)), "0: you have 2 landmarks"),
        (Card.SODA_BOTTLING_PLANT, City(0, {Card.CAFE: 1}), "+3 for 3 red cards in all cities"),
        (Card.PUBLISHER, City(0, {Card.CAFE: 1}), "3 for rivals' shops and red cards"),
        (Card.FRENCH_RESTAURANT, City(), "rival with 2+ landmarks pays you 5"),
    ],
)
def test_a_card_says_what_it_pays_this_buyer(card, city, words):
    state = position(city, City(0, {Card.CAFE: 2, Card.BAKERY: 1}))
    assert effect(Translator("en"), state, 0, card) == words


def choosing(card, *cities, page=""):
    view = view_of(position(*cities, phase=Phase.CHOICE, pending=(Firing(card, 1),)), names=NAMES)
    shown = board(TableView(replace(view.table, draft=Draft(page)), view.t), picture=True)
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
    assert buttons[:2] == ["Demolish the Harbor: +8", "Demolish the Airport: +8"]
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
