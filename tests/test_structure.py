"""What is promised of the code's shape, where import contracts cannot say it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    "module",
    [
        "bot.cli.replay",
        "bot.cli.arena",
        "bot.cli.serve",
        "bot.cli.tables",
        "bot.cli.stop",
        "bot.cli.stats",
        "bot.cli.bans",
        "worker.run",
    ],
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
