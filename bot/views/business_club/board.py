"""Business Club's position, notes and question, in words."""

from bot.views.business_club import labels
from bot.views.business_club.drafts import Drafting, editor_of
from bot.views.table_view import TableView
from core.games.business_club.data import (
    LAST_PLAIN_TICK,
    LOAN_TERM,
    Field,
)
from core.games.business_club.state import Bundle, State

WARN_TURNS = 3, 5  # before the doubling, and before bankruptcy


def progress(view: TableView[State]) -> str:
    return view.t("bc-progress", round=view.state.round, last=view.state.last_round)


def score(view: TableView[State], seat: int) -> str:
    player = view.state.players[seat]
    return view.t("bc-score-bankrupt") if player.bankrupt else view.t("bc-score", worth=player.net_worth)


def position(view: TableView[State]) -> str:
    return "\n\n".join(_player(view, seat) for seat in range(len(view.state.players)))


def _player(view: TableView[State], seat: int) -> str:
    t, player, who = view.t, view.state.players[seat], view.who(seat)
    if player.bankrupt:
        return t("bc-player-bankrupt", who=who)
    purse = [t("bc-count-money", n=player.cash)]
    if player.raw or any(player.goods):
        purse.append(labels.bundle(t, Bundle(raw=player.raw, goods=player.goods)))
    if player.field:
        purse.append(t("bc-player-field", field=t(f"bc-field-{player.field}")))
    lines = [t("bc-player", who=who, worth=player.net_worth, target=view.state.target), " · ".join(purse)]
    if player.companies:
        monopolist = f" · {t('bc-monopolist')}" if player.is_monopolist else ""
        lines.append(f"🏭 {labels.companies(t, player.companies)}{monopolist}")
    if player.loan:
        lines.append(f"🏦 {t('bc-player-loan', due=player.debt, left=LOAN_TERM - player.loan.ticks)}")
    return "\n".join(lines)


def notes(view: TableView[State]) -> list[str]:
    state, t, lines = view.state, view.t, []
    for field in (Field.ASSESSMENT, Field.CRISIS):
        if blockers := state.rivals_on(field):
            lines.append(t(f"bc-blocked-{field}", who=", ".join(map(view.who, blockers))))
    for seat, player in enumerate(state.players):
        if loan := player.loan:
            to_doubling, to_bankruptcy = LAST_PLAIN_TICK + 1 - loan.ticks, LOAN_TERM + 1 - loan.ticks
            if 0 < to_doubling <= WARN_TURNS[0]:
                lines.append(t("bc-warn-doubling", who=view.who(seat), n=to_doubling, due=loan.due))
            elif to_bankruptcy <= WARN_TURNS[1]:
                lines.append(t("bc-warn-bankruptcy", who=view.who(seat), n=to_bankruptcy, due=loan.due))
        if offer := player.standing_offer:
            lines.append(t("bc-standing-offer", who=view.who(seat), terms=labels.terms(t, offer)))
    if state.round >= state.last_round:
        lines.append(t("bc-last-round"))
    elif any(player.net_worth >= state.target for player in state.players):
        lines.append(t("bc-target-reached"))
    if deal := state.proposal:
        lines.append(
            t("bc-proposal", who=view.who(deal.by), to=view.who(deal.to), terms=labels.terms(t, deal.terms))
        )
    if editor := editor_of(view.table.draft.page):
        lines.append(Drafting(view).summary(editor))
    return lines


def question(view: TableView[State]) -> str:
    t, state = view.t, view.state
    match view.table.draft.page.split("."):
        case ["amount", _, item]:
            return t("bc-page-amount", what=t(f"bc-item-{item}"))
        case ["run" | "shop", code]:
            return t("bc-page-amount", what=labels.company(t, Drafting(view).catalogue.by_code[code]))
        case ["companies", _]:
            return t("bc-page-companies")
        case [""] if state.proposal:
            return t("bc-ask-answer")
        case [""]:
            return t("bc-ask-dealing" if state.dealing else "bc-ask-field")
        case _:
            return t(f"bc-page-{view.table.draft.page}", cash=state.player.cash)
