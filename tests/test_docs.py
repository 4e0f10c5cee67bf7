"""The docs' examples, run as they stand there."""

import ast
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import main
from core.games.business_club.data import Kind, Length
from core.games.business_club.edition import BUILT_IN
from core.games.business_club.edition_file import read_edition
from core.store.server.connection import connect
from core.store.store import Store
from tests.e2e.world import World
from tests.servers import RedisServer

ROOT = Path(__file__).parent.parent
PAGES = {
    page.name: page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))
}
TRAINING = re.compile(r"^(?:\w+=\S+ )*python -m (core[\w.]+)", re.MULTILINE)
TRAININGS = sorted((page, module) for page, text in PAGES.items() for module in TRAINING.findall(text))


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.DOTALL | re.MULTILINE)


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs a line that begins with `boardroom` in the test's folder, and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(line):
        main(shlex.split(line)[1:])
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_no_python_example_is_left_untried():
    found = {page: len(each) for page in PAGES if (each := examples(page, "python"))}
    assert found == {"opponents.md": 1, "playground.md": 1}


def test_the_own_opponent_plays_in_the_arena(command, tmp_path):
    (source,) = examples("opponents.md", "python")
    file = tmp_path / source.splitlines()[0].removeprefix("# ")
    file.write_text(source)
    line = re.search(rf"^boardroom arena .* {file.stem}:.*", PAGES["opponents.md"], re.MULTILINE)[0]
    report = json.loads(command(f"{line} --games 2 --processes 1 --json"))
    del sys.modules[file.stem]
    assert report["seats"][0]["name"] == "mine:Spender"
    assert report["seats"][0]["usage"]


async def test_the_playground_example_talks_to_the_bot():
    (source,) = examples("playground.md", "python")
    source = source.replace("...  # Run a bot", "await start_bot(playground)  #")
    code = compile(source, "playground.md", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    with RedisServer() as server:
        world = World(None, Store(connect(server.url), pacing=False))

        async def start_bot(playground):
            world.playground = playground
            await world.start_bot()

        try:
            await eval(code, names := {"start_bot": start_bot})
        finally:
            await world.stop_bot()
            await world.store.redis.aclose()
    assert "Machi Koro" in names["menu"].text


def test_the_record_replays(command, tmp_path):
    (record,) = examples("records.md", "json")
    (tmp_path / "game.json").write_text(record)
    report = json.loads(command("boardroom replay game.json --json"))
    assert (report["players"], report["moves"], report["finished"]) == (["Ann", "Ben", "Cy"], 1, False)
    assert [city["coins"] for city in report["position"]["cities"]] == [1, 1, 2]


def test_the_edition_changes_what_it_names_and_can_be_played(command, tmp_path):
    (text,) = examples("editions.md", "toml")
    edition = read_edition(text.encode())
    assert (edition.start_cash, edition.ending(Length.QUICK), edition.loan) == (25, (120, 20), BUILT_IN.loan)
    assert [each.price for each in edition.companies if each.kind is Kind.CAR_FACTORY] == [5, 9]

    (tmp_path / "edition.toml").write_text(text)
    assert "a valid edition" in command("boardroom edition edition.toml")
    line = re.search(r"^boardroom arena .*", PAGES["editions.md"], re.MULTILINE)[0]
    assert "business_club: 1 games" in command(f"{line} --length quick --games 1")


def test_the_docs_show_how_each_game_is_trained(game):
    assert f"core.ai.{game}.training" in dict(TRAININGS).values()


@pytest.mark.parametrize(("page", "module"), TRAININGS)
def test_a_training_command_has_the_flags_that_its_page_shows(page, module):
    usage = subprocess.run(
        [sys.executable, "-m", module, "--help"], cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout
    section = next(each for each in PAGES[page].split("\n#") if f"python -m {module}" in each)
    shown = set(re.findall(r"`(--[a-z]+)`", section))
    assert shown == set(re.findall(r"--[a-z]+", usage)) - {"--help"}
