"""From a button to a move, a roll, a page, or a habit."""

from enum import StrEnum

from bot.views.keyboards.buttons import read_action, read_arg, require_ours
from bot.views.machi_koro.actions import LANDMARKS_PAGE, SHEET, Action, copy_code, read_copy
from bot.views.machi_koro.offers import sheet_count
from bot.views.protocol import Edit, Habit, Intent, Play, Roll
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.machi_koro import moves
from core.games.machi_koro.choices import copies_of
from core.games.machi_koro.data import SPECS, Card, Effect, Landmark
from core.games.machi_koro.state import Phase, State
from core.table.model import Draft


def press(view: TableView[State], action: str, arg: str) -> Intent:
    match parsed := read_action(action, Action):
        case Action.ROLL | Action.AUTO_ROLL:
            return Roll(from_now_on=parsed is Action.AUTO_ROLL)
        case Action.SHEET:
            require_ours((sheet := read_arg(arg, int)) in range(sheet_count(view)))
            return Edit(Draft(view.table.draft.page, {SHEET: sheet}))
        case Action.ALWAYS:
            return _habit(view.t, read_arg(arg, int))
        case Action.PAGE:
            require_ours(_has_page(view.state, arg))
            return Edit(Draft(arg, view.table.draft.values if view.state.phase is Phase.BUILD else {}))
        case _:
            return Play(_move(view.state, parsed, arg))


def refusal(t: Translator, reason: StrEnum) -> str:
    return t(f"mk-refusal-{reason}")


def _move(state: State, action: Action, arg: str) -> moves.Move:
    match action:
        case Action.DICE:
            return moves.Dice(read_arg(arg, int))
        case Action.REROLL:
            return moves.Reroll()
        case Action.ADD_TWO:
            return moves.AddTwo()
        case Action.BUILD:
            return moves.Build(read_arg(arg, Card))
        case Action.ERECT:
            return moves.Erect(read_arg(arg, Landmark))
        case Action.INVEST:
            return moves.Invest()
        case Action.TARGET:
            return moves.Target(read_arg(arg, int))
        case Action.DEMOLISH:
            return moves.Demolish(read_arg(arg, Landmark))
        case Action.RENOVATE:
            return moves.Renovate(read_arg(arg, Card))
        case Action.EXHIBIT:
            return moves.Exhibit(read_arg(arg, Card))
        case Action.SWAP:
            seat, taken, given = read_arg(arg, tuple[int, int, str])
            require_ours(seat in state.opponents and taken in range(len(copies_of(state.cities[seat]))))
            return moves.Swap(read_copy(given), seat, copies_of(state.cities[seat])[taken])
        case Action.GIVE:
            code, seat = read_arg(arg, tuple[str, int])
            return moves.Give(read_copy(code), seat, unfired=code.endswith("?"))
    assert action is Action.PASS, action
    return moves.Pass()


def _habit(t: Translator, dice: int) -> Habit:
    """Gives the habit of rolling so many dice; with 0, of being asked again."""
    require_ours(dice in (0, 1, 2))
    return Habit(moves.Dice(dice), t("mk-habit-set", n=dice)) if dice else Habit(None, t("mk-habit-cleared"))


def _has_page(state: State, page: str) -> bool:
    """Whether the open question has this page. One that cannot be drawn must never be stored."""
    if state.phase is Phase.BUILD:
        return page in ("", LANDMARKS_PAGE)
    if state.phase is not Phase.CHOICE:
        return False
    rivals = {str(seat): state.cities[seat] for seat in state.opponents}
    match SPECS[state.pending[0].card].effect, page.split("."):
        case _, [""]:
            return True
        case Effect.SWAP, ["swap", seat]:
            return seat in rivals
        case Effect.SWAP, ["swap", seat, code]:
            return seat in rivals and read_copy(code) in copies_of(rivals[seat])
        case Effect.GIVE, ["give", code]:
            copy = read_copy(code)
            return copy in copies_of(state.city) and code in (copy_code(copy), f"{state.pending[0].card}?")
    return False
