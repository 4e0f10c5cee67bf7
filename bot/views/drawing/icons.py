"""Icons from shapes.

An icon is a string of strokes on a 24 by 24 grid, parted by semicolons. Each has a colour, then one of:

    box   x y width height radius
    disc  x y radius
    oval  x y radius radius
    pie   x y radius from to          (degrees, clockwise from the right)
    arc   thickness x y radius from to
    line  thickness x y x y ...
    poly  x y x y ...
"""

from functools import lru_cache
from math import cos, radians, sin

from PIL import Image, ImageDraw

from bot.views.drawing.palette import PAINTS

GRID = 24
_FINENESS = 4

COIN = "amber disc 12 12 11.5; gold disc 12 12 9.5; amber arc 1.6 12 12 5.6 0 360"
BLANK_COIN = "amber disc 12 12 12; gold disc 12 12 10.6"
LOCK = (
    "ink arc 2.8 12 8 5 180 360; ink line 2.8 7 8 7 12; ink line 2.8 17 8 17 12; red box 3 10 18 13 3;"
    "white disc 12 15 2; white line 1.8 12 15 12 19"
)
TROPHY = (
    "amber arc 1.8 6 7.5 3.6 80 280; amber arc 1.8 18 7.5 3.6 260 460; amber box 10.5 13 3 7 0;"
    "gold box 6 2 12 7 0; gold disc 12 9 6; amber box 6.5 19 11 3.5 1"
)


@lru_cache(maxsize=1024)
def icon(art: str, side: int, faded: bool = False) -> Image.Image:
    image = Image.new("RGBA", (side * _FINENESS, side * _FINENESS))
    pen = ImageDraw.Draw(image)
    for stroke in art.split(";"):
        colour, shape, *numbers = stroke.split()
        _stroke(pen, PAINTS.get(colour, colour), shape, list(map(float, numbers)), image.width / GRID)
    image = image.reduce(_FINENESS)
    if faded:
        grey, alpha = image.convert("LA").split()
        return Image.merge("RGBA", (grey, grey, grey, alpha.point(lambda value: value // 2)))
    return image


def _stroke(pen: ImageDraw.ImageDraw, colour: str, shape: str, numbers: list[float], unit: float) -> None:
    scaled = [number * unit for number in numbers]
    match shape, scaled:
        case "box", [x, y, width, height, radius]:
            pen.rounded_rectangle((x, y, x + width, y + height), radius, colour)
        case "disc", [x, y, radius]:
            pen.circle((x, y), radius, colour)
        case "oval", [x, y, across, down]:
            pen.ellipse((x - across, y - down, x + across, y + down), colour)
        case "pie", [x, y, radius, _, _]:
            pen.pieslice((x - radius, y - radius, x + radius, y + radius), numbers[3], numbers[4], colour)
        case "arc", [thickness, x, y, radius, _, _]:
            angles = [radians(angle) for angle in range(int(numbers[4]), int(numbers[5]) + 1, 10)]
            _line(pen, colour, thickness, [(x + radius * cos(a), y + radius * sin(a)) for a in angles])
        case "line", [thickness, *points]:
            _line(pen, colour, thickness, list(zip(points[::2], points[1::2], strict=True)))
        case "poly", points:
            pen.polygon(points, colour)
        case _:
            raise ValueError(f"no such stroke: {shape} {numbers}")


def _line(pen: ImageDraw.ImageDraw, colour: str, thickness: float, points: list[tuple[float, float]]) -> None:
    pen.line(points, colour, round(thickness))
    for point in points:
        pen.circle(point, thickness / 2 - 0.5, colour)
