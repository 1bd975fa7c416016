"""Times shoal beside its rivals, and prints each of its targets with the figure reached.

    bench.py PROGRAM [PART...]

The parts are rivals, threads, scale, nearest, formulas, reef and start. docs/performance.md has
the method.
"""

import csv
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

import numpy as np

import numba_boids
import scenes
from report import ROUNDS, Trial, best, compare, report
from scipy_boids import Flock

ANIMAL_TICKS = 2_000_000
SCIPY_ANIMAL_TICKS = 100_000
FEWEST_TICKS = 5
NEAREST_7 = "neighbors = nearest\nneighbor_count = 7"
PRESETS = Path(__file__).resolve().parents[2] / "presets"


def run(*command: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)


def seconds_of(preset: str, *flags: str) -> float:
    start = time.perf_counter()
    run(sys.argv[1], "dump", preset, *flags)
    return time.perf_counter() - start


@contextmanager
def file_of(scene: str) -> Iterator[str]:
    with tempfile.NamedTemporaryFile("w", suffix=".ini") as file:
        file.write(scene)
        file.flush()
        yield file.name


def seconds_of_scene(scene: str, ticks: int, *flags: str) -> float:
    with file_of(scene) as name:
        return seconds_of(name, "--format", "hash", "--ticks", str(ticks), *flags)


def peak_bytes(scene: str) -> int:
    """GNU time starts it, since the peak of our own child would include Numba's memory."""
    with file_of(scene) as name:
        done = run("time", "--format=%M", sys.argv[1], "dump", name, "--format", "hash",
                   "--ticks", "2", "--threads", "1")
    return int(done.stderr.split()[-1]) * 1024


