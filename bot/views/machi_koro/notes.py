"""What must be read beside the picture: the goal, what rivals did to the reader's city, and warnings."""

from collections import Counter

from bot.views.machi_koro import labels
from bot.views.machi_koro.offers import offers
from bot.views.table_view import TableView
from core.games.machi_koro import moves, prospects
from core.games.machi_koro.data import ONE_DIE, SPECS, Card, Landmark
from core.games.machi_koro.events import Played, Shuttered
from core.games.machi_koro.state import Phase, State

# The figures beside a question about the dice count these cards' coins, but not what is given up for them.
_COSTLY = (Card.DEMOLITION_COMPANY, Card.MOVING_COMPANY, Card.EXHIBIT_HALL)


def notes(view: TableView[State]) -> list[str]:
    state, lines = view.state, []
    if view.table.awaited is None:
        return []
    if state.round == 1 and state.phase is Phase.ROLL and not view.table.lesson:
        lines.append(view.t("mk-goal", n=len(state.options.landmarks)))
    if done := _done_to(view, state.seat if view.own_seat is None else view.own_seat):
        lines.append(f"❗ {' '.join(done)}")
    if view.table.seats[state.seat].last_turn != state.turn:  # on the first board of a turn
        lines += _last_landmarks(view)
    return lines if view.is_watching else lines + _warnings(view)


def _last_landmarks(view: TableView[State]) -> list[str]:
    """Everybody who has one landmark left to build, with the coins that they still lack for it."""
    state, t, near = view.state, view.t, []
    for mark, city in zip(view.marks, state.cities, strict=True):
        left = [each for each in state.options.landmarks if each not in city.landmarks]
        if len(left) == 1:
            lack = labels.price(left[0]) - city.coins
            near.append(t("mk-lacks", mark=mark, n=lack) if lack > 0 else t("mk-has-enough", mark=mark))
    return [t("mk-one-to-go", who=", ".join(near))] if near else []


def _done_to(view: TableView[State], seat: int) -> list[str]:
    """The cards that rivals have taken, given or closed since the seat's last tap. The log may be folded."""
    t, since = view.t, view.table.seats[seat].last_turn
    news = [(turn, event) for turn, event in view.events() if since is None or turn > since]
    closed = {(turn, e.card) for turn, e in news if isinstance(e, Shuttered) and e.closed and e.seat == seat}
    sentences, gifts = [], Counter[Card]()
    for turn, event in news:
        match event:
            case Played(rival, moves.Swap(give, to, take)) if to == seat:
                given, taken = labels.copy_as_object(t, give), labels.copy_as_object(t, take)
                sentences.append(t("mk-note-swapped", who=view.name(rival), give=given, take=taken))
            case Played(_, moves.Give(copy, to)) if to == seat:
                gifts[copy.card] += 1
            case Played(rival, moves.Renovate(card)) if rival != seat and (turn, card) in closed:
                sentences.append(t("mk-note-closed", who=view.name(rival), card=labels.name(t, card)))
    cards = ", ".join(labels.counted(t, card, copies) for card, copies in gifts.items())
    return sentences + [t("mk-note-gifts", cards=cards)] * bool(gifts)


def _warnings(view: TableView[State]) -> list[str]:
    state, t = view.state, view.t
    if state.phase in (Phase.DICE, Phase.REROLL, Phase.HARBOR):
        totals = prospects.in_question(state)
        return [
            t(f"mk-warn-{card}", rolls=labels.rolls(card))
            for card in _COSTLY
            if state.city.open(card) and not totals.isdisjoint(range(SPECS[card].low, SPECS[card].high + 1))
        ]
    if state.phase is Phase.BUILD and Landmark.TRAIN_STATION not in state.city.landmarks:
        cards = [offer.card for offer in offers(view) if isinstance(offer.card, Card)]
        return [t("mk-one-die-only")] * any(SPECS[card].low > ONE_DIE for card in cards)
    return []
