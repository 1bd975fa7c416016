"""Taking turns, and printing a figure beside its target."""

import os
from collections.abc import Callable

ROUNDS = int(os.environ.get("ROUNDS", "7"))

# Runs something once, and returns what it cost.
Trial = Callable[[], float]


def take_turns(*trials: Trial) -> list[tuple[float, ...]]:
    """The costs of each. They take turns, so that a busy moment does not fall on one alone."""
    return list(zip(*([trial() for trial in trials] for _ in range(ROUNDS))))


def best(*trials: Trial) -> list[float]:
    return [min(costs) for costs in take_turns(*trials)]


def report(what: str, figure: float, at_least: float = 0, at_most: float = 0) -> None:
    target = f"at least {at_least:g}" if at_least else f"at most {at_most:.3g}"
    met = figure >= at_least if at_least else figure <= at_most
    print(f"{what:<66}{figure:7.2f}  {target:<14}{'met' if met else 'MISSED'}", flush=True)


def compare(what: str, cost: float, base: float, unit: str = "ns", **target: float) -> None:
    report(f"{what} ({cost:.0f} / {base:.0f} {unit})", cost / base, **target)
