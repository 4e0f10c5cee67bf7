import numpy as np
import pytest

from core.ai.machi_koro import selfplay, train
from core.ai.machi_koro.judge import WEIGHTS
from core.ai.machi_koro.selfplay import Record
from core.ai.network import Network


def test_lessons_pass_back_surprises_but_not_luck():
    # The dice took the game from 0.5 to 0.8, where looking ahead found it to be worth 0.9.
    record = Record(
        seen=[np.zeros((2, 1))] * 2,
        judged=[np.array([0.4, 0.6]), np.array([0.8, 0.2])],
        foreseen=[np.array([0.5, 0.5]), np.array([0.9, 0.1])],
    )
    _, wanted = record.lessons(trace=0.5)
    assert wanted[:, 0].tolist() == pytest.approx([0.55, 0.9])


def test_training_repeats_from_its_seed_and_fits_the_shipped_weights(monkeypatch):
    monkeypatch.setattr(train, "GAMES", {2: 1})
    monkeypatch.setattr(selfplay, "_TABLES_AT_ONCE", 2)
    [(first, _)], [(second, _)] = train.train(rounds=1, seed=4), train.train(rounds=1, seed=4)
    assert first.weights[-1].any()
    assert all(map(np.array_equal, first.weights, second.weights))
    assert [layer.shape for layer in first.weights] == [
        layer.shape for layer in Network.load(WEIGHTS).weights
    ]
    assert WEIGHTS.stat().st_size < 100_000
