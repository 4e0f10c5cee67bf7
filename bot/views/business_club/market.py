"""The Market's first page: the baskets that the coach rates best, each bought with one tap."""

from functools import lru_cache

from bot.views.business_club import labels
from bot.views.business_club.actions import Action, back
from bot.views.business_club.drafts import Catalogue
from bot.views.business_club.lessons import is_opening, taught_field
from bot.views.buttons import Keyboard
from bot.views.layout import best_fitting
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.ai.business_club.ready_baskets import ready_baskets, stages_of
from core.games.business_club.baskets import chain_volume, owned_after
from core.games.business_club.data import FACTORIES, MINES, STORES
from core.games.business_club.moves import Trade
from core.games.business_club.state import Companies, State, has_chain

_MOST = 3
_STAGES = {"mine": MINES, "factory": FACTORIES, "store": STORES}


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
        found.append("\n".join([f"{number}. {described(t, owned)}", *labels.basket_lines(t, basket)]))
    return found


def described(t: Translator, owned: Companies) -> str:
    audit = t("pic-taxed" if has_chain(owned) else "pic-untaxed")
    return f"<b>{shape(t, owned)}.</b> {effect(t, owned)}; {audit}."


def question(view: TableView[State]) -> str:
    t = view.t
    if not offered(view.state):
        return t("bc-page-market-empty")
    if taught_field(view):
        return t("bc-page-market-lesson")
    return t("bc-page-market") + (f" {t('bc-market-swap')}" if is_opening(view) else "")


def keyboard(view: TableView[State]) -> Keyboard:
    t, catalogue, rows = view.t, Catalogue(view.state), []
    for number, basket in enumerate(offered(view.state), 1):
        owned, payment = owned_after(view.state.player, basket), labels.payment(t, basket)
        label = best_fitting([f"{number}. {shape(t, owned)}: {payment}", f"{number}: {payment}"], 1)
        rows.append([view.move_button(label, Action.OWN, catalogue.encode(owned))])
    return [*rows, [view.move_button(f"{t('bc-basket-own')} ›", Action.DRAFT, "basket")], [back(view)]]


def shape(t: Translator, owned: Companies) -> str:
    if has_chain(owned):
        return t("bc-shape-chain")
    stages = [t(f"bc-stage-{name}") for name, has in zip(_STAGES, stages_of(owned), strict=True) if has]
    return labels.capital(" + ".join(stages))


def effect(t: Translator, owned: Companies) -> str:
    if has_chain(owned):
        return t("bc-effect-chain", n=chain_volume(owned))
    volumes = {
        name: max((company.volume for company in owned if company.kind in kinds), default=0)
        for name, kinds in _STAGES.items()
    }
    stages = "-".join(name for name, volume in volumes.items() if volume)
    return t(f"bc-effect-{stages}", **volumes, batch=min(volumes["mine"], volumes["factory"]))
