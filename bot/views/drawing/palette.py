"""The colours. A picture has only 256, so one that is not named here is drawn as its nearest."""

from functools import cache, lru_cache
from itertools import product

from PIL import Image, ImageColor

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
GLOW = "#ffe270"
SAND = "#efe2cd"
PEACH = "#fde3cb"
MINT = "#d9eed9"
SEATS = ("#f5821f", "#22303f", "#e9b400", "#ee6a9a", "#8f5a32", "#7d93a8")

# What icons are painted with.
PAINTS = {
    "ink": INK,
    "white": WHITE,
    "gold": GOLD,
    "amber": AMBER,
    "cream": "#fbe3ae",
    "tan": "#dfa45c",
    "brown": "#8f5a32",
    "red": "#e0483f",
    "wine": "#9c2748",
    "pink": "#f59ab0",
    "orange": "#f47d2a",
    "green": "#3fa653",
    "pine": "#20744a",
    "blue": "#2f7fd6",
    "sky": "#a5d8f7",
    "teal": "#13a09a",
    "violet": "#8a52c4",
    "slate": "#55657a",
    "steel": "#a3afbd",
    "crust": "#c9802f",
    "rose": "#ee6a9a",
    "sea": "#0c7873",
}

# The strengths of a tint that come out exactly.
WASH, HALF = 0.12, 0.5


@lru_cache(maxsize=256)
def rgb(colour: str) -> tuple[int, ...]:
    return ImageColor.getrgb(colour)


@lru_cache(maxsize=256)
def tint(colour: str, strength: float) -> str:
    """Mixes a colour with white: white at 0, the colour itself at 1."""
    return "#" + "".join(f"{round(255 + (part - 255) * strength):02x}" for part in rgb(colour))


@cache
def swatches() -> Image.Image:
    """Gives the palette of all pictures. Choosing one for each would take longer than drawing it."""
    colours = [TABLE, MUTED, PALE, LINE, FAINT, CREAM, GLOW, SAND, PEACH, MINT, *PAINTS.values()]
    colours += [tint(colour, strength) for colour in SEATS for strength in (WASH, HALF, 1)]
    # Smooth edges need the shades between a colour and white.
    for colour in (BLUE, GREEN, RED, PURPLE, AMBER):
        colours += [tint(colour, strength) for strength in (WASH, 0.3, HALF, 0.68, 0.85, 1)]
    colours += [tint(INK, step / 12) for step in range(2, 12)]
    cube = product((20, 75, 130, 185, 240), (25, 65, 105, 145, 185, 225), (20, 75, 130, 185, 240))
    image = Image.new("P", (1, 1))
    image.putpalette([part for colour in (*map(rgb, colours), *cube) for part in colour])
    return image
