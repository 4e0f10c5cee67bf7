"""Choosing a move by the value network, with a look at the replies to the close ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np

from core.ai.business_club.attention import Attention
from core.ai.business_club.bargaining import deal_pays
from core.ai.business_club.batch import MINE, Batch
from core.ai.business_club.batch_turns import EXTRACT, FIELD_OF_TURN, LOANS, PASS, TURNS, Branches, branches
from core.ai.business_club.lookahead import Sight, liking, look_ahead, shortlist
from core.ai.business_club.turn_moves import move_of
from core.ai.business_club.valuation import horizon
from core.ai.business_club.value_net import shipped_net
from core.ai.network import Floats
from core.games.business_club.data import Field
from core.games.business_club.moves import Move, Pass
from core.games.business_club.state import State

OPENING, ENDGAME = 8, 2
"""In rounds."""
GLANCE = Sight((3,), trust=0)
"""Looks at no reply."""
SHORT = Sight((3, 1))

_FIELDS = np.array(FIELD_OF_TURN)


@dataclass(frozen=True)
class Search:
    """Plays the move that the network likes best, after following the close ones with best replies."""

    sight: Sight = GLANCE
    foresight: float = 1
    """The share of its turns before the ENDGAME in which it uses `sight`, and does not just glance."""
    finish: Sight = SHORT
    """Its sight in the ENDGAME."""
    noise: float = 0.015
    opening_noise: float = 0.04
    """Moves this close in utility are a toss-up. With no dice, nothing else makes games differ."""
    attention: Attention = field(default_factory=Attention)
    wakes_up: bool = False
    """Whether it overlooks nothing in the ENDGAME."""
    tastes: Mapping[Field, float] = field(default_factory=dict)
    """What it adds to the utility of a field before the ENDGAME."""

    def __call__(self, state: State, rng: Random) -> Move:
        return self.choose_all([state], [rng])[0]

    def choose_all(self, states: Sequence[State], rngs: Sequence[Random]) -> list[Move]:
        """A move for each of several games with equally many seats, which is faster than one by one."""
        batch = Batch.of(states)
        found = branches(batch)
        values, movers = shipped_net().evaluate(found.after), batch.seat[found.parent]
        utilities = found.table(liking(found.after, values, movers))
        is_ending = [horizon(state) <= ENDGAME for state in states]
        leanings = np.array([self._leaning(*each) for each in zip(utilities, is_ending, rngs, strict=True)])
        _begin_with_a_mine(states, found, leanings)
        liked = utilities + leanings
        deals = [deal_pays(s, row[PASS], row.max()) for s, row in zip(states, liked, strict=True)]

        sights = [self._sight(*each) for each in zip(is_ending, rngs, strict=True)]
        for sight in dict.fromkeys(sights):
            games = np.array([game for game, each in enumerate(sights) if each == sight])
            rows, turns = shortlist(liked[games], sight, batch.seats)
            has_choice, rows = np.bincount(rows)[rows] > 1, games[rows]
            close = found.find(rows, turns)
            if sight.trust and len(lines := close[has_choice]):
                replies = sight._replace(widths=sight.widths[1:])
                values[lines] = look_ahead(found.after.take(lines), values[lines], replies)
            liked[games] = -np.inf
            liked[rows, turns] = liking(found.after, values, movers)[close] + leanings[rows, turns]

        for row, state, ending, rng in zip(liked, states, is_ending, rngs, strict=True):
            noise = self.opening_noise if state.round <= OPENING else self.noise
            for turn in np.flatnonzero(row > -np.inf):
                row[turn] += noise * rng.gauss() / (10 if ending else 1)
        chosen = found.find(np.arange(batch.size), liked.argmax(1))
        return [
            Pass() if deal else move_of(state, found, branch)
            for state, branch, deal in zip(states, chosen, deals, strict=True)
        ]

    def _sight(self, is_ending: bool, rng: Random) -> Sight:
        if is_ending:
            return self.finish
        return self.sight if self.foresight == 1 or rng.random() < self.foresight else GLANCE

    def _leaning(self, utilities: Floats, is_ending: bool, rng: Random) -> Floats:
        """What this player adds to each turn's utility. It is -inf for those that it overlooks."""
        leaning = np.zeros(TURNS, np.float32)
        for place, taste in () if is_ending else self.tastes.items():
            leaning[place == _FIELDS] = taste
        has_work = bool(utilities[EXTRACT : LOANS.start].max() > -np.inf)
        for place in () if is_ending and self.wakes_up else self.attention.missed(has_work, rng):
            leaning[place == _FIELDS] = -np.inf
        return leaning


def _begin_with_a_mine(states: Sequence[State], found: Branches, leanings: Floats) -> None:
    """With nothing yet mined, leaves only the ways to a mine, which a strange edition can hide."""
    for game, state in enumerate(states):
        player = state.player
        if player.mines or player.raw or any(player.goods) or player.net_worth > state.edition.start_cash:
            continue
        has_mine = (found.parent == game) & (found.after.owner[:, MINE] == state.seat).any(1)
        if has_mine.any():
            is_a_way = np.zeros(TURNS, bool)
            is_a_way[LOANS] = is_a_way[found.turn[has_mine]] = True
            leanings[game] = np.where(is_a_way, 0, -np.inf)
