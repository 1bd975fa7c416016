#!/usr/bin/python3
"""What a class costs, through a real sshd. It runs inside school.sh.

CPU is the time that the kernel charged to the shoal processes, so a busy machine changes it little.
Each seat is an `ssh` on a terminal that answers status requests, as real ones do.
"""

import contextlib
import fcntl
import multiprocessing
import os
import pty
import select
import signal
import socket
import statistics
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable
from pathlib import Path

FRAME_END = b"\033[5n"
RECEIPT = b"\033[0n"
SECONDS = 15
SOCKET = "/tmp/shoal-class-3000/socket"
# These are as in src/net/wire.h.
WIRE_VERSION = 7
HELLO, WATCH, GOT_FRAME, SCENE, FRAME = 1, 2, 3, 67, 69

misses: list[str] = []


class Seat:
    """One login. With a rate, its terminal takes no more than that many bytes a second."""

    def __init__(self, account: str, command: str, size: tuple[int, int] = (80, 24),
                 rate: float = 0) -> None:
        self.child, self.terminal = pty.fork()
        if self.child == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
            os.execvpe("ssh", ["ssh", "-t", f"{account}@server", f"exec {command}"],
                       {**os.environ, "TERM": "xterm-256color"})
        self.rate = rate
        self.free_at = 0.0
        self.received = bytearray()
        self.frames = 0

    def read(self) -> None:
        start = max(len(self.received) - len(FRAME_END) + 1, 0)
        portion = os.read(self.terminal, 256 if self.rate else 65536)
        self.received += portion
        frames = self.received.count(FRAME_END, start)
        self.frames += frames
        os.write(self.terminal, RECEIPT * frames)
        if self.rate:
            self.free_at = max(self.free_at, time.monotonic() - 0.05) + len(portion) / self.rate


def pump(seats: list[Seat], seconds: float, done: Callable[[], bool] = lambda: False) -> None:
    until = time.monotonic() + seconds
    while (now := time.monotonic()) < until and not done():
        free = {seat.terminal: seat for seat in seats if seat.free_at <= now}
        for terminal in select.select(list(free), [], [], 0.01)[0]:
            free[terminal].read()


def log_in(seats: list[Seat], account: str, command: str) -> None:
    seats.append(Seat(account, command))
    pump(seats, 60, lambda: seats[-1].frames > 1)


def shoals() -> list[Path]:
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            name, state = (process / "stat").read_text().split()[1:3]
        except OSError:
            continue
        if name == "(shoal)" and state != "Z":
            found.append(process)
    return found


def cpu_seconds(processes: list[Path]) -> float:
    return sum(int((each / "schedstat").read_text().split()[0]) for each in processes) / 1e9


