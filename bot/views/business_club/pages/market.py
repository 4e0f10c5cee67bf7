"""The Market's first page: the ready baskets, each bought with one tap."""

from bot.views.business_club import labels
from bot.views.business_club.actions import Action, back, opens
from bot.views.business_club.drafts import Catalogue, Drafting, editor_of, kept_editor
from bot.views.business_club.pages import next_swap
from bot.views.business_club.teaching.lessons import taught_basket
from bot.views.keyboards.buttons import Button, Keyboard
from bot.views.keyboards.layout import best_fitting
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.business_club.baskets import chain_volume, chains, owned_after, stage_volumes
from core.games.business_club.fields import most_sold, visit
from core.games.business_club.moves import Trade
from core.games.business_club.ready_baskets import Purpose, ReadyBasket, ready_baskets, stranded
from core.games.business_club.repaying import is_near_term
from core.games.business_club.state import Bundle, Companies, Player, State, has_chain
from core.table.model import Draft


def is_open(draft: Draft) -> bool:
    """Whether this is one of the Market's pages."""
    return draft.page == "market" or editor_of(draft.page) == "basket"


def on_offer(view: TableView[State]) -> tuple[ReadyBasket, ...]:
    """The baskets, if the Market's page is open."""
    return ready_baskets(view.state) if view.table.live and view.table.draft.page == "market" else ()


def listing(view: TableView[State]) -> list[str]:
    """Each basket in words: what it is for, all that it trades, and the stock that it leaves idle."""
    t, state, found = view.t, view.state, []
    for number, basket in enumerate(on_offer(view), 1):
        owned = owned_after(state.player, basket.trade)
        audit = t("pic-taxed" if has_chain(owned) else "pic-untaxed")
        head = f"{number}. <b>{title(t, state, basket)}</b> ({audit}). {effect(t, state, basket)}."
        if swap := next_swap.line(t, state, basket):
            head += f" {swap}."
        idle = left_idle(t, state.player, owned)
        found.append("\n".join([head, *labels.basket_lines(t, basket.trade), *[f"⚠️ {idle}."] * bool(idle)]))
    return found


def question(view: TableView[State]) -> str:
    state, t = view.state, view.t
    if ready_baskets(state):
        return t("bc-page-market")
    if state.turns_to_repay(state.seat) == 1:
        return t("bc-page-market-too-late")
    return t("bc-page-market-in-debt" if is_near_term(state, state.seat) else "bc-page-market-empty")


def remarks(view: TableView[State]) -> list[str]:
    """What the cards take for granted, and why none of them has a larger chain."""
    t, state = view.t, view.state
    if not state.player.companies:
        # A lesson explains these things itself, one at a time.
        return [] if view.table.lesson or is_near_term(state, state.seat) else [t("bc-first-purchase")]
    sells = any(trade.sell for _, trade in on_offer(view))
    chains_left = {has_chain(owned_after(state.player, trade)) for _, trade in on_offer(view)}
    best = t("bc-best-chain-or-baskets" if chains_left == {False} else "bc-best-chain")
    return [best] * _has_best_chain(state) + [t("bc-sells-back")] * sells


def _has_best_chain(state: State) -> bool:
    """Near a loan's term the chain may have to go, so nothing speaks for keeping it."""
    own = chain_volume(state.player.companies)
    is_largest = own > 0 and all(chain_volume(chain) <= own for chain in chains(state))
    return is_largest and not is_near_term(state, state.seat)


def keyboard(view: TableView[State]) -> Keyboard:
    t, state, catalogue = view.t, view.state, Catalogue(view.state)
    rows: Keyboard = []
    for number, basket in enumerate(ready_baskets(state), 1):
        payment = labels.payment(t, basket.trade)
        label = best_fitting([f"{number}. {title(t, state, basket)}: {payment}", f"{number}: {payment}"], 1)
        style = "primary" if basket.trade == taught_basket(view) else None
        owned = catalogue.encode(owned_after(state.player, basket.trade))
        rows.append([view.move_button(label, Action.OWN, owned, style)])
    return [*rows, [_own_basket(view)], [back(view)]]


def _own_basket(view: TableView[State]) -> Button:
    if kept_editor(view.table.draft) == "basket" and Drafting(view).basket != Trade():
        return opens(view, view.t("bc-basket-resume"), "basket")
    return view.move_button(f"{view.t('bc-basket-own')} ›", Action.DRAFT, "basket")


def title(t: Translator, state: State, basket: ReadyBasket) -> str:
    if basket.purpose is Purpose.REPAY:
        return t("bc-shape-repay")
    return labels.shape(t, owned_after(state.player, basket.trade))


def effect(t: Translator, state: State, basket: ReadyBasket) -> str:
    """What a ready basket is for."""
    after = visit(state, basket.trade)
    mine, factory, store = stage_volumes(after.companies)
    match basket.purpose:
        case Purpose.CHAIN:
            return chain_effect(t, state.player, after.companies)
        case Purpose.REPAY:
            assert after.loan
            return t("bc-effect-repay", cash=after.cash, due=after.loan.after(1).due)
        case Purpose.MAKE if mine and factory:
            return t("bc-effect-mine-factory", n=min(mine, factory))
        case Purpose.MAKE | Purpose.MINE if mine:
            return t("bc-effect-mine", n=mine)
        case Purpose.MAKE:
            return t("bc-effect-factory", n=min(factory, after.raw))
    if factory:
        return t("bc-effect-factory-store", n=min(factory, after.raw), store=store)
    sale = sum(most_sold(after, after.stores[0]))
    return t("bc-effect-mine-store" if mine else "bc-effect-store", n=sale)


def chain_effect(t: Translator, player: Player, owned: Companies) -> str:
    volume, before = chain_volume(owned), chain_volume(player.companies)
    if before in (0, volume):
        return t("bc-effect-chain", n=volume)
    return t("bc-effect-other-chain", n=volume, before=before)


def left_idle(t: Translator, player: Player, owned: Companies) -> str:
    """The stock that these companies could not work on, in a few words. Empty if there is none."""
    idle = stranded(player, owned)
    if idle == Bundle():
        return ""
    if not any(idle.goods):
        return t("bc-idle-raw", n=idle.raw)
    kinds = sum(map(bool, idle.goods))
    goods = labels.goods(t, idle.goods) if kinds == 1 else t("bc-count-goods", n=sum(idle.goods))
    return t("bc-idle-stock", goods=goods, n=idle.raw) if idle.raw else t("bc-idle-goods", goods=goods)
