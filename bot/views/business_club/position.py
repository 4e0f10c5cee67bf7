"""Business Club's position in words: all that the picture shows."""

from bot.views.business_club import labels
from bot.views.business_club.pages import market
from bot.views.business_club.teaching import markets
from bot.views.table_view import TableView
from core.games.business_club.repaying import due_at_term
from core.games.business_club.state import Bundle, State


def progress(view: TableView[State]) -> str:
    return view.t("bc-progress", round=view.state.round, last=view.state.last_round)


def score(view: TableView[State], seat: int) -> str:
    player = view.state.players[seat]
    return view.t("bc-score-bankrupt") if player.bankrupt else view.t("bc-score", worth=player.net_worth)


def position(view: TableView[State]) -> str:
    shown = market.listing(view)
    if not shown and view.table.live and market.is_open(view.table.draft):
        shown = [markets.price_list(view.t, view.state.market)]
    return "\n\n".join(filter(None, [holdings(view), *shown]))


def holdings(view: TableView[State]) -> str:
    return "\n\n".join(_player(view, seat) for seat in range(len(view.state.players)))


def _player(view: TableView[State], seat: int) -> str:
    t, player, who = view.t, view.state.players[seat], view.who(seat)
    if player.bankrupt:
        return t("bc-player-bankrupt", who=who)
    purse = [t("bc-player-cash", n=player.cash)]
    if player.raw or any(player.goods):
        purse.append(labels.bundle(t, Bundle(raw=player.raw, goods=player.goods)))
    if player.field:
        purse.append(t("bc-player-field", field=t(f"bc-field-{player.field}")))
    lines = [t("bc-player", who=who, worth=player.net_worth, target=view.state.target), " · ".join(purse)]
    if player.companies:
        monopolist = f" · {t('bc-monopolist')}" if player.is_monopolist else ""
        lines.append(f"🏭 {labels.companies(t, player.companies, as_object=False)}{monopolist}")
    if player.loan:
        turns = view.state.turns_to_repay(seat)
        deadline = f"; {t('bc-player-deadline', n=turns, last=due_at_term(player.loan))}" if turns else ""
        lines.append(f"🏦 {t('bc-player-loan', due=player.debt)}{deadline}")
    return "\n".join(lines)
