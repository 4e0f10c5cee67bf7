import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from fluent.runtime import FluentBundle, FluentResource

import bot
from core.ai.machi_koro import ROSTER, reasons
from core.ai.play import play_out
from core.ai.protocol import Reason
from core.games.machi_koro.data import Card
from core.games.machi_koro.moves import Build, Dice, Erect, Pass, Renovate, Reroll, Target
from core.games.machi_koro.state import Options, Phase, Supply
from tests.core.games.machi_koro.positions import GAME, building, city, play, position, roll

COACH = ROSTER.coach
STATION, MALL, PARK, TOWER = Options().landmarks
SHOPS = *[Card.BAKERY] * 4, *[Card.CONVENIENCE_STORE] * 3
LOCALES = Path(bot.__file__).with_name("locales")


def catalogue(language):
    return (LOCALES / language / "machi_koro_coach.ftl").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def by_phase():
    """Positions of every phase, from games of random moves."""
    found, rng = {phase: [] for phase in Phase}, Random(2)
    for seats, supply in ((2, Supply.WHOLE), (3, Supply.TEN), (5, Supply.FIVE_FIVE_TWO)):
        start = GAME.start(Options(True, True, supply), seats)
        for step in play_out(GAME, start, lambda seat, state: rng.choice(GAME.moves(state)), rng):
            found[step.after.phase].append(step.after)
    return {phase: rng.sample(states, min(25, len(states))) for phase, states in found.items()}


@pytest.mark.parametrize("phase", Phase)
def test_chances_add_up_in_every_phase(by_phase, phase):
    assert by_phase[phase]
    for state in by_phase[phase]:
        chances = COACH.chances(state)
        assert len(chances) == len(state.cities)
        assert min(chances) >= 0
        assert sum(chances) == pytest.approx(1)


def test_a_new_game_is_open_and_a_finished_one_is_certain():
    first, second = COACH.chances(GAME.start(Options(), 2))
    assert 0.4 < second < first < 0.6
    assert COACH.chances(play(building(city(4, MALL, PARK, TOWER)), Erect(STATION))) == [1, 0]


def test_more_coins_mean_a_better_chance():
    start = GAME.guided_start()
    chances = [
        COACH.chances(replace(start, cities=(replace(start.city, coins=coins), start.city)))[0]
        for coins in (0, 8, 20, 50)
    ]
    assert chances == sorted(chances)
    assert chances[-1] > 0.75


def test_the_hint_is_the_top_levels_move_and_the_best_of_the_ranking(by_phase):
    for state in by_phase[Phase.BUILD] + by_phase[Phase.REROLL]:
        ranking = COACH.rank(state)
        assert ranking[0][0] == ROSTER.opponents["level6"].decide(state, Random(0))
        assert [chance for _, chance in ranking] == sorted(dict(ranking).values(), reverse=True)


def test_a_legal_move_that_is_no_candidate_is_valued_too():
    state = roll(position(city(0, *SHOPS, Card.TV_STATION), city(9, *SHOPS), city(0, *SHOPS)), 6)
    assert GAME.moves(state) == [Target(1)]
    assert [move for move, _ in COACH.rank(state, also=[Target(2), Target(1)])] == [Target(1), Target(2)]


def shopping(*cards, rival=()):
    return building(city(9, *cards), city(0, *rival), market=Card)


@pytest.mark.parametrize(
    ("state", "move", "key", "values"),
    [
        (shopping(Card.FOREST), Build(Card.FOREST), "any-roll", {"roll": 5, "coins": 2}),
        (shopping(MALL), Build(Card.CONVENIENCE_STORE), "own-roll", {"roll": 4, "coins": 4}),
        (shopping(STATION, Card.CHEESE_FACTORY), Build(Card.RANCH), "supplies", {"roll": 7, "coins": 3}),
        (shopping(Card.RANCH), Build(Card.CHEESE_FACTORY), "needs-station", {"roll": 7, "coins": 3}),
        (shopping(Card.CAFE), Build(Card.CAFE), "charges", {"roll": 3, "coins": 2}),
        (shopping(), Build(Card.TV_STATION), "levies", {"roll": 6, "coins": 5}),
        (shopping(STATION), Pass(), "save", {"coins": 1, "cost": 10}),
        (shopping(MALL, PARK, TOWER), Erect(STATION), "win", {}),
        (building(city(10, *SHOPS)), Erect(MALL), "mall", {"cards": 7}),
        (position(city(0, *SHOPS, STATION), phase=Phase.DICE), Dice(1), "dice", {"coins": 28, "other": 11}),
        (roll(position(city(0, *SHOPS, TOWER)), 6), Reroll(), "reroll", {"coins": 0, "percent": 50}),
        (roll(position(city(5, TOWER), city(0, Card.CAFE)), 3), Reroll(), "avoids", {"coins": 1}),
        (
            roll(position(city(0, Card.RENOVATION_COMPANY, Card.BAKERY), city(0, *SHOPS)), 4, 4),
            Renovate(Card.BAKERY),
            "renovate",
            {"cards": 4, "own": 1},
        ),
    ],
)
def test_reasons_give_the_positions_own_numbers(state, move, key, values):
    assert COACH.explain(state, move) == Reason(f"mk-reason-{key}", values)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_move_has_a_reason_of_one_short_line(by_phase, language):
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(catalogue(language)))
    for state in (state for states in by_phase.values() for state in states):
        for move in GAME.moves(state)[-30:] if GAME.actor(state) == state.seat else ():
            reason = COACH.explain(state, move)
            assert all(type(value) is int and value >= 0 for value in reason.values.values())
            line, errors = bundle.format_pattern(bundle.get_message(reason.key).value, dict(reason.values))
            assert not errors
            assert len(line) < 110
            assert "\n" not in line


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_catalogue_holds_just_the_reasons_in_use(language):
    key = re.compile(r"mk-reason-[a-z-]+")
    assert set(key.findall(catalogue(language))) == set(key.findall(Path(reasons.__file__).read_text()))
