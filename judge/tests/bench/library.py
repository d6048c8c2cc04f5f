"""The first `run` of a Python file on a library problem, against building its reference."""

import os
import tempfile
from functools import partial
from pathlib import Path

from cpp import COMPILE
from measure import JUDGE, ROOT, Cost, run, show_ratio, side_by_side

WORDS = """
def solution(s):
    for digit, word in enumerate("zero one two three four five six seven eight nine".split()):
        s = s.replace(word, str(digit))
    return int(s)
"""
LARGEST = """
def solution(numbers):
    return "".join(sorted(map(str, numbers), key=lambda x: x * 4, reverse=True)).lstrip("0") or "0"
"""
CHAT = """
def solution(record):
    lines = [line.split() for line in record]
    names = {line[1]: line[2] for line in lines if len(line) == 3}
    endings = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}
    return [names[line[1]] + endings[line[0]] for line in lines if line[0] in endings]
"""
# By what the problem's cases need.
SOLUTIONS = {
    "stored answers only": ("81301", WORDS),
    "100,000 numbers for the reference": ("42746", LARGEST),
    "100,000 lines from its rules": ("42888", CHAT),
}


def first_run(number: str) -> Cost:
    os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp(dir=Path.cwd())
    return run(JUDGE, "run", "mine.py", "--problem", number)


def library() -> None:
    for label, (number, text) in SOLUTIONS.items():
        Path("mine.py").write_text(text, encoding="utf-8")
        reference = (ROOT / "cases/library" / number / "reference.cpp").read_bytes()
        Path("baseline.cpp").write_bytes(reference + b"int main() {}\n")
        built, judged = side_by_side(
            7, lambda: run(*COMPILE, "baseline.cpp"), partial(first_run, number)
        )
        show_ratio(f"{number}, {label}", judged, built, most=1.5)
