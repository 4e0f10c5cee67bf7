"""The colours."""

from functools import lru_cache

from PIL import ImageColor

TABLE = "#ece7dc"
WHITE = "#ffffff"
INK = "#22303f"
MUTED = "#66707c"
PALE = "#bcc7d3"
LINE = "#d6d2c8"
FAINT = "#f3f1ec"
GOLD = "#ffc933"
AMBER = "#f09a00"
CREAM = "#fff1b8"
BLUE = "#2474c6"
GREEN = "#2b8a47"
RED = "#d23c3c"
PURPLE = "#8348b8"


@lru_cache(maxsize=256)
def rgb(colour: str) -> tuple[int, ...]:
    return ImageColor.getrgb(colour)


@lru_cache(maxsize=256)
def tint(colour: str, strength: float) -> str:
    """From white at 0 to the colour itself at 1."""
    return "#" + "".join(f"{round(255 + (part - 255) * strength):02x}" for part in rgb(colour))
