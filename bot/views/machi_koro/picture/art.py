"""An icon for each card and landmark of Machi Koro, in the strokes of `drawing.icons`."""

from core.games.machi_koro.data import Card, Landmark


def _shop(awning: str) -> str:
    return (
        "cream box 3.5 9 17 13 0.5; brown box 14 14 4.5 8 0.4; blue box 5.5 14 6.5 5 0.4;"
        f"{awning} poly 4 3 20 3 22.5 9.5 1.5 9.5; {awning} disc 5 9.5 3.4; {awning} disc 19 9.5 3.4;"
        "gold poly 9.5 3 14.5 3 15.5 9.5 8.5 9.5; gold disc 12 9.5 3.4"
    )


def _flower(x: float, y: float, size: float, colour: str) -> str:
    places = ((0, -1), (0.95, -0.31), (0.59, 0.81), (-0.59, 0.81), (-0.95, -0.31))
    petals = (f"{colour} disc {x + dx * size} {y + dy * size} {size * 0.72};" for dx, dy in places)
    return f"{''.join(petals)} gold disc {x} {y} {size * 0.6}"


def _ear(x: float, top: float) -> str:
    grains = (
        f"amber line 2.2 {x - 2.4} {y} {x} {y + 2.2} {x + 2.4} {y};" for y in (top + 3, top + 6.4, top + 9.8)
    )
    return f"tan line 1.3 {x} {top + 4} {x} 22.5; {''.join(grains)} amber oval {x} {top + 1.4} 1.2 2"


