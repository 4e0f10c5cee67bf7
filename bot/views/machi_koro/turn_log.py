"""A turn of Machi Koro in sentences: the roller's first, then one for each of the others who gained."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.views.machi_koro import labels
from bot.views.machi_koro.offers import is_standing
from bot.views.table_view import TableView
from bot.views.translator import COIN, length, plain, signed
from core.games.machi_koro import moves
from core.games.machi_koro.data import HARBOR_BONUS, Card, Landmark
from core.games.machi_koro.events import Event, Paid, Played, Rolled, RollsAgain, Shuttered, Unpaid
from core.games.machi_koro.state import Phase, State

LARGE_SUM = 10
_SHORT_TURN = 150  # characters
_BUILDING = moves.Build | moves.Erect | moves.Pass


class _Clause(NamedTuple):
    seat: int
    text: str
    topic: object = None
    """Given for what a card pays, and only then."""
    sequel: str = ""
    """What is added instead, if the same player's previous clause had the same topic."""
    plural: str = ""
    """The text after several names, for what the bank pays."""


def tell(view: TableView[State], events: Sequence[Event]) -> list[str]:
    roller = roller_of(view, events)
    return _sentences(view, _clauses(view, events, roller), roller)


def sum_up(view: TableView[State], events: Sequence[Event]) -> str:
    """Names the new landmarks, and says how each purse changed in these turns."""
    played = [event for event in events if isinstance(event, Played)]
    news = [
        f"{view.name(each.seat)} {_played(view, each, events)}."
        for each in played
        if isinstance(each.move, moves.Erect)
    ]
    purses = _gains([event for event in events if isinstance(event, Paid)])
    for each in played:
        purses[each.seat] -= each.cost
    changes = _changes(view, dict(sorted(purses.items())))
    return " ".join([*[view.t("mk-earlier", changes=changes)] * bool(changes), *news])


def in_short(view: TableView[State], events: Sequence[Event]) -> str:
    """Keeps every deed. The others' payments are netted or, if that is still long, all are."""
    roller = roller_of(view, events)
    own = [clause for clause in _clauses(view, events, roller) if clause.seat == roller]
    gains = _gains([event for event in events if isinstance(event, Paid) and isinstance(event.cause, Card)])
    others = {seat: coins for seat, coins in gains.items() if seat != roller}
    for kept, netted in ((own, others), ([clause for clause in own if not clause.topic], gains)):
        sums = _changes(view, dict(sorted(netted.items(), key=lambda item: item[0] != roller)))
        lines = _sentences(view, kept, roller) or [view.marks[roller]]
        told = " ".join([*lines, *[view.t("mk-changes", changes=sums)] * bool(sums)])
        if length(plain(told)) <= _SHORT_TURN:
            break
    return told


def _changes(view: TableView[State], gains: Mapping[int, int]) -> str:
    return ", ".join(f"{view.marks[seat]}\u00a0{signed(coins)}" for seat, coins in gains.items() if coins)


def roller_of(view: TableView[State], events: Sequence[Event]) -> int:
    return next((e.seat for e in events if isinstance(e, Rolled | Played | RollsAgain)), view.state.seat)


def _sentences(view: TableView[State], clauses: Sequence[_Clause], roller: int) -> list[str]:
    """Gives one line, or none if there is nothing to tell."""
    by_seat: dict[int, list[_Clause]] = {}
    for clause in clauses:
        said = by_seat.setdefault(clause.seat, [])
        if clause.topic and said and clause.topic == said[-1].topic:
            last = said[-1]
            said[-1] = last._replace(text=last.text + clause.sequel, plural="")
        else:
            said.append(clause)
    # Those who were paid alike share a sentence.
    groups: dict[int | str, list[int]] = {}
    for seat in sorted(by_seat, key=lambda seat: seat != roller):
        alike = seat != roller and len(by_seat[seat]) == 1 and by_seat[seat][0].plural
        groups.setdefault(alike or seat, []).append(seat)
    sentences = []
    for *others, seat in groups.values():
        if others:
            names = labels.listed(view.t, [view.name(each) for each in (*others, seat)])
            sentences.append(f"{names} {by_seat[seat][0].plural}.")
        else:
            sentences.append(f"{view.name(seat)} {', '.join(clause.text for clause in by_seat[seat])}.")
    return [f"{view.marks[roller]} {' '.join(sentences)}"] if sentences else []


def _gains(payments: Sequence[Paid]) -> Counter[int]:
    gains = Counter[int]()
    for paid in payments:
        moved = ((paid.payee, paid.coins), (paid.payer, -paid.coins))
        gains.update({seat: coins for seat, coins in moved if seat is not None})
    return gains


