"""Whatever is done to an edition or a record, it is either used or refused in one line."""

import copy
import json
import tomllib
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cli import main
from core.games.business_club import BUSINESS_CLUB
from core.games.business_club.edition import BUILT_IN
from core.games.business_club.edition_file import read_edition, write_edition
from core.games.business_club.state import Options
from core.table.record import read_record, write_record
from tests.seeded import SEEDED

EDITION = write_edition(BUILT_IN)
RECORDS = [
    json.loads(file.read_bytes())
    for file in sorted((Path(__file__).parents[2] / "records").glob("*.json"))
    if file.name != "expected.json"
]
NUMBERS = st.integers(-2, 12) | st.sampled_from([99, 100, 999, 1000, 99_999_999, 10**9, 10**30])
VALUES = st.recursive(
    NUMBERS | st.booleans() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3),
    max_leaves=5,
)


def slots(value):
    """Every list or table in the value, with each of its keys."""
    if isinstance(value, list | dict):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@st.composite
def edited(draw, original):
    """With a few values removed, made up, or copied from elsewhere in it."""
    whole, rng = copy.deepcopy(original), Random(draw(st.integers()))
    for _ in range(draw(st.integers(1, 3))):
        (parent, key), *others = rng.sample(found := list(slots(whole)), len(found))
        alike = [other[at] for other, at in others if type(other[at]) is type(parent[key])]
        match rng.choice(["remove", "make up", "number", "copy", "copy"]):
            case "remove":
                del parent[key]
            case "copy" if alike:
                parent[key] = copy.deepcopy(alike[0])
            case "number":
                parent[key] = draw(NUMBERS)
            case _:
                parent[key] = draw(VALUES)
        if not whole:
            break
    return whole


@st.composite
def spliced(draw, text):
    data = text.encode()
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=8)) + data[start + draw(st.integers(0, 20)) :]


def as_toml(table, between="\n"):
    def written(value):
        if isinstance(value, dict):
            return f"{{{as_toml(value, ', ')}}}"
        if isinstance(value, list):
            return f"[{', '.join(map(written, value))}]"
        return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)

    return between.join(f"{written(key)} = {written(value)}" for key, value in table.items())


def is_accepted(command, content, folder, *flags):
    (file := folder / "file").write_bytes(content)
    try:
        with redirect_stdout(out := StringIO()), redirect_stderr(err := StringIO()):
            main([command, str(file), *flags])
    except SystemExit as stop:
        (line,) = err.getvalue().splitlines()
        assert stop.code == 1 and not out.getvalue()
        assert line.startswith(f"boardroom: {file}: ") and line.isprintable()
        return False
    return True


@SEEDED
@given(content=edited(tomllib.loads(EDITION)).map(as_toml).map(str.encode) | spliced(EDITION))
def test_an_edition_is_refused_or_can_be_written_back_and_played(content, tmp_path):
    if is_accepted("edition", content, tmp_path):
        edition = read_edition(content)
        assert read_edition(write_edition(edition).encode()) == edition
        state, rng = BUSINESS_CLUB.start(Options(edition=edition), 2), Random(0)
        BUSINESS_CLUB.check(state)
        for _ in range(10):
            if BUSINESS_CLUB.actor(state) in (0, 1):
                state, _ = BUSINESS_CLUB.apply(state, rng.choice(BUSINESS_CLUB.moves(state)))


@pytest.mark.parametrize("original", RECORDS, ids=lambda record: record["game"])
@SEEDED
@given(data=st.data())
def test_a_record_is_refused_or_can_be_shown_and_written_back(original, data, tmp_path):
    short = original | {"moves": original["moves"][: data.draw(st.sampled_from([0, 3, 40]))]}
    content = data.draw(edited(short).map(json.dumps).map(str.encode) | spliced(json.dumps(short)))
    if is_accepted("replay", content, tmp_path):
        assert is_accepted("replay", content, tmp_path, "--json")
        record = read_record(content)
        assert read_record(write_record(record)) == record