CARDS = {
    Card.WHEAT_FIELD: f"{_ear(4.2, 5)}; {_ear(12, 1.5)}; {_ear(19.8, 5)}",
    Card.SUSHI_BAR: (
        "steel box 2.5 11 19 9 4.5; white box 3.5 11 17 8 4; orange oval 12 10.5 11 5;"
        "cream line 1.1 7 7.5 5 13; cream line 1.1 12 6.5 10 14; cream line 1.1 17 7 15 14"
    ),
    Card.RANCH: (
        "tan line 2 6.5 2.5 8 6; tan line 2 17.5 2.5 16 6; ink oval 3.6 9 3.4 2; ink oval 20.4 9 3.4 2;"
        "brown box 5.5 4.5 13 14 5; white poly 10 4.5 14 4.5 13 14 11 14; pink oval 12 18 7.4 4.6;"
        "ink disc 8.6 10.6 1.2; ink disc 15.4 10.6 1.2; wine disc 9.4 18 1.1; wine disc 14.6 18 1.1"
    ),
    Card.GENERAL_STORE: (
        "slate line 1.8 6 11 10 3; slate line 1.8 18 11 14 3; orange poly 3 12 21 12 18.5 21.5 5.5 21.5;"
        "red box 1 9.5 22 3.4 1.4; cream line 1.4 8.5 15 9 19; cream line 1.4 12 15 12 19;"
        "cream line 1.4 15.5 15 15 19"
    ),
    Card.BAKERY: (
        "crust oval 12 12.5 11.5 7.5; crust box 0.8 12 22.4 8 3; cream line 1.8 7.5 8.5 6 13;"
        "cream line 1.8 12.8 7.8 11.2 13; cream line 1.8 18 8.8 16.5 13"
    ),
    Card.CAFE: (
        "brown arc 2 18.5 12.5 3.2 270 470; brown box 3 8.5 15 5 0; brown pie 10.5 12.5 7.5 0 180;"
        "tan line 2 2.5 21 19.5 21; steel line 1.5 8 2 7 4 8 6; steel line 1.5 13 2 12 4 13 6"
    ),
    Card.CORN_FIELD: (
        "gold oval 12 10.5 5 9.5; amber line 0.9 10.4 3 10.4 17; amber line 0.9 13.6 3 13.6 17;"
        "amber line 0.9 8 7 16 7; amber line 0.9 7.6 11 16.4 11; green poly 2.5 9 9 13.5 13 23 6.5 20;"
        "pine poly 21.5 9 15 13.5 10 23 17.5 20"
    ),
    Card.FLOWER_ORCHARD: (
        f"green line 1.8 12 12 12 23; green poly 12 22 15 16.5 21 16 18 21; {_flower(12, 9, 4.6, 'rose')}"
    ),
    Card.CONVENIENCE_STORE: _shop("red"),
    Card.DEMOLITION_COMPANY: (
        "amber line 2.6 5 20 7 9 17.5 2.5; slate line 1.2 17.5 3 17.5 11; ink disc 17.5 15 5;"
        "steel disc 16 13.4 1.2; slate box 0.5 19 11 4 2"
    ),
    Card.FOREST: (
        "brown box 15.8 17 2.4 5 0; green poly 17 4 23.5 18.5 10.5 18.5; brown box 7.6 18 2.8 5 0;"
        "pine poly 9 1 15 11 12.5 11 17 19 1 19 5.5 11 3 11"
    ),
    Card.FRENCH_RESTAURANT: (
        "amber disc 12 5.5 2; gold pie 12 17 10 180 360; white arc 1.3 12 17 7 210 250;"
        "brown line 2.2 1.5 19 22.5 19"
    ),
    Card.LOAN_OFFICE: (
        "pine box 1 5 22 14 2; green box 2.6 6.6 18.8 10.8 1;"
        "white disc 8.8 9.8 1.6; white disc 15.2 14.2 1.6;"
        "white line 1.5 15 8.5 9 15.5"
    ),
    Card.FLOWER_SHOP: (
        "green poly 4 10 20 10 12 20; tan poly 5.5 13 18.5 13 13.5 23 10.5 23;"
        f"{_flower(6, 8.5, 2.8, 'red')};"
        f"{_flower(18, 8.5, 2.8, 'violet')}; {_flower(12, 5.5, 2.8, 'rose')}"
    ),
    Card.STADIUM: (
        "slate oval 12 16.5 11.5 5.5; slate box 0.5 12 23 4.5 0;"
        "steel oval 12 12 11.5 5.5; green oval 12 12.4 8 3.2;"
        "slate line 1 5 2.5 5 8; red poly 5 2 10 3.8 5 5.6; slate line 1 18 2.5 18 8;"
        "red poly 18 2 23 3.8 18 5.6"
    ),
    Card.TV_STATION: (
        "slate line 1.4 7 1.8 12 7 17 1.8; ink box 1.5 6.5 21 15.5 3; sky box 3.6 8.6 13.4 11.3 2;"
        "gold disc 19.7 11 1.2; red disc 19.7 15 1.2"
    ),
    Card.BUSINESS_CENTER: (
        "slate box 13 8 9 14.5 0.6; blue box 3 1.5 11.5 21 0.6; white line 1.6 6 5.5 11.5 5.5;"
        "white line 1.6 6 9.5 11.5 9.5; white line 1.6 6 13.5 11.5 13.5; white box 7.2 17.5 3 5 0;"
        "sky line 1.5 17 12 19.5 12; sky line 1.5 17 16 19.5 16"
    ),
    Card.VINEYARD: (
        "brown line 1.5 11 7 10 1.5; green oval 16 3.8 4.4 2.3; violet disc 6 9 3.1; violet disc 12 9 3.1;"
        "violet disc 18 9 3.1; violet disc 9 14.4 3.1; violet disc 15 14.4 3.1; violet disc 12 19.8 3.1"
    ),
    Card.CHEESE_FACTORY: (
        "amber poly 1.5 11 15 3.5 20 6 22.5 11; gold box 1.5 11 21 9.5 0.6; amber disc 6.5 15.5 2;"
        "amber disc 13 17.5 1.4; amber disc 18 14.5 1.8"
    ),
    Card.PIZZA_JOINT: (
        "gold poly 3 5.5 21 5.5 12 23; crust line 3.4 3.5 4.6 9 3 15 3 20.5 4.6; red disc 9.4 9 1.9;"
        "red disc 14.8 10.4 1.9; red disc 11.6 15.4 1.7"
    ),
    Card.PUBLISHER: (
        "slate box 2 3 20 18 2; white box 3.4 4.4 17.2 15.2 1;"
        "ink box 5.2 6.2 13.6 2.6 0; blue box 5.2 11 6 6.6 0;"
        "slate line 1.2 13.4 11.6 18.4 11.6; slate line 1.2 13.4 14.3 18.4 14.3;"
        "slate line 1.2 13.4 17 18.4 17"
    ),
    Card.MACKEREL_BOAT: (
        "brown line 1.2 12 2 12 17; red poly 13.2 2 21 14.5 13.2 14.5;"
        "amber poly 10.8 5.5 10.8 14.5 4.5 14.5;"
        "brown poly 1.5 16.2 22.5 16.2 18.5 22 5.5 22"
    ),
    Card.FURNITURE_FACTORY: (
        "brown line 2 5 18 5 21.5; brown line 2 19 18 19 21.5; teal box 4.5 3.5 15 12 3.5;"
        "sea box 1 10 4.8 9 2; sea box 18.2 10 4.8 9 2; sea box 4 14.5 16 4.5 0"
    ),
    Card.HAMBURGER_STAND: (
        "tan pie 12 11.5 9.5 180 360; tan box 2.5 17.5 19 4.4 2; brown box 1.5 14 21 3.6 1.8;"
        "green line 2 2 12.6 22 12.6; cream disc 9 7 0.9; cream disc 13 5.4 0.9; cream disc 15.6 8.2 0.9"
    ),
    Card.RENOVATION_COMPANY: (
        "brown line 2.2 21 2.5 12 12; amber poly 9 10 14.5 15 11 23 5 20.5 1 15.5;"
        "red line 2.4 9.4 9.8 14.6 14.6;"
        "sky disc 19 18.5 2.6; sky disc 5 6 2"
    ),
    Card.TAX_OFFICE: (
        "slate box 3.5 1.5 17 21 2; white box 4.9 2.9 14.2 18.2 1; red disc 9 8.5 2; red disc 15 15.5 2;"
        "red line 1.8 15.8 7 8.2 17"
    ),
    Card.MINE: (
        "brown line 2.8 7 7 21 21; slate poly 1 15 2.5 8 5 5 8 2.5 15 1 9.5 5.5 5.5 9.5;"
        "slate disc 6.5 6.5 2.8"
    ),
    Card.WINERY: (
        "wine box 3.5 8.5 8.5 14.5 2.4; wine box 6.2 1 3.1 9 0.6; cream box 3.5 13 8.5 6 0;"
        "steel line 1.2 18 16 18 22; steel line 1.3 15.4 22.2 20.6 22.2;"
        "sky box 14.3 9 7.4 4 0; wine pie 18 12.8 3.8 0 180"
    ),
    Card.MOVING_COMPANY: (
        "amber box 0.5 4.5 14.5 13 1; blue poly 15.8 8 20.5 8 23.5 12.5 23.5 17.5 15.8 17.5;"
        "white poly 17.2 9.5 19.8 9.5 21.8 12.6 17.2 12.6; ink disc 6 18.4 2.8; ink disc 18.6 18.4 2.8"
    ),
    Card.FAMILY_RESTAURANT: (
        "steel disc 12 12 7; white disc 12 12 5.6; orange disc 12 12 3.6; slate line 1.5 2.6 9 2.6 21;"
        "slate box 0.6 3 4 7 1.6; white line 0.9 2.6 2.6 2.6 7;"
        "slate line 1.5 22 4 22 21; slate oval 21.5 8 1.7 5"
    ),
    Card.APPLE_ORCHARD: (
        "brown line 1.5 12 8 11 2.5; red oval 8.8 14.2 6.4 7.8;"
        "red oval 15.2 14.2 6.4 7.8; green oval 16 3.8 3.6 2;"
        "pink oval 6.8 12 1.2 2.2"
    ),
    Card.TECH_STARTUP: (
        "orange poly 9 17 15 17 12 24; red poly 8 11 3.5 19.5 20.5 19.5 16 11; steel oval 12 10.5 5 9;"
        "red poly 12 0 15.8 5 8.2 5; white disc 12 10 2.9; blue disc 12 10 2"
    ),
    Card.EXHIBIT_HALL: (
        "amber box 1 3.5 22 17.5 1; sky box 3.5 6 17 12.5 0; pine poly 3.5 18.5 9.5 10 15 18.5;"
        "green poly 10.5 18.5 15.5 13 20.5 18.5; white disc 16.6 9.2 1.8"
    ),
    Card.SODA_BOTTLING_PLANT: (
        "slate line 1.5 12.5 8 14 2 18.5 1.5; red poly 5.5 8 18.5 8 16.5 23 7.5 23;"
        "steel box 4.2 6 15.6 2.6 1;"
        "white disc 12 15 3"
    ),
    Card.FRUIT_MARKET: (
        "pine pie 12 7 11.5 0 180; cream pie 12 7 9.6 0 180; red pie 12 7 8.4 0 180;"
        "ink disc 8 10 0.9; ink disc 12 12 0.9; ink disc 16 10 0.9"
    ),
    Card.PARK: (
        "brown box 10.6 12 2.8 10 0; green disc 12 7 6; green disc 7 11.5 4.6; green disc 17 11.5 4.6;"
        "green disc 12 12 4; pine line 2 3 22 21 22"
    ),
    Card.FOOD_WAREHOUSE: (
        "tan poly 12 1.5 22 6.5 12 11.5 2 6.5; crust poly 2 6.5 12 11.5 12 23 2 18;"
        "brown poly 22 6.5 12 11.5 12 23 22 18; cream line 2 7.5 4.6 16.5 9 16.5 12.5"
    ),
    Card.TUNA_BOAT: (
        "slate poly 8 8 13.5 3 14.5 9; slate poly 9 16 13.5 20.5 14 15;"
        "slate poly 16.5 12 23.5 5.5 21.8 12 23.5 18.5;"
        "blue oval 10 12 9.6 5.4; sky oval 9.5 14.6 6.4 2; white disc 4.8 10.8 1.3"
    ),
    Card.MEMBERS_CLUB: (
        "slate line 1.5 12 13 12 21.5; slate line 1.7 7.5 22 16.5 22; teal poly 2 4.5 22 4.5 12 15;"
        "brown line 1 12 9 17.5 1; gold disc 12.6 8 2"
    ),
}

