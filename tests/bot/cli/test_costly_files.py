"""Files within the size limits that would take minutes or gigabytes, given to the real command."""

import json
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from core.games.business_club import edition_file
from core.table import record

ROOT = Path(__file__).parents[3]
MEMORY = 300 * 2**20
PASS = {"kind": "pass"}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))


def run(command, text, folder):
    (file := folder / "file").write_text(text, encoding="utf-8")
    assert file.stat().st_size <= (record if command == "replay" else edition_file).MAX_BYTES
    arguments = [sys.executable, "-m", "bot", command, file]
    return subprocess.run(arguments, cwd=ROOT, capture_output=True, text=True, preexec_fn=cap_memory)


def refusal(command, text, folder):
    done = run(command, text, folder)
    assert done.returncode == 1, done.stderr
    (line,) = done.stderr.splitlines()
    assert line.startswith("boardroom: ") and line.isprintable() and len(line) < 1000
    return line


def game(**fields):
    usual = {"format": 1, "game": "machi_koro", "players": ["Ann", "Ben"], "moves": []}
    return json.dumps(usual | fields, separators=(",", ":"), ensure_ascii=False)


EDITIONS = {
    "dotted key": ("a." * 15_000 + "a = 1", "line 1 has over 40 dots"),
    "quoted parts": ("\n" + '"#" . ' * 15_000 + "a = 1", "line 2 has over 40 dots"),
    "dotted header": ("[" + "a." * 45_000 + "a]", "line 1 has over 40 dots"),
    "many keys": ("".join(f"k{n}.{'a.' * 39}a = 1\n" for n in range(1000)), "k0: there is no such key"),
    "many faults": ("companies.mine = [" + "{}," * 33_000 + "]", "mine[1].price: is missing"),
    "long key": ("a" * 90_000 + " = 1", "there is no such key"),
    "escapes": ('"\\u001b[2J" = 1', "\\x1b[2J: there is no such key"),
    "nesting": ("a = " + "[" * 90_000, "nested too deeply"),
    "decimal": ("start_cash = " + "9" * 90_000, "huge number"),
    "hexadecimal": ("start_cash = 0x" + "f" * 90_000, "start_cash: is a huge number"),
}
RECORDS = {
    "accents": (game(players=["A" + "\u0301\u0316" * 100_000, "Ben"]), "players has a text of over"),
    "players": (game(players=[1] * 500_000), "players has over 2000 values"),
    "absent": (game(absent=[[]] * 600_000), "absent has over 2000 values"),
    "fields": (game(**{f"{n:x}": 0 for n in range(180_000)}), "the record has over 2000 values"),
    "position": (game(position={"cities": [[[0] * 99] * 99] * 90}), "position has over 2000 values"),
    "dice": (game(moves=[{"kind": "roll", "dice": [""] * 600_000}]), "move 1 has over 2000 values"),
    "long key": (game(options={"a" * 1_900_000: 1}), "options has a text of over"),
    "escapes": (game(options={"\x1b[2J": 1}), "options, \\x1b[2J: "),
    "moves": (game(moves=[PASS] * 120_000), "over 20000 moves"),
}


@pytest.mark.parametrize("case", EDITIONS)
def test_an_edition_is_refused_in_one_line(case, tmp_path):
    text, cause = EDITIONS[case]
    assert cause in refusal("edition", text, tmp_path)


@pytest.mark.parametrize("case", RECORDS)
def test_a_record_is_refused_in_one_line(case, tmp_path):
    text, cause = RECORDS[case]
    assert cause in refusal("replay", text, tmp_path)


def test_the_longest_record_is_replayed(tmp_path):
    mine, rounds = ["mine", 1, 1], record.MAX_MOVES // 4
    position = {"players": [{}, {}], "market": [mine] * 480, "target": 99, "last_round": 2 * rounds}
    buy, sell = ({"kind": "trade", side: [mine]} for side in ("buy", "sell"))
    moves = [buy, buy, PASS, PASS, sell, sell, PASS, PASS] * (rounds // 2)
    done = run("replay", game(game="business_club", position=position, moves=moves), tmp_path)
    assert "20000 moves, all legal" in done.stdout, done.stderr
