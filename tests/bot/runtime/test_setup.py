"""The scripts behind `make run`, against stand-ins for the package managers."""

import shutil
import subprocess
from pathlib import Path

import pytest

ENSURE = Path(__file__).parents[3] / "deploy/setup/ensure.sh"


@pytest.fixture
def machine(tmp_path):
    """Runs ensure.sh with only the given programs, each a line of shell, on PATH."""

    def ensure_redis(uid=0, **programs):
        for name in ("sh", "env", "dirname", "cp", "true"):
            (tmp_path / name).symlink_to(shutil.which(name))
        for name, script in ({"id": f"echo {uid}"} | programs).items():
            path = tmp_path / name.replace("_", "-")
            path.write_text(f'#!/bin/sh\n[ {name} = id ] || echo "{path.name} $*"\n{script}\n')
            path.chmod(0o755)
        done = subprocess.run(
            ["sh", ENSURE, "redis"], env={"PATH": str(tmp_path)}, input="", capture_output=True, text=True
        )
        return done.returncode, (done.stdout + done.stderr).splitlines()

    return ensure_redis


def offers(package, program="redis-server"):
    return f'case "$*" in *" {package}") cp id {program} ;; *) exit 1 ;; esac'


def test_a_server_that_is_there_is_left_alone(machine):
    assert machine(valkey_server="", apt_get="") == (0, [])


@pytest.mark.parametrize("tool", ["apt_get", "dnf", "yum", "apk", "pacman", "zypper", "brew"])
def test_it_says_so_and_then_installs(machine, tool):
    code, lines = machine(**{tool: offers("redis-server" if tool == "apt_get" else "redis")})
    assert code == 0
    assert lines[0].startswith("Installing redis")


def test_valkey_serves_where_there_is_no_redis(machine):
    assert machine(dnf=offers("valkey", "valkey-server"))[0] == 0


def test_sudo_asks_for_no_password_without_a_terminal(machine):
    code, lines = machine(uid=1000, sudo='shift; "$@"', apk=offers("redis"))
    assert code == 0
    assert "sudo -n apk add redis" in lines


@pytest.mark.parametrize(
    ("programs", "why"),
    [
        ({}, "no known package manager"),
        ({"apk": "", "uid": 1000}, "needs root"),
        ({"apk": "exit 1"}, "Could not"),
    ],
)
def test_it_says_why_it_cannot(machine, programs, why):
    code, lines = machine(**programs)
    assert code == 1
    assert why in lines[-2]