def megabytes(process: Path) -> float:
    return int((process / "status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def report(what: str, value: float, unit: str, most: float | None = None,
           least: float | None = None) -> None:
    target = f"at most {most:g}" if most is not None else ""
    target = f"at least {least:g}" if least is not None else target
    missed = (most is not None and value > most) or (least is not None and value < least)
    print(f"{what:58}{value:8.2f} {unit:12}{target}{'  MISSED' if missed else ''}", flush=True)
    if missed:
        misses.append(what)


def watch(seats: list[Seat], seconds: float) -> tuple[float, float, float]:
    """The % of a core for all seats, a seat's mean kB/s, and the slowest seat's frame rate."""
    pump(seats, 2)
    processes = shoals()
    for seat in seats:
        seat.received.clear()
        seat.frames = 0
    cpu, began = cpu_seconds(processes), time.monotonic()
    pump(seats, seconds)
    took = time.monotonic() - began
    return (100 * (cpu_seconds(processes) - cpu) / took,
            statistics.mean(len(seat.received) for seat in seats) / took / 1000,
            min(seat.frames for seat in seats) / took)


def hang_up(seats: list[Seat]) -> float:
    """Returns the seconds until the last shoal has gone."""
    began = time.monotonic()
    for seat in seats:
        os.kill(seat.child, signal.SIGKILL)
    while shoals() and time.monotonic() < began + 30:
        time.sleep(0.01)
    took = time.monotonic() - began
    for seat in seats:
        os.waitpid(seat.child, 0)
        os.close(seat.terminal)
    return took


def one_seat() -> None:
    seats: list[Seat] = []
    log_in(seats, "ada", "shoal reef")
    cpu, traffic, _ = watch(seats, 2 * SECONDS)
    report("one reef at 80x24 in color: traffic", traffic, "kB/s", 30)
    report("one reef: CPU", cpu, "% of a core", 2)
    report("one reef: peak memory", megabytes(shoals()[0]), "MB", 10)
    os.write(seats[0].terminal, b" ")
    cpu, traffic, _ = watch(seats, 3)
    report("one reef, paused: traffic", traffic, "kB/s", 0)
    report("one reef, paused: CPU", cpu, "% of a core", 0)
    hang_up(seats)


def every_preset() -> None:
    listed = subprocess.check_output(["shoal", "list", "presets"], text=True)
    for preset in (line.split()[0] for line in listed.splitlines()):
        seats: list[Seat] = []
        log_in(seats, "ada", f"shoal {preset}")
        _, traffic, frames = watch(seats, 8)
        report(f"{preset}, at {frames:.0f} frames/s: traffic", traffic, "kB/s", 30)
        os.write(seats[0].terminal, b"ig ")
        report(f"{preset}, paused with instruments open: traffic", watch(seats, 1)[1], "kB/s", 0)
        hang_up(seats)


def own_reefs() -> None:
    seats: list[Seat] = []
    for number in range(30):
        log_in(seats, f"seat{number + 1}", "shoal reef")
    cpu, _, frames = watch(seats, SECONDS)
    report("30 seats, each its own reef: CPU", cpu, "% of a core", 100)
    report("30 seats, each its own reef: slowest seat", frames, "frames/s", least=19)
    report("30 connections dropped: last process ends after", hang_up(seats), "s", 2)


def joined(guests: int) -> None:
    seats: list[Seat] = []
    log_in(seats, "teacher", "shoal host big-reef --paused")
    host = shoals()
    for number in range(guests):
        log_in(seats, f"seat{number + 1}", "shoal join teacher")
    name = f"{guests} guests of one big-reef"
    cpu, traffic, _ = watch(seats, 3)
    report(f"{name}, paused: CPU", cpu, "% of a core", 0)
    report(f"{name}, paused: traffic", traffic, "kB/s", 0)
    os.write(seats[0].terminal, b" ")
    before = cpu_seconds(host), time.monotonic()
    cpu, traffic, frames = watch(seats, SECONDS)
    has_targets = guests <= 30
    report(f"{name}: CPU, with the host", cpu, "% of a core", 100 if has_targets else None)
    report(f"{name}: the host's share",
           100 * (cpu_seconds(host) - before[0]) / (time.monotonic() - before[1]), "% of a core")
    report(f"{name}: slowest seat", frames, "frames/s", least=19 if has_targets else 1)
    report(f"{name}: a seat's traffic", traffic, "kB/s")
    report(f"{name}: the host's peak memory", megabytes(host[0]), "MB")
    report(f"{name}: a guest's peak memory",
           max(map(megabytes, set(shoals()) - set(host))), "MB", 10)
    hang_up(seats)


def arena() -> None:
    """Each guest sends an entry with a formula that looks at every neighbor twice."""
    formula = ("radius = 8 | when = predator.seen | force = steer(-predator.direction)"
               " + mean(heading) + sum(offset / (1 + distance * distance))")
    seats: list[Seat] = []
    log_in(seats, "teacher", "shoal host arena")
    host = shoals()
    for number in range(30):
        log_in(seats, f"seat{number + 1}", "shoal join teacher")
        os.write(seats[-1].terminal, f"\r:rule own = {formula}\rs".encode())
    cpu, _, frames = watch(seats[1:], SECONDS)
    report("30 guests of the arena, designing: CPU, with the host", cpu, "% of a core", 100)
    report("30 guests of the arena, designing: slowest seat", frames, "frames/s", least=19)
    for seat in seats:
        os.write(seat.terminal, b"\033")
    entries = list(Path("/home/teacher/arena-entries").glob("*.ini"))
    report("30 guests of the arena: entries with a formula",
           sum("[rule own]" in entry.read_text() for entry in entries), "", least=30)
    os.write(seats[0].terminal, b"\r")
    for name, keys in ("watching", b""), ("driving", b":drivers on\r"):
        os.write(seats[0].terminal, keys)
        before = cpu_seconds(host), time.monotonic()
        cpu, traffic, frames = watch(seats, SECONDS)
        report(f"30 guests of the arena, {name}: CPU, with the host", cpu, "% of a core", 100)
        report(f"30 guests of the arena, {name}: the host's share",
               100 * (cpu_seconds(host) - before[0]) / (time.monotonic() - before[1]),
               "% of a core")
        report(f"30 guests of the arena, {name}: slowest seat", frames, "frames/s", least=19)
        report(f"30 guests of the arena, {name}: a seat's traffic", traffic, "kB/s")
    hang_up(seats)


def greeted_link() -> socket.socket:
    hello = b"\5shoal" + bytes([WIRE_VERSION, 0, 0, 0])
    link = socket.socket(socket.AF_UNIX)
    link.connect(SOCKET)
    link.sendall(struct.pack("<IB", len(hello), HELLO) + hello)
    return link


def keep_sending(portion: bytes) -> None:
    """Comes back each time that it is turned away."""
    while True:
        with contextlib.suppress(OSError), greeted_link() as link:
            while True:
                link.sendall(portion)


def bad_guests() -> None:
    seats: list[Seat] = []
    log_in(seats, "teacher", "shoal host big-reef")
    log_in(seats, "ada", "shoal join teacher")
    flood = (struct.pack("<IB", 1, WATCH) + b"\2") * 10000
    senders = [multiprocessing.Process(target=keep_sending, args=(portion,))
               for portion in (flood, os.urandom(60000))]
    for sender in senders:
        sender.start()
    with greeted_link():
        cpu, _, frames = watch(seats, SECONDS)
    for sender in senders:
        sender.kill()
    report("beside a stall, a flood and rubbish: host and guest", cpu, "% of a core")
    report("beside a stall, a flood and rubbish: slowest seat", frames, "frames/s", least=19)
    hang_up(seats)


def animals_in(frame: bytes) -> int:
    """See src/net/frame.c."""

    def after_number(at: int) -> int:
        return after_number(at + 1) if frame[at] >= 0x80 else at + 1

    at = after_number(after_number(after_number(after_number(0)) + 8))
    count = 0
    while frame[at] != 0:
        at = after_number(at) + 10
        count += 1
    return count


def socket_bytes() -> None:
    seats: list[Seat] = []
    log_in(seats, "teacher", "shoal host big-reef")
    links = [greeted_link() for _ in range(20)]
    streams = [link.makefile("rb") for link in links]
    total = animals = 0
    for _ in range(200):
        for link, stream in zip(links, streams):
            length, kind = struct.unpack("<IB", stream.read(5))
            body = stream.read(length)
            if kind == FRAME:
                link.sendall(struct.pack("<IB", 0, GOT_FRAME))
                animals += animals_in(body)
            total += 5 + length if kind != SCENE else 0
    report("big-reef's 20 tiles on the socket, for each fish sent", total / animals, "bytes", 12)
    hang_up(seats)


def slow_link() -> None:
    for size in (80, 24), (160, 48):
        seat = Seat("ada", "shoal reef", size, rate=16000)
        pump([seat], 8)
        delays = []
        for _ in range(5):
            delays.append(key_delay([seat], seat, b" ", b"paused"))
            os.write(seat.terminal, b" ")
            pump([seat], 2)
        report(f"16 kB/s link at {size[0]}x{size[1]}: slowest of 5 keys", max(delays), "s", 1)
        hang_up([seat])


def key_delay(seats: list[Seat], seat: Seat, key: bytes, answer: bytes) -> float:
    seat.received.clear()
    began = time.monotonic()
    os.write(seat.terminal, key)
    pump(seats, 30, lambda: answer in seat.received)
    return time.monotonic() - began


def experiments() -> None:
    """Each seat runs nearly the most work allowed, and opens and closes its form meanwhile."""
    seats: list[Seat] = []
    for number in range(30):
        log_in(seats, f"seat{number + 1}", "shoal vicsek --paused")
    for seat in seats:
        os.write(seat.terminal, b":experiment repeats 45\r:experiment length 3000\r\r")
    cpu, _, _ = watch(seats, 5)
    delays = [key_delay(seats, seat, b"\t", answer)
              for answer in (b"Repeats", b"interval") * 3 for seat in seats]
    report("30 seats, each experimenting: CPU", cpu, "% of a core", least=150)
    report("30 seats, each experimenting: median key", statistics.median(delays), "s")
    report("30 seats, each experimenting: slowest of 180 keys", max(delays), "s", 0.2)
    hang_up(seats)


PARTS: dict[str, Callable[[], None]] = {
    "seat": one_seat,
    "presets": every_preset,
    "own-reefs": own_reefs,
    "joined": lambda: joined(30),
    "hundred": lambda: joined(100),
    "arena": arena,
    "bad-guests": bad_guests,
    "socket": socket_bytes,
    "slow-link": slow_link,
    "experiments": experiments,
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"the parts are: {' '.join(PARTS)}")
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
    sys.exit(1 if misses else 0)
