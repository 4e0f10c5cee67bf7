"""Over random positions, what a Machi Koro board says of a move is what making that move gives.

The figures are read from the English board, and worked out anew by trying every move and every fall of dice.
"""

import re
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from bot.views.games import VIEWS
from bot.views.translator import plain
from core.ai import roster
from core.games.machi_koro import MACHI_KORO as GAME
from core.games.machi_koro import moves
from core.games.machi_koro.data import SPECS, Card, Colour, Effect, Landmark
from core.games.machi_koro.events import Paid, Played
from core.games.machi_koro.state import City, Firing, Options, Phase, State, Supply
from core.games.machi_koro.turns import first_phase
from tests.bot.views.largest_positions import view_of
from tests.bot.views.walk import caption, game_taps, pages_of

VIEW, COACH = VIEWS["machi_koro"], roster("machi_koro").coach
SETS = [Options(*sets, Supply.WHOLE) for sets in product((False, True), repeat=2)]
ABOUT_DICE = (Phase.DICE, Phase.REROLL, Phase.HARBOR)
WARNINGS = {
    Card.DEMOLITION_COMPANY: "must demolish",
    Card.MOVING_COMPANY: "must give a card away",
    Card.EXHIBIT_HALL: "give up the Exhibit Hall",
}
SELDOM_MET = (Card.EXHIBIT_HALL, Card.TUNA_BOAT, Card.TECH_STARTUP, Card.RENOVATION_COMPANY)
NAMES = ("Ann", "Ben", "Cy", "Di", "Ed")
TURNS = 500


def random_city(options, rng):
    kinds = rng.sample(options.cards, rng.randint(2, 10))
    kinds += [card for card in SELDOM_MET if card in options.cards and rng.random() < 0.4]
    cards = {card: 1 if SPECS[card].colour is Colour.PURPLE else rng.randint(1, 2) for card in kinds}
    closable = [
        card for card in cards if options.millionaires_row and SPECS[card].colour is not Colour.PURPLE
    ]
    missing = rng.choice(options.landmarks)
    return City(
        rng.choice([0, 1, 2, rng.randrange(35)]),
        cards,
        tuple(each for each in options.landmarks if each is not missing and rng.random() < 0.7),
        {card: 1 for card in closable if rng.random() < 0.1},
        rng.randrange(4) * (Card.TECH_STARTUP in cards),
    )


@cache
def prompts(options):
    """Every decision of one random turn from each of many random positions."""
    rng, found = Random(str(options)), []
    for _ in range(TURNS):
        start = GAME.start(options, rng.choice(GAME.seats(options)))
        cities = tuple(random_city(options, rng) for _ in start.cities)
        state = replace(start, cities=cities, phase=first_phase(cities[0]))
        while state.turn == 0 and GAME.actor(state) is not None:
            found += [state] * (GAME.actor(state) == 0 and len(GAME.moves(state)) > 1)
            state, _ = GAME.apply(state, rng.choice(GAME.moves(state)))
    return found


def sample(options, phases, count):
    return [state for phase in phases for state in [s for s in prompts(options) if s.phase is phase][:count]]


def view(state):
    return view_of(state, names=NAMES)


def number(text):
    return float(text.replace("−", "-").lstrip("≈"))


class Outcomes:
    """The roller's purse when they come to build, if they choose for coins and the dice fall as they may."""

    def __init__(self, state):
        self.start, self.known = state, {}
        self.asking = set()
        """The cards that can come to ask something."""

    def gain(self, move):
        """The mean, and whether the Tuna Boat's dice can change it."""
        coins, rough = self.purse(GAME.apply(self.start, move)[0])
        return coins - self.start.city.coins, rough

    def purse(self, state):
        if state.phase is Phase.BUILD:
            return state.city.coins, False
        if state.phase in (Phase.CHOICE, Phase.TUNA):
            return self.tried(state)
        key = state.phase, state.total, state.dice_count, state.rerolled
        if key not in self.known:
            self.known[key] = self.tried(state)
        return self.known[key]

    def tried(self, state):
        options = GAME.moves(state)
        if state.phase is Phase.CHOICE:
            self.asking.add(card := state.pending[0].card)
            options = options[:1] if SPECS[card].effect in (Effect.SWAP, Effect.GIVE) else options
        if state.phase not in (Phase.ROLL, Phase.TUNA):
            return max((self.purse(GAME.apply(state, move)[0]) for move in options), key=lambda end: end[0])
        by_sum = {sum(move.dice): move for move in options}
        ends = {total: self.purse(GAME.apply(state, move)[0])[0] for total, move in by_sum.items()}
        mean = sum(ends[sum(move.dice)] for move in options) / len(options)
        return mean, state.phase is Phase.TUNA and len(set(ends.values())) > 1


