from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.views.business_club import picture as club_picture
from bot.views.business_club.picture.chain import company_items
from bot.views.drawing import palette
from bot.views.drawing.chart import draw_chances
from bot.views.drawing.icons import icon
from bot.views.drawing.marks import ART
from bot.views.machi_koro import picture as koro_picture
from bot.views.machi_koro.picture.art import CARDS, LANDMARKS
from bot.views.machi_koro.picture.roll import latest_roll
from bot.views.translator import LANGUAGES, Translator
from core.games.business_club import BUSINESS_CLUB
from core.games.business_club import state as club
from core.games.business_club.data import COMPANIES, Company, Field, Kind, Length
from core.games.machi_koro import MACHI_KORO
from core.games.machi_koro import state as koro
from core.games.machi_koro.data import Card, Landmark
from core.games.machi_koro.events import Paid, Played, Rolled, Shuttered
from core.games.machi_koro.moves import AddTwo
from core.table.model import Status
from tests.bot.views.largest_positions import (
    EVERY_SET,
    changed,
    largest_club,
    largest_koro,
    played,
    view_of,
    wandering_chances,
)
from tests.tables import arranged

CLUB = BUSINESS_CLUB.start(club.Options(), 2)
KORO = MACHI_KORO.start(koro.Options(True, True, koro.Supply.WHOLE), 2)


def draw(view):
    return (club_picture if view.table.game == "business_club" else koro_picture).draw(view)


def opened(picture):
    return Image.open(BytesIO(picture)).convert("RGB")


def area_of(colour, picture):
    return {shade: count for count, shade in opened(picture).getcolors()}.get(palette.rgb(colour), 0)


def with_player(**changes):
    return view_of(replace(CLUB, players=(club.Player(), club.Player(**changes))))


def with_city(**changes):
    return view_of(replace(KORO, cities=(KORO.city, replace(KORO.city, **changes))))


