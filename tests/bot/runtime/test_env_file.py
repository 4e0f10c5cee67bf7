"""No slip in .env starts a private bot open to everybody."""

from pathlib import Path

import pytest

from bot.runtime.settings import load_settings

ABOVE = "# Ours\n\nOTHER=1\n\n\n"


@pytest.mark.parametrize(
    "slip",
    [
        'BOARDROOM_ALLOWED="7001","7002"',
        "BOARDROOM_ALLOWED: 7001",
        "BOARDROOM_ALLOWED:7001",
        "BOARDROOM_ALLOWED 7001",
        "BOARDROOM_ALLOWED",
        'BOARDROOM_ALLOWED="7001',
        "BOARDROOM_ALLOWED:=7001",
        '"BOARDROOM_ALLOWED"=7001',
        "set BOARDROOM_ALLOWED=7001",
        "BOARDROOM_ALLOWED\u200b=7001",
        "7001,7002",
        'NOTE="ours\nBOARDROOM_ALLOWED=7001\nSIZE=5"',
        "NOTE=ours BOARDROOM_ALLOWED=7001",
        "BOARDROOM_ALLOWED=7001\nBOARDROOM_ALLOWED=",
        "BOARDROOM_ALLOWED=7001\nboardroom_allowed=",
        "BOARDROOM_ALLOWED=${IDS_7001}",
    ],
)
async def test_a_slip_stops_the_start_with_the_line_and_not_its_value(boardroom, token, api, tmp_path, slip):
    (file := tmp_path / ".env").write_text(f"{ABOVE}{slip}\n", newline="\r\n")
    line = await boardroom(**token).complaint()
    assert line.startswith(f"boardroom: {file}, line 6: ")
    assert "7001" not in line.replace(str(file), "")
    assert not api.calls


@pytest.mark.parametrize("name", ["BOARDROOM_ALLOW", "BOARDROM_ALLOWED", "boardroom_allowed_users"])
async def test_a_misspelt_name_stops_the_start(boardroom, token, tmp_path, name):
    (tmp_path / ".env").write_text(f"{name}=7001\n")
    assert f"{name.upper()} is not a setting" in await boardroom(**token).complaint()


async def test_a_link_that_leads_nowhere_stops_the_start(boardroom, token, tmp_path):
    (tmp_path / ".env").symlink_to("moved.env")
    assert ".env cannot be read: No such file" in await boardroom(**token).complaint()


@pytest.mark.parametrize(
    "text",
    [
        "export BOARDROOM_ALLOWED = '7001, 7002'  # Ann and Ben",
        "BOARDROOM_ALLOWED=\nBOARDROOM_ALLOWED=7001,7002",
        "ANN=7001\nBOARDROOM_ALLOWED=${ANN},7002",
        'KEY="another\nprogram\'s"\nBOARDROOM_SERVICE_HOST=\nboardroom_allowed=7001,7002',
    ],
)
def test_what_can_be_read_is(text):
    Path(".env").write_text(text)
    assert load_settings().boardroom_allowed == {7001, 7002}


@pytest.mark.parametrize(("text", "words"), [("", "open to everybody"), ("7001,7002", "private; ids.*: 2")])
async def test_the_start_says_who_may_use_the_bot(boardroom, token, tmp_path, text, words):
    (tmp_path / ".env").write_text(f"BOARDROOM_ALLOWED={text}\n")
    await boardroom(**token).says(f"playing as .*{words}")