@pytest.mark.parametrize("options", SETS)
def test_a_question_about_the_dice_its_warnings_and_its_hints(options):
    for state in sample(options, ABOUT_DICE, 25):
        text, outcomes = caption(view(state)), Outcomes(state)
        asked = text.rpartition("▶️")[2]
        said = re.findall(r"(?<![\d.])(≈?[+−]\d+(?:\.\d)?|\d+\.\d|(?<=[us] )0)(?!\d)", asked)
        gains = {move: outcomes.gain(move) for move in GAME.moves(state)}
        assert len(said) == 2, asked
        for figure, (move, (mean, rough)) in zip(said, gains.items(), strict=True):
            assert figure.startswith("≈") == rough, (asked, state)
            # The Park's rounding makes the average catch differ a little from the average over catches.
            slack = 0.051 + (Card.PARK in state.city.cards and options.harbor) * (0.5 if rough else 0.2)
            assert number(figure) == pytest.approx(mean, abs=slack), (asked, state)
            others = [number(each) for each in said if each is not figure] or [number(figure)]
            assert_hint_agrees(COACH.explain(state, move), number(figure), others[0])
        assert {card for card, words in WARNINGS.items() if words in text} == outcomes.asking & set(WARNINGS)


def assert_hint_agrees(reason, this, other):
    values = reason.values
    match reason.key.removeprefix("mk-reason-"):
        case "dice":
            assert (values["coins"], values["other"]) == (round(10 * this), round(10 * other))
        case "total" | "total-about" | "total-costs":
            assert values["coins"] == abs(this)
        case "avoids" | "reroll":
            assert values["coins"] == abs(other)


def paid_by(cause, state, move):
    """What a card moves for the roller after this move, for each fall of the Tuna Boat's dice."""
    state, events = GAME.apply(state, move)
    coins = sum(e.coins * ((e.payee == 0) - (e.payer == 0)) for e in events if is_paid(e, cause))
    if state.phase is Phase.TUNA:
        return [coins + later for roll in GAME.moves(state) for later in paid_by(cause, state, roll)]
    if state.phase is Phase.CHOICE and state.pending[0].card is cause:
        return [coins + later for later in paid_by(cause, state, GAME.moves(state)[0])]
    return [coins]


def is_paid(event, cause):
    return isinstance(event, Paid) and event.cause is cause


def buttons_of(page):
    """Each button that makes a move, with that move."""
    labels = [button.text for row in VIEW.keyboard(page) for button in row]
    for label, tap in zip(labels, game_taps(page), strict=True):
        if move := getattr(VIEW.press(page, tap.action, tap.arg), "move", None):
            yield label.replace("\u2060", ""), move


@pytest.mark.parametrize("options", SETS)
def test_the_buttons_of_a_card_that_asks_and_their_hints(options):
    asking = [s for s in prompts(options) if s.phase is Phase.CHOICE]
    if options.harbor and options.millionaires_row:  # too rare to be left to chance
        fisher = City(1, {Card.TUNA_BOAT: 2, Card.EXHIBIT_HALL: 1}, (Landmark.HARBOR,))
        asking.append(
            State((fisher, City()), {}, {}, options, Phase.CHOICE, pending=(Firing(Card.EXHIBIT_HALL, 1),))
        )
    checked = set()
    for state in (s for s in asking if SPECS[s.pending[0].card].effect not in (Effect.SWAP, Effect.GIVE)):
        for label, move in (each for page in pages_of(view(state)) for each in buttons_of(page)):
            figure = re.search(r"≈?[+−]?\d+", label)
            if isinstance(move, moves.Demolish):
                rich = replace(state, phase=Phase.BUILD, cities=(City(99), *state.cities[1:]))
                assert f"{GAME.apply(rich, moves.Erect(move.landmark))[1][0].cost}🪙 to rebuild" in label
            elif figure:
                sums = paid_by(
                    move.card if isinstance(move, moves.Exhibit) else state.pending[0].card, state, move
                )
                assert number(figure[0]) == sum(sums) / len(sums), (label, state)
                assert figure[0].startswith("≈") == (len(set(sums)) > 1), label
                reason = COACH.explain(state, move)
                if re.search("target|exhibit", reason.key):
                    assert reason.values["coins"] == number(figure[0])
            checked.add(move.kind)
    assert checked >= (
        {"target", "demolish", "renovate", "exhibit"} if options.millionaires_row else {"target"}
    )


