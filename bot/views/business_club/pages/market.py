"""The Market's first page: the baskets that the coach rates best, each bought with one tap."""

from collections import Counter
from functools import lru_cache

from bot.views.business_club import labels
from bot.views.business_club.actions import Action, back
from bot.views.business_club.drafts import Catalogue
from bot.views.business_club.teaching.lessons import is_taught, taught_field
from bot.views.keyboards.buttons import Keyboard
from bot.views.keyboards.layout import best_fitting
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.ai.business_club.ready_baskets import buys_a_spare, ready_baskets, stages_of
from core.games.business_club.baskets import chain_volume, owned_after, stage_volumes
from core.games.business_club.moves import Trade
from core.games.business_club.state import Companies, Player, State, has_chain

_MOST = 3
_STAGES = ("mine", "factory", "store")


@lru_cache(maxsize=256)
def offered(state: State) -> list[Trade]:
    return ready_baskets(state, _MOST)


def on_offer(view: TableView[State]) -> list[Trade]:
    """The baskets, if the Market's page is open."""
    return offered(view.state) if view.table.live and view.table.draft.page == "market" else []


def listing(view: TableView[State]) -> list[str]:
    """Each basket in words: what it leaves the player with and what that does, and all that it trades."""
    t, found = view.t, []
    for number, basket in enumerate(on_offer(view), 1):
        owned = owned_after(view.state.player, basket)
        found.append(
            "\n".join(
                [f"{number}. {described(t, view.state.player, owned)}", *labels.basket_lines(t, basket)]
            )
        )
    return found


def described(t: Translator, player: Player, owned: Companies) -> str:
    audit = t("pic-taxed" if has_chain(owned) else "pic-untaxed")
    return f"<b>{shape(t, owned)}.</b> {effect(t, player, owned)}; {audit}."


def question(view: TableView[State]) -> str:
    t, baskets = view.t, offered(view.state)
    if not baskets:
        return t("bc-page-market-empty")
    if taught_field(view):
        return t("bc-page-market-lesson")
    player = view.state.player
    begins_partly = not player.companies and not has_chain(owned_after(player, baskets[0]))
    return t("bc-page-market") + f" {t('bc-market-swap')}" * begins_partly


def remarks(view: TableView[State]) -> list[str]:
    """What the cards cannot be left to say alone: what each basket sells, and why one buys a spare."""
    t, numbers = view.t, dict[str, list[str]]()
    for number, basket in enumerate(on_offer(view), 1):
        kinds = Counter(company.kind for company in labels.in_chain_order(basket.sell))
        if sold := ", ".join(labels.kind(t, kind, True) + f" ×{n}" * (n > 1) for kind, n in kinds.items()):
            everything = len(basket.sell) == len(view.state.player.companies) > 1
            numbers.setdefault(t("bc-all-you-own") if everything else sold, []).append(str(number))
    lines = [t("bc-set-sells", sets=", ".join(sets), sold=sold) for sold, sets in numbers.items()]
    parks = any(buys_a_spare(view.state.player, basket) for basket in on_offer(view)[:1])
    return [*lines, t("bc-set-has-spare")] if parks else lines


def keyboard(view: TableView[State]) -> Keyboard:
    t, catalogue = view.t, Catalogue(view.state)
    rows: Keyboard = []
    for number, basket in enumerate(offered(view.state), 1):
        owned = owned_after(view.state.player, basket)
        payment = labels.payment(t, basket)
        label = best_fitting([f"{number}. {shape(t, owned)}: {payment}", f"{number}: {payment}"], 1)
        style = "primary" if is_taught(view, basket) and not any(row[0].style for row in rows) else None
        rows.append([view.move_button(label, Action.OWN, catalogue.encode(owned), style)])
    return [*rows, [view.move_button(f"{t('bc-basket-own')} ›", Action.DRAFT, "basket")], [back(view)]]


def shape(t: Translator, owned: Companies) -> str:
    held = [name for name, has in zip(_STAGES, stages_of(owned), strict=True) if has]
    parts = [t("bc-shape-chain")] if has_chain(owned) else [t(f"bc-stage-{name}") for name in held]
    return labels.capital(" + ".join(parts))


def effect(t: Translator, player: Player, owned: Companies) -> str:
    if has_chain(owned):
        return t("bc-effect-chain", n=chain_volume(owned))
    volumes = dict(zip(_STAGES, stage_volumes(owned), strict=True))
    stages = "-".join(name for name, volume in volumes.items() if volume)
    if stages == "mine-store" and not any(player.goods):
        return t("bc-effect-mine-then-factory", mine=volumes["mine"])
    return t(f"bc-effect-{stages}", **volumes, batch=min(volumes["mine"], volumes["factory"]))
