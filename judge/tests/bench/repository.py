"""`compare` on a repository of many problems: the first call, and one with nothing changed."""

import os
import tempfile
from pathlib import Path

from measure import JUDGE, Cost, run, show_ratio, side_by_side

PAGE = """# [level 1] 더하기 - {number}

[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/{number})

### 문제 설명

<p>n에 {number}을 더해 return 하세요.</p>
<h5>제한사항</h5>
<ul><li>1 ≤ n ≤ 100</li></ul>
<h5>입출력 예</h5>
<table><thead><tr><th>n</th><th>result</th></tr></thead>
<tbody><tr><td>1</td><td>{answer}</td></tr></tbody></table>
"""


def write_repository(root: Path, problems: int) -> None:
    """In Python, whose first call is the cheapest, and so the hardest to beat."""
    for number in range(900_000, 900_000 + problems):
        folder = root / f"프로그래머스/1/{number}. 더하기"
        folder.mkdir(parents=True)
        (folder / "README.md").write_text(PAGE.format(number=number, answer=number + 1))
        (folder / "더하기.py").write_text(f"def solution(n):\n    return n + {number}\n")


def first_call(root: str) -> Cost:
    os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp(dir=Path.cwd())
    return run(JUDGE, "compare", root)


def repository() -> None:
    write_repository(Path("few"), 30)
    write_repository(Path("many"), 300)
    few, first, second = side_by_side(
        3,
        lambda: first_call("few"),
        lambda: first_call("many"),
        lambda: run(JUDGE, "compare", "many"),
    )
    show_ratio("300 problems, against 30", first, few, most=11)
    show_ratio("the first call, against the second", first, second, least=20)
