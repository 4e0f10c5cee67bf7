"""A turn of Machi Koro as one line: the dice, who got or paid what and why, and what was built."""

from collections.abc import Sequence
from itertools import groupby

from bot.views.machi_koro import cards
from bot.views.scene import MARKS, Scene
from core.games.machi_koro import moves
from core.games.machi_koro.events import Event, Paid, Played, Rolled, RollsAgain, Shuttered
from core.games.machi_koro.state import Phase, State


def tell(scene: Scene[State], events: Sequence[Event]) -> list[str]:
    parts = []
    # What one card did for several players is told once.
    for _, run in groupby(events, _subject):
        parts.append(_run(scene, list(run)))
    roller = next((e.seat for e in events if isinstance(e, Rolled | Played | RollsAgain)), None)
    return [" · ".join(parts) if roller is None else f"{scene.who(roller)} {' · '.join(parts)}"]


def _subject(event: Event) -> object:
    if isinstance(event, Paid):
        return event.cause
    return (event.card, event.closed) if isinstance(event, Shuttered) else object()


def _run(scene: Scene[State], run: list[Event]) -> str:
    t = scene.t
    match run[0]:
        case Rolled(_, dice, tuna):
            shown = f"{dice[0]}+{dice[1]}=<b>{sum(dice)}</b>" if len(dice) == 2 else f"<b>{dice[0]}</b>"
            return t("mk-tuna", dice=shown) if tuna else f"🎲 {shown}"
        case Paid(cause=cause):
            return f"{cards.name(t, cause)} {' '.join(_paid(e) for e in run if isinstance(e, Paid))}"
        case Shuttered(_, card, _, closed):
            owners = "".join(MARKS[e.seat] for e in run if isinstance(e, Shuttered))
            return f"{t('mk-closes' if closed else 'mk-reopens', card=cards.name(t, card))} {owners}"
        case Played(_, moves.Pass()):
            return t("mk-did-save")
        case Played(_, moves.Erect() as move):
            return f"<b>{describe_move(scene, move)}</b>"
        case Played(_, move):
            return describe_move(scene, move)
        case RollsAgain():
            return t("mk-again")


def _paid(paid: Paid) -> str:
    if paid.payer is None:
        assert paid.payee is not None
        return f"{MARKS[paid.payee]}+{paid.coins}"
    if paid.payee is None:
        return f"{MARKS[paid.payer]}−{paid.coins}"
    return f"{MARKS[paid.payer]}→{paid.coins}→{MARKS[paid.payee]}"


def describe_move(scene: Scene[State], move: moves.Move) -> str:
    t = scene.t
    match move:
        case moves.Build(card) | moves.Renovate(card) | moves.Exhibit(card):
            return t(f"mk-did-{move.kind}", card=cards.name(t, card))
        case moves.Erect(landmark):
            return t("mk-did-build", card=cards.name(t, landmark))
        case moves.Demolish(landmark):
            return t("mk-did-demolish", card=cards.name(t, landmark))
        case moves.Dice(count):
            return t("mk-did-dice", n=count)
        case moves.Target(seat):
            return t("mk-did-target", who=scene.who(seat))
        case moves.Swap(give, seat, take):
            return t(
                "mk-did-swap",
                give=cards.copy_name(t, give),
                take=cards.copy_name(t, take),
                who=scene.who(seat),
            )
        case moves.Give(copy, seat):
            return t("mk-did-give", card=cards.copy_name(t, copy), who=scene.who(seat))
        case moves.Pass() if scene.state.phase is Phase.BUILD:
            return t("mk-did-save")
        case moves.Pass() if scene.state.phase in (Phase.REROLL, Phase.HARBOR):
            return t("mk-did-keep")
        case _:
            return t(f"mk-did-{move.kind}")
