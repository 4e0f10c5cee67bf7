from io import BytesIO

import pytest
from PIL import Image

from bot.views.business_club import picture as club_picture
from bot.views.drawing import canvas
from bot.views.drawing.fonts import shortened
from bot.views.games import VIEWS
from bot.views.machi_koro.picture import race, strip, tiles
from tests import phone


@pytest.fixture
def drawn(monkeypatch):
    """Draws a picture. Checks its shape, and that what a decision needs is large enough and whole."""
    texts, real, needed = [], canvas.Canvas.text, []

    def text(self, x, y, words, size, *args, room=None, bold=True):
        if needed:
            texts.append((words, size, room is not None and shortened(words, size, int(room), bold) != words))
        return real(self, x, y, words, size, *args, room=room, bold=bold)

    def watched(draw):
        def call(*args):
            needed.append(True)
            drawing = draw(*args)
            needed.pop()
            return drawing

        return call

    monkeypatch.setattr(canvas.Canvas, "text", text)
    for module, name in (
        (club_picture, "_draw_board"),
        (club_picture, "_draw_market"),
        (race, "draw_race"),
        (strip, "draw_strip"),
        (tiles.Hand, "draw"),
    ):
        monkeypatch.setattr(module, name, watched(getattr(module, name)))
    tiles._card.cache_clear()

    def draw(view):
        texts.clear()
        club_picture.fields._tile.cache_clear()
        picture = VIEWS[view.table.game].draw(view)
        width, height = size = Image.open(BytesIO(picture)).size
        assert height <= width
        assert len(picture) <= 120_000
        assert [
            words for words, points, _ in texts if points * phone.WIDTH / canvas.WIDTH < phone.LEAST_TEXT
        ] == []
        assert [words for words, _, cut in texts if cut] == []
        return size

    draw.words = lambda: [words for words, _, _ in texts]
    return draw
