from random import Random

import numpy as np
import pytest

from core.ai.machi_koro import training
from core.ai.machi_koro.batch import Batch
from core.ai.machi_koro.genes import ListGenes
from core.ai.machi_koro.self_play import Games, Step, targets
from core.ai.machi_koro.styles import Style, draw_style
from core.ai.machi_koro.training import Trainer
from core.ai.machi_koro.value_net import WEIGHTS, shipped_net
from core.ai.machi_koro.yardsticks import YARDSTICKS
from core.ai.network import Network
from core.ai.training import train
from core.games.machi_koro import MACHI_KORO
from core.games.machi_koro.state import Options, Supply


def test_targets_pass_back_surprises_but_not_luck():
    # The dice took the game from 0.5 to 0.8, where looking ahead found it to be worth 0.9.
    batch = Batch.of([MACHI_KORO.guided_start()])
    first = Step(batch, np.array([[0, 1]]), np.array([[0.4, 0.6]]), np.array([[0.5, 0.5]]))
    second = Step(batch, np.array([[1, 0]]), np.array([[0.2, 0.8]]), np.array([[0.1, 0.9]]))
    assert np.concatenate(targets([first, second], trace=0.5)).ravel() == pytest.approx(
        [0.55, 0.45, 0.1, 0.9]
    )


@pytest.mark.parametrize(("supply", "piles"), [(Supply.TEN, 10), (Supply.FIVE_FIVE_TWO, 12)])
def test_games_in_a_batch_keep_their_markets_full_and_come_to_an_end(supply, piles):
    options, rng = Options(True, True, supply), Random(1)
    players = [draw_style(options, rng) if n % 3 else ListGenes(options).random(rng) for n in range(12)]
    played = Games(shipped_net(), [MACHI_KORO.start(options, 3)] * 4, players, seed=1).play()
    for purchase in played.steps[1:40:2]:
        assert set(np.count_nonzero(purchase.positions.market, axis=1)) == {piles}
    assert played.steps[-1].looked_ahead.max() > 0.99
    assert played.wins.sum(axis=1) == pytest.approx(1, abs=1e-3)


def test_taking_the_luck_out_narrows_the_results_and_keeps_their_order():
    players = [Style(), YARDSTICKS["cheese"], Style(), YARDSTICKS["furniture"]] * 20
    wins = Games(shipped_net(), [MACHI_KORO.start(Options(), 2)] * 40, players, seed=1).play().wins[:, 0]
    assert 0.6 < wins[::2].mean() < wins[1::2].mean() < 1.05
    assert wins[::2].std() < 0.25  # that of bare wins is over 0.4


def test_training_repeats_from_its_seed_and_fits_the_shipped_weights(monkeypatch):
    monkeypatch.setattr(Trainer, "GAMES", {2: 1})
    monkeypatch.setattr(training, "POPULATIONS", 1)
    monkeypatch.setattr(training, "LISTS", 3)
    trainers = [Trainer(seed=4) for _ in range(2)]
    for trainer in trainers:
        list(train(trainer, rounds=1, seed=4))
    first, second = (trainer.value_net.network for trainer in trainers)
    assert first.weights[-1].any()
    assert all(map(np.array_equal, first.weights, second.weights))
    assert [layer.shape for layer in first.weights] == [
        layer.shape for layer in Network.load(WEIGHTS).weights
    ]
    assert WEIGHTS.stat().st_size < 200_000
