"""One move of Machi Koro: roll, income, build."""

from dataclasses import replace

from core.games.machi_koro import choices, income
from core.games.machi_koro.data import (
    AIRPORT_COINS,
    HARBOR_BONUS,
    HARBOR_FROM,
    LANDMARK_COSTS,
    SPECS,
    Card,
    Colour,
    Landmark,
)
from core.games.machi_koro.events import Event, Played, Rolled
from core.games.machi_koro.ledger import Ledger
from core.games.machi_koro.moves import (
    AddTwo,
    Build,
    Copy,
    Dice,
    Draw,
    Erect,
    Exhibit,
    Invest,
    Move,
    Pass,
    Refusal,
    Reroll,
    Roll,
)
from core.games.machi_koro.state import City, Firing, Phase, State, counted
from core.games.machi_koro.supply import next_draw
from core.games.machi_koro.turns import end_turn, first_phase
from core.games.protocol import Refused


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    ledger = Ledger(state.cities)
    return _step(state, ledger, move), ledger.events


def why_not_build(state: State, card: Card) -> Refusal | None:
    spec, city = SPECS[card], state.city
    if card not in state.market:
        return Refusal.SOLD_OUT
    if spec.colour is Colour.PURPLE and card in city.cards:
        return Refusal.ONE_PURPLE
    return Refusal.NO_COINS if spec.cost > city.coins else None


def why_not_erect(state: State, landmark: Landmark) -> Refusal | None:
    if landmark not in state.options.landmarks:
        return Refusal.NO_SUCH_LANDMARK
    if landmark in state.city.landmarks:
        return Refusal.BUILT_ALREADY
    return Refusal.NO_COINS if LANDMARK_COSTS[landmark] > state.city.coins else None


def may_add_two(city: City, thrown: int) -> bool:
    return thrown >= HARBOR_FROM and Landmark.HARBOR in city.landmarks


def may_invest(city: City) -> bool:
    return Card.TECH_STARTUP in city.cards and city.coins > 0


def _can_build(state: State) -> bool:
    cards = any(not why_not_build(state, card) for card in state.market)
    return cards or any(not why_not_erect(state, landmark) for landmark in state.options.landmarks)


def _step(state: State, ledger: Ledger, move: Move) -> State:
    match state.phase, move:
        case Phase.BUILD, Build(card):
            return _build(state, ledger, card)
        case Phase.BUILD, Erect(landmark):
            return _erect(state, ledger, landmark)
        case Phase.BUILD, Pass():
            ledger.events.append(Played(state.seat, move, forced=not _can_build(state)))
            if Landmark.AIRPORT in state.city.landmarks:
                ledger.pay(None, state.seat, AIRPORT_COINS, Landmark.AIRPORT)
            return _after_building(state, ledger)
        case Phase.ROLL, Roll(dice):
            return _roll(state, ledger, dice)
        case Phase.DICE, Dice(count):
            if count not in (1, 2):
                raise Refused(Refusal.BAD_DICE)
            return replace(state, phase=Phase.ROLL, dice_count=count)
        case Phase.REROLL, Reroll():
            ledger.events.append(Played(state.seat, move))
            return replace(state, phase=Phase.ROLL, dice=(), again=False, rerolled=True)
        case Phase.REROLL, Pass():
            return _keep_roll(state, ledger)
        case Phase.HARBOR, AddTwo():
            ledger.events.append(Played(state.seat, move))
            state = replace(state, bonus=HARBOR_BONUS)
            return _collect(state, ledger, income.begin(state, ledger))
        case Phase.HARBOR, Pass():
            return _collect(state, ledger, income.begin(state, ledger))
        case Phase.TUNA, Roll(dice):
            _check_dice(dice, 2)
            ledger.events.append(Rolled(state.seat, dice, tuna=True))
            return _collect(state, ledger, state.pending, tuna=sum(dice))
        case Phase.CHOICE, _:
            pending = choices.answer(state, ledger, move)
            if isinstance(move, Exhibit):
                state = replace(state, market=counted(state.market, state.pending[0].card, 1))
            return _collect(state, ledger, pending)
        case Phase.DEAL | Phase.REFILL, Draw(card):
            return _draw(state, ledger, card)
        case Phase.INVEST, Invest():
            city = state.city
            ledger.cities[state.seat] = replace(city, coins=city.coins - 1, invested=city.invested + 1)
            ledger.events.append(Played(state.seat, move, cost=1))
            return end_turn(state, ledger)
        case Phase.INVEST, Pass():
            return end_turn(state, ledger)
    raise Refused(Refusal.NOT_NOW)


