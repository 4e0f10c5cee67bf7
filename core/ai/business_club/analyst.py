"""Business Club as reviews and puzzles see it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from core.ai.business_club.batch import Batch
from core.ai.business_club.comparisons import compare
from core.ai.business_club.lookahead import Sight, look_ahead, settled
from core.ai.business_club.play_outs import play_outs
from core.ai.business_club.turn_moves import candidates
from core.ai.business_club.value_net import CHANCE, shipped_net
from core.ai.protocol import PlayOuts, Standard
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import Field, Length
from core.games.business_club.drawn_markets import SEEDS, draw_market
from core.games.business_club.moves import Move, Offer, Pass, Post, Take, Trade
from core.games.business_club.ready_baskets import ready_baskets
from core.games.business_club.rules import apply
from core.games.business_club.state import Options, State

REPLY = Sight((), trust=0.5)
"""A move is weighed halfway between where it leads and the best reply."""
_ONE_TAP = [field for field in Field if field not in (Field.MARKET, Field.CLUB, Field.BANK)]


class Analyst:
    # Without dice a game can turn on one tempo, which the network often misses. So the margins are wide.
    standard = Standard(mistake=0.12, clear=0.1, runners_up=4, doubt=1, turns=28, alike=0.18, attempts=5)
    compare = staticmethod(compare)

    def choices(self, state: State) -> list[Move]:
        """Each field's usual move, the loans on the Bank's page, and the Market's ready baskets."""
        if state.over or state.tick_due or state.proposal or state.dealing:
            return []
        usual = [move for field in _ONE_TAP for move in moves_on(state, field)[:1]]
        return [*usual, *moves_on(state, Field.BANK), *(each.trade for each in ready_baskets(state)), Pass()]

    def alternatives(self, state: State, move: Move) -> list[Move]:
        """The choices and the robots' moves. A basket that the Market does not offer only varies another."""
        own = [
            each for each in candidates(state) if not isinstance(each, Trade) or not isinstance(move, Trade)
        ]
        return [each for each in dict.fromkeys([*self.choices(state), *own]) if each != move]

    def is_plain(self, move: Move) -> bool:
        return not isinstance(move, Offer | Post | Take)

    def outcome(self, state: State, move: Move) -> State:
        """The next start of a turn, if nobody takes an offer."""
        after = settled(apply(state, move)[0])
        return replace(after, players=tuple(replace(each, standing_offer=None) for each in after.players))

    def weigh(self, state: State, moves: Sequence[Move]) -> list[float]:
        afters = Batch.of([settled(apply(state, move)[0]) for move in moves])
        return list(look_ahead(afters, shipped_net().evaluate(afters), REPLY)[:, state.seat, CHANCE].tolist())

    def play_outs(self, state: State, move: Move, seed: int, turns: int | None) -> Iterator[PlayOuts]:
        return play_outs(self.outcome(state, move), state.seat, seed, turns)

    def is_roll(self, state: State) -> bool:
        return False

    def table(self, number: int, rng: Random) -> tuple[Options, int]:
        options = Options(rng.choice((*[Length.QUICK] * 3, Length.STANDARD)), draw_market(rng.choice(SEEDS)))
        return options, rng.choices((2, 3, 4), (17, 2, 1))[0]


ANALYST = Analyst()
