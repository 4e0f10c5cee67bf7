"""Players' names, made safe for any layout."""

import unicodedata

MAX_NAME = 16
# Letters and symbols by category, yet drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\u034f\u17b4\u17b5"
_JOINER = "\u200d"


def clean_name(raw: str) -> str:
    """One short line without controls or direction overrides. Empty if nothing of it can be seen."""
    kept, marks = [], 0
    for char in unicodedata.normalize("NFC", " ".join(raw.split())):
        category = unicodedata.category(char)
        marks = marks + 1 if category[0] == "M" else 0
        # Unassigned code points stay: they may be emoji newer than this Python.
        hidden = (category in ("Cc", "Cf", "Cs", "Co") and char != _JOINER) or char in _BLANKS
        if not hidden and marks <= 2:
            kept.append(char)
    name = " ".join("".join(kept).split()).strip(_JOINER + " ")
    if all(unicodedata.category(char)[0] in "MZ" or char == _JOINER for char in name):
        return ""
    return name if len(name) <= MAX_NAME else name[: MAX_NAME - 1].rstrip(_JOINER + " ") + "…"