def _check_dice(dice: tuple[int, ...], count: int) -> None:
    if len(dice) != count or not all(1 <= die <= 6 for die in dice):
        raise Refused(Refusal.BAD_DICE)


def _roll(state: State, ledger: Ledger, dice: tuple[int, ...]) -> State:
    _check_dice(dice, state.dice_count)
    ledger.events.append(Rolled(state.seat, dice))
    landmarks = state.city.landmarks
    again = len(dice) == 2 and dice[0] == dice[1] and Landmark.AMUSEMENT_PARK in landmarks
    state = state.then(Phase.REROLL, dice=dice, again=again)
    return state if Landmark.RADIO_TOWER in landmarks and not state.rerolled else _keep_roll(state, ledger)


def _keep_roll(state: State, ledger: Ledger) -> State:
    if may_add_two(state.city, state.total):
        return state.then(Phase.HARBOR)
    return _collect(state, ledger, income.begin(state, ledger))


def _collect(state: State, ledger: Ledger, pending: tuple[Firing, ...], tuna: int = 0) -> State:
    phase, pending = income.run(state, ledger, pending, tuna)
    if phase is Phase.BUILD and state.options.harbor and not ledger.cities[state.seat].coins:
        ledger.pay(None, state.seat, 1, Landmark.CITY_HALL)
    return state.then(phase, ledger.cities, pending=pending)


def _build(state: State, ledger: Ledger, card: Card) -> State:
    if refusal := why_not_build(state, card):
        raise Refused(refusal)
    spec = SPECS[card]
    ledger.add_coins(state.seat, -spec.cost)
    ledger.add_card(state.seat, Copy(card))
    ledger.events.append(Played(state.seat, Build(card), spec.cost))
    ledger.pay(None, state.seat, spec.grant, card)
    state = state.then(Phase.REFILL, ledger.cities, market=counted(state.market, card, -1))
    if card not in state.market and next_draw(state):
        return state
    return _after_building(state, ledger)


def _erect(state: State, ledger: Ledger, landmark: Landmark) -> State:
    if refusal := why_not_erect(state, landmark):
        raise Refused(refusal)
    city, cost = state.city, LANDMARK_COSTS[landmark]
    built = tuple(other for other in state.options.landmarks if other is landmark or other in city.landmarks)
    ledger.cities[state.seat] = replace(city, coins=city.coins - cost, landmarks=built)
    ledger.events.append(Played(state.seat, Erect(landmark), cost))
    if built == state.options.landmarks:
        return state.then(Phase.OVER, ledger.cities)
    return _after_building(state, ledger)


def _draw(state: State, ledger: Ledger, card: Card) -> State:
    if card not in next_draw(state):
        raise Refused(Refusal.NOT_IN_DECK)
    state = replace(state, market=counted(state.market, card, 1), deck=counted(state.deck, card, -1))
    if next_draw(state):
        return state
    if state.phase is Phase.DEAL:
        return state.then(first_phase(state.city))
    return _after_building(state, ledger)


def _after_building(state: State, ledger: Ledger) -> State:
    if may_invest(ledger.cities[state.seat]):
        return state.then(Phase.INVEST, ledger.cities)
    return end_turn(state, ledger)
