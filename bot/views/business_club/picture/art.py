"""The icons of Business Club, in the strokes of `drawing.icons`."""

from core.games.business_club.data import Field

PICK = (
    "brown line 2.8 4 21 16 7; slate poly 6 3 12 2.2 17.5 4.6 21.4 9.6 22.5 16 18.6 10.8 15.4 7.8 11.6 5.2;"
    "steel disc 16.4 6.4 1.6"
)
ORE = (
    "slate poly 1 20 3.5 11 9.5 5 16 7 19 13 17 20; steel poly 3.5 11 9.5 5 16 7 11 12;"
    "ink poly 12 20.5 14 14 19.5 12 23 16 22 20.5"
)
FACTORY = (
    "slate box 17 2 4 12 0.5; orange poly 2 22 2 8 8.5 12 8.5 8 15 12 22 12 22 22;"
    "white box 4.5 15 3.4 3.6 0.4; white box 10.3 15 3.4 3.6 0.4; white box 16.1 15 3.4 3.6 0.4"
)
STORE = (
    "cream box 3.5 9 17 13 0.5; brown box 14 14 4.5 8 0.4; blue box 5.5 14 6.5 5 0.4;"
    "green poly 4 3 20 3 22.5 9.5 1.5 9.5; green disc 5 9.5 3.4; green disc 19 9.5 3.4;"
    "pine poly 9.5 3 14.5 3 15.5 9.5 8.5 9.5; pine disc 12 9.5 3.4"
)
CART = (
    "ink line 1.8 1.5 3.5 4.5 3.5 8 16.5 20 16.5; green poly 5.6 6 23 6 20.5 14 7.8 14;"
    "ink disc 9.5 20.5 2; ink disc 18.5 20.5 2"
)
GOODS = (
    "red poly 4 12 7.5 5 16 5 20 12; red box 0.5 10.5 23 7 2.5;"
    "white poly 6.8 10.8 8.8 6.8 11.2 6.8 11.2 10.8;"
    "white poly 12.6 6.8 15 6.8 17.2 10.8 12.6 10.8; ink disc 6.5 17.5 3; ink disc 17.5 17.5 3",
    "ink box 1.5 3 21 14.5 2; sky box 3.5 5 17 10.5 0.5; ink box 10 17 4 3 0; ink box 6 19.5 12 2.2 1",
    "blue line 4 4 12 21.5 12; blue poly 16 12 9 1 6 1 9.5 12 6 23 9 23;"
    "blue poly 6 12 2.6 7 0.5 7 2 12 0.5 17 2.6 17",
)
PIN = "slate line 1.8 11 13 3 21; red line 6 16.5 7.5 12 12; red line 3.2 7 8 16 17; red line 3.4 15 3 21 9"
FLAG = "steel line 2.4 4 2.5 4 22; green poly 5 2.5 22 8.5 5 14.5"
NEXT = "steel line 3.6 8 4 16 12 8 20"

FIELDS = {
    Field.EXTRACTION: PICK,
    Field.PRODUCTION: FACTORY,
    Field.SALES: (
        "tan poly 7.5 2 16.5 2 13.5 8 10.5 8; tan oval 11 15 9 7.8; brown line 1.8 9.4 7 14.2 7;"
        "amber disc 17 17 6; gold disc 17 17 4.8; amber arc 1 17 17 2.6 0 360"
    ),
    Field.MARKET: STORE,
    Field.CLUB: (
        "blue disc 7 7.5 3.8; blue pie 7 19.5 6.8 180 360; blue box 0.2 19 13.6 2.5 0;"
        "teal disc 17 7.5 3.8; teal pie 17 19.5 6.8 180 360; teal box 10.2 19 13.6 2.5 0"
    ),
    Field.BANK: (
        "slate poly 12 1.5 23 8.5 1 8.5; steel box 3.5 10 3.4 8.5 0; steel box 10.3 10 3.4 8.5 0;"
        "steel box 17.1 10 3.4 8.5 0; slate box 1.5 19.5 21 3 0.6; gold disc 12 5.8 1.7"
    ),
    Field.ASSESSMENT: (
        "green disc 12 12 8.5; green poly 11 3.6 22 2 20.4 13; pine line 1.7 2.5 21.5 16.5 7.5;"
        "pine line 1.3 9.5 9 9.5 14.5 15 14.5"
    ),
    Field.AUDIT: (
        "slate line 1.8 12 3 12 21; slate line 1.8 5 6 19 6; slate line 2.2 7.5 21.5 16.5 21.5;"
        "slate line 0.9 1.2 14 5 6 8.8 14; slate line 0.9 15.2 14 19 6 22.8 14;"
        "amber pie 5 13.5 4.6 0 180; amber pie 19 13.5 4.6 0 180"
    ),
    Field.CRISIS: (
        "slate line 1.6 2 2.5 2 21.5 22 21.5; red line 2.6 5.5 5 10 12 13.5 8.5 19 15;"
        "red poly 22.5 10.5 22.5 18.8 14.5 18"
    ),
}
