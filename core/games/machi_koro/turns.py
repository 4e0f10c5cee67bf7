"""How a game starts, passes from player to player, and ends."""

from dataclasses import replace

from core.games.machi_koro.data import (
    LANDMARK_COSTS,
    LAST_ROUND,
    SPECS,
    START_CARDS,
    Card,
    Colour,
    Landmark,
)
from core.games.machi_koro.events import RollsAgain
from core.games.machi_koro.ledger import Ledger
from core.games.machi_koro.state import City, Options, Phase, State, Supply, counted
from core.games.machi_koro.supply import full_supply, next_draw
from core.games.protocol import CHANCE, decided_by, places

_OF_CHANCE = (Phase.ROLL, Phase.TUNA, Phase.DEAL, Phase.REFILL)


def seats(options: Options) -> range:
    return range(2, 6 if options.harbor else 5)


def start(options: Options, seats: int) -> State:
    cities = (City(cards=dict.fromkeys(START_CARDS, 1)),) * seats
    supply = full_supply(options, seats)
    if options.layout is Supply.WHOLE:
        return State(cities, market=supply, options=options)
    return State(cities, market={}, deck=supply, options=options, phase=Phase.DEAL)


def guided_start(lesson: int = 0) -> State:
    """Two equal towns that have had their slow first turns, so that nearly every roll pays."""
    state = start(Options(), 2)
    cards, market = state.city.cards, state.market
    grown = {Card.RANCH: 2, Card.BAKERY: 2, Card.CAFE: 1, Card.CONVENIENCE_STORE: 2, Card.FOREST: 2}
    for card, copies in grown.items():
        cards, market = counted(cards, card, copies), counted(market, card, -2 * copies)
    return replace(state, cities=(City(2, cards),) * 2, market=market)


def actor(state: State) -> int | None:
    if state.phase is Phase.OVER:
        return None
    return CHANCE if state.phase in _OF_CHANCE else state.seat


def roller(state: State) -> int | None:
    """Choosing the number of dice, or to roll again, is already the wish to roll."""
    unasked = first_phase(state.city) is Phase.ROLL and not state.rerolled
    return state.seat if state.phase is Phase.ROLL and unasked else None


def first_phase(city: City) -> Phase:
    return Phase.DICE if Landmark.TRAIN_STATION in city.landmarks else Phase.ROLL


def end_turn(state: State, ledger: Ledger) -> State:
    cities = tuple(ledger.cities)
    seat = state.seat if state.again else state.next_seat
    new_round = seat < state.seat
    if state.again:
        ledger.events.append(RollsAgain(seat))
    if new_round and state.round >= LAST_ROUND:
        return replace(state, cities=cities, phase=Phase.OVER)
    phase = first_phase(cities[seat])
    return State(
        cities, state.market, state.deck, state.options, phase, state.round + new_round, state.turn + 1, seat
    )


def _score(city: City) -> tuple[int, ...]:
    return len(city.landmarks), sum(LANDMARK_COSTS[landmark] for landmark in city.landmarks), city.coins


def standings(state: State) -> tuple[int, ...]:
    return places([_score(city) for city in state.cities])


def tie_break(state: State, ahead: int, behind: int) -> str | None:
    return decided_by((None, "cost", "coins"), _score(state.cities[ahead]), _score(state.cities[behind]))


def check(state: State) -> None:
    options = state.options
    if len(state.cities) not in seats(options) or state.seat not in range(len(state.cities)):
        raise ValueError("there must be 2 to 4 cities (5 with Harbor), and seat must be one of them")
    if state.phase not in (Phase.DEAL, Phase.DICE, Phase.ROLL, Phase.BUILD) or state.pending:
        raise ValueError("a position starts in the phase deal, dice, roll or build")
    if state.phase is not Phase.BUILD and (state.dice or state.bonus):
        raise ValueError("there are no dice and no bonus before the roll")
    if state.phase is Phase.DEAL and not next_draw(state):
        raise ValueError("the phase is deal, but the market needs no card")
    two_dice = state.phase is Phase.DICE or state.dice_count == 2
    if state.dice_count not in (1, 2) or (two_dice and first_phase(state.city) is not Phase.DICE):
        raise ValueError("the roller has one die, or with the Train Station one or two")
    for cards in (state.market, state.deck, *(part for c in state.cities for part in (c.cards, c.closed))):
        if not set(cards) <= set(options.cards) or min(cards.values(), default=1) < 1:
            raise ValueError("cards must come from the sets in play, in counts of 1 or more")
    for city in state.cities:
        if min(city.coins, city.invested, *map(city.open, city.closed)) < 0:
            raise ValueError("coins cannot be negative, nor more cards closed than owned")
        if not set(city.landmarks) < set(options.landmarks) or len(set(city.landmarks)) < len(city.landmarks):
            raise ValueError("landmarks must come from the sets in play, once each, with one left to build")
        purples = [card for card in city.cards if SPECS[card].colour is Colour.PURPLE]
        if any(city.cards[card] > 1 or card in city.closed for card in purples):
            raise ValueError("nobody owns two of a purple card, and it is never closed")
