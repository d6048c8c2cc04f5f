"""`verify` beside Hypothesis, on the same Python files: inputs a second, and counterexamples."""

import json
import os
import re
import resource
import statistics
import subprocess
from pathlib import Path
from typing import Any

from measure import JUDGE, TOOLS, rounds_up_to, show
from slips import RIGHT_SOLUTIONS, SLIPS, Inputs

ROUNDS = 3
# Its own clock starts after the imports, which favours it.
PROPERTY_TEST = """import json, time
from hypothesis import HealthCheck, given, settings, strategies as st
import mine, reference

calls, last = 0, None

@settings(max_examples={examples}, database=None, deadline=None, derandomize=True,
          report_multiple_bugs=False, suppress_health_check=list(HealthCheck))
@given({strategy})
def agree(arguments):
    global calls, last
    calls += 1
    if mine.solution(*arguments) != reference.solution(*arguments):
        last = arguments
        raise AssertionError

start = time.process_time()
try:
    agree()
except AssertionError:
    pass
print(json.dumps({{"rate": calls / (time.process_time() - start), "counterexample": last}}))
"""


def write_problem(inputs: Inputs, reference: str, mine: str, examples: int) -> None:
    Path("cases").mkdir(exist_ok=True)
    signature = f"long long solution({inputs.parameters})"
    problem = {"version": 1, "signature": signature, "inputs": inputs.stated}
    Path("cases/problem.json").write_text(json.dumps(problem))
    Path("cases/reference.py").write_text(reference)
    Path("reference.py").write_text(reference)
    Path("mine.py").write_text(mine)
    Path("agree.py").write_text(PROPERTY_TEST.format(examples=examples, strategy=inputs.strategy))


def report_of(*command: str | Path) -> tuple[Any, float]:
    """Its JSON, and the CPU time that it and its children took on one core."""
    core = min(os.sched_getaffinity(0))
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.run(
        command, stdout=subprocess.PIPE, preexec_fn=lambda: os.sched_setaffinity(0, [core])
    ).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return json.loads(printed), sum(after[:2]) - sum(before[:2])


def verify(seconds: int) -> tuple[Any, float]:
    return report_of(JUDGE, "verify", "mine.py", "--restart", "--json", "--budget", str(seconds))


def hypothesis_report() -> Any:
    return report_of(TOOLS / "python", "-B", "agree.py")[0]


def size_of(value: Any) -> tuple[int, int]:
    """Its items and letters; then the sum of its numbers, and of its letters' codes."""
    if isinstance(value, int):
        return 1, abs(value)
    if isinstance(value, str):
        numbers = sum(map(int, re.findall(r"\d+", value.replace(":", ""))))
        return 1 + len(value), numbers + sum(ord(letter) for letter in value if letter.isalpha())
    sizes = [size_of(item) for item in value]
    return 1 + sum(size[0] for size in sizes), sum(size[1] for size in sizes)


def compare_rates() -> None:
    for name, (inputs, solution) in RIGHT_SOLUTIONS.items():
        write_problem(inputs, solution, solution, examples=1000)
        verify(1)
        ours, theirs = [], []
        for _ in rounds_up_to(ROUNDS):
            report, seconds = verify(5)
            if report["counterexample"] is not None or report["unanswered"] > 0:
                raise SystemExit(f"verify did not pass the reference itself: {report}")
            ours.append(report["checked"] / seconds)
            theirs.append(hypothesis_report()["rate"])
        ratio = statistics.median(one / other for one, other in zip(ours, theirs))
        basis = f"{statistics.median(ours):,.0f} / {statistics.median(theirs):,.0f} a CPU second"
        show(f"inputs a second, on {name}", ratio, basis, least=20 if name == "a flat list" else 10)


def compare_counterexamples() -> None:
    no_larger = 0
    for slip in SLIPS:
        wrong = slip.solution.replace(slip.right, slip.wrong)
        write_problem(slip.inputs, slip.solution, wrong, examples=10_000)
        found = verify(20)[0]["counterexample"]
        ours = found and list(found["input"].values())
        theirs = hypothesis_report()["counterexample"]
        no_larger += ours is not None and (theirs is None or size_of(ours) <= size_of(theirs))
        print(f"  {slip.name}: {json.dumps(ours)}; Hypothesis {json.dumps(theirs)}", flush=True)
    show("counterexamples that are no larger", no_larger, f"of {len(SLIPS)} slips", least=9)


def beside_hypothesis() -> None:
    compare_rates()
    compare_counterexamples()
