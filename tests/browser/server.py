"""A teacher's host and the service's ttyd, on loopback, with their files in a temporary folder."""

import getpass
import os
import re
import secrets
import shlex
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

import unit

ADDRESS = "127.0.0.1"
LESSON = Path(__file__).resolve().parent / "pond.ini"
PATIENCE_SECONDS = 90

Result = TypeVar("Result")


def wait_for(condition: Callable[[], Result], complaint: Callable[[], str]) -> Result:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(complaint())
        time.sleep(0.05)
    return result


def output_of(*command: str) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False).stdout


def sockets_of(process_id: int, *flags: str) -> list[str]:
    lines = output_of("ss", "--numeric", "--processes", *flags).splitlines()
    return [line for line in lines if f"pid={process_id}," in line]


def children_of(process_id: int) -> list[int]:
    return [int(word) for word in output_of("pgrep", "--parent", str(process_id)).split()]


def stop(process: subprocess.Popen) -> None:
    process.terminate()
    try:
        process.wait(PATIENCE_SECONDS)
    finally:
        process.kill()


class Server(ExitStack):
    """Closing it ends its processes and removes its folder."""

    def __init__(self) -> None:
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="shoal-")))
        self.certificate = self.folder / "certificate.pem"
        self.socket = self.folder / "socket"
        self.hand_ins = self.folder / "hand-ins"
        self.password = secrets.token_hex(8)
        self.programs = self.folder / "bin"
        self.programs.mkdir()
        (self.programs / "shoal").symlink_to(os.environ["SHOAL"])
        (self.programs / "ttyd").symlink_to(os.environ["TTYD"])
        self.environment = {"PATH": f"{self.programs}:/usr/bin:/bin", "HOME": str(self.folder)}
        self.make_certificate()

    def make_certificate(self) -> None:
        """The command comes from the manual, so that the recipe is what gets tested."""
        page = (unit.SOURCE / "docs/browser.md").read_text(encoding="utf-8").replace("\\\n", " ")
        line = re.findall(r"^# (openssl req .*)$", page, re.MULTILINE)[0]
        line = line.replace("/etc/shoal", str(self.folder)).replace("192.0.2.10", ADDRESS)
        subprocess.run(shlex.split(line), capture_output=True, check=True)

    def start(self, command: list[str], settings: dict[str, str]) -> subprocess.Popen:
        with open(self.folder / "log", "ab") as log:
            process = subprocess.Popen(
                command, env=self.environment | settings, cwd=self.folder,
                stdin=subprocess.DEVNULL, stdout=log, stderr=log,
            )
        self.callback(stop, process)
        return process

    def log(self) -> str:
        return (self.folder / "log").read_text(encoding="utf-8", errors="replace")

    def start_host(self, *words: str) -> None:
        self.host = self.start(
            ["shoal", "host", *words, "--headless", "--socket", str(self.socket)], {}
        )
        wait_for(self.socket.exists, self.log)

    def start_lesson(self) -> None:
        self.start_host("--lesson", str(LESSON), "--collect", str(self.hand_ins))

    def start_service(self, **changes: str) -> None:
        """Port 0 lets the kernel choose a free one. The class has a socket of its own."""
        settings = unit.default_settings()
        settings |= {"TEACHER": getpass.getuser(), "PASSWORD": self.password, "PORT": "0"}
        settings |= changes
        settings["SHOAL_FLAGS"] += f" --socket {self.socket}"
        for check in unit.commands("ExecStartPre", settings, self.folder):
            subprocess.run(check, check=True)
        (command,) = unit.commands("ExecStart", settings, self.folder)
        self.ttyd = self.start(command, settings)
        listeners = wait_for(lambda: sockets_of(self.ttyd.pid, "--tcp", "--listening"), self.log)
        self.address = listeners[0].split()[3]

    def seats(self) -> list[int]:
        return children_of(self.ttyd.pid)

    def wait_for_seats(self, count: int) -> None:
        wait_for(lambda: len(self.seats()) == count, lambda: f"the seats are {self.seats()}")

    def grade(self, *flags: str) -> str:
        command = [os.environ["SHOAL"], "grade", str(self.hand_ins), "--lesson", str(LESSON)]
        return output_of(*command, *flags)
