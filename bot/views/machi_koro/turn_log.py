"""A turn of Machi Koro as one line: the dice, who got or paid what and why, and what was built."""

from collections.abc import Sequence
from itertools import groupby

from bot.views.machi_koro import labels
from bot.views.table_view import MARKS, TableView
from core.games.machi_koro import moves
from core.games.machi_koro.events import Event, Paid, Played, Rolled, RollsAgain, Shuttered
from core.games.machi_koro.state import Phase, State


def tell(view: TableView[State], events: Sequence[Event]) -> list[str]:
    parts = []
    # What one card did for several players is told once.
    for _, run in groupby(events, _subject):
        parts.append(_run(view, list(run)))
    roller = next((e.seat for e in events if isinstance(e, Rolled | Played | RollsAgain)), None)
    return [" · ".join(parts) if roller is None else f"{view.who(roller)} {' · '.join(parts)}"]


def _subject(event: Event) -> object:
    if isinstance(event, Paid):
        return event.cause
    return (event.card, event.closed) if isinstance(event, Shuttered) else object()


def _run(view: TableView[State], run: list[Event]) -> str:
    t = view.t
    match run[0]:
        case Rolled(_, dice, tuna):
            shown = f"{dice[0]}+{dice[1]}=<b>{sum(dice)}</b>" if len(dice) == 2 else f"<b>{dice[0]}</b>"
            return t("mk-tuna", dice=shown) if tuna else f"🎲 {shown}"
        case Paid(cause=cause):
            return f"{labels.name(t, cause)} {' '.join(_paid(e) for e in run if isinstance(e, Paid))}"
        case Shuttered(_, card, _, closed):
            owners = "".join(MARKS[e.seat] for e in run if isinstance(e, Shuttered))
            return f"{t('mk-closes' if closed else 'mk-reopens', card=labels.name(t, card))} {owners}"
        case Played(_, moves.Pass()):
            return t("mk-did-save")
        case Played(_, moves.Erect() as move):
            return f"<b>{describe_move(view, move)}</b>"
        case Played(_, move):
            return describe_move(view, move)
        case RollsAgain():
            return t("mk-again")


def _paid(paid: Paid) -> str:
    if paid.payer is None:
        assert paid.payee is not None
        return f"{MARKS[paid.payee]}+{paid.coins}"
    if paid.payee is None:
        return f"{MARKS[paid.payer]}−{paid.coins}"
    return f"{MARKS[paid.payer]}→{paid.coins}→{MARKS[paid.payee]}"


def describe_move(view: TableView[State], move: moves.Move) -> str:
    t = view.t
    match move:
        case moves.Build(card) | moves.Renovate(card) | moves.Exhibit(card):
            return t(f"mk-did-{move.kind}", card=labels.name(t, card))
        case moves.Erect(landmark):
            return t("mk-did-build", card=labels.name(t, landmark))
        case moves.Demolish(landmark):
            return t("mk-did-demolish", card=labels.name(t, landmark))
        case moves.Dice(count):
            return t("mk-did-dice", n=count)
        case moves.Target(seat):
            return t("mk-did-target", who=view.who(seat))
        case moves.Swap(give, seat, take):
            return t(
                "mk-did-swap",
                give=labels.copy_name(t, give),
                take=labels.copy_name(t, take),
                who=view.who(seat),
            )
        case moves.Give(copy, seat):
            return t("mk-did-give", card=labels.copy_name(t, copy), who=view.who(seat))
        case moves.Pass() if view.state.phase is Phase.BUILD:
            return t("mk-did-save")
        case moves.Pass() if view.state.phase in (Phase.REROLL, Phase.HARBOR):
            return t("mk-did-keep")
        case _:
            return t(f"mk-did-{move.kind}")
