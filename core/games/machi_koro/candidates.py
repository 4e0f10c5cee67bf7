"""The legal moves of a position. The first is always the safe one."""

from itertools import product

from core.games.machi_koro.choices import answers
from core.games.machi_koro.data import Card
from core.games.machi_koro.moves import AddTwo, Build, Dice, Draw, Erect, Invest, Move, Pass, Reroll, Roll
from core.games.machi_koro.rules import why_not_build, why_not_erect
from core.games.machi_koro.state import Phase, State
from core.games.machi_koro.supply import next_draw

_ROLLS: dict[int, list[tuple[Move, int]]] = {
    count: [(Roll(dice), 1) for dice in product(range(1, 7), repeat=count)] for count in (1, 2)
}
_BUILD = {card: Build(card) for card in Card}
_FIXED: dict[Phase, list[Move]] = {
    Phase.DICE: [Dice(1), Dice(2)],
    Phase.REROLL: [Pass(), Reroll()],
    Phase.HARBOR: [Pass(), AddTwo()],
    Phase.INVEST: [Pass(), Invest()],
}


def moves(state: State) -> list[Move]:
    if state.phase is Phase.BUILD:
        options, market = state.options, state.market
        return [
            Pass(),
            *[_BUILD[card] for card in options.cards if card in market and not why_not_build(state, card)],
            *[Erect(landmark) for landmark in options.landmarks if not why_not_erect(state, landmark)],
        ]
    if state.phase is Phase.CHOICE:
        return answers(state)
    if state.phase in _FIXED:
        return list(_FIXED[state.phase])
    return [move for move, _ in outcomes(state)]


def outcomes(state: State) -> list[tuple[Move, int]]:
    match state.phase:
        case Phase.ROLL:
            return _ROLLS[state.dice_count]
        case Phase.TUNA:
            return _ROLLS[2]
        case Phase.DEAL | Phase.REFILL:
            return [(Draw(card), copies) for card, copies in next_draw(state).items()]
        case _:
            return []