def _clauses(view: TableView[State], events: Sequence[Event], roller: int) -> list[_Clause]:
    t, clauses = view.t, list[_Clause]()
    for before, event in pairwise([None, *events]):
        match event:
            case Rolled(seat, dice, tuna):
                shown = f"{dice[0]}+{dice[1]} = <b>{sum(dice)}</b>" if len(dice) == 2 else f"<b>{dice[0]}</b>"
                if before == Played(seat, moves.Reroll()):
                    clauses[-1] = _Clause(seat, t("mk-log-rerolls", dice=shown))
                else:
                    clauses.append(_Clause(seat, t("mk-log-tuna" if tuna else "mk-log-rolls", dice=shown)))
            case Paid() | Unpaid():
                clauses.append(_payment(view, event, roller))
            case Shuttered(seat, card, _, True) if Played(seat, moves.Renovate(card)) in events:
                pass  # the choice itself says so
            case Shuttered(seat, card, copies, closed):
                key = "mk-log-closes" if closed else "mk-log-reopens"
                clauses.append(_Clause(seat, t(key, card=labels.as_object(t, card), n=copies)))
            case Played(seat, move):
                if isinstance(move, _BUILDING) and _brought_nothing(events):
                    clauses.append(_Clause(seat, t("mk-log-nothing")))
                clauses.append(_Clause(seat, _played(view, event, events)))
            case RollsAgain(seat):
                clauses.append(_Clause(seat, t("mk-log-again")))
    built = any(isinstance(event, Played) and isinstance(event.move, _BUILDING) for event in events)
    if not built and view.state.phase is Phase.BUILD and _brought_nothing(events):
        clauses.append(_Clause(roller, t("mk-log-nothing")))
    return clauses


def _brought_nothing(events: Sequence[Event]) -> bool:
    """Whether the events hold a roll, and no coin or card has moved for its roller before the building."""
    roller = next((event.seat for event in events if isinstance(event, Rolled)), None)
    for event in events:
        if isinstance(event, Played) and isinstance(event.move, _BUILDING):
            break
        if isinstance(event, Paid | Unpaid) and roller in (event.payer, event.payee):
            return False
        if isinstance(event, Shuttered) and event.seat == roller:
            return False
    return roller is not None


def _payment(view: TableView[State], paid: Paid | Unpaid, roller: int) -> _Clause:
    t, payer, payee = view.t, paid.payer, paid.payee
    coins, cause, short = 0, labels.name(t, paid.cause), False
    if isinstance(paid, Paid):
        coins, cause = paid.coins, labels.counted(t, paid.cause, paid.copies)
        cause += f" {t('mk-log-mall')}" * paid.mall
        cause += f", {t('mk-log-city-hall')}" * (paid.cause is Landmark.CITY_HALL)
        short = paid.short and paid.cause is not Card.MEMBERS_CLUB
    number = f"<b>{coins}</b>{COIN}" if coins >= LARGE_SUM else f"{coins}{COIN}"
    if payer is not None and payee == roller:
        taken = {"sum": number, "who": view.name(payer), "short": t("mk-log-emptied") * short}
        return _Clause(
            roller, t("mk-log-takes", card=cause, **taken), paid.cause, f" {t('mk-log-from', **taken)}"
        )
    shortfall = f"; {t('mk-log-short')}" * short
    amount = f"{number} ({cause}{shortfall})"
    if payer is None:
        assert payee is not None
        topic = "earns" if isinstance(paid.cause, Card) else None
        return _Clause(
            payee, t("mk-log-earns", sum=amount), topic, f" + {amount}", t("mk-log-each-earn", sum=amount)
        )
    if not coins:
        return _Clause(payer, t("mk-log-unpaid", card=cause), (Unpaid, paid.cause))
    if payee is None:
        return _Clause(
            payer,
            t("mk-log-shares" if paid.cause is Card.PARK else "mk-log-pays-bank", sum=amount),
            paid.cause,
            f" + {amount}",
        )
    parts = {"sum": number, "card": cause, "short": shortfall, "who": view.name(payee)}
    return _Clause(payer, t("mk-log-pays", **parts), "pays", f" {t('mk-log-to', **parts)}")


def _played(view: TableView[State], played: Played, events: Sequence[Event]) -> str:
    """Words a move that has been made, which the position at hand may no longer explain."""
    t, move = view.t, played.move
    match move:
        case moves.Pass():
            return t("mk-log-cannot-build" if played.forced else "mk-did-save")
        case moves.Erect():
            return f"🎉 <b>{describe_move(view, move)}</b>"
        case moves.Renovate(card):
            closed = any(isinstance(e, Shuttered) and e.closed and e.card is card for e in events)
            return t("mk-did-renovate", card=labels.name(t, card)) if closed else t("mk-did-close-none")
    return describe_move(view, move)


def describe_move(view: TableView[State], move: moves.Move) -> str:
    t, state = view.t, view.state
    match move:
        case moves.Build(card) | moves.Erect(card):
            return t("mk-did-build", card=labels.as_object(t, card), coins=labels.price(card))
        case moves.Renovate(card):
            standing = is_standing(state, card)
            return t("mk-did-renovate", card=labels.name(t, card)) if standing else t("mk-did-close-none")
        case moves.Exhibit(card):
            return t("mk-did-exhibit", card=labels.name(t, card))
        case moves.Demolish(landmark):
            return t("mk-did-demolish", card=labels.as_object(t, landmark))
        case moves.Dice(count):
            return t("mk-did-dice", n=count)
        case moves.Target(seat):
            return t("mk-did-target", who=view.name(seat))
        case moves.Swap(give, seat, take):
            given, taken = labels.copy_as_object(t, give), labels.copy_as_object(t, take)
            return t("mk-did-swap", give=given, take=taken, who=view.name(seat))
        case moves.Give(copy, seat):
            return t("mk-did-give", card=labels.copy_as_object(t, copy), who=view.name(seat))
        case moves.AddTwo():
            return t("mk-did-add_two", n=HARBOR_BONUS)
        case moves.Pass() if state.phase is Phase.BUILD:
            return t("mk-did-save")
        case moves.Pass() if state.phase in (Phase.REROLL, Phase.HARBOR):
            return t("mk-did-keep")
        case _:
            return t(f"mk-did-{move.kind}")
