import numpy as np
import pytest

from core.ai.machi_koro import self_play
from core.ai.machi_koro.self_play import Trajectory
from core.ai.machi_koro.training import Trainer
from core.ai.machi_koro.value_net import WEIGHTS
from core.ai.network import Network
from core.ai.training import train


def test_targets_pass_back_surprises_but_not_luck():
    # The dice took the game from 0.5 to 0.8, where looking ahead found it to be worth 0.9.
    trajectory = Trajectory(
        seen=[np.zeros((2, 1))] * 2,
        estimated=[np.array([0.4, 0.6]), np.array([0.8, 0.2])],
        looked_ahead=[np.array([0.5, 0.5]), np.array([0.9, 0.1])],
    )
    _, wanted = trajectory.samples(trace=0.5)
    assert wanted[:, 0].tolist() == pytest.approx([0.55, 0.9])


def test_training_repeats_from_its_seed_and_fits_the_shipped_weights(monkeypatch):
    monkeypatch.setattr(Trainer, "GAMES", {2: 1})
    monkeypatch.setattr(self_play, "_TABLES_AT_ONCE", 2)
    trainers = [Trainer(seed=4) for _ in range(2)]
    for trainer in trainers:
        list(train(trainer, rounds=1, seed=4))
    first, second = (trainer.value_net.network for trainer in trainers)
    assert first.weights[-1].any()
    assert all(map(np.array_equal, first.weights, second.weights))
    assert [layer.shape for layer in first.weights] == [
        layer.shape for layer in Network.load(WEIGHTS).weights
    ]
    assert WEIGHTS.stat().st_size < 100_000
