import unicodedata
from dataclasses import replace
from random import Random

import pytest

from core.games.machi_koro.moves import Pass
from core.games.protocol import Refused
from core.table import lobby, play, seats
from core.table.model import Joining, Kind, Log, Refusal, Seat, Source
from core.table.names import clean_name
from tests.e2e.positions import with_city
from tests.tables import ANN, BEN, CY, open_lobby, started, tapped


def test_one_player_cannot_start():
    with pytest.raises(Refused) as refused:
        lobby.start(open_lobby(ANN), ANN, 0, Random(0))
    assert refused.value.reason is Refusal.TOO_FEW


def test_a_person_takes_a_computers_place_at_a_full_table():
    table = lobby.join(open_lobby(ANN, game="machi_koro", computers=3), Seat(BEN, "Ben"), Joining.IN_GROUP, 0)
    assert [seat.user for seat in table.seats] == [ANN, BEN, None, None]


def test_the_first_player_is_drawn_by_lot():
    table = open_lobby(ANN, BEN, CY)
    assert {lobby.start(table, ANN, 0, Random(seed)).seats[0].user for seed in range(20)} == {ANN, BEN, CY}


def test_a_lobby_with_a_link_that_nobody_has_followed_starts_a_solo_game():
    kinds = [started(*users, computers=1, kind=Kind.INVITATION).kind for users in ([ANN], [ANN, BEN])]
    assert kinds == [Kind.SOLO, Kind.INVITATION]


def test_chance_and_steps_without_a_choice_play_themselves_and_are_logged():
    table = seats.update_seat(started(ANN, BEN, game="machi_koro"), 1, auto_roll=True)
    table = replace(play.roll(table, 0, 0, Random(0), from_now_on=True), log=Log())
    table = tapped(with_city(table, 1, coins=0, cards={}), Pass())
    assert [(entry.by, entry.move.kind) for entry in table.log.unsaved] == [
        (Source.TAP, "pass"),
        *((Source.AUTO, kind) for kind in ("roll", "pass", "roll")),
    ]
    assert table.awaited == 0


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("  Ann\n Lee ", "Ann Lee"),
        ("\u202eevil", "evil"),
        ("\u3164\u200b\u200d\ufe0f", ""),
        ("👨‍👩‍👧", "👨‍👩‍👧"),
        ("Z" + "\u0336" * 40, "Z\u0336\u0336"),
        ("Z" + "".join(map(chr, range(0x33D, 0x340))) * 9, "Z\u033d\u033e"),
        ("ก" + "\u0e49" * 40, "ก\u0e49\u0e49"),
        ("x" * 128, "x" * 15 + "…"),
        ("x" * 15 + "🇺🇦", "x" * 15 + "🇺🇦"),
        ("x" * 14 + "🇺🇦🇺🇦🇺🇦", "x" * 14 + "🇺🇦…"),
        ("x" * 14 + "कि" * 3, "x" * 14 + "कि…"),
        ("👨‍👩‍👧" * 12, "👨‍👩‍👧" * 6 + "…"),
    ],
)
def test_names_are_cleaned(raw, clean):
    assert clean_name(raw) == clean


@pytest.mark.parametrize(
    "name",
    [
        "ကျော်စွာမျိုး",
        "علی\u200cرضا",
        "מִרְיָם",
        "Nguyễn Thị Hường",
        "བསྒྲུབས",
        "ശ്രീകുമാര്\u200d",
        "Ann ❤️",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f Iain",
    ],
)
def test_a_name_in_any_script_stays_as_typed(name):
    assert clean_name(name) == unicodedata.normalize("NFC", name)


def test_only_machi_koro_has_a_claim_to_go_first():
    assert lobby.claim_first(open_lobby(ANN, game="machi_koro"), ANN, True, 0).lobby.first == ANN
    with pytest.raises(Refused):
        lobby.claim_first(open_lobby(ANN, game="business_club"), ANN, True, 0)
