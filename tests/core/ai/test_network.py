import numpy as np
import pytest

from core.ai.network import Learner, Network, softmax


def noise(*shape, seed=0):
    return np.random.default_rng(seed).normal(size=shape).astype(np.float32)


def trained(steps=300):
    """Taught that the seat with the larger first input wins, at tables of two and of three."""
    network = Network.random((4, 16, 8), seed=1)
    learner, tables = Learner(network), [noise(64, seats, 4, seed=seats) for seats in (2, 3)]
    batches = [(inputs, softmax(3 * inputs[..., 0])) for inputs in tables]
    return network, [learner.step(batches, rate=0.01) for _ in range(steps)]


def test_a_new_network_gives_even_chances():
    assert Network.random((4, 8), seed=1).chances(noise(5, 4, 4)) == pytest.approx(np.full((5, 4), 0.25))


def test_it_learns_a_rule_that_carries_over_to_a_larger_table():
    network, losses = trained()
    unseen = noise(200, 5, 4, seed=9)
    assert losses[-1] < 0.6 * losses[0]
    assert np.abs(network.chances(unseen) - softmax(3 * unseen[..., 0])).mean() < 0.03


def test_gradients_match_finite_differences():
    rough, _ = trained(steps=5)
    network = Network([w.astype(float) for w in rough.weights], [b.astype(float) for b in rough.biases])
    inputs, errors = noise(6, 4).astype(float), noise(6, seed=1).astype(float)
    gradients = network.gradients(network.layers(inputs), errors)
    for array, gradient in zip(network.weights + network.biases, gradients, strict=True):
        for index in np.ndindex(array.shape):
            before = network.scores(inputs) @ errors
            array[index] += 1e-7
            assert (network.scores(inputs) @ errors - before) / 1e-7 == pytest.approx(
                gradient[index], abs=1e-4
            )


def test_softmax_survives_huge_scores():
    assert softmax(np.array([1000, 0, -1000], np.float32)).tolist() == [1, 0, 0]


def test_saved_weights_give_the_same_scores(tmp_path):
    network, _ = trained(steps=5)
    network.save(tmp_path / "weights.npz")
    assert np.array_equal(
        Network.load(tmp_path / "weights.npz").scores(noise(9, 4)), network.scores(noise(9, 4))
    )


def test_loading_refuses_pickles(tmp_path):
    np.savez(tmp_path / "weights.npz", np.array([{}]), np.zeros(1))
    with pytest.raises(ValueError, match="allow_pickle"):
        Network.load(tmp_path / "weights.npz")
