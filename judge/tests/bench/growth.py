"""`judge growth` on solutions whose first line states their growth."""

import json
import subprocess
import sys
import time
from pathlib import Path

from measure import JUDGE, ROOT, run, show

PROBLEM = {
    "version": 1,
    "signature": "long long solution(vector<int> a)",
    "inputs": {"a": {"lengths": [[1, 200_000]], "range": [0, 1_000_000_000]}},
}


def orders() -> None:
    Path("cases").mkdir()
    Path("cases/problem.json").write_text(json.dumps(PROBLEM))
    run(JUDGE, "--version")
    files = sorted(ROOT.glob("judge/languages/*/tests/growth/*.*"))
    right = untold = taken_for_linear = 0
    longest = 0.0
    for file in files:
        known = file.read_text().splitlines()[0].partition("growth: ")[2]
        start = time.perf_counter()
        done = subprocess.run(
            [JUDGE, "growth", file, "--problem", ".", "--json"], capture_output=True, check=False
        )
        seconds = time.perf_counter() - start
        report = json.loads(done.stdout)
        if not report.get("points"):
            sys.exit(f"{file} was not timed: {report}")
        named = report["growth"]
        right += named == known
        untold += named is None
        taken_for_linear += known == "n^2" and named in ("n", "n log n")
        longest = max(longest, seconds)
        found = f"{named or 'cannot tell'}, exponent {report['exponent']}, {report['verdict']}"
        show(f"{file.name} ({known}), in seconds", seconds, found)
    basis = f"{right} named, of {len(files)}"
    show("named rightly, or not at all", right + untold, basis, least=11)
    show("quadratic ones taken for linear", taken_for_linear, "", most=0.5)
    show("the longest, in seconds", longest, "compiling included", most=15)
