"""Reads the service file as systemd would, so that the tests run the commands that it ships."""

import re
import shlex
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
UNIT = SOURCE / "packaging/shoal-browser.service"


def values_of(key: str) -> list[str]:
    text = UNIT.read_text(encoding="utf-8").replace("\\\n", " ")
    return re.findall(rf"^{key}=(.*)$", text, re.MULTILINE)


def default_settings() -> dict[str, str]:
    words = shlex.split(" ".join(values_of("Environment")))
    return dict(word.split("=", 1) for word in words)


def expand(word: str, settings: dict[str, str]) -> list[str]:
    """A bare $NAME becomes any number of words, and ${NAME} stays inside its word."""
    if re.fullmatch(r"\$\w+", word):
        return shlex.split(settings.get(word[1:], ""))
    return [re.sub(r"\$\{(\w+)\}", lambda match: settings.get(match[1], ""), word)]


def commands(key: str, settings: dict[str, str], folder: Path) -> list[list[str]]:
    """The commands under a key such as ExecStart, with the folder in place of /etc/shoal."""
    lines = [line.replace("/etc/shoal", str(folder)) for line in values_of(key)]
    return [
        [part for word in shlex.split(line) for part in expand(word, settings)] for line in lines
    ]
