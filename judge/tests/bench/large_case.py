"""`run` on one case of a million numbers, against Python's reading of the same file."""

import json
import random
import sys
from pathlib import Path

from cpp import await_precompiled_headers
from measure import JUDGE, run, show, show_ratio, side_by_side

SIGNATURE = "long long solution(vector<int> numbers)"
SOLUTION = f"""#include <vector>
using namespace std;
{SIGNATURE} {{
    long long sum = 0;
    for (int number : numbers) sum += number;
    return sum;
}}
"""


def write_case(path: Path) -> None:
    """In pieces, since a child's peak memory is never reported below that of this process."""
    draw = random.Random(1)
    total = 0
    with path.open("w") as file:
        file.write('{"version": 1, "cases": [{"name": "million", "input": {"numbers": [')
        for index in range(1_000_000):
            number = draw.randint(0, 10**9)
            total += number
            file.write(f"{', ' if index else ''}{number}")
        file.write(f']}}, "expected": {total}}}]}}\n')


def large_case() -> None:
    Path("cases").mkdir()
    Path("cases/problem.json").write_text(json.dumps({"version": 1, "signature": SIGNATURE}))
    write_case(Path("cases/million.json"))
    Path("sum.cpp").write_text(SOLUTION)
    run(JUDGE, "run", "sum.cpp")
    await_precompiled_headers(1)
    loaded, judged = side_by_side(
        21,
        lambda: run(sys.executable, "-c", "import json; json.load(open('cases/million.json'))"),
        lambda: run(JUDGE, "run", "sum.cpp"),
    )
    show_ratio("time, against json.load", judged, loaded, most=1.5)
    basis = f"{judged.peak_mb:.0f} MB / {loaded.peak_mb:.0f} MB"
    show("peak memory, against json.load", judged.peak_mb / loaded.peak_mb, basis, most=1)
