"""A basket, deal or mixed sale while it is put together.

A draft's values are named `SIDE.ITEM`. The sides are `own` (a basket), `give`, `ask` and `sale`. An item is
`money`, `raw`, an industry, or the code of a company.
"""

from enum import StrEnum
from string import ascii_letters

from bot.views.keyboards.buttons import require_ours
from bot.views.table_view import TableView
from core.games.business_club.baskets import basket_for
from core.games.business_club.data import INDUSTRIES, Company
from core.games.business_club.moves import Counter, Move, Offer, Post, Sell, Trade
from core.games.business_club.rules import apply
from core.games.business_club.state import Bundle, Companies, Goods, State, Terms
from core.games.protocol import Refused
from core.table.model import Draft

AMOUNTS = ("money", "raw", *INDUSTRIES)
SIDES = {"basket": ("own",), "sale": ("sale",), "deal": ("give", "ask")}
ANYONE = -1
MOST_ASKED = 999  # of a partner not yet known


class Catalogue:
    """The game's different companies, each with a one-letter code. It is the same all through a game."""

    def __init__(self, state: State) -> None:
        self.everything = (*state.market, *(company for p in state.players for company in p.companies))
        self.by_code = dict(zip(ascii_letters, sorted(set(self.everything)), strict=False))
        self.code = {company: code for code, company in self.by_code.items()}

    def encode(self, companies: Companies) -> str:
        return "".join(self.code[company] for company in companies)

    def decode(self, codes: str) -> Companies:
        return tuple(map(self.company, codes))

    def company(self, code: str) -> Company:
        """The company that a button names. Raises Refused for an unknown code."""
        require_ours(code in self.by_code)
        return self.by_code[code]


class Drafting:
    def __init__(self, view: TableView[State], draft: Draft | None = None) -> None:
        self.view, self.state = view, view.state
        self.values = (draft or view.table.draft).values
        self.catalogue = Catalogue(self.state)
        self.author = self.state.players[self.state.proposal.to] if self.state.proposal else self.state.player

    def holdings(self, side: str) -> Bundle:
        """The most that a side can hold."""
        if side == "own":
            return Bundle(companies=(*self.author.companies, *self.state.market))
        if side == "sale":
            return Bundle(goods=self.author.goods)
        if side == "ask" and self.partner == ANYONE:
            others = basket_for(self.author, self.catalogue.everything).buy
            return Bundle(MOST_ASKED, MOST_ASKED, (MOST_ASKED,) * 3, others)
        owner = self.state.players[self.partner] if side == "ask" else {"give": self.author}[side]
        return Bundle(owner.cash, owner.raw, owner.goods, owner.companies)

    def most(self, name: str) -> int:
        side, item = name.split(".")
        holdings = self.holdings(side)
        if item in AMOUNTS:
            return (holdings.money, holdings.raw, *holdings.goods)[AMOUNTS.index(item)]
        return holdings.companies.count(self.catalogue.company(item))

    def side(self, side: str) -> Bundle:
        money, raw, *goods = (self.values.get(f"{side}.{item}", 0) for item in AMOUNTS)
        companies = [
            company
            for code, company in self.catalogue.by_code.items()
            for _ in range(self.values.get(f"{side}.{code}", 0))
        ]
        amounts: Goods = (goods[0], goods[1], goods[2])
        return Bundle(money, raw, amounts, tuple(companies))

    def values_of(self, side: str, bundle: Bundle) -> dict[str, int]:
        amounts = dict(zip(AMOUNTS, (bundle.money, bundle.raw, *bundle.goods), strict=True))
        amounts |= {self.catalogue.code[c]: bundle.companies.count(c) for c in bundle.companies}
        return {f"{side}.{item}": amount for item, amount in amounts.items() if amount}

    @property
    def store(self) -> Company:
        return self.author.stores[self.values["store"]]

    @property
    def basket(self) -> Trade:
        return basket_for(self.author, self.side("own").companies)

    @property
    def partner(self) -> int:
        return self.values.get("to", ANYONE)

    @property
    def terms(self) -> Terms:
        return Terms(self.side("give"), self.side("ask"))

    def move(self, editor: str) -> Move:
        if editor == "basket":
            return self.basket
        if editor == "sale":
            return Sell(self.store, self.side("sale").goods)
        if self.state.proposal:
            return Counter(self.terms)
        return Post(self.terms) if self.partner == ANYONE else Offer(self.partner, self.terms)

    def refusal(self, editor: str) -> StrEnum | None:
        """Why the rules would refuse the draft as it stands."""
        try:
            apply(self.state, self.move(editor))
        except Refused as refused:
            return refused.reason
        return None


def kept_editor(draft: Draft) -> str | None:
    """The draft that these values are of. They are kept when its pages are left, until another is begun."""
    if editor := editor_of(draft.page):
        return editor
    return (
        "deal"
        if "to" in draft.values
        else "sale"
        if "store" in draft.values
        else "basket"
        if draft.values
        else None
    )


def editor_of(page: str) -> str | None:
    """The draft that a page works on: `basket`, `sale`, `deal`, or none."""
    kind, _, rest = page.partition(".")
    if kind in ("amount", "companies", "kind", "side"):
        return next((editor for editor, sides in SIDES.items() if rest.partition(".")[0] in sides), None)
    return kind if kind in SIDES else None
