"""What speaks for a move, in the position's own numbers."""

from collections.abc import Sequence

from core.ai.machi_koro.batch import Batch
from core.ai.machi_koro.forecast import Forecast
from core.ai.protocol import Reason
from core.games.machi_koro import prospects
from core.games.machi_koro.candidates import moves
from core.games.machi_koro.data import (
    AIRPORT_COINS,
    LANDMARK_COSTS,
    MALL_ICONS,
    SPECS,
    TAXED_FROM,
    Card,
    Colour,
    Effect,
    Landmark,
    Needs,
)
from core.games.machi_koro.income import count, worth
from core.games.machi_koro.moves import (
    Build,
    Demolish,
    Dice,
    Erect,
    Exhibit,
    Give,
    Invest,
    Move,
    Pass,
    Renovate,
    Reroll,
    Swap,
    Target,
)
from core.games.machi_koro.rules import apply
from core.games.machi_koro.state import City, Phase, State

# The cards whose point is not a sum of coins.
_POWERS = {
    Effect.FISH: "mk-reason-tuna",
    Effect.PAY: "mk-reason-loan",
    Effect.TAX: "mk-reason-tax",
    Effect.DIVIDEND: "mk-reason-startup",
    Effect.SHARE: "mk-reason-share",
    Effect.SWAP: "mk-reason-may-swap",
    Effect.DEMOLISH: "mk-reason-may-demolish",
    Effect.GIVE: "mk-reason-may-give",
    Effect.RENOVATE: "mk-reason-may-renovate",
    Effect.EXHIBIT: "mk-reason-may-exhibit",
}
_LANDMARKS_NEEDED = {Needs.ROLLER_HAS_TWO: 2, Needs.ROLLER_HAS_THREE: 3}


def explain(state: State, move: Move) -> Reason:
    match move:
        case Build(card):
            return _for_card(state, card)
        case Erect(landmark):
            return _for_landmark(state, landmark)
        case Invest():
            roll = SPECS[Card.TECH_STARTUP].low
            return _reason("mk-reason-invest", roll=roll, coins=state.city.invested + 1)
    match state.phase:
        case Phase.DICE | Phase.REROLL | Phase.HARBOR:
            return _for_roll(state, move)
        case Phase.CHOICE:
            return _for_answer(state, move)
        case Phase.BUILD if Landmark.AIRPORT in state.city.landmarks:
            return _reason("mk-reason-idle", coins=AIRPORT_COINS)
        case _:
            return _for_saving(state)


def _reason(key: str, **values: float) -> Reason:
    return Reason(key, {name: round(value) for name, value in values.items()})


def _for_card(state: State, card: Card) -> Reason:
    spec, city = SPECS[card], state.city
    if spec.needs is Needs.HARBOR and Landmark.HARBOR not in city.landmarks:
        return _reason("mk-reason-needs-harbor", **_rolls(card))
    if spec.effect in _POWERS:
        return _reason(
            _POWERS[spec.effect],
            roll=spec.low,
            last=spec.high,
            coins=spec.coins,
            grant=spec.grant,
            rich=TAXED_FROM,
        )
    if spec.needs in _LANDMARKS_NEEDED:
        return _reason("mk-reason-ambush", **_rolls(card), landmarks=_LANDMARKS_NEEDED[spec.needs])

    if spec.colour is Colour.PURPLE:
        dues = [spec.coins * (count(card, state.cities[r]) if spec.per else 1) for r in state.opponents]
        coins = sum(dues) if spec.effect is Effect.LEVY else spec.coins
        return _reason("mk-reason-levies", **_rolls(card), coins=coins)
    cities = apply(state, Build(card))[0].cities
    if spec.colour is Colour.RED:
        return _reason("mk-reason-charges", **_rolls(card), coins=_pays(card, cities, state.seat))
    return _for_earner(state, card, cities)


def _for_earner(state: State, card: Card, cities: Sequence[City]) -> Reason:
    """The card that gains most need not be the new one, which may supply a factory."""
    two_dice = Landmark.TRAIN_STATION in state.city.landmarks
    earners = [other for other in state.city.cards if SPECS[other].colour is Colour.GREEN]
    more = {
        other: _pays(other, cities, state.seat) - _pays(other, state.cities, state.seat)
        for other in (card, *earners)
        if other is card or two_dice or SPECS[other].low <= 6
    }
    gainer = max(more, key=more.__getitem__)
    rolls = _rolls(gainer)
    if not more[gainer]:
        return _reason("mk-reason-later", **rolls)
    if gainer is not card:
        return _reason("mk-reason-supplies", **rolls, coins=more[gainer])
    if SPECS[card].colour is Colour.BLUE:
        return _reason("mk-reason-any-roll", **rolls, coins=_pays(card, cities, state.seat))
    key = "mk-reason-own-roll" if two_dice or SPECS[card].low <= 6 else "mk-reason-needs-station"
    return _reason(key, **rolls, coins=more[card])


def _rolls(card: Card) -> dict[str, int]:
    spec = SPECS[card]
    return {"roll": spec.low} | ({"upto": spec.high} if spec.high > spec.low else {})


def _pays(card: Card, cities: Sequence[City], seat: int) -> int:
    """What all of a seat's copies bring when they fire."""
    owner = cities[seat]
    return owner.open(card) * worth(card, owner, owner, cities)


