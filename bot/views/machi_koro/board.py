"""Machi Koro's position and question, in words."""

from bot.views.machi_koro import labels
from bot.views.machi_koro.actions import read_copy
from bot.views.table_view import TableView
from core.games.machi_koro.data import SPECS, Card
from core.games.machi_koro.state import Phase, State


def progress(view: TableView[State]) -> str:
    return view.t("mk-progress", round=view.state.round)


def score(view: TableView[State], seat: int) -> str:
    city, t = view.state.cities[seat], view.t
    built, needed = len(city.landmarks), len(view.state.options.landmarks)
    return t("mk-score", built=built, all=needed, coins=t("mk-coins", n=city.coins))


def holdings(view: TableView[State], seat: int) -> list[str]:
    """A city's landmarks, then its cards in the order of their rolls."""
    city, t = view.state.cities[seat], view.t
    parts = [f"{labels.LANDMARK_ICONS[landmark]} {t(f'mk-short-{landmark}')}" for landmark in city.landmarks]
    for card in Card:
        if copies := city.cards.get(card):
            part = labels.short(t, card) + (f"×{copies}" if copies > 1 else "")
            if closed := city.closed.get(card):
                part += f" ({t('mk-closed', n=closed)})"
            if card is Card.TECH_STARTUP:
                part += f" ({t('mk-invested', n=city.invested)})"
            parts.append(part)
    return parts


def position(view: TableView[State]) -> str:
    state, t = view.state, view.t
    parts = [
        f"<b>{view.who(seat)}</b> — {score(view, seat)}\n{', '.join(holdings(view, seat))}"
        for seat in range(len(state.cities))
    ]
    piles = [f"{labels.short(t, c)} {SPECS[c].cost}¢×{state.market[c]}" for c in Card if c in state.market]
    return "\n\n".join([*parts, f"{t('mk-market')}\n{', '.join(piles)}"])


def notes(view: TableView[State]) -> list[str]:
    return []


def question(view: TableView[State]) -> str:
    state, t = view.state, view.t
    if state.phase is not Phase.CHOICE:
        return t(f"mk-ask-{state.phase}", total=state.total, coins=t("mk-coins", n=state.city.coins))
    card = state.pending[0].card
    match view.table.draft.page.split("."):
        case ["swap", seat]:
            asked = t("mk-ask-swap-take", who=view.who(int(seat)))
        case ["swap", _, code]:
            asked = t("mk-ask-swap-give", card=labels.copy_name(t, read_copy(code)))
        case ["give", code]:
            asked = t("mk-ask-give-to", card=labels.copy_name(t, read_copy(code)))
        case _:
            asked = t(f"mk-ask-{SPECS[card].effect}")
    return f"{labels.name(t, card)} — {asked}"
