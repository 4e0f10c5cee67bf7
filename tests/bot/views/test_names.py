"""A name is drawn whole or not at all, and a label is cut between whole characters."""

import pytest

from bot.views.drawing.canvas import Canvas
from bot.views.drawing.ratings import Top
from bot.views.games import VIEWS
from bot.views.keyboards.layout import clipped
from bot.views.table_view import TableView
from bot.views.translator import Translator, clip
from core.games import GAMES
from core.results.ratings import Rating
from tests.bot.views.budgets import seated


@pytest.fixture
def written(monkeypatch):
    texts, real = [], Canvas._write

    def write(self, x, y, text, *how):
        texts.append(text)
        return real(self, x, y, text, *how)

    monkeypatch.setattr(Canvas, "_write", write)
    return texts


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize(
    ("name", "drawn_as"),
    [("Zoë <b>&", "Zoë <b>&"), ("𝐙𝐨ë", "Zoë"), ("Zoë 山田", None), ("Zoë 🌸", None), ("مرحبا", None)],
)
def test_a_picture_has_all_of_a_name_or_only_its_marker(game, seats, name, drawn_as, written):
    VIEWS[game].draw(TableView(seated(game, None, seats, (name, "Ben", "Cy", "Di")), Translator("en")))
    assert {text for text in written if "Zo" in text or "Player" in text} == {drawn_as} - {None}


@pytest.mark.parametrize(("room", "is_drawn"), [(200, True), (90, True), (50, False)])
def test_a_long_name_is_drawn_smaller_and_never_cut(room, is_drawn, written):
    width = Canvas(300, 20, "#ffffff").name(0, 10, "Wolfeschlegelste", 12, room)
    assert written == ["Wolfeschlegelste"] * is_drawn
    assert width <= room


def test_a_ranking_knows_when_its_picture_would_lack_a_name():
    def top(*names):
        return Top(1, {"machi_koro": ([], [Rating(name) for name in names])})

    assert top("Ann", "Борис", "").shows_every_name
    assert not top("Ann", "山田").shows_every_name


@pytest.mark.parametrize("character", ["🇺🇦", "👨‍👩‍👧", "कि", "ကျော်"[:3]])
def test_labels_and_alerts_are_cut_between_whole_characters(character):
    for cut in (clipped("To " + character * 30, 2), clip("To " + character * 30, 31)):
        assert cut.endswith(f"{character}…")
        assert cut.replace(character, "") == "To …"
