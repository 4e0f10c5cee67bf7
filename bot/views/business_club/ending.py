"""The end of the game in words: that it is near, and why it has come."""

from bot.views.table_view import TableView
from core.games.business_club.data import Field
from core.games.business_club.fields import most_sold
from core.games.business_club.state import State


def warnings(view: TableView[State]) -> list[str]:
    state, t = view.state, view.t
    if state.round >= state.last_round:
        return [t("bc-last-round") + _still_to_move(view)]
    if _is_target_held(state):
        return [t("bc-target-reached") + _still_to_move(view)]
    near = [seat for seat in range(len(state.players)) if _is_one_sale_away(state, seat)]
    return [t("bc-one-sale-to-go", who=" ".join(view.marks[seat] for seat in near))] if near else []


def reason(view: TableView[State]) -> list[str]:
    """Nothing for a game that bankruptcies have ended, since the log tells those."""
    state = view.state
    if not state.over or sum(not player.bankrupt for player in state.players) < 2:
        return []
    if _is_target_held(state):
        return [view.t("bc-ended-at-target")]
    return [view.t("bc-ended-in-time", target=state.target)]


def _still_to_move(view: TableView[State]) -> str:
    """Who has a turn in this round after the mover's, and so can still sell or call an Audit."""
    state = view.state
    later = [seat for seat, each in enumerate(state.players) if seat > state.seat and not each.bankrupt]
    marks = " ".join(view.marks[seat] for seat in later)
    return f" {view.t('bc-still-to-move', mover=view.marks[state.seat], who=marks)}" if later else ""


def _is_target_held(state: State) -> bool:
    return any(player.net_worth >= state.target for player in state.players)


def _is_one_sale_away(state: State, seat: int) -> bool:
    """Whether the seat's earliest sale would reach the target, after the interest that comes before it."""
    player, is_mover = state.players[seat], seat == state.seat
    wait = int(player.field is Field.SALES or (is_mover and state.dealing))
    turns = state.turns_to_repay(seat)
    if wait >= (state.turns_left(seat) if turns is None else turns):
        return False
    ticks = wait + (not is_mover or state.tick_due)
    interest = player.loan.after(ticks).due - player.debt if player.loan else 0
    sale = max((sum(most_sold(player, store)) for store in player.stores), default=0)
    return player.net_worth + sale - interest >= state.target
