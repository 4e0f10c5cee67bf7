"""A turn of Machi Koro in sentences: the roller's first, then one for each of the others who gained."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.views.machi_koro import labels
from bot.views.machi_koro.offers import is_standing
from bot.views.table_view import TableView
from bot.views.translator import COIN, MAX_TOAST, length, plain
from core.games.machi_koro import moves
from core.games.machi_koro.data import HARBOR_BONUS, Card, Landmark
from core.games.machi_koro.events import Event, Paid, Played, Rolled, RollsAgain, Shuttered, Unpaid
from core.games.machi_koro.state import Phase, State

LARGE_SUM = 10
# A longer toast is gone before it has been read.
_LONGEST_TOAST = MAX_TOAST * 3 // 4
_BUILDING = moves.Build | moves.Erect | moves.Pass


class _Clause(NamedTuple):
    seat: int
    text: str
    topic: object = None
    """Given for what a card pays, and only then."""
    sequel: str = ""
    """What is added instead, if the same player's previous clause had the same topic."""


def tell(view: TableView[State], events: Sequence[Event]) -> list[str]:
    roller = _roller(view, events)
    return _sentences(view, _clauses(view, events, roller), roller)


def sum_up(view: TableView[State], events: Sequence[Event]) -> str:
    """Names the rivals' new landmarks, and accounts for the mover's coins from their last building choice."""
    seat = view.state.seat
    built = {at: e for at, e in enumerate(events) if isinstance(e, Played) and isinstance(e.move, _BUILDING)}
    news = [
        f"{view.name(each.seat)} {_played(view, each, events)}."
        for each in built.values()
        if each.seat != seat and isinstance(each.move, moves.Erect)
    ]
    since = events[
        max((at for at, each in built.items() if each.seat == seat and not each.forced), default=0) :
    ]
    paid = [event for event in since if isinstance(event, Paid)]
    account = view.t(
        "mk-earlier",
        who=view.name(seat),
        got=sum(each.coins for each in paid if each.payee == seat),
        lost=sum(each.coins for each in paid if each.payer == seat),
        spent=sum(event.cost for event in since if isinstance(event, Played) and event.seat == seat),
    )
    return " ".join([*news, account])


def toast(view: TableView[State], events: Sequence[Event]) -> str:
    """Tells the events in full if they are short. Otherwise the others' payments are netted, or all are."""
    roller = _roller(view, events)
    clauses, gains = _clauses(view, events, roller), _gains(events)
    own = [clause for clause in clauses if clause.seat == roller]
    deeds = [clause for clause in own if not clause.topic]
    others = {seat: coins for seat, coins in gains.items() if seat != roller}
    for kept, netted in ((clauses, {}), (own, others), (deeds, gains)):
        seats = sorted(netted, key=lambda seat: seat != roller)
        sums = ", ".join(f"{view.name(seat)} ({labels.signed(netted[seat])})" for seat in seats)
        lines = _sentences(view, kept, roller)
        told = " ".join(
            [*(lines or [view.marks[roller]]), view.t("mk-changes", changes=sums)] if sums else lines
        )
        if length(plain(told)) <= _LONGEST_TOAST:
            break
    return told


def _roller(view: TableView[State], events: Sequence[Event]) -> int:
    return next((e.seat for e in events if isinstance(e, Rolled | Played | RollsAgain)), view.state.seat)


def _sentences(view: TableView[State], clauses: Sequence[_Clause], roller: int) -> list[str]:
    """Gives one line, or none if there is nothing to tell."""
    by_seat: dict[int, list[str]] = {}
    topics: dict[int, object] = {}
    for clause in clauses:
        said = by_seat.setdefault(clause.seat, [])
        if clause.topic and clause.topic == topics.get(clause.seat):
            said[-1] += clause.sequel
        else:
            said.append(clause.text)
        topics[clause.seat] = clause.topic
    seats = sorted(by_seat, key=lambda seat: seat != roller)
    sentences = [f"{view.name(seat)} {', '.join(by_seat[seat])}." for seat in seats]
    return [f"{view.marks[roller]} {' '.join(sentences)}"] if seats else []


def _gains(events: Sequence[Event]) -> Counter[int]:
    """Gives what cards have paid each seat, less what they have made it pay."""
    gains = Counter[int]()
    for event in events:
        if isinstance(event, Paid) and isinstance(event.cause, Card):
            moved = ((event.payee, event.coins), (event.payer, -event.coins))
            gains.update({seat: coins for seat, coins in moved if seat is not None})
    return gains


def _clauses(view: TableView[State], events: Sequence[Event], roller: int) -> list[_Clause]:
    t, clauses = view.t, []
    for event in events:
        match event:
            case Rolled(seat, dice, tuna):
                shown = f"{dice[0]}+{dice[1]} = <b>{sum(dice)}</b>" if len(dice) == 2 else f"<b>{dice[0]}</b>"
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
        who = view.name(payer) + f" ({t('mk-log-emptied')})" * short
        sequel = t("mk-log-from", sum=number, who=who)
        return _Clause(
            roller, t("mk-log-takes", sum=f"{number} ({cause})", who=who), paid.cause, f" {sequel}"
        )
    amount = f"{number} ({cause}; {t('mk-log-short')})" if short else f"{number} ({cause})"
    if payer is None:
        assert payee is not None
        topic = "earns" if isinstance(paid.cause, Card) else None
        return _Clause(payee, t("mk-log-earns", sum=amount), topic, f" + {amount}")
    if not coins:
        return _Clause(payer, t("mk-log-unpaid", card=cause), (Unpaid, paid.cause))
    if payee is None:
        return _Clause(
            payer,
            t("mk-log-shares" if paid.cause is Card.PARK else "mk-log-pays-bank", sum=amount),
            paid.cause,
            f" + {amount}",
        )
    sequel = t("mk-log-to", sum=amount, who=view.name(payee))
    return _Clause(payer, t("mk-log-pays", sum=amount, who=view.name(payee)), "pays", f" {sequel}")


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