LANDMARKS = {
    Landmark.HARBOR: (
        "blue arc 1.9 12 4.4 2.4 0 360; blue line 2.4 12 7.5 12 21; blue line 2.2 7.5 10 16.5 10;"
        "blue arc 2.4 12 13 8.4 10 170; blue poly 1 16.5 3 11 7.5 15; blue poly 23 16.5 21 11 16.5 15"
    ),
    Landmark.TRAIN_STATION: (
        "ink line 2 8 18 5 22.5; ink line 2 16 18 19 22.5; red box 4 1.5 16 17.5 4; white box 6.5 5 11 6 1;"
        "white disc 8.2 15 1.5; white disc 15.8 15 1.5"
    ),
    Landmark.SHOPPING_MALL: (
        "teal poly 4.5 7.5 19.5 7.5 21 22.5 3 22.5; ink arc 1.8 12 6 4 180 360; ink line 1.8 8 6 8 11;"
        "ink line 1.8 16 6 16 11"
    ),
    Landmark.AMUSEMENT_PARK: (
        "violet arc 1.5 12 10.5 7.6 0 360; violet line 1 12 3 12 18; violet line 1 5.4 6.7 18.6 14.3;"
        "violet line 1 5.4 14.3 18.6 6.7; ink line 1.8 7.5 22.8 12 10.5 16.5 22.8; red disc 12 2.8 2.3;"
        "blue disc 5.2 6.7 2.3; blue disc 18.8 6.7 2.3; red disc 5.2 14.3 2.3; red disc 18.8 14.3 2.3"
    ),
    Landmark.RADIO_TOWER: (
        "ink line 1.9 7 22.5 12 8 17 22.5; ink line 1.5 9 17.5 15 17.5; red disc 12 7.5 2.4;"
        "red arc 1.6 12 7.5 5.4 140 220; red arc 1.6 12 7.5 5.4 320 400; red arc 1.6 12 7.5 9 140 220;"
        "red arc 1.6 12 7.5 9 320 400"
    ),
    Landmark.AIRPORT: (
        "blue line 4 12 20 12 2.5; blue poly 12 8 1 15 1 18 12 14.5 23 18 23 15;"
        "blue poly 12 18 7 21.4 7 23.5 12 22 17 23.5 17 21.4"
    ),
}

_PIPS = (
    ((12, 12),),
    ((7, 17), (17, 7)),
    ((7, 17), (12, 12), (17, 7)),
    ((7, 7), (7, 17), (17, 7), (17, 17)),
    ((7, 7), (7, 17), (12, 12), (17, 7), (17, 17)),
    ((7, 6.4), (7, 12), (7, 17.6), (17, 6.4), (17, 12), (17, 17.6)),
)
DICE = {
    face: ";".join(["white box 0 0 23.8 23.8 5", *(f"ink disc {x} {y} 2.3" for x, y in pips)])
    for face, pips in enumerate(_PIPS, 1)
}
STAR = "white poly 12 1 15.2 8.4 23.2 9.1 17.1 14.4 18.9 22.2 12 18.1 5.1 22.2 6.9 14.4 0.8 9.1 8.8 8.4"
"""Marks a landmark where a card has its roll."""
