"""The installed program, away from the checkout. It downloads packages: see `make test-installed`."""

import asyncio
import sys
from pathlib import Path

import pytest

from tests.bot.runtime.visitor import Visitor, movers

ROOT = Path(__file__).parents[3]

pytestmark = pytest.mark.timeout(900)


async def run(*command):
    assert await (await asyncio.create_subprocess_exec(*command)).wait() == 0


@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_it_serves_the_page_draws_and_thinks(boardroom, tmp_path, source):
    """From git it is the last commit that is installed."""
    await run(sys.executable, "-m", "venv", "venv")
    pip, package = (tmp_path / "venv/bin/pip", "--quiet"), f"git+{ROOT.as_uri()}"
    if source == "wheel":
        await run(*pip, "wheel", "--no-deps", ROOT)
        (package,) = tmp_path.glob("*.whl")
    await run(*pip, "install", "--constraint", ROOT / "requirements.lock", package)

    process = boardroom(command=[tmp_path / "venv/bin/boardroom"])
    alice = Visitor(await process.playground())
    assert b"page.js" in await alice.get("/")
    assert await alice.get("/static/page.js")
    await alice.start_against_the_top("business_club")
    await alice.pass_a_turn()
    board, _ = await alice.button("pass")
    assert (await alice.get(f"/page/file/{board['file']['id']}")).startswith((b"\x89PNG", b"\xff\xd8"))
    assert movers(await alice.record()) == {0, 1}
    assert await process.stop() == 0
    # A picture or an opponent that fails is covered for, and shows only here.
    assert {line["level"] for line in process.logs} == {"info"}

    arena = boardroom(
        "arena", "machi_koro", "hard", "hard", "--games=1", command=[tmp_path / "venv/bin/boardroom"]
    )
    assert await arena.exit_code() == 0
