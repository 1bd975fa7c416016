"""The three rules in Numba, tuned by hand: the fastest way we know to do them outside shoal.

It uses float32, one thread and fast-math, and has the scene built in. Animals are sorted into rows
as wide as the radius. The nine rows around each are then gathered into one list in order of x, so
that an animal's candidates are a single stretch of it, which LLVM goes through eight at a time.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

import scenes

Floats = NDArray[np.float32]
Places = NDArray[np.uint32]

# With these types throughout, LLVM needs no doubles and no check for a negative index.
real = np.float32
index = np.uint64

PARTS = 6  # x, y, z, and then the velocity
SLICES = 4  # along x, in one radius
LANES = 8
DT = real(scenes.DT)
CLOSE_SQUARED = real(scenes.SEPARATION_RADIUS**2)
WEIGHTS = np.array([scenes.SEPARATION_WEIGHT, 1, 1], real)
TINY = real(1e-30)

tuned = njit(fastmath=True, error_model="numpy")


@tuned
def sorted_into_rows(state: Floats, width: int) -> tuple[Floats, Places, Places]:
    """Also returns where each row begins, and the order. The outermost rows stay empty."""
    count = state.shape[1]
    cells = np.empty(count, np.uint32)
    ends = np.zeros(width**3 + 1, np.uint32)
    for animal in range(count):
        row = (int(state[2, animal]) + 1) * width + int(state[1, animal]) + 1
        cells[animal] = row * width + int(state[0, animal])
        ends[cells[animal] + 1] += 1
    for cell in range(1, len(ends)):
        ends[cell] += ends[cell - 1]
    row_starts = ends[::width].copy()
    order = np.empty(count, np.uint32)
    for animal in range(count):
        order[ends[cells[animal]]] = animal
        ends[cells[animal]] += 1
    result = np.empty_like(state)
    for part in range(PARTS):
        for place in range(count):
            result[part, place] = state[part, order[place]]
    return result, row_starts, order


@tuned
def slice_of(x: np.float32) -> np.uint64:
    """One radius of empty slices comes before the glass."""
    return index(np.uint32(x * real(SLICES) + real(SLICES)))


@tuned
def gather_around(state: Floats, row_starts: Places, row: int, width: int, around: Floats,
                  slice_starts: Places) -> None:
    slice_starts[:] = 0
    for layer in range(row - width, row + 2 * width, width):
        for animal in range(index(row_starts[layer - 1]), index(row_starts[layer + 2])):
            slice_starts[slice_of(state[0, animal])] += 1
    total = np.uint32(0)
    for each in range(len(slice_starts)):
        total += slice_starts[each]
        slice_starts[each] = total
    around[0, total:total + LANES] = -10
    for layer in range(row - width, row + 2 * width, width):
        for animal in range(index(row_starts[layer - 1]), index(row_starts[layer + 2])):
            own_slice = slice_of(state[0, animal])
            place = slice_starts[own_slice] - np.uint32(1)
            slice_starts[own_slice] = place
            for part in range(PARTS):
                around[part, index(place)] = state[part, animal]


@tuned
def wishes_of(state: Floats, row_starts: Places, width: int) -> Floats:
    """For each rule, axis and animal, the sum over the neighbors."""
    count = state.shape[1]
    wishes = np.empty((3, 3, count), real)
    around = np.zeros((PARTS, count + LANES), real)
    slice_starts = np.empty(width * SLICES + 1, np.uint32)
    for row in range(width**2):
        if row_starts[row] == row_starts[row + 1]:
            continue
        gather_around(state, row_starts, row, width, around, slice_starts)
        for me in range(index(row_starts[row]), index(row_starts[row + 1])):
            x, y, z = state[0, me], state[1, me], state[2, me]
            first = int(slice_starts[slice_of(x) - index(SLICES)])
            length = int(slice_starts[slice_of(x) + index(SLICES + 1)]) - first
            apart_x = apart_y = apart_z = real(0)
            along_x = along_y = along_z = real(0)
            middle_x = middle_y = middle_z = real(0)
            for other in range(index(first), index(first + (length + LANES - 1) // LANES * LANES)):
                to_x, to_y, to_z = around[0, other] - x, around[1, other] - y, around[2, other] - z
                squared = to_x * to_x + to_y * to_y + to_z * to_z
                counts = real((squared > real(0)) & (squared < real(1)))
                crowding = real(squared < CLOSE_SQUARED) / max(squared, TINY)
                apart_x -= to_x * crowding
                apart_y -= to_y * crowding
                apart_z -= to_z * crowding
                along_x += around[3, other] * counts
                along_y += around[4, other] * counts
                along_z += around[5, other] * counts
                middle_x += to_x * counts
                middle_y += to_y * counts
                middle_z += to_z * counts
            for axis, total in enumerate((apart_x, apart_y, apart_z)):
                wishes[0, axis, me] = total
            for axis, total in enumerate((along_x, along_y, along_z)):
                wishes[1, axis, me] = total
            for axis, total in enumerate((middle_x, middle_y, middle_z)):
                wishes[2, axis, me] = total
    return wishes


@tuned
def turn_into_steering(wish: Floats, velocity: Floats, weight: np.float32) -> None:
    xs, ys, zs = wish[0], wish[1], wish[2]
    velocity_x, velocity_y, velocity_z = velocity[0], velocity[1], velocity[2]
    for me in range(len(xs)):
        length = np.sqrt(xs[me] * xs[me] + ys[me] * ys[me] + zs[me] * zs[me])
        inverse = real(1) / max(length, TINY)
        x = xs[me] * inverse - velocity_x[me]
        y = ys[me] * inverse - velocity_y[me]
        z = zs[me] * inverse - velocity_z[me]
        factor = weight * real(length > real(0)) / max(np.sqrt(x * x + y * y + z * z), real(1))
        xs[me], ys[me], zs[me] = x * factor, y * factor, z * factor


@tuned
def move(state: Floats, steering: Floats, side: np.float32) -> None:
    count = state.shape[1]
    for axis in range(3):
        for me in range(count):
            total = steering[0, axis, me] + steering[1, axis, me] + steering[2, axis, me]
            state[3 + axis, me] += total * DT
    slowing = real(1) / np.maximum(np.sqrt(state[3]**2 + state[4]**2 + state[5]**2), real(1))
    for axis in range(3):
        places, speeds = state[axis], state[3 + axis]
        for me in range(count):
            speed = speeds[me] * slowing[me]
            place = places[me] + speed * DT
            speeds[me] = -speed if (place < real(0)) | (place > side) else speed
            places[me] = side - abs(side - abs(place))


@tuned
def step(state: Floats, side: np.float32) -> tuple[Floats, Places]:
    """Returns the next state, and the column of the old one that each animal was in."""
    width = int(side) + 3
    state, row_starts, order = sorted_into_rows(state, width)
    wishes = wishes_of(state, row_starts, width)
    for rule in range(3):
        turn_into_steering(wishes[rule], state[3:], WEIGHTS[rule])
    move(state, wishes, side)
    return state, order
