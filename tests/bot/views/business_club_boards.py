"""A board of Business Club in a line."""

from random import Random

from bot.views.games import VIEWS
from bot.views.table_view import TableView
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import COMPANIES, Company, Kind
from tests.bot.views.largest_positions import view_of
from tests.bot.views.walk import settled
from tests.core.games.business_club.positions import position

VIEW = VIEWS[GAME.id]
MINE, FACTORY, SHOP = (
    Company(Kind.MINE, 12, 20),
    Company(Kind.CAR_FACTORY, 4, 10),
    Company(Kind.CAR_SHOP, 4, 10),
)
CHAIN = (MINE, FACTORY, SHOP)
PEOPLE, SOLO = ("Ann", "Ben"), ("Ann", "")


def shown(*players, names=PEOPLE, language="en", **rest):
    view = view_of(position(*players, **{"market": COMPANIES, "round": 13, **rest}), language, names)
    return TableView(settled(view.table, Random(0)), view.t)