@pytest.mark.parametrize(
    ("options", "seats", "language"),
    [
        (club.Options(Length.QUICK), 2, "en"),
        (club.Options(Length.QUICK), 6, "ru"),
    ],
)
def test_business_clubs_picture_keeps_its_size_to_the_end_of_the_game(options, seats, language):
    views = list(played(options, seats, language))
    pictures = [draw(view) for view in (*views[:: len(views) // 6], views[-1])]
    assert views[-1].table.status is Status.FINISHED
    ((width, height),) = {opened(picture).size for picture in pictures}
    assert height / width <= (0.8 if seats == 2 else 1)


@pytest.mark.parametrize("supply", [koro.Supply.WHOLE, koro.Supply.TEN])
@pytest.mark.parametrize("sets", [(False, False), (True, False), (False, True)])
def test_no_set_makes_the_picture_too_tall(sets, supply):
    options = koro.Options(*sets, supply)
    for seats in MACHI_KORO.seats(options):
        width, height = opened(draw(view_of(MACHI_KORO.start(options, seats)))).size
        assert height / width <= (0.9 if seats == 2 else 1)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("largest", [largest_club, largest_koro])
def test_the_largest_position_is_within_the_limit(largest, language):
    assert len(draw(largest(language))) <= 120_000


def test_every_fact_about_a_player_shows():
    views = [
        with_player(),
        with_player(cash=21),
        with_player(raw=1),
        *(with_player(goods=club.goods_of(industry, 1)) for industry in range(3)),
        *(with_player(companies=(company,)) for company in {c.kind: c for c in COMPANIES}.values()),
        *(with_player(field=field) for field in Field),
        with_player(field=Field.CLUB, standing_offer=club.Terms()),
        with_player(loan=club.Loan(20, 1)),
        with_player(loan=club.Loan(20, 2)),
        with_player(bankrupt=True),
        changed(with_player(), seat=1),
        view_of(CLUB, status=Status.STOPPED),
        view_of(arranged(CLUB, over=True), status=Status.FINISHED),
    ]
    assert len(set(map(draw, views))) == len(views)


def test_every_fact_about_a_city_shows():
    views = [
        with_city(),
        with_city(coins=4),
        with_city(landmarks=(Landmark.HARBOR,)),
        with_city(landmarks=(Landmark.AIRPORT,)),
        with_city(cards={Card.WINERY: 1}),
        *(
            with_city(cards={Card.WINERY: 2}, closed=closed)
            for closed in ({}, {Card.WINERY: 1}, {Card.WINERY: 2})
        ),
        *(with_city(cards={Card.TECH_STARTUP: 1}, invested=coins) for coins in (0, 1)),
        changed(with_city(), phase=koro.Phase.BUILD),
        changed(with_city(), phase=koro.Phase.BUILD, market=koro.counted(KORO.market, Card.RANCH, -4)),
        changed(with_city(), phase=koro.Phase.BUILD, market=koro.counted(KORO.market, Card.RANCH, -6)),
        changed(with_city(), dice=(3,)),
        changed(with_city(), seat=1),
        view_of(KORO, status=Status.STOPPED),
    ]
    assert len(set(map(draw, views))) == len(views)


def test_only_a_rivals_token_shuts_a_field(drawn):
    seller = club.Player(goods=(5, 0, 0), companies=(Company(Kind.CAR_SHOP, 4, 10),))
    for crisis, shut in ((0, False), (1, True)):
        players = tuple(replace(seller, field=Field.CRISIS if seat == crisis else None) for seat in range(2))
        drawn(view_of(replace(CLUB, players=players)))
        assert ("shut by Crisis" in drawn.words(), "5 goods → coins" in drawn.words()) == (shut, not shut)


def test_companies_that_do_not_fit_are_shown_by_the_largest():
    mines = [company for company in COMPANIES if company.kind is Kind.MINE]
    shown = [[item.label for item in company_items(mines[-n:], 60, Translator("en"))] for n in (1, 2, 8)]
    assert shown == [["25/turn"], ["25, 20"], ["≤25", "×8"]]


def test_the_latest_roll_is_shown_after_its_turn_has_passed():
    events = [
        Rolled(0, (1,)),
        Paid(None, 0, 1, Card.WHEAT_FIELD),
        Rolled(1, (6, 4)),
        Played(1, AddTwo()),
        Paid(1, 0, 3, Card.MEMBERS_CLUB),
        Rolled(1, (2, 3), tuna=True),
        Paid(None, 1, 5, Card.TUNA_BOAT),
        Shuttered(1, Card.FOOD_WAREHOUSE, 1, closed=False),
        Paid(None, 1, 5, Card.LOAN_OFFICE),
        Paid(None, 1, 10, Landmark.AIRPORT),
    ]
    roll = latest_roll(view_of(KORO, events=events))
    assert (roll.seat, roll.dice, roll.bonus, roll.tuna) == (1, (6, 4), 2, (2, 3))
    assert roll.fired == {(0, Card.MEMBERS_CLUB), (1, Card.TUNA_BOAT), (1, Card.FOOD_WAREHOUSE)}
    assert roll.gains == {0: 3, 1: 2}


def test_the_park_is_lit_only_for_the_roller():
    events = [Rolled(0, (5, 6)), Paid(0, None, 2, Card.PARK), Paid(None, 1, 2, Card.PARK)]
    assert latest_roll(view_of(KORO, events=events)).fired == {(0, Card.PARK)}


def test_a_card_that_paid_glows():
    rolled = [Rolled(0, (2,))]
    idle, paid = (draw(view_of(KORO, events=e)) for e in (rolled, [*rolled, Paid(None, 0, 1, Card.BAKERY)]))
    assert area_of(palette.GLOW, paid) > area_of(palette.GLOW, idle) + 1000


def test_every_card_landmark_and_seat_has_an_icon_of_its_own():
    arts = [*(CARDS[card] for card in Card), *(LANDMARKS[mark] for mark in EVERY_SET.landmarks)]
    assert len({icon(art, 24).tobytes() for art in arts}) == len(arts)
    assert len({icon(art.format("ink"), 24).getchannel("A").tobytes() for art in ART.values()}) == len(ART)


@pytest.mark.parametrize("state", [CLUB, KORO])
def test_a_wide_name_stays_in_its_line(state):
    short, wide = (opened(draw(view_of(state, names=("Ann", name)))) for name in ("W", "W" * 128))
    _, top, right, bottom = ImageChops.difference(short, wide).getbbox()
    assert right < 0.7 * wide.width
    assert bottom - top < 0.04 * wide.width


@pytest.mark.parametrize(("seats", "rows"), [(2, 1), (3, 2), (5, 101), (6, 1000)])
def test_the_chart_has_a_curve_for_every_seat(seats, rows):
    view = view_of(BUSINESS_CLUB.start(club.Options(), seats))
    shares = [[(seat + 1) / sum(range(seats + 1)) for seat in range(seats)]]
    picture = draw_chances(view, shares * rows)
    assert all(area_of(colour, picture) > 1000 for colour in palette.SEATS[:seats])
    assert len(draw_chances(view, wandering_chances(seats, rows))) <= 120_000
