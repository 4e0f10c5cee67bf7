"""`boardroom edition`, and the file that it prints and checks."""

from random import Random

import pytest

from bot.cli import main
from core.games.business_club.data import Company, Kind
from core.games.business_club.edition import BUILT_IN
from core.games.business_club.edition_file import read_edition, write_edition
from tests.core.games.business_club.editions import random_edition

PRINTED = write_edition(BUILT_IN)


def test_prints_the_built_in_edition_and_accepts_it_back(capsys, tmp_path):
    main(["edition"])
    (file := tmp_path / "box.toml").write_text(printed := capsys.readouterr().out)
    assert "\nstart_cash = 20\n" in printed
    assert read_edition(file.read_bytes()) == BUILT_IN
    main(["edition", str(file)])
    assert "a valid edition, with 38 companies, start cash 20" in capsys.readouterr().out


@pytest.mark.parametrize("seed", range(10))
def test_any_edition_is_read_as_it_was_written(seed):
    edition = random_edition(Random(seed))
    assert read_edition(write_edition(edition).encode()) == edition


def test_what_a_file_leaves_out_stays_and_industries_may_differ():
    edition = read_edition(b"start_cash = 25\n[companies]\ncar_shop = [{ price = 7, volume = 9 }]")
    assert (edition.start_cash, edition.loan, edition.endings) == (25, BUILT_IN.loan, BUILT_IN.endings)
    assert set(edition.companies) - set(BUILT_IN.companies) == {Company(Kind.CAR_SHOP, 7, 9)}
    assert len(edition.companies) == len(BUILT_IN.companies) - 3
    assert read_edition(b"endings.quick.target = 120").endings == ((120, 20), *BUILT_IN.endings[1:])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
def test_a_file_works_however_notepad_saves_it(encoding):
    text = (
        "\ufeff" * (encoding == "utf-16-be")
        + "# Числа из коробки\n"
        + PRINTED.replace("cash = 20", "cash = 30")
    )
    assert read_edition(text.replace("\n", "\r\n").encode(encoding)).start_cash == 30


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "sets nothing"),
        ("start_cash = ", "is not valid TOML: Invalid value (at end of document)"),
        ("start_cash = 20\nstart_cash = 21\n", "line 2"),
        ("startcash = 20", "startcash: there is no such key"),
        ('start_cash = "20"', "start_cash: must be a whole number"),
        ("start_cash = 20.5", "start_cash: must be a whole number"),
        ("start_cash = true", "start_cash: must be a whole number"),
        ("start_cash = 0", "start_cash: is 0, but must be from 1 to 999"),
        ("start_cash = 100", "endings.quick.target: 100 is no more than start_cash, 100"),
        ("loan = 5", "loan: must be a table"),
        ("loan.percent = -1", "loan.percent: is -1"),
        ("endings.short = { target = 50, last_round = 5 }", "endings.short: there is no such key"),
        ("companies.mine = [{ price = 5 }]", "companies.mine[1].volume: is missing"),
        ("endings.long = { target = 500, last_round = 100 }", "endings.long.last_round: is 100"),
        ("companies.mines = []", "companies.mines: there is no such key"),
        ("companies.mine = []", "companies.mine: lists 0, but must list 1 to 10"),
        ("companies.mine = { price = 1, volume = 1 }", "companies.mine: must be a list"),
        (
            "companies.mine = [{ price = 1, volume = 1 }, { price = 1, volum = 1 }]",
            "mine[2].volum: there is no",
        ),
        ("companies.mine = [{ price = 1, volume = 1000 }]", "companies.mine.volume: is 1000"),
        ("companies.mine = [{ price = 41, volume = 9 }]", "costs 41, more than start_cash and a loan"),
        (
            "[companies]\n" + "".join(f"{k} = [{'{ price = 1, volume = 1 },' * 7}]\n" for k in Kind),
            "the most is 52",
        ),
        ("#" * 100_001, "is larger than 100 kB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_gets_one_line_with_the_key_and_the_cause(text, complaint, capsys, tmp_path):
    (file := tmp_path / "box.toml").write_text(text)
    with pytest.raises(SystemExit) as stopped:
        main(["edition", str(file)])
    (line,) = capsys.readouterr().err.splitlines()
    assert stopped.value.code == 1
    assert line.startswith(f"boardroom: {file}: ")
    assert complaint in line
