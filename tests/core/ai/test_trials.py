from math import inf
from random import Random

from core.ai.protocol import PlayOuts
from core.ai.trials import MOST_BATCHES, Trial


class Coins:
    """A move is its true chance, and the spread of the noise that is its own."""

    def __init__(self, shared=0.0):
        self.shared = shared

    def play_outs(self, state, move, seed, turns):
        (chance, spread), luck, noise = move, Random(seed), Random(f"{seed}{move}")
        while True:
            yield PlayOuts(
                [chance + luck.gauss(0, self.shared) + noise.gauss(0, spread) for _ in range(32)], 1
            )


def sure(better, other, state=0, budget=inf, shared=0.0):
    trial = Trial(Coins(shared), state, turns=None)
    return trial.sure_lead(better, other, 0.02, budget), trial.work


def test_a_plain_lead_takes_one_batch_a_move():
    lead, work = sure((0.6, 0.05), (0.4, 0.05))
    assert 0.15 < lead.size < 0.25 and work == 2


def test_luck_that_both_moves_share_hides_no_lead():
    assert sure((0.53, 0.01), (0.5, 0.01), shared=0.5)[0]


def test_equal_moves_are_hardly_ever_told_apart_and_are_soon_given_up():
    results = [sure((0.5, 0.1), (0.5, 0.101), state) for state in range(400)]
    assert sum(lead is not None for lead, _ in results) <= 8
    assert sum(work for _, work in results) / len(results) < MOST_BATCHES


def test_a_sure_but_tiny_lead_is_none():
    assert sure((0.51, 0.001), (0.5, 0.001))[0] is None


def test_nothing_is_played_once_the_budget_is_spent():
    assert sure((0.6, 0.05), (0.4, 0.05), budget=0) == (None, 0)


def test_a_moves_play_outs_serve_against_every_other():
    trial = Trial(Coins(), 0, turns=None)
    for other in (0.4, 0.3):
        trial.lead((0.6, 0.05), (other, 0.05), batches=2)
    assert trial.work == 6


def test_another_seed_gives_other_luck():
    first, again, other = (
        Trial(Coins(), 0, None, seed).lead((0.6, 0.1), (0.5, 0.1), 1) for seed in (0, 0, 1)
    )
    assert first == again != other