def shoal(scene: str, count: int, *flags: str, threads: int = 1, ticks: int = 0) -> Trial:
    """The time of starting, and of a first tick that touches all the memory, is taken off."""
    ticks = ticks or max(FEWEST_TICKS, ANIMAL_TICKS // count)
    flags = (*flags, "--threads", str(threads))
    start_up = min(seconds_of_scene(scene, 1, *flags) for _ in range(3))
    return lambda: (seconds_of_scene(scene, 1 + ticks, *flags) - start_up) / ticks / count * 1e9


def scipy(count: int) -> Trial:
    def trial() -> float:
        flock = Flock(count)
        ticks = max(2, SCIPY_ANIMAL_TICKS // count)
        start = time.perf_counter()
        for _ in range(ticks):
            flock.step()
        return (time.perf_counter() - start) / ticks / count * 1e9

    return trial


def numba(count: int, ticks: int) -> Trial:
    """Its first tick compiles it, and has to agree with SciPy's."""
    flock = Flock(count)
    side = np.float32(flock.side)
    first = np.vstack([flock.position, flock.velocity]).astype(np.float32)
    second, order = numba_boids.step(first, side)
    flock.step()
    if np.mean(np.abs(second[3:] - flock.velocity[:, order]) > 1e-5) > 0.001:
        sys.exit("Numba and SciPy do not do the same work")

    def trial() -> float:
        state = second
        start = time.perf_counter()
        for _ in range(ticks):
            state, _ = numba_boids.step(state, side)
        return (time.perf_counter() - start) / ticks / count * 1e9

    return trial


def rivals() -> None:
    names = ["animals", "grid", "octree", "brute", "simd off", "Numba", "SciPy"]
    print(f"Numba {version('numba')}, SciPy {version('scipy')}")
    print("ns per animal per tick, on one thread")
    print("".join(f"{name:>10}" for name in names))
    rows = {}
    for count in (1_000, 10_000, 100_000):
        ticks = min(200, ANIMAL_TICKS // count)
        few = max(1, ticks // 10)
        rows[count] = best(
            shoal(scenes.boids(count), count, ticks=ticks),
            shoal(scenes.boids(count, "index = octree"), count, ticks=ticks // 2),
            shoal(scenes.boids(count, "index = brute"), count, ticks=max(1, 2 * 10**8 // count**2)),
            shoal(scenes.boids(count), count, "--simd", "off", ticks=few),
            numba(count, ticks),
            scipy(count),
        )
        print("".join(f"{figure:10,.0f}" for figure in [count, *rows[count]]), flush=True)
    print()
    for count, row in rows.items():
        compare(f"Numba / shoal, {count:,}", row[-2], row[0], at_least=1.25)
    for count in (10_000, 100_000):
        compare(f"SciPy / shoal, {count:,}", rows[count][-1], rows[count][0], at_least=12)


def threads() -> None:
    # Starting up takes about six ticks, and varies with two threads. Long runs drown that out.
    for count, ticks in ((10_000, 500), (100_000, 60), (1_000_000, 20)):
        scene = scenes.boids(count)
        one, two = best(*(shoal(scene, count, threads=n, ticks=ticks) for n in (1, 2)))
        compare(f"one thread / two, {count:,}", one, two, at_least=1.7)


def scale() -> None:
    many = 1_000_000
    worlds = {
        "boids": scenes.boids,
        "in a huge tank": lambda count: scenes.packed(count, 1e-9),
        "in an open world": lambda count: scenes.boids(count, "edges = open"),
        "thinly spread": lambda count: scenes.boids(count, side=100_000),
        "with a far-sighted shark": scenes.with_shark,
    }
    usual = shoal(scenes.boids(10_000), 10_000)
    for name, make in worlds.items():
        large, small = best(shoal(make(many), many), usual)
        compare(f"1,000,000 {name} / 10,000 boids", large, small, at_most=1.5)
        report("    bytes an animal", peak_bytes(make(many)) / many, at_most=300)


def nearest() -> None:
    for count in (10_000, 100_000):
        radius, spread, packed = best(
            shoal(scenes.boids(count), count),
            shoal(scenes.boids(count, species=NEAREST_7), count),
            shoal(scenes.packed(count, 0.01, species=NEAREST_7), count),
        )
        compare(f"nearest 7 / radius, {count:,}", spread, radius, at_most=2)
        compare("    packed into 1% of the tank", packed, radius, at_most=2)


def formulas() -> None:
    for count in (1_000, 10_000, 100_000):
        ticks = min(400, ANIMAL_TICKS // count)
        typed, built_in = best(
            shoal(scenes.typed_boids(count), count, ticks=ticks),
            shoal(scenes.boids(count), count, ticks=ticks),
        )
        compare(f"the three rules typed / built in, {count:,}", typed, built_in, at_most=2)


def reef() -> None:
    command = [sys.argv[1], "dump", "big-reef", "--format", "agents", "--ticks", "0"]
    listing = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    count = len(list(csv.DictReader(listing.splitlines())))
    scene = (PRESETS / "big-reef.ini").read_text()
    busy, plain = best(shoal(scene, count, ticks=1_000), shoal(scenes.boids(10_000), 10_000))
    compare("big-reef / 10,000 boids", busy, plain, at_most=5)


def start() -> None:
    waits = {
        file.stem: min(seconds_of(file.stem, "--ticks", "0") for _ in range(ROUNDS))
        for file in PRESETS.glob("*.ini")
    }
    slowest = max(waits, key=waits.__getitem__)
    what = f"ms to the first frame of the slowest preset, {slowest}"
    report(what, waits[slowest] * 1e3, at_most=100)


def main() -> None:
    functions = (rivals, threads, scale, nearest, formulas, reef, start)
    parts = {part.__name__: part for part in functions}
    chosen = sys.argv[2:] or list(parts)
    if len(sys.argv) < 2 or not set(chosen) <= set(parts):
        sys.exit(__doc__)
    print(f"{os.cpu_count()} processors, load {os.getloadavg()[0]:.1f} before starting\n")
    for name in chosen:
        parts[name]()


if __name__ == "__main__":
    main()
