"""`boardroom replay`, on the records in tests/records and on damaged copies of them."""

import json
from pathlib import Path

import pytest

from bot.cli import main
from core.table.record import MAX_BYTES

RECORDS = Path(__file__).parents[2] / "records"
EXAMPLE = RECORDS / "cafe_before_bakery.json"
EXPECTED = json.loads((RECORDS / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def replay(tmp_path, capsys):
    def run(content, *flags):
        file = tmp_path / "game.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        try:
            main(["replay", str(file), *flags])
        except SystemExit as stop:
            assert stop.code == 1
            (line,) = capsys.readouterr().err.splitlines()
            return line
        return capsys.readouterr().out

    return run


def example(**changes):
    return json.loads(EXAMPLE.read_bytes()) | changes


@pytest.mark.parametrize("name", EXPECTED)
def test_finished_games_replay_to_the_same_end(replay, name):
    content = (RECORDS / name).read_bytes()
    report = json.loads(replay(content, "--json"))
    position = report["position"]
    purses = [seat.get("cash", seat.get("coins")) for seat in position.get("players", position.get("cities"))]
    assert {"moves": report["moves"], "places": report["places"], "purses": purses} == EXPECTED[name]
    assert report["finished"]
    assert "🏆" in replay(content)


def test_a_record_may_start_from_a_position(replay):
    report = json.loads(replay(example(), "--json"))
    assert ([city["coins"] for city in report["position"]["cities"]], report["finished"]) == (
        [1, 1, 2],
        False,
    )


def test_a_position_with_a_huge_pile_that_asks_questions_is_only_printed(replay):
    record = example(moves=[])
    record["position"]["options"] = {"millionaires_row": True}
    record["position"]["cities"][0]["cards"] = {"moving_company": 99_999_999}
    assert "×99999999" in replay(record)


def test_a_record_may_start_from_options(replay):
    record = {"format": 1, "game": "business_club", "players": ["A", "B"], "options": {"length": "long"}}
    assert "round 1 of 60" in replay(record | {"moves": [{"kind": "pass"}]})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_however_it_was_saved_it_reads_the_same(replay, encoding, newline):
    text = EXAMPLE.read_text(encoding="utf-8").replace("Ann", "Аня")
    assert replay(text.replace("\n", newline).encode(encoding)) == replay(text.encode())
    assert "Аня" in replay(text.encode())


ROLL = {"kind": "roll", "dice": [3]}


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (
            example(moves=[ROLL, {"kind": "erect", "landmark": "radio_tower"}]),
            "move 2 (erect) is illegal: You do not have enough coins",
        ),
        (example(moves=[{"kind": "roll", "dice": [7]}]), "move 1 (roll) is illegal: Those are not the dice"),
        (example(moves=[ROLL, {"kind": "build", "card": "castle"}]), "move 2, build.card: Input should be"),
        (example(moves=[ROLL, {"kind": "dance"}]), "move 2: Input tag 'dance'"),
        (example(moves=[ROLL, 7]), "move 2: "),
        (example(moves=[{"kind": "roll", "dice": [3], "dise": 1}]), "move 1, roll.dise: "),
        (example(format=2), "format 2 is from a newer release"),
        (example(game="chess"), "unknown game 'chess'"),
        (example(players=["Ann"]), "1 players are named, but the position has 3"),
        (
            example(position={"cities": [{"coins": -1}, {}], "market": {}}),
            "position: coins cannot be negative",
        ),
        (
            example(position={"cities": [{}, {}], "market": {}, "bonus": 9}),
            "position: there are no dice and no bonus",
        ),
        (example(position={"cities": [{"coin": 5}, {}], "market": {}}), "position, cities.0.coin"),
        (EXAMPLE.read_bytes().rstrip()[:-8], "near move 1"),
        (example(absent=[3]), "absent must list seats from 0 to 2"),
        *(
            (
                example(position={"cities": [{"coins": coins}, {}, {}], "market": {}}),
                "position has a huge number",
            )
            for coins in (10**9, 10**30, 10**4000, "9" * 30, 1e15)
        ),
        (example(moves=[{"kind": "roll", "dice": [10**30]}]), "move 1 has a huge number"),
        (b'{"format": 1%s}' % (b"0" * 5000), "has a huge number"),
        (b"", "not valid JSON at line 1"),
        (b"[]", "not a game record"),
        (b"[" * 100_000, "not a game record"),
        ('{"players": ["Аня"]}'.encode("cp1251"), "save the file as UTF-8"),
        (b" " * (MAX_BYTES + 1), "larger than 2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_gets_one_line_that_names_the_cause(replay, record, message):
    assert message in replay(record)


def test_a_move_after_the_end_is_named(replay):
    name, expected = next(iter(EXPECTED.items()))
    record = json.loads((RECORDS / name).read_bytes())
    record["moves"].append({"kind": "pass"})
    assert f"move {expected['moves'] + 1} (pass) comes after the end" in replay(record)


def test_a_missing_file_is_named(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["replay", str(tmp_path / "none.json")])
    assert "none.json: No such file" in capsys.readouterr().err


def test_whoever_was_absent_comes_last(replay):
    name = "machi_koro_base_2.json"
    record, places = json.loads((RECORDS / name).read_bytes()), EXPECTED[name]["places"]
    record["absent"] = [places.index(1)]
    assert json.loads(replay(record, "--json"))["places"] == places[::-1]
    assert f"{record['players'][places.index(2)]} wins" in replay(record)
