"""Small problems, each stated for the judge and for Hypothesis, with a slip in a right solution."""

from dataclasses import dataclass
from typing import Any


@dataclass
class Inputs:
    parameters: str
    stated: dict[str, Any]  # As in problem.json.
    strategy: str  # Of the tuple of arguments, with `st` for hypothesis.strategies.


@dataclass
class Slip:
    name: str
    inputs: Inputs
    solution: str
    right: str  # The slip puts `wrong` in place of this.
    wrong: str


FLAT_LIST = Inputs(
    "vector<int> a",
    {"a": {"lengths": [[1, 50]], "range": [-1000, 1000]}},
    "st.tuples(st.lists(st.integers(-1000, 1000), min_size=1, max_size=50))",
)
WORD = Inputs(
    "string s",
    {"s": {"lengths": [[1, 50]], "alphabet": "abcdefgh"}},
    "st.tuples(st.text('abcdefgh', min_size=1, max_size=50))",
)
TREE = Inputs(
    "int n, vector<vector<int>> edges",
    {"n": {"range": [2, 50]}, "edges": {"tree": {"nodes": [1, "n"]}}},
    """st.integers(2, 50).flatmap(lambda n: st.builds(
        lambda parents, names: (n, [[names[p], names[i + 1]] for i, p in enumerate(parents)]),
        st.tuples(*[st.integers(0, i) for i in range(n - 1)]),
        st.permutations(range(1, n + 1))))""",
)
LOG_LINES = Inputs(
    "vector<string> log",
    {
        "log": {
            "lengths": [[1, 50]],
            "format": "{at} {car} {way}",
            "sorted": "ascending",
            "fields": {
                "at": {"time": "HH:MM"},
                "car": {"range": [0, 9999], "digits": 4},
                "way": {"choices": ["IN", "OUT"]},
            },
        }
    },
    """st.tuples(st.lists(st.builds(
        lambda at, car, way: f"{at // 60:02}:{at % 60:02} {car:04} {way}",
        st.integers(0, 1439), st.integers(0, 9999), st.sampled_from(["IN", "OUT"])),
        min_size=1, max_size=50).map(sorted))""",
)

BEST_STREAK = """def solution(a):
    best, streak = a[0], 0
    for gain in a:
        streak = max(gain, streak + gain)
        best = max(best, streak)
    return best
"""
LONGEST_RISE = """def solution(a):
    best = [1] * len(a)
    for i in range(len(a)):
        for j in range(i):
            if a[j] < a[i]:
                best[i] = max(best[i], best[j] + 1)
    return max(best)
"""
LARGEST_PRODUCT = """def solution(a):
    a = sorted(a)
    return a[0] if len(a) < 3 else max(a[-1] * a[-2] * a[-3], a[0] * a[1] * a[-1])
"""
WITHOUT_REPEATS = """def solution(s):
    best, start, last = 0, 0, {}
    for i, letter in enumerate(s):
        start = max(start, last.get(letter, -1) + 1)
        last[letter] = i
        best = max(best, i - start + 1)
    return best
"""
COUNT_OF_ABA = """def solution(s):
    return sum(s.startswith("aba", i) for i in range(len(s)))
"""
DIAMETER = """def solution(n, edges):
    near = [[] for _ in range(n + 1)]
    for a, b in edges:
        near[a].append(b)
        near[b].append(a)

    def farthest(start):
        depth, queue = {start: 0}, [start]
        for node in queue:
            for other in near[node]:
                if other not in depth:
                    depth[other] = depth[node] + 1
                    queue.append(other)
        return queue[-1], depth[queue[-1]]

    return farthest(farthest(1)[0])[1]
"""
MINUTES_PARKED = """def solution(log):
    since, total = {}, 0
    for line in log:
        at, car, way = line.split()
        minute = int(at[:2]) * 60 + int(at[3:])
        if way == "IN":
            since.setdefault(car, minute)
        elif car in since:
            total += minute - since.pop(car)
    return total + sum(1439 - minute for minute in since.values())
"""

RIGHT_SOLUTIONS = {
    "a flat list": (FLAT_LIST, BEST_STREAK),
    "a tree": (TREE, DIAMETER),
    "log lines": (LOG_LINES, MINUTES_PARKED),
}
SLIPS = [
    Slip("gives up after a loss", FLAT_LIST, BEST_STREAK,
         "streak = max", "streak = gain if gain < -20 else max"),
    Slip("starts from zero", FLAT_LIST, BEST_STREAK, "a[0], 0", "0, 0"),
    Slip("takes a tie for a rise", FLAT_LIST, LONGEST_RISE, "a[j] < a[i]", "a[j] <= a[i]"),
    Slip("forgets two negatives", FLAT_LIST, LARGEST_PRODUCT, "a[0] * a[1]", "a[-3] * a[-2]"),
    Slip("moves a window back", WORD, WITHOUT_REPEATS,
         "max(start, last.get(letter, -1) + 1)", "last.get(letter, start - 1) + 1"),
    Slip("misses an overlap", WORD, COUNT_OF_ABA, "return ", "return s.count('aba') or "),
    Slip("searches only once", TREE, DIAMETER, "farthest(farthest(1)[0])", "farthest(1)"),
    Slip("sees only three neighbours", TREE, DIAMETER, "in near[node]:", "in near[node][:3]:"),
    Slip("counts 100 minutes an hour", LOG_LINES, MINUTES_PARKED, "* 60", "* 100"),
    Slip("forgets the first entry", LOG_LINES, MINUTES_PARKED,
         "since.setdefault(car, minute)", "since[car] = minute"),
]
