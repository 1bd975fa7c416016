"""The statistics of `shoal sweep` against SciPy's. Run it with `make test-statistics`."""

import csv
import io
import itertools
import math
import os
import re
import subprocess
import unittest

import numpy
from scipy import stats

# Older releases of SciPy find a quantile of t to only about this.
CLOSE = 1e-6

# One of two fish is often eaten by the end, and then there is no spacing.
HUNTED = ["food-chain", "--set", "grazer.count=3", "--set", "hunter.count=8", "--set", "mate=off",
          "--vary", "world.refuge=0,2", "--ticks", "250", "--metrics", "grazer.spacing"]


def sweep(*flags: str) -> tuple[list[dict[str, str]], str]:
    done = subprocess.run([os.environ["SHOAL"], "sweep", *flags], capture_output=True,
                          encoding="utf-8", check=True)
    return list(csv.DictReader(io.StringIO(done.stdout))), done.stderr


def groups_of(rows: list[dict[str, str]], metric: str, seeds: int) -> list[list[float]]:
    return [[float(row[metric]) for row in rows[first:first + seeds] if row[metric]]
            for first in range(0, len(rows), seeds)]


class Statistics(unittest.TestCase):
    def assert_cell(self, cell: str, wanted: float | None) -> None:
        if wanted is None:
            self.assertEqual(cell, "")
        else:
            self.assertTrue(math.isclose(float(cell), wanted, rel_tol=CLOSE, abs_tol=1e-14),
                            f"{cell} is not {wanted}")

    def compare_summary(self, flags: list[str], seeds: int) -> list[int]:
        """Returns how many values each group has."""
        metric = flags[-1]
        flags = [*flags, "--seeds", str(seeds)]
        groups = groups_of(sweep(*flags)[0], metric, seeds)
        summary = sweep(*flags, "--summary")[0]
        for values, row in zip(groups, summary, strict=True):
            count = len(values)
            self.assertEqual(row["n"], str(seeds))
            self.assert_cell(row[f"{metric}.mean"], numpy.mean(values) if values else None)
            self.assert_cell(row[f"{metric}.sd"], stats.tstd(values) if count > 1 else None)
            margin = stats.t.ppf(0.975, count - 1) * stats.sem(values) if count > 1 else None
            self.assert_cell(row[f"{metric}.ci95"], margin)
        return [len(values) for values in groups]

    def test_summaries_of_one_repeat_and_of_many(self) -> None:
        flags = ["vicsek", "--vary", "count=5,20", "--vary", "noise=0,2,6", "--ticks", "20",
                 "--metrics", "polarization"]
        for seeds in 1, 2, 3, 5, 30, 2000:
            self.assertEqual(self.compare_summary(flags, seeds), [seeds] * 6)

    def test_summaries_with_some_values_missing_or_all(self) -> None:
        counts = self.compare_summary(HUNTED, 30)
        self.assertTrue(any(1 < count < 30 for count in counts), counts)
        self.assertEqual(
            self.compare_summary(["boids", "--vary", "count=0,1,2", "--metrics", "spacing"], 4),
            [0, 0, 4])

    def test_a_large_mean_loses_no_digits_of_a_small_spread(self) -> None:
        self.compare_summary(["boids", "--set", "world.size=900000x900000x900000", "--set",
                              "start=ball 450000 450000 450000 1", "--ticks", "1",
                              "--metrics", "height"], 10)

    def compare_verdict(self, flags: list[str], seeds: int) -> bool:
        """Returns whether the gap was called rare."""
        rows, plot = sweep(*flags, "--seeds", str(seeds), "--plot")
        first, second = groups_of(rows, flags[-1], seeds)
        chance = stats.ttest_ind(first, second, equal_var=False).pvalue
        relation, shown = re.findall(r"\(p ([<=]) ([\d.]+)\)", plot)[0]
        self.assertEqual("rarely" in plot, chance < 0.05)
        if relation == "<":
            self.assertLess(chance, float(shown))
        else:
            self.assertAlmostEqual(float(shown), chance, delta=0.001 if chance < 0.05 else 0.005)
        if chance < 0.05:
            a, b = stats.sem(first) ** 2, stats.sem(second) ** 2
            freedom = (a + b) ** 2 / (a ** 2 / (len(first) - 1) + b ** 2 / (len(second) - 1))
            margin = stats.t.ppf(0.975, freedom) * math.sqrt(a + b)
            gap = abs(numpy.mean(first) - numpy.mean(second))
            ends = re.findall(r"likely (\S+) to (\S+)\.\n", plot)[0]
            for end, wanted in zip(ends, (gap - margin, gap + margin)):
                self.assertTrue(math.isclose(float(end), wanted, rel_tol=0.05), plot)
        return bool(chance < 0.05)

    def test_two_groups_get_the_p_value_of_welch(self) -> None:
        verdicts = [
            self.compare_verdict(["vicsek", "--set", "count=20", "--vary", f"noise=3,{noise}",
                                  "--ticks", "30", "--metrics", "polarization"], seeds)
            for noise, seeds in itertools.product((3.1, 3.5, 4, 5, 1), (3, 4, 6, 10, 40))]
        self.assertEqual(set(verdicts), {True, False})
        self.compare_verdict(HUNTED, 30)


if __name__ == "__main__":
    unittest.main()
