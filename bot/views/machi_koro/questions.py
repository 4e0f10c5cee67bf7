"""What the awaited player is asked. Every figure comes from playing the answer under the rules."""

from bot.views.machi_koro import labels
from bot.views.machi_koro.actions import LANDMARKS_PAGE, read_copy
from bot.views.machi_koro.market import shown, unbuilt
from bot.views.machi_koro.offers import page_of
from bot.views.table_view import TableView
from core.games.machi_koro import moves, prospects
from core.games.machi_koro.data import SPECS, Card, Effect, Landmark
from core.games.machi_koro.rules import apply, may_invest, why_not_erect
from core.games.machi_koro.state import Phase, State


def question(view: TableView[State]) -> str:
    state, t = view.state, view.t
    match state.phase:
        case Phase.ROLL:
            return t("mk-ask-roll")
        case Phase.DICE:
            return _dice(view)
        case Phase.REROLL:
            return _second_throw(view)
        case Phase.HARBOR:
            kept, raised = (prospects.certain(state, move) for move in (moves.Pass(), moves.AddTwo()))
            gain, other = (labels.gain(each, state.seat) for each in (kept, raised))
            return t("mk-ask-harbor", total=kept.total, gain=gain, more=raised.total, other=other)
        case Phase.INVEST:
            return t("mk-ask-invest", invested=state.city.invested, roll=SPECS[Card.TECH_STARTUP].low)
        case Phase.CHOICE:
            return f"{labels.name(t, state.pending[0].card)}. {_choice(view)}"
    return _building(view)


def _average(view: TableView[State], move: moves.Move) -> str:
    tenths = round(10 * prospects.expected(view.state, move)[view.state.seat])
    return "−" * (tenths < 0) + view.t("mk-decimal", whole=abs(tenths) // 10, tenths=abs(tenths) % 10)


def _unless_exercise(view: TableView[State], averages: str) -> list[str]:
    """In a puzzle, the averages would give the answer away."""
    return [] if view.table.exercise else [averages]


def _dice(view: TableView[State]) -> str:
    state, t = view.state, view.t
    one, two = (_average(view, moves.Dice(count)) for count in (1, 2))
    parts = [
        t("mk-ask-dice-for-you" if view.table.seats[state.seat].auto_roll else "mk-ask-dice"),
        *_unless_exercise(view, t("mk-dice-averages", one=one, two=two)),
    ]
    return " ".join(parts + [t("mk-dice-doubles")] * (Landmark.AMUSEMENT_PARK in state.city.landmarks))


def _second_throw(view: TableView[State]) -> str:
    state, t = view.state, view.t
    kept = prospects.certain(state, moves.Pass())
    gain = labels.gain(kept, state.seat)
    parts = [
        t("mk-ask-reroll"),
        t("mk-kept", total=state.total, gain=gain)
        if kept.total == state.total
        else t("mk-kept-raised", total=state.total, more=kept.total, gain=gain),
        *_unless_exercise(view, t("mk-new-roll", mean=_average(view, moves.Reroll()))),
    ]
    return " ".join(parts + [t("mk-ask-doubles")] * state.again)


def _building(view: TableView[State]) -> str:
    state, t = view.state, view.t
    coins, (first, *others) = t("mk-coins", n=state.city.coins), unbuilt(state)
    if not others and not why_not_erect(state, first):
        return t("mk-ask-win", coins=coins, card=labels.as_object(t, first))
    on_landmarks = view.table.draft.page == LANDMARKS_PAGE
    asked = t("mk-ask-landmark", coins=coins) if on_landmarks else t("mk-ask-build", n=state.city.coins)
    invests = _invests(view)
    sequels = [t("mk-then-invest" if all(invests) else "mk-then-may-invest")] * any(invests)
    sequels += [t("mk-then-again")] * state.again
    return " ".join([asked, *(sequels or [t("mk-then-end")])])


def _invests(view: TableView[State]) -> list[bool]:
    """For each move of the open page, whether the question of investing follows."""
    state = view.state
    offered: list[moves.Move] = [
        moves.Build(each) if isinstance(each, Card) else moves.Erect(each) for each in shown(view)
    ]
    if view.table.draft.page != LANDMARKS_PAGE:
        offered.append(moves.Pass())
    return [may_invest(apply(state, move)[0].cities[state.seat]) for move in offered]


def _choice(view: TableView[State]) -> str:
    state, t = view.state, view.t
    spec = SPECS[state.pending[0].card]
    match page_of(view):
        case ["swap", seat]:
            return t("mk-ask-swap-take", who=view.who(int(seat)))
        case ["swap", seat, code]:
            return t(
                "mk-ask-swap-give", who=view.who(int(seat)), card=labels.copy_as_object(t, read_copy(code))
            )
        case ["give", code]:
            return t("mk-ask-give-to", card=labels.copy_as_object(t, read_copy(code)), coins=spec.coins)
    if spec.effect is Effect.GIVE and len(state.cities) == 2:
        return t("mk-ask-give-rival", who=view.who(state.opponents[0]), coins=spec.coins)
    return t(f"mk-ask-{spec.effect}", coins=spec.coins)
