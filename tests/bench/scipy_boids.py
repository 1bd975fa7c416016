"""The three rules with SciPy's k-d tree and NumPy, as a scientist would write them."""

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import cKDTree

from scenes import DT, SEPARATION_RADIUS, SEPARATION_WEIGHT, cube_side

# One row for each axis, one column for each animal or pair.
Vectors = NDArray[np.float64]
Animals = NDArray[np.intp]


def lengths(vectors: Vectors) -> NDArray[np.float64]:
    return np.sqrt(np.einsum("ij,ij->j", vectors, vectors))


def at_most_one(vectors: Vectors) -> Vectors:
    return vectors / np.maximum(lengths(vectors), 1)


class Flock:
    """The scene of scenes.boids, where the radius, max_speed and max_force are all 1."""

    def __init__(self, count: int) -> None:
        dice = np.random.default_rng(1)
        self.count = count
        self.side = cube_side(count)
        self.position = dice.uniform(0, self.side, (3, count))
        self.velocity = at_most_one(dice.normal(size=(3, count)))

    def add_up(self, owners: Animals, shares: Vectors) -> Vectors:
        return np.stack([np.bincount(owners, row, self.count) for row in shares])

    def steer(self, wish: Vectors) -> Vectors:
        length = lengths(wish)
        wanted = wish / np.where(length > 0, length, 1)
        return at_most_one(wanted - self.velocity) * (length > 0)

    def steering(self) -> Vectors:
        # The tree gives each pair once, so each sum is taken from both ends.
        tree = cKDTree(self.position.T, balanced_tree=False)
        one, other = np.ascontiguousarray(tree.query_pairs(1, output_type="ndarray").T)
        offset = self.position.take(other, axis=1) - self.position.take(one, axis=1)
        center = self.add_up(one, offset) - self.add_up(other, offset)
        flow = self.add_up(one, self.velocity.take(other, axis=1))
        flow += self.add_up(other, self.velocity.take(one, axis=1))

        squared = np.einsum("ij,ij->j", offset, offset)
        close = np.flatnonzero(squared < SEPARATION_RADIUS**2)
        push = offset.take(close, axis=1) / squared[close]
        crowd = self.add_up(other[close], push) - self.add_up(one[close], push)
        return SEPARATION_WEIGHT * self.steer(crowd) + self.steer(flow) + self.steer(center)

    def step(self) -> None:
        self.velocity = at_most_one(self.velocity + self.steering() * DT)
        moved = self.position + self.velocity * DT
        self.position = np.abs(np.minimum(moved, 2 * self.side - moved))
        self.velocity[self.position != moved] *= -1
