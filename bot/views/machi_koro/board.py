"""Machi Koro's position and question, in words."""

from functools import cache

from bot.views.machi_koro import labels
from bot.views.machi_koro.actions import LANDMARKS_PAGE, read_copy
from bot.views.machi_koro.offers import Offer, offers, page_of, sheet_count, unbuilt
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.machi_koro import prospects
from core.games.machi_koro.data import HARBOR_BONUS, SPECS, Card, Effect
from core.games.machi_koro.state import Phase, State

_IN_ORDER = tuple(Card)


def progress(view: TableView[State]) -> str:
    return view.t("mk-progress", round=view.state.round)


def score(view: TableView[State], seat: int) -> str:
    city, t = view.state.cities[seat], view.t
    built, needed = len(city.landmarks), len(view.state.options.landmarks)
    return t("mk-score", built=built, all=needed, coins=t("mk-coins", n=city.coins))


def copies_note(view: TableView[State], seat: int, card: Card) -> str:
    """What follows a card's name in a city: its copies, those closed, and the coins invested."""
    city, t = view.state.cities[seat], view.t
    note = f" ×{city.cards[card]}" if city.cards[card] > 1 else ""
    if closed := city.closed.get(card):
        note += f" ({t('mk-closed', n=closed)})"
    return f"{note} ({t('mk-invested', n=city.invested)})" if card is Card.TECH_STARTUP else note


def holdings(view: TableView[State], seat: int) -> list[str]:
    """A city's landmarks, then its cards in the order of their rolls."""
    city, t = view.state.cities[seat], view.t
    landmarks = [f"{labels.PICTOGRAMS[each]} {labels.short(t, each)}" for each in city.landmarks]
    cards = [card for card in _IN_ORDER if card in city.cards]
    return landmarks + [_in_brief(t.language, card) + copies_note(view, seat, card) for card in cards]


@cache
def _in_brief(language: str, card: Card) -> str:
    return (
        f"{labels.COLOURS[SPECS[card].colour]}{labels.rolls(card)} {labels.short(Translator(language), card)}"
    )


def position(view: TableView[State]) -> str:
    state, t = view.state, view.t
    parts = [
        f"<b>{view.who(seat)}</b> — {score(view, seat)}\n{', '.join(holdings(view, seat))}"
        for seat in range(len(state.cities))
    ]
    if view.table.awaited is None:
        piles = [f"{labels.short(t, card)} ×{state.market[card]}" for card in Card if card in state.market]
        return "\n\n".join([*parts, f"{t('mk-market')}\n{', '.join(piles)}"])
    parts.append(_prospects(view))
    if shown := offers(view):
        heading = [t("mk-market")] * (state.phase is Phase.BUILD)
        parts.append("\n".join([*heading, *(offer_line(view, offer) for offer in shown)]))
    if state.phase is Phase.BUILD:
        parts.append("\n".join([t("mk-landmarks"), *(labels.described(t, each) for each in unbuilt(state))]))
    return "\n\n".join(parts)


def offer_line(view: TableView[State], offer: Offer) -> str:
    t = view.t
    after = f" {offer.note}".rstrip() + ("" if offer.price is None else f", {t('mk-coins', n=offer.price)}")
    return f"{labels.face(offer.card)} <b>{labels.name(t, offer.card)}</b>{after}: {offer.effect}"


def _prospects(view: TableView[State]) -> str:
    state, lines = view.state, {}
    for whose, gain in (("own", prospects.on_own_turn), ("rival", prospects.on_rivals_turn)):
        gains = {total: gain(state, state.seat, total) for total in prospects.totals(state)}
        paying = [f"🎲{total} {labels.signed(coins)}" for total, coins in gains.items() if coins]
        lines[whose] = ", ".join(paying) or "0"
    return view.t("mk-prospects", who=view.who(state.seat), **lines)


def notes(view: TableView[State]) -> list[str]:
    """On a turn's first board, names who is about to win. Warns of totals that cost more than coins."""
    state, lines = view.state, []
    if view.table.awaited is None:
        return []
    if state.round == 1 and state.phase is Phase.ROLL and not view.table.lesson:
        lines.append(view.t("mk-goal", n=len(state.options.landmarks)))
    # Over the market's buttons there is room for this only at a small table.
    roomy = state.phase is not Phase.BUILD or len(state.cities) <= 3
    if roomy and view.table.seats[state.seat].last_turn != state.turn:
        last = len(state.options.landmarks) - 1
        if near := [seat for seat, city in enumerate(state.cities) if len(city.landmarks) == last]:
            lines.append(view.t("mk-one-to-go", who=view.all_of(near)))
    if state.phase in (Phase.DICE, Phase.REROLL, Phase.HARBOR) and not view.is_watching:
        costly = [card for card in (Card.DEMOLITION_COMPANY, Card.MOVING_COMPANY) if state.city.open(card)]
        lines += [view.t(f"mk-warn-{card}", rolls=labels.rolls(card)) for card in costly]
    return lines


def question(view: TableView[State]) -> str:
    state, t = view.state, view.t

    def gain(total: int) -> str:
        about = "≈" * prospects.is_estimate(state, total)
        return about + labels.signed(prospects.on_own_turn(state, state.seat, total))

    def average(dice: int) -> str:
        whole, _, tenths = f"{prospects.average(state, dice):z.1f}".replace("-", "−").partition(".")
        return t("mk-decimal", whole=whole, tenths=tenths)

    match state.phase:
        case Phase.ROLL:
            return t("mk-ask-roll")
        case Phase.DICE:
            return t("mk-ask-dice", one=average(1), two=average(2))
        case Phase.REROLL:
            asked = t(
                "mk-ask-reroll", total=state.total, gain=gain(state.total), mean=average(state.dice_count)
            )
            return f"{asked} {t('mk-ask-doubles')}" if state.again else asked
        case Phase.HARBOR:
            more = state.total + HARBOR_BONUS
            return t("mk-ask-harbor", total=state.total, gain=gain(state.total), more=more, other=gain(more))
        case Phase.INVEST:
            return t("mk-ask-invest", invested=state.city.invested, roll=SPECS[Card.TECH_STARTUP].low)
        case Phase.CHOICE:
            return f"{labels.name(t, state.pending[0].card)}. {_choice(view)}"
    return _building(view)


def _building(view: TableView[State]) -> str:
    state, t = view.state, view.t
    coins, (first, *others) = t("mk-coins", n=state.city.coins), unbuilt(state)
    if not others and labels.price(first) <= state.city.coins:
        return t("mk-ask-win", coins=coins, card=labels.as_object(t, first))
    investor = Card.TECH_STARTUP in state.city.cards
    on_landmarks = view.table.draft.page == LANDMARKS_PAGE
    parts = [
        t("mk-ask-landmark" if on_landmarks else "mk-ask-build", coins=coins),
        t("mk-then-again" if state.again else "mk-then-invest" if investor else "mk-then-end"),
    ]
    return " ".join(parts + [t("mk-market-pages")] * (sheet_count(view) > 1 and not on_landmarks))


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
