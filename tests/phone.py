"""How Telegram for Android lays a message out on a phone 360 dp wide. It shares no code with the views."""

import html
import re
import unicodedata
from functools import cache
from importlib.resources import files

from PIL import ImageFont

WIDTH, HEIGHT, MOST_ROWS = 293, 640, 7
LEAST_TEXT = 9
"""In a picture, for what a decision needs."""
_EMOJI, _ROW, _LINE, _PADDING = 19, 48, 19, 10
_NO_WORD_NEEDED = re.compile(r"(✓ )?\d+|[‹›]")


@cache
def _font(face):
    return ImageFont.truetype(str(files("font_roboto") / "files" / f"Roboto-{face}.ttf"), 1000)


@cache
def text_width(text, size=15, face="Medium"):
    seen = [char for char in text if unicodedata.category(char) not in ("Cf", "Mn")]
    emoji = [char for char in seen if unicodedata.category(char) == "So" or ord(char) > 0x2FFF]
    letters = "".join(char for char in seen if char not in emoji)
    return _font(face).getlength(letters) * size / 1000 + _EMOJI * len(emoji)


def keyboard_faults(rows):
    """What is wrong with a keyboard, given as rows of labels."""
    if len(rows) > MOST_ROWS:
        yield f"{len(rows)} rows"
    for row in rows:
        room = (WIDTH - 5 * (len(row) - 1)) / len(row) - 10
        for label in row:
            if text_width(label) > room:
                yield f"{label!r} is cut in a row of {len(row)}"
            if not any(map(str.isalpha, label)) and not _NO_WORD_NEEDED.fullmatch(label):
                yield f"{label!r} has no word"
            if "¢" in label:
                yield f"{label!r} has a cent sign"


def toast_is_whole(text):
    return "\n" not in text and text_width(text, 14, "Regular") <= 312


def as_seen(markup):
    """A message's text before any tap: a folded quotation takes three lines."""
    folded = re.sub(r"<blockquote expandable>.*?</blockquote>", "…\n…\n…", markup, flags=re.DOTALL)
    return html.unescape(re.sub(r"<[^>]*>", "", folded))


def text_height(text):
    lines = 0
    for paragraph in text.split("\n"):
        lines, line = lines + 1, ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}".strip()
            # Measured as a little wider than plain text, since some of it is bold.
            fits = text_width(longer, 16.2, "Regular") <= WIDTH - 2 * _PADDING
            lines, line = (lines, longer) if fits else (lines + 1, word)
    return lines * _LINE + 12


def message_height(text, rows, picture_size=None):
    width, height = picture_size or (1, 0)
    return WIDTH * height / width + text_height(text) + _ROW * len(rows)
