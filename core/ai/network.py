"""A small network that scores one seat's view of a position. A softmax over the seats gives their chances."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


def softmax(scores: Floats) -> Floats:
    """Turns scores into shares, over the last axis."""
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = powers / powers.sum(axis=-1, keepdims=True)
    return shares


@dataclass(frozen=True)
class Network:
    """Layers of rectified units under a linear one."""

    weights: list[Floats]
    biases: list[Floats]

    @classmethod
    def random(cls, sizes: Sequence[int], seed: int, outputs: int = 1) -> Self:
        """Makes a network whose outputs start at 0. `sizes` are the inputs and the hidden layers."""
        rng = np.random.default_rng(seed)
        weights = [rng.normal(0, (2 / ins) ** 0.5, (ins, outs)) for ins, outs in pairwise(sizes)]
        weights.append(np.zeros((sizes[-1], outputs)))
        return cls(
            [layer.astype(np.float32) for layer in weights],
            [np.zeros(layer.shape[1], np.float32) for layer in weights],
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as file:
            arrays = [file[f"arr_{index}"] for index in range(len(file.files))]
        return cls(arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, *self.weights, *self.biases)

    def layers(self, inputs: Floats) -> list[Floats]:
        """The inputs as rows, what each hidden layer makes of them, and the outputs."""
        layers = [inputs.reshape(-1, inputs.shape[-1])]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            layer = layers[-1] @ weights
            layer += biases
            layers.append(layer if weights is self.weights[-1] else np.maximum(layer, 0, out=layer))
        return layers

    def scores(self, inputs: Floats) -> Floats:
        """[..., input] -> [...]"""
        return self.layers(inputs)[-1].reshape(inputs.shape[:-1])

    def chances(self, inputs: Floats) -> Floats:
        """[position, seat, input] -> [position, seat]"""
        return softmax(self.scores(inputs))

    def gradients(self, layers: Sequence[Floats], errors: Floats) -> list[Floats]:
        """Gives a loss's gradients by the weights and then the biases, from that by the scores."""
        by_weights: list[Floats] = []
        by_biases: list[Floats] = []
        errors = errors.reshape(layers[-1].shape)
        for depth in reversed(range(len(self.weights))):
            by_weights.insert(0, layers[depth].T @ errors)
            by_biases.insert(0, errors.sum(axis=0))
            if depth:
                errors = errors @ self.weights[depth].T
                errors *= layers[depth] > 0
        return by_weights + by_biases


class Learner:
    """Trains a network in place, with Adam."""

    def __init__(self, network: Network, decay: float = 0.0) -> None:
        self.network = network
        self._decay = decay
        self._arrays = network.weights + network.biases
        self._means = [np.zeros_like(array) for array in self._arrays]
        self._squares = [np.zeros_like(array) for array in self._arrays]
        self._steps = 0

    def step(self, batches: Sequence[tuple[Floats, Floats]], rate: float) -> float:
        """One step towards the wanted chances. Gives the cross-entropy before it.

        A batch is inputs [position, seat, input] and chances [position, seat]. Several batches make one
        step, so that tables of different sizes can be mixed.
        """
        positions = sum(len(wanted) for _, wanted in batches)
        loss, gradients = 0.0, []
        for inputs, wanted in batches:
            layers = self.network.layers(inputs)
            chances = softmax(layers[-1].reshape(wanted.shape))
            loss -= float((wanted * np.log(chances + 1e-9)).sum())
            errors = ((chances - wanted) / positions).astype(np.float32)
            gradients.append(self.network.gradients(layers, errors))
        self.descend([sum(parts[1:], parts[0]) for parts in zip(*gradients, strict=True)], rate)
        return loss / positions

    def descend(self, gradients: Sequence[Floats], rate: float) -> None:
        """One step down any loss, from `Network.gradients`."""
        self._steps += 1
        unbiased = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for array, mean, square, gradient in zip(
            self._arrays, self._means, self._squares, gradients, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            array -= unbiased * mean / (np.sqrt(square) + 1e-8) + rate * self._decay * array