@pytest.mark.parametrize("options", SETS)
def test_the_question_and_the_buttons_of_building(options):
    for page in (page for state in sample(options, [Phase.BUILD], 60) for page in pages_of(view(state))):
        state, text, ends = page.state, caption(page), []
        for label, move in buttons_of(page):
            after, events = GAME.apply(state, move)
            ends.append(after)
            grant = sum(event.coins for event in events if is_paid(event, Card.LOAN_OFFICE))
            said = re.search(r"[+−-]?\d+", label)
            assert number(said[0] if said else "0") == after.cities[0].coins - state.city.coins - grant, label
        invests = [after.phase is Phase.INVEST for after in ends]
        assert ("you win" in text) == any(after.phase is Phase.OVER for after in ends)
        if "you win" in text:
            continue
        assert ("Then you may invest" in text, "invest" in text) == (all(invests), any(invests)), text
        assert ("ends your turn" in text) == all(after.seat == 1 for after in ends), text
        assert ("another turn" in text) == state.again


@pytest.mark.parametrize("options", SETS)
def test_what_a_card_for_sale_says_that_it_pays(options):
    patterns = r"^\+(\d+) (?:if|while)|^\+(\d+) from a rival|\(now \+?(\d+)\)"
    checked = set()
    for state in sample(options, [Phase.BUILD], 12):
        # Full purses, so that nobody falls short; and no Demolition, which acts first and may take the Mall.
        cities = [replace(city, coins=99, closed={}, cards={**city.cards}) for city in state.cities]
        cities[0].cards.pop(Card.DEMOLITION_COMPANY, None)
        state = replace(state, cities=tuple(cities))
        for page in pages_of(view(state)):
            cards = [Card(tap.arg) for tap in game_taps(page) if tap.action == "build"]
            lines = plain(VIEW.position(page).rpartition("</blockquote>\n")[2]).split("\n")
            for card, line in zip(cards, lines, strict=False):
                if said := re.search(patterns, line.partition(": ")[2]):
                    assert int(said[said.lastindex]) == pays_a_copy(state, card), (line, state)
                    checked.add(card)
    assert len(checked) > len(options.cards) / 2


def pays_a_copy(state, card):
    cities = GAME.apply(state, moves.Build(card))[0].cities
    roller = int(SPECS[card].colour is Colour.RED)
    rolled = State(cities, {}, {}, state.options, Phase.HARBOR, seat=roller, dice=(SPECS[card].low,))
    after, events = GAME.apply(rolled, moves.Pass())
    if after.phase is Phase.TUNA:
        events += GAME.apply(after, moves.Roll((1, 1)))[1]
    return sum(e.coins for e in events if is_paid(e, card) and e.payee == 0) / cities[0].cards[card]


@pytest.mark.parametrize("options", SETS)
def test_a_toast_names_what_the_purse_has_gained_and_lost(options):
    rng = Random(0)
    for state in prompts(options)[:400]:
        after, events = GAME.apply(state, rng.choice(GAME.moves(state)))
        while after.turn == 0 and after.phase in (Phase.ROLL, Phase.TUNA):
            after, more = GAME.apply(after, rng.choice(GAME.moves(after)))
            events += more
        told = plain(VIEW.toast(view(after), events))
        got, paid = (
            sum(map(int, re.findall(each, told))) for each in (r"(?:get |\. \+)(\d+)", r"(?:pay |\. −)(\d+)")
        )
        spent = sum(event.cost for event in events if isinstance(event, Played))
        assert got - paid - spent == after.cities[0].coins - state.city.coins, told
