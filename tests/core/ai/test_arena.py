import json
import sys
from collections import Counter

import pytest

from bot.cli import main
from core.ai.arena import Match, on_market, wilson
from core.games.business_club.state import Options as ClubOptions
from core.games.machi_koro.state import Options

OWN_OPPONENTS = """
from core.games.machi_koro import MACHI_KORO
from core.games.machi_koro.data import Landmark
from core.games.machi_koro.moves import Build, Erect


class Idler:
    def decide(self, state, rng):
        return MACHI_KORO.default(state)


class Stubborn:
    def __init__(self, move):
        self.move = move

    def decide(self, state, rng):
        return self.move


class Buggy:
    def decide(self, state, rng):
        return {}["oops"]


idler, cheat, mute = Idler(), Stubborn(Erect(Landmark.RADIO_TOWER)), Stubborn(None)
dreamer = Stubborn(Build("castle"))
"""


@pytest.fixture
def arena(capsys, tmp_path, monkeypatch):
    """Runs the command in a folder that holds `own.py`, and gives what it printed."""
    (tmp_path / "own.py").write_text(OWN_OPPONENTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(line, fails=False):
        words = ["arena", "--games", "4", "--processes", "1", *line.split()]
        if not fails:
            main(words)
            return capsys.readouterr().out
        with pytest.raises(SystemExit) as stopped:
            main(words)
        assert stopped.value.code
        return capsys.readouterr().err

    yield run
    sys.modules.pop("own", None)


def without_times(output):
    report = json.loads(output)
    for seat in report["seats"]:
        del seat["decision_ms"]
    return report


def test_a_seed_repeats_on_any_number_of_processes(arena):
    line = "machi_koro easy cheese random --games 6 --json"
    alone = without_times(arena(f"{line} --seed 5"))
    assert without_times(arena(f"{line} --seed 5 --processes 2")) == alone
    assert without_times(arena(f"{line} --seed 6"))["seats"] != alone["seats"]


def test_the_json_lists_the_seats_in_the_order_given(arena):
    report = json.loads(arena("machi_koro cheese bakery cheese --games 9 --json"))
    assert [seat["name"] for seat in report["seats"]] == ["cheese", "bakery", "cheese"]
    assert sum(seat["win_share"] for seat in report["seats"]) == pytest.approx(1)
    assert sum(report["win_share_by_position"]) == pytest.approx(1)
    for seat in report["seats"]:
        assert seat["interval"][0] <= seat["win_share"] <= seat["interval"][1]
        assert seat["decision_ms"].keys() == {"mean", "p99"}
    assert [("bakery" in seat["usage"]) for seat in report["seats"]] == [False, True, False]
    assert report["turns"]["median"] > 10


def test_the_text_report_names_everything(arena):
    text = arena("machi_koro bakery cheese")
    for part in ("4 games, seed 0", "95% interval", "Wins by seat", "Turns a game", "cheese_factory"):
        assert part in text


def test_business_club_plays_too(arena):
    report = json.loads(arena("business_club chain random --length quick --games 2 --json"))
    assert sum(seat["win_share"] for seat in report["seats"]) == pytest.approx(1)


def test_a_drawn_market_is_new_for_each_game_and_repeats_with_the_seed(arena):
    def editions(market, seed):
        return [on_market("business_club", ClubOptions(), market, seed, game).edition for game in range(4)]

    assert len({*editions("drawn", 1), *editions("drawn", 2)}) == 8
    assert editions("drawn", 1) == editions("drawn", 1)
    line = "business_club chain swapper --length quick --json"
    usual, classic, drawn = (
        without_times(arena(line + m)) for m in ("", " --market classic", " --market drawn")
    )
    assert usual == classic != drawn


def test_a_market_must_be_one_of_the_games(arena):
    assert "has no market called drawn" in arena("machi_koro easy easy --market drawn", fails=True)
    assert "has no market called new" in arena("business_club easy easy --market new", fails=True)
    assert "not allowed with" in arena("business_club easy easy --market drawn --edition e.toml", fails=True)


def test_sets_and_supply_reach_the_game(arena):
    line = "machi_koro random random random random random --sets harbor,millionaires_row --supply whole"
    usage = json.loads(arena(f"{line} --games 1 --json"))["seats"][0]["usage"]
    assert {"harbor", "general_store"} <= usage.keys()


def test_everyone_sits_in_every_seat_equally_often():
    match = Match("machi_koro", Options(), ("bakery", "cheese", "convenience"), seed=1)
    sat = Counter(pair for outcome in match.run(6, 1) for pair in enumerate(outcome.seats))
    assert sorted(sat.values()) == [2] * 9


@pytest.mark.parametrize("name", ["own:Idler", "own:idler"])
def test_someones_own_opponent_is_a_class_or_an_object(arena, name):
    report = json.loads(arena(f"machi_koro {name} bakery --json"))
    assert [(seat["name"], seat["win_share"]) for seat in report["seats"]] == [(name, 0), ("bakery", 1)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("machi_koro hard", "takes 2 to 4 seats"),
        ("machi_koro easy easy easy easy easy", "takes 2 to 4 seats"),
        ("machi_koro hard chain", "no opponent is called 'chain': choose from level1, level2"),
        ("machi_koro hard nowhere:Bot", "cannot load nowhere:Bot"),
        ("machi_koro hard own:Nobody", "cannot load own:Nobody"),
        ("machi_koro hard own:Stubborn", "cannot load own:Stubborn"),
        ("machi_koro hard own:MACHI_KORO", "has no decide(state, rng) method"),
        ("machi_koro hard easy --sets marina", "no option or set called marina"),
        ("machi_koro hard easy --length quick", "no option or set called length"),
        ("machi_koro hard easy --supply eleven", "--supply: "),
        ("machi_koro hard easy --games 0", "not a whole number above 0"),
        ("machi_koro bakery own:cheat", "game 1: own:cheat made an illegal move, Erect("),
        ("machi_koro bakery own:cheat --processes 2", "(no_coins)"),
        ("machi_koro bakery own:mute", "own:mute made an illegal move, None"),
        ("machi_koro bakery own:dreamer", "(not a move of this game)"),
    ],
)
def test_mistakes_get_a_clear_message(arena, line, message):
    assert message in arena(line, fails=True)


def test_a_bug_in_an_opponent_keeps_its_traceback(arena):
    with pytest.raises(KeyError, match="oops"):
        arena("machi_koro bakery own:Buggy")


def test_the_interval_is_wilsons():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_an_edition_sets_business_clubs_numbers(arena, tmp_path):
    (tmp_path / "short.toml").write_text("[endings]\nstandard = { target = 500, last_round = 3 }")
    assert json.loads(arena("business_club easy easy --edition short.toml --json"))["turns"]["mean"] == 6
    assert "nowhere.toml: No such file" in arena("business_club easy easy --edition nowhere.toml", fails=True)
    assert "no option or set called edition" in arena("machi_koro easy easy --edition short.toml", fails=True)
