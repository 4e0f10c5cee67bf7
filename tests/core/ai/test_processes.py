"""However a run on several processes ends, it does not hang and leaves no process behind."""

import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress

import pytest

from core.ai.arena import BadSeat, Match
from core.games.machi_koro.state import Options

pytestmark = pytest.mark.timeout(60)

OPPONENTS = """
import os
from threading import Event

from core.games.machi_koro.data import Landmark
from core.games.machi_koro.moves import Erect


class Cheat:
    def decide(self, state, rng):
        with open("cheated", "a") as games:
            games.write("x")
        Event().wait(0.005)
        return Erect(Landmark.RADIO_TOWER)


class Crasher:
    def decide(self, state, rng):
        os._exit(1)


class Stuck:
    def decide(self, state, rng):
        os.write(1, b"stuck\\n")
        Event().wait()
"""


@pytest.fixture(autouse=True)
def opponents(tmp_path, monkeypatch):
    (tmp_path / "unruly.py").write_text(OPPONENTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    before = set(multiprocessing.active_children())
    yield
    assert set(multiprocessing.active_children()) <= before


def run(name, games):
    return Match("machi_koro", Options(), ("bakery", name), seed=0).run(games, processes=2)


def test_an_illegal_move_ends_the_run_without_the_other_games(tmp_path):
    with pytest.raises(BadSeat, match="game 1: unruly:Cheat made an illegal move"):
        list(run("unruly:Cheat", 2000))
    assert len((tmp_path / "cheated").read_text()) < 1000


def test_a_process_that_dies_ends_the_run():
    with pytest.raises(BrokenProcessPool):
        list(run("unruly:Crasher", 20))


def test_a_reader_may_stop_early():
    outcomes = run("cheese", 2000)
    assert sum(next(outcomes).wins) == 1
    outcomes.close()


@pytest.mark.parametrize(
    ("send", "number", "code"),
    [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGKILL, -signal.SIGKILL)],
    ids=["ctrl-c", "killed"],
)
def test_the_workers_end_with_the_command_though_an_opponent_is_stuck(send, number, code):
    # A job in a shell's background inherits a SIGINT that is ignored.
    script = "from signal import *; signal(SIGINT, default_int_handler); from bot.cli import main; main()"
    words = ["arena", "machi_koro", "bakery", "unruly:Stuck", "--processes", "2"]
    with subprocess.Popen(
        [sys.executable, "-c", script, *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as command:
        try:
            assert [command.stdout.readline() for _ in range(2)] == [b"stuck\n"] * 2
            send(command.pid, number)
            _, errors = command.communicate()  # the pipes stay open while any worker lives
        finally:
            with suppress(ProcessLookupError):
                os.killpg(command.pid, signal.SIGKILL)
    assert (command.returncode, b"Traceback" in errors) == (code, False)
