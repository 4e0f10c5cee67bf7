"""The Market's one-tap baskets."""

from bot.views.business_club import labels
from bot.views.business_club.actions import Action, back
from bot.views.business_club.drafts import Drafting, gain
from bot.views.buttons import Button, Keyboard
from bot.views.table_view import TableView
from core.games.business_club.baskets import basket_for, biggest, chain_volume, chains
from core.games.business_club.data import FACTORIES, MINES
from core.games.business_club.moves import Trade
from core.games.business_club.state import State, price_of


def market_page(view: TableView[State]) -> Keyboard:
    state, t = view.state, view.t
    player, catalogue = state.player, Drafting(view).catalogue

    def row(key: str, basket: Trade, style: str | None = None, **values: str | int) -> list[Button]:
        codes = f"{catalogue.encode(basket.buy)}.{catalogue.encode(basket.sell)}"
        return [
            view.move_button(t(key, cost=labels.signed(gain(basket)), **values), Action.BASKET, codes, style)
        ]

    # Of each industry, the biggest chain that beats what the player has. Goods in hand break ties.
    better = [chain for chain in chains(state) if chain_volume(chain) > chain_volume(player.companies)]
    better.sort(
        key=lambda c: (
            -chain_volume(c),
            -player.goods[c[1].industry],
            price_of(c),
            len(basket_for(player, c).buy),
        )
    )
    best = {chain[1].industry: chain for chain in reversed(better)}
    rows: Keyboard = []
    for chain in (chain for chain in better if best[chain[1].industry] is chain):
        icon, style = labels.GOODS_ICONS[chain[1].industry], None if rows else "primary"
        rows.append(
            row("bc-basket-chain", basket_for(player, chain), style, icon=icon, volume=chain_volume(chain))
        )

    # One big company for the next stage, for those who would rather not be monopolists.
    if any(player.goods):
        stocked = player.goods.index(max(player.goods))
        wanted = [company for company in biggest(state) if company.sells(stocked)]
    else:
        wanted = [
            company for company in biggest(state) if company.kind in (FACTORIES if player.raw else MINES)
        ]
    if wanted:
        single = max(wanted, key=lambda company: (company.volume, -company.price))
        if (basket := basket_for(player, [single])).buy:
            rows.append(row("bc-basket-single", basket, company=labels.company(t, single)))
    if player.companies:
        rows.append(row("bc-basket-sell-all", basket_for(player, [])))
    return [*rows, [back(view), view.move_button(t("bc-basket-own"), Action.DRAFT, "basket")]]
