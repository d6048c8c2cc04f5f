"""Timing commands side by side, and holding the figures to their targets."""

import math
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
JUDGE = ROOT / "scripts/judge"
TOOLS = ROOT / "build/bench-tools/bin"
INPUTS = 352_715
missed_targets: list[str] = []


@dataclass
class Patience:
    seconds: float = math.inf  # After these, a measurement begins no further round.


patience = Patience()


@dataclass
class Cost:
    seconds: float
    peak_mb: float  # Of the command or its largest child.
    turns: list[float] = field(default_factory=list)  # Seconds, where it ran side by side.


def run(*command: str | Path, cores: int = 2) -> Cost:
    """Ends the benchmark unless the command succeeds: a quick failure is no result."""
    chosen = sorted(os.sched_getaffinity(0))[:cores]
    start = time.perf_counter()
    with open("log", "w+", encoding="utf-8") as log:
        process = subprocess.Popen(
            command, stdout=log, stderr=log, preexec_fn=lambda: os.sched_setaffinity(0, chosen)
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status != 0:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read()}")
    return Cost(seconds, usage.ru_maxrss / 1024)


def rounds_up_to(most: int) -> Iterator[int]:
    start = time.perf_counter()
    for number in range(most):
        yield number
        if time.perf_counter() - start > patience.seconds:
            return


def side_by_side(rounds: int, *jobs: Callable[[], Cost]) -> list[Cost]:
    """Each job's median, taking turns so that a drift of the machine hits all alike."""
    turns = [[job() for job in jobs] for _ in rounds_up_to(rounds)]
    medians = []
    for costs in zip(*turns):
        seconds = [cost.seconds for cost in costs]
        medians.append(Cost(statistics.median(seconds), max(c.peak_mb for c in costs), seconds))
    return medians


def sweep(file: str, cores: int) -> Cost:
    return run(JUDGE, "verify", file, "--restart", "--budget", "0", cores=cores)


def show(label: str, figure: float, basis: str, most: float = 0, least: float = 0) -> None:
    target = f"<= {most:g}" if most else f">= {least:g}" if least else ""
    missed = figure < least or 0 < most < figure
    if missed:
        missed_targets.append(label)
    mark = "MISS" if missed else ""
    print(f"{label:<48} {figure:8.2f} {target:<8} {mark:<4} {basis}", flush=True)


def show_ratio(label: str, cost: Cost, baseline: Cost, most: float = 0, least: float = 0) -> None:
    """Holds each turn to the baseline of the same round, since a shared machine's speed swings."""
    ratios = [ours / theirs for ours, theirs in zip(cost.turns, baseline.turns)]
    basis = f"{cost.seconds:.3f} s / {baseline.seconds:.3f} s, rounds: {len(ratios) or 1}"
    show(label, statistics.median(ratios or [cost.seconds / baseline.seconds]), basis, most, least)
