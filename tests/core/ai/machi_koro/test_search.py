from random import Random

import pytest

from core.ai.machi_koro.batch import Batch
from core.ai.machi_koro.lookahead import Lookahead, ranked
from core.ai.machi_koro.search import Search, deeper
from core.ai.machi_koro.value_net import shipped_net
from core.ai.play import RandomOpponent, play_out
from core.games.machi_koro import MACHI_KORO
from core.games.machi_koro.state import Options, Phase

NET = shipped_net()


def steps(seats):
    rng, player = Random(seats), RandomOpponent(MACHI_KORO)
    game = play_out(MACHI_KORO, MACHI_KORO.start(Options(), seats), lambda _, at: player.decide(at, rng), rng)
    return [step for step in game if step.after.round < 25 and step.after.phase is not Phase.OVER]


def after_the_best_purchases(states):
    def after(state):
        [(move, _), *_] = ranked(state, MACHI_KORO.moves(state), NET)
        return MACHI_KORO.apply(state, move)[0]

    return NET([after(state) for state in states])


@pytest.mark.parametrize("seats", [2, 3])
def test_a_turn_ahead_is_what_the_rules_give_whoever_is_to_move(seats):
    states = [step.after for step in steps(seats) if step.after.turn > step.before.turn][::5]
    assert len({state.seat for state in states}) == seats
    for state, found in zip(states, deeper(NET, Batch.of(states), 2), strict=True):
        assert found == pytest.approx(Lookahead(state).weigh(after_the_best_purchases)[0], abs=2e-3)


def test_the_search_changes_some_close_choices_and_keeps_the_chances_in_order():
    states, changed = [step.after for step in steps(2) if step.after.phase is Phase.BUILD], 0
    for state in states:
        moves = MACHI_KORO.moves(state)
        plain, searched = ranked(state, moves, NET), Search(NET).ranked(state, moves)
        chances = [chance for _, chance in searched]
        assert chances == sorted(chances, reverse=True)
        assert dict(searched).keys() == set(moves)
        changed += plain[0][0] != searched[0][0]
    assert 0 < changed < len(states) / 2
