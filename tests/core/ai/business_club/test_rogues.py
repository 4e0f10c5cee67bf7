"""Strategies that are no yardsticks. The arena can seat them as `tests.core.ai.<this module>:Blocker`."""

from random import Random

import pytest

from core.ai.business_club import ROSTER
from core.ai.business_club.two_stages import two_stage_move
from core.ai.business_club.yardsticks import Chain
from core.ai.play import play_out
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import Field, Kind, Length
from core.games.business_club.fields import why_closed
from core.games.business_club.moves import Assessment, Audit, Crisis, Decline, Offer, Trade
from core.games.business_club.state import Bundle, Options, Terms, price_of


def rivals(state):
    return [player for player in state.players if player is not state.player]


class Blocker(Chain):
    """Runs a chain, and blocks whenever it leads and a rival is about to sell or produce."""

    def decide(self, state, rng):
        if not state.proposal and all(state.player.net_worth > rival.net_worth for rival in rivals(state)):
            if any(any(r.goods) and r.stores for r in rivals(state)) and not why_closed(state, Field.CRISIS):
                return Crisis()
            if any(r.raw and r.factories for r in rivals(state)) and not why_closed(state, Field.ASSESSMENT):
                return Assessment()
        return super().decide(state, rng)


class Auditor(Chain):
    """Works in batches, so that it is never a monopolist, and audits whoever has 10 to lose."""

    def decide(self, state, rng):
        if state.proposal:
            return Decline()
        if any(rival.tax >= 10 for rival in rivals(state)) and not why_closed(state, Field.AUDIT):
            return Audit()
        return two_stage_move(state, batch=3) or super().decide(state, rng)


class Hoarder(Chain):
    """Runs a chain, and puts its cash into every mine that comes on the Market."""

    def decide(self, state, rng):
        if not state.proposal and state.player.is_monopolist and not why_closed(state, Field.MARKET):
            mines = []
            for mine in sorted((c for c in state.market if c.kind is Kind.MINE), reverse=True):
                if price_of([*mines, mine]) <= state.player.cash:
                    mines.append(mine)
            if mines:
                return Trade(tuple(sorted(mines)))
        return super().decide(state, rng)


class Milker(Chain):
    """Runs a chain, and tries to sell raw material dear and buy goods cheap from whoever is on the Club."""

    def decide(self, state, rng):
        player = state.player
        for seat in [] if state.proposal or state.offers_made >= 3 else state.rivals_on(Field.CLUB):
            rival = state.players[seat]
            if player.raw and rival.cash:
                price = min(rival.cash, rng.randint(player.raw // 3 + 1, player.raw))
                return Offer(seat, Terms(Bundle(raw=player.raw), Bundle(price)))
            if player.cash and any(rival.goods):
                price = min(player.cash, rng.randint(1, sum(rival.goods) // 2 + 1))
                return Offer(seat, Terms(Bundle(price), Bundle(goods=rival.goods)))
        return GAME.default(state) if state.dealing else super().decide(state, rng)


@pytest.mark.parametrize("rogue", [Blocker, Auditor, Hoarder, Milker])
def test_hard_beats_strategies_that_are_no_yardsticks(rogue):
    wins = 0
    for number in range(2):
        rng, seat = Random(number), number % 2
        seats = {seat: ROSTER.opponents["hard"], 1 - seat: rogue()}
        start = GAME.start(Options(Length.STANDARD), 2)
        *_, last = play_out(
            GAME, start, lambda s, state, seats=seats, rng=rng: seats[s].decide(state, rng), rng
        )
        wins += GAME.standings(last.after)[seat] == 1
    assert wins == 2
