"""CPU time and size of the pictures: python -m tests.benchmarks.pictures [--out FOLDER]

Each picture is timed once, the first time that it is drawn, after other games have warmed the caches.
"""

import gc
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

from bot.views.business_club import picture as club_picture
from bot.views.drawing.canvas import WIDTH, Canvas
from bot.views.drawing.chart import draw_chances
from bot.views.drawing.palette import TABLE
from bot.views.machi_koro import picture as koro_picture
from bot.views.translator import LANGUAGES
from core.games.business_club import state as club
from core.games.machi_koro import state as koro
from tests.bot.views.largest_positions import EVERY_SET, largest_club, largest_koro, played, wandering_chances

GAMES = {
    "club-2": (club_picture.draw, club.Options(), 2),
    "club-6": (club_picture.draw, club.Options(), 6),
    "koro-2": (koro_picture.draw, koro.Options(), 2),
    "koro-4-ten-piles": (koro_picture.draw, koro.Options(True, True), 4),
    "koro-5-every-set": (koro_picture.draw, EVERY_SET, 5),
}


def cases(language, seed, count):
    """Each case's name, and the calls that draw its pictures."""
    seeds = range(seed * count, (seed + 1) * count)
    yield "blank", [lambda: Canvas(WIDTH, WIDTH, TABLE).encode()] * count
    for name, (draw, options, seats) in GAMES.items():
        views = list(played(options, seats, language, seed))
        yield f"{name}-early", [partial(draw, view) for view in views[:count]]
        yield f"{name}-late", [partial(draw, view) for view in views[-count:]]
    yield "club-largest", [partial(club_picture.draw, largest_club(language, each)) for each in seeds]
    yield "koro-largest", [partial(koro_picture.draw, largest_koro(language, each)) for each in seeds]
    for seats, rows in ((2, 60), (6, 1000)):
        view = next(played(club.Options(), seats, language))
        curves = [wandering_chances(seats, rows, each) for each in seeds]
        yield f"chart-{seats}x{rows}", [partial(draw_chances, view, chances) for chances in curves]


def timed(draw):
    start = process_time()
    picture = draw()
    return 1000 * (process_time() - start), picture


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=12, help="pictures in each case; default: 12")
    parser.add_argument("--out", type=Path, help="write a picture of each case to this folder")
    args = parser.parse_args()
    print(f"{'':30}{'median ms':>10}{'worst ms':>10}{'worst KB':>10}")
    for language in LANGUAGES:
        for _, draws in cases(language, 1, args.count):
            for draw in draws:
                draw()
        for name, draws in cases(language, 2, args.count):
            # Or a picture would be charged for collecting the games that were played to make it.
            gc.collect()
            times, pictures = zip(*map(timed, draws), strict=True)
            size = max(map(len, pictures)) / 1000
            print(f"{language} {name:27}{median(times):10.1f}{max(times):10.1f}{size:10.1f}")
            if args.out and name != "blank":
                args.out.mkdir(parents=True, exist_ok=True)
                (args.out / f"{name}-{language}.png").write_bytes(pictures[len(pictures) // 2])


if __name__ == "__main__":
    main()
