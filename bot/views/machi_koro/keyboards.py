"""The buttons of each question."""

from bot.views.keyboards.buttons import Keyboard
from bot.views.machi_koro.actions import Action
from bot.views.machi_koro.build_keyboard import build_keyboard
from bot.views.machi_koro.choice_keyboard import choice_keyboard
from bot.views.table_view import TableView
from core.games.machi_koro.data import HARBOR_BONUS
from core.games.machi_koro.state import Phase, State


def waiting_keyboard(view: TableView[State]) -> Keyboard:
    return []


def keyboard(view: TableView[State]) -> Keyboard:
    state, t, button = view.state, view.t, view.move_button
    if view.table.awaited is None:
        return []
    match state.phase:
        case Phase.ROLL:
            return [
                [button(t("mk-roll"), Action.ROLL, style="primary")],
                [button(t("mk-auto-roll"), Action.AUTO_ROLL)],
            ]
        case Phase.DICE:
            once = [button(t("mk-dice", n=count), Action.DICE, count) for count in (1, 2)]
            always = [button(t("mk-always", n=count), Action.ALWAYS, count) for count in (1, 2)]
            return [once] if view.table.exercise else [once, always]
        case Phase.REROLL:
            keep = button(t("mk-keep", total=state.total), Action.PASS, style="primary")
            return [[keep, button(t("mk-reroll"), Action.REROLL, style="primary")]]
        case Phase.HARBOR:
            keep = button(t("mk-keep", total=state.total), Action.PASS, style="primary")
            more = t("mk-add-two", total=state.total + HARBOR_BONUS)
            return [[keep, button(more, Action.ADD_TWO, style="primary")]]
        case Phase.INVEST:
            invest = button(t("mk-invest", total=state.city.invested + 1), Action.INVEST, style="primary")
            return [[invest], [button(t("mk-no-invest"), Action.PASS)]]
        case Phase.CHOICE:
            return choice_keyboard(view)
        case _:
            return build_keyboard(view)