def _for_landmark(state: State, landmark: Landmark) -> Reason:
    city = state.city
    left = [cost for other, cost in _missing(state).items() if other is not landmark]
    if not left:
        return _reason("mk-reason-win")
    if landmark is Landmark.AIRPORT:
        return _reason("mk-reason-airport", coins=AIRPORT_COINS)
    if landmark is Landmark.SHOPPING_MALL and (
        cards := sum(copies for card, copies in city.cards.items() if SPECS[card].icon in MALL_ICONS)
    ):
        return _reason("mk-reason-mall", cards=cards)
    before, after = _incomes(state, Erect(landmark), state.seat)
    if after > before:
        return _reason("mk-reason-income", before=before, coins=after)
    return _reason("mk-reason-closer", landmarks=len(left), coins=sum(left))


def _for_saving(state: State) -> Reason:
    coins = state.city.coins
    if dearer := [cost for cost in _missing(state).values() if cost > coins]:
        return _reason("mk-reason-save", coins=dearer[0] - coins, cost=dearer[0])
    return _reason("mk-reason-keep-coins", coins=coins)


def _for_roll(state: State, move: Move) -> Reason:
    [other] = [candidate for candidate in moves(state) if candidate != move]
    this, that = prospects.expected(state, move), prospects.expected(state, other)
    # Averages are told for ten rolls, to keep them whole.
    times = 10 if isinstance(move, Dice) else 1
    mine, else_mine = round(times * this[state.seat]), round(times * that[state.seat])
    theirs, else_theirs = round(times * sum(this)) - mine, round(times * sum(that)) - else_mine
    if mine <= else_mine and 0 <= theirs < else_theirs:
        key = "mk-reason-dice-rivals" if isinstance(move, Dice) else "mk-reason-rivals"
        return _reason(key, coins=theirs, other=else_theirs)
    if isinstance(move, Dice):
        if mine > else_mine >= 0:
            return _reason("mk-reason-dice", coins=mine, other=else_mine)
        rolls = _every_roll(state, move.count)
        paying = sum(coins > 0 for coins in rolls) / len(rolls)
        if paying:
            return _reason("mk-reason-dice-odds", percent=100 * paying, coins=max(rolls))
        return _reason("mk-reason-dice-safe", percent=100 * rolls.count(0) / len(rolls))
    if state.phase is Phase.HARBOR:
        if else_mine < 0 and mine > else_mine:
            return _reason("mk-reason-avoids", coins=-else_mine)
        payout = prospects.certain(state, move)
        key = "mk-reason-total-about" if payout.rough else "mk-reason-total"
        return _reason(key if mine >= 0 else "mk-reason-total-costs", roll=payout.total, coins=abs(mine))
    return _for_second_throw(state, move, kept=else_mine if isinstance(move, Reroll) else mine)


def _for_second_throw(state: State, move: Move, kept: int) -> Reason:
    rolls = _every_roll(state, state.dice_count)
    better = 100 * sum(coins > kept for coins in rolls) / len(rolls)
    if isinstance(move, Reroll) and kept < 0:
        return _reason("mk-reason-avoids", coins=-kept)
    if isinstance(move, Reroll) and prospects.certain(state, Pass()).rough:
        return _reason("mk-reason-better-roll", percent=better)
    if isinstance(move, Reroll):
        return _reason("mk-reason-reroll", coins=kept, percent=better)
    if state.again:
        return _reason("mk-reason-doubles")
    return _reason("mk-reason-keep-roll", percent=100 - better)


def _for_answer(state: State, move: Move) -> Reason:
    coins = SPECS[state.pending[0].card].coins
    match move:
        case Target(seat):
            taken = prospects.of_answer(state, move).gains[state.seat]
            return _reason("mk-reason-target", coins=taken, purse=state.cities[seat].coins)
        case Demolish(landmark):
            return _reason("mk-reason-demolish", coins=coins, cost=LANDMARK_COSTS[landmark])
        case Renovate(card):
            cards = sum(state.cities[rival].open(card) for rival in state.opponents)
            return _reason("mk-reason-renovate", cards=cards, own=state.city.open(card))
        case Exhibit():
            payout = prospects.of_answer(state, move)
            if (gain := payout.gains[state.seat]) > 0:
                return _reason("mk-reason-exhibit-about" if payout.rough else "mk-reason-exhibit", coins=gain)
    before, after = _incomes(state, move, state.seat)
    if after > before:
        return _reason("mk-reason-income", before=before, coins=after)
    if isinstance(move, Swap | Give):
        their_before, their_after = _incomes(state, move, move.seat)
        if their_after < their_before:
            return _reason("mk-reason-rival-income", before=their_before, coins=their_after)
    return _reason("mk-reason-keeps-income", coins=after)


def _missing(state: State) -> dict[Landmark, int]:
    """Gives the landmarks still to build, with their costs, cheapest first."""
    built = state.city.landmarks
    return {
        landmark: LANDMARK_COSTS[landmark] for landmark in state.options.landmarks if landmark not in built
    }


def _incomes(state: State, move: Move, seat: int) -> list[int]:
    """A seat's expected coins in ten rounds, before a move and after it."""
    incomes = Forecast(Batch.of([state, apply(state, move)[0]])).income[:, seat]
    return [max(0, round(10 * income)) for income in incomes.tolist()]


def _every_roll(state: State, dice: int) -> list[int]:
    """The roller's payout for each way in which the dice can fall."""
    return [payout.gains[state.seat] for payout in prospects.throws(state, dice)]
