"""The real command, from a copy of the package whose translations an editor has been at."""

import shutil
import sys
from pathlib import Path

import pytest

from tests.bot.runtime.process import PATIENCE

ROOT = Path(__file__).parents[3]
# Run in the test's folder, this finds the copy first.
COPY = [sys.executable, "-m", "bot"]


@pytest.fixture
def russian(tmp_path):
    return shutil.copytree(ROOT / "bot", tmp_path / "bot") / "locales/ru"


async def test_what_an_editor_leaves_behind_is_not_read(boardroom, token, api, russian):
    for name in (".table.ftl.swp", "._table.ftl", "table.ftl~", "#table.ftl#", "table copy.ftl"):
        (russian / name).write_bytes(b"b0VIM \xff\x00")
    (russian / ".#table.ftl").symlink_to("ann@host.1234")
    (file := russian / "menus.ftl").write_text(file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    await boardroom(**token, command=COPY).readiness(200)
    chat = api.private_chat(user := api.add_user("Вера", "ru"))
    api.say(chat, user, "/start")
    await api.until(lambda: any("Мачи Коро" in m.text for m in chat.messages if m.from_bot), PATIENCE)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: b"\nbroken = { $n\n" + text, ", line 2: "),
        (lambda text: text.decode().encode("cp1251", "replace"), ": save it as UTF-8"),
        (lambda text: text + b"\ntoast-late = Again", ": toast-late is already in table.ftl"),
        (lambda text: text.replace(b"toast-late", b"# toast-late"), ": toast-late is missing"),
    ],
    ids=["syntax", "encoding", "twice", "missing"],
)
async def test_a_broken_one_stops_the_start_and_fails_the_doctor(boardroom, russian, damage, words):
    (file := russian / "table.ftl").write_bytes(damage(file.read_bytes()))
    process, doctor = boardroom(command=COPY), boardroom("doctor", command=COPY)
    assert f"{file}{words}" in await process.complaint()
    assert await doctor.exit_code() == 1
    assert f"FAIL  texts        {file}{words}" in doctor.out
