"""The seats' marks as icons. Each has a part in the colour of its seat."""

from typing import Any

from bot.views.drawing.palette import SEATS
from bot.views.table_view import ROBOT_MARKS, SEAT_MARKS, TableView

_EYES = "ink disc 8.3 13 1.3; ink disc 15.7 13 1.3"
# In the order of the text's marks: fox, panda, chick, pig, bear, koala.
_FACES = (
    "{0} poly 2 1 9.5 6 14.5 6 22 1 23 14 12 23 1 14; white poly 1.2 14 8 15 12 21 16 15 22.8 14 12 23;"
    f"{_EYES}; ink disc 12 21 1.7",
    "{0} disc 4.6 5.4 4; {0} disc 19.4 5.4 4; {0} oval 12 13.5 10.6 9.6; white oval 12 13.5 9.7 8.7;"
    "{0} oval 7.8 12.6 2.5 3; {0} oval 16.2 12.6 2.5 3; {0} oval 12 17.6 1.9 1.3",
    "{0} disc 12 13.5 10; gold disc 12 13.5 9; {0} line 1.8 12 4 10.5 1.2; {0} line 1.8 12 4 14.5 1.6;"
    f"{_EYES}; orange poly 9 15.5 15 15.5 12 20",
    "{0} poly 1.5 2 10 5 3.5 11; {0} poly 22.5 2 14 5 20.5 11; pink oval 12 13.8 10.4 9.2;"
    f"{{0}} oval 12 17.4 4.6 3.2; {_EYES}; wine disc 10.4 17.4 0.9; wine disc 13.6 17.4 0.9",
    "{0} disc 5 5 3.6; {0} disc 19 5 3.6; {0} disc 12 13.4 9.8; cream oval 12 18 4.4 3.6;"
    f"{_EYES}; ink oval 12 16.8 1.8 1.3",
    "{0} disc 4.4 8 4.4; {0} disc 19.6 8 4.4; white disc 4 8.4 2.2; white disc 20 8.4 2.2;"
    f"steel oval 12 14 8.8 8.4; {_EYES}; ink oval 12 16 2.2 3.2",
)
# Likewise: bolt, plug, magnet, lightning, alien, saucer.
_ROBOTS = (
    "slate line 7 7 7 20 20; steel line 4.6 7 7 20 20; slate pie 8 8 7.4 135 315; {0} pie 7.2 7.2 5 135 315;"
    "blue poly 6 17 17 6 22 11 11 22; sky poly 8 17 17 8 20 11 11 20",
    "amber box 7 0.5 3 8 1; amber box 14 0.5 3 8 1; slate line 3.4 12 17 12 22.2; slate box 3 7 18 6 1.5;"
    "slate pie 12 11.5 8 0 180; {0} box 5 8.6 14 3.4 1",
    "red arc 6.4 12 12.5 7.4 0 180; red box 1.4 6 6.4 7 0; red box 16.2 6 6.4 7 0;"
    "steel box 1.4 1 6.4 5.5 0; steel box 16.2 1 6.4 5.5 0;"
    "{0} box 1.4 5.6 6.4 1.4 0; {0} box 16.2 5.6 6.4 1.4 0",
    "{0} poly 16.5 0 3 14.4 10.4 14.4 7.5 24 21 9.6 13.6 9.6;"
    "gold poly 14.8 3 5.6 13.3 11.9 13.3 9.2 21 18.4 10.7 12.1 10.7",
    "{0} box 5 2 3 5 0; {0} box 16 2 3 5 0; violet box 4 6 16 12 0; violet box 0.5 10 23 5 0;"
    "{0} box 4 18 5 4 0; {0} box 15 18 5 4 0; white box 7 9.5 3.4 3.6 0; white box 13.6 9.5 3.4 3.6 0",
    "blue disc 12 10.5 7; sky disc 12 10.5 5.8; slate oval 12 15.6 11.8 5.4; steel oval 12 15 10.8 4.2;"
    "{0} disc 5.6 15 1.7; {0} disc 12 16.4 1.7; {0} disc 18.4 15 1.7",
)
ART = dict(zip((*SEAT_MARKS, *ROBOT_MARKS.values()), (*_FACES, *_ROBOTS), strict=True))


def colour_of(view: TableView[Any], seat: int) -> str:
    return SEATS[view.table.markers[seat]]


def mark_of(view: TableView[Any], seat: int) -> str:
    return ART[view.marks[seat]].format(colour_of(view, seat))
