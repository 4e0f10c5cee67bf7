"""What is promised of the code's shape, where import contracts cannot say it."""

import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# Written from the release: every module of core.games, and each promised module's own public names.
PROMISED = dict(line.split(": ") for line in (ROOT / "tests/promised_imports.txt").read_text().splitlines())


@pytest.mark.parametrize("module", PROMISED)
def test_promised_names_can_be_imported(module):
    assert [name for name in PROMISED[module].split() if not hasattr(import_module(module), name)] == []


@pytest.mark.parametrize(
    ("module", "flag"),
    [("core.ai.business_club.training", "--epochs"), ("core.ai.machi_koro.train", "--rounds")],
)
def test_promised_commands_run(module, flag):
    usage = subprocess.run(
        [sys.executable, "-m", module, "--help"], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert all(option in usage.stdout for option in (flag, "--seed", "--out"))


@pytest.mark.parametrize(
    "module",
    ["bot.cli.replay", "bot.cli.arena", "bot.cli.serve", "bot.cli.tables", "bot.cli.stop", "worker.run"],
)
def test_what_needs_no_aiogram_does_not_wait_for_it(module):
    check = f"import sys, {module}; sys.exit('aiogram' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


def test_core_and_the_worker_do_not_speak_of_telegram():
    files = [
        file
        for package in ("core", "worker")
        for file in (ROOT / package).rglob("*")
        if file.suffix in (".py", ".lua")
    ]
    telegrams = re.compile("telegram|supergroup|keyboard|callback.(data|query)|webhook", re.IGNORECASE)
    assert len(files) > 50
    assert [file.name for file in files if telegrams.search(file.read_text(encoding="utf-8"))] == []
