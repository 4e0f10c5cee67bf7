"""Players' names: as typed in any script, but safe for any layout."""

import unicodedata
from collections.abc import Iterator

import regex

MAX_NAME = 16
"""In characters as a reader counts them: a letter with its marks is one, and so is a flag."""
# A few such characters can be very long, and a caption's limit counts every part.
_MAX_BYTES = 128
# Controls, and letters that draw nothing. Scripts and emoji need the two joiners and the tags of a flag.
_HIDDEN = regex.compile(
    r"[[\p{C}--[\p{Cn}\u200c\u200d\U000e0020-\U000e007f]]\u115f\u1160\u2800\u3164\uffa0\u034f\u17b4\u17b5]",
    regex.V1,
)
# Piles of marks that spill over other lines: accents beyond two, or any mark that is repeated.
_PILED = regex.compile(r"(?<=[\u0300-\u036f]{2})[\u0300-\u036f]|(\p{M})(?<=\1{3})")
_VISIBLE = regex.compile(r"[^\p{M}\p{Z}\p{Cf}]")
_CHARACTER = regex.compile(r"\X")


def clean_name(raw: str) -> str:
    """One short line without controls or direction overrides. Empty if nothing of it can be seen."""
    shown = _HIDDEN.sub("", " ".join(raw.split()))
    name = " ".join(_PILED.sub("", unicodedata.normalize("NFC", shown)).split())
    if not _VISIBLE.search(name):
        return ""
    return next(
        each
        for each in ever_shorter(name)
        if len(_CHARACTER.findall(each)) <= MAX_NAME and len(each.encode()) <= _MAX_BYTES
    )


def ever_shorter(text: str) -> Iterator[str]:
    """The text, and then ever less of it before an ellipsis. It is cut between whole characters."""
    yield text
    for character in reversed(list(_CHARACTER.finditer(text))):
        yield text[: character.start()].rstrip(" …") + "…"
