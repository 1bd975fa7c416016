"""Times shoal beside a build of its first release, on what people run most.

    release.py PROGRAM FOLDER_OF_THE_RELEASE

docs/performance.md has the method.
"""

import fcntl
import os
import pty
import select
import signal
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

from report import Trial, best, compare, take_turns

SWEPT_PRESETS = ("vicsek", "zones", "food-chain", "big-reef")
SWEEP_FLAGS = ("--ticks", "1000", "--average", "500", "--seeds", "2", "--jobs", "1")
FRAME_END = b"\033[5n"
RECEIPT = b"\033[0n"
SETTLING_SECONDS = 0.5
SEAT_SECONDS = 4


def sweep(program: Path, preset: Path) -> Trial:
    def trial() -> float:
        start = time.perf_counter()
        subprocess.run([program, "sweep", preset, *SWEEP_FLAGS], check=True, capture_output=True)
        return (time.perf_counter() - start) * 1e3

    return trial


def answer_frames(terminal: int, seconds: float) -> None:
    until = time.monotonic() + seconds
    while (left := until - time.monotonic()) > 0:
        if select.select([terminal], [], [], left)[0]:
            os.write(terminal, RECEIPT * os.read(terminal, 65536).count(FRAME_END))


def microseconds_used(process_id: int) -> float:
    return int(Path(f"/proc/{process_id}/schedstat").read_text(encoding="ascii").split()[0]) / 1e3


def seat(program: Path, home: str) -> Trial:
    """The microseconds of a processor that a second of the reef takes."""

    def trial() -> float:
        child, terminal = pty.fork()
        if child == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
            settings = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "HOME": home}
            os.execve(program, [program, "reef"], settings)
        try:
            answer_frames(terminal, SETTLING_SECONDS)
            before = microseconds_used(child)
            answer_frames(terminal, SEAT_SECONDS)
            return (microseconds_used(child) - before) / SEAT_SECONDS
        finally:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            os.close(terminal)

    return trial


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    program, release = Path(sys.argv[1]), Path(sys.argv[2])
    for name in SWEPT_PRESETS:
        preset = release / "presets" / f"{name}.ini"
        then, now = best(sweep(release / "shoal", preset), sweep(program, preset))
        compare(f"a sweep of {name}, then / now", then, now, "ms", at_least=1.5)
    with tempfile.TemporaryDirectory() as home:
        costs = take_turns(seat(program, home), seat(release / "shoal", home))
    now, then = map(statistics.median, costs)
    compare("a seat of the reef, now / then", now, then, "us a second", at_most=2 / 3)


if __name__ == "__main__":
    main()
