"""C++: from an edit to the verdict, the sweep, growth with the number of cases, and mutants."""

import json
import os
import shutil
import time
from functools import partial
from pathlib import Path

from measure import INPUTS, JUDGE, ROOT, TOOLS, Cost, run, show, show_ratio, side_by_side, sweep

DATA = ROOT / "judge/languages/cpp/tests"
MODEL = (ROOT / "solution/solution.cpp").read_text()
COMPILE = ("clang++", "-std=c++20", "-O2")


def await_precompiled_headers(count: int) -> None:
    for _ in range(600):
        if len(list(Path(os.environ["XDG_CACHE_HOME"]).glob("judge/[!.]*/headers.gch"))) >= count:
            return
        time.sleep(0.1)


def edits_with(label: str, includes: str, most: float, headers_so_far: int) -> None:
    text = includes + (ROOT / "solution/alternatives/backtracking.cpp").read_text()
    Path("baseline.cpp").write_text(text + "int main() {}\n")

    def edit() -> Cost:
        Path("mine.cpp").write_text(f"{text}long edited = {time.time_ns()};\n")
        return run(JUDGE, "run", "mine.cpp")

    first = edit()
    await_precompiled_headers(headers_so_far + 1)
    baseline, edited, unchanged = side_by_side(
        21, lambda: run(*COMPILE, "baseline.cpp"), edit, lambda: run(JUDGE, "run", "mine.cpp")
    )
    show_ratio(f"{label}: an edit", edited, baseline, most)
    show_ratio(f"{label}: no edit", unchanged, baseline, 0.1)
    show_ratio(f"{label}: the first run with them", first, baseline)


def age_the_cache() -> None:
    """As after weeks of practice. The copies share their bytes."""
    build = next(Path(os.environ["XDG_CACHE_HOME"]).glob("judge/*/program")).parent
    for number in range(700):
        shutil.copytree(build, build.with_name(f"{number:032x}"), copy_function=os.link)


def edits() -> None:
    run(JUDGE, "case", "check")
    run(JUDGE, "run", ROOT / "solution/solution.cpp")
    await_precompiled_headers(1)
    age_the_cache()
    edits_with("plain includes", "#include <string>\n", 0.65, 1)
    edits_with("bits/stdc++.h", "#include <bits/stdc++.h>\n", 0.15, 2)


def oj_rate(text: str) -> float:
    count = 500
    run(JUDGE, "case", "gen", "--count", str(count), "--file", "oj.json")
    Path("test").mkdir()
    for number, case in enumerate(json.loads(Path("oj.json").read_text())["cases"]):
        numbers = [case["input"]["n"], *case["input"]["info"]]
        Path(f"test/{number}.in").write_text(" ".join(map(str, numbers)))
        Path(f"test/{number}.out").write_text("".join(f"{x}\n" for x in case["expected"]))
    Path("oj.cpp").write_text(text + (DATA / "stdin_main.cpp").read_text())
    run(*COMPILE, "oj.cpp")
    return count / run(TOOLS / "oj", "test", "--jobs", "2").seconds


def against_bare_loop(text: str, *cores: int) -> list[Cost]:
    """A bare loop, and the sweep on each number of cores."""
    Path("mine.cpp").write_text(text)
    Path("bare.cpp").write_text(text + (DATA / "loop.cpp").read_text())
    run(*COMPILE, "bare.cpp", "-o", "bare")
    run(JUDGE, "verify", "mine.cpp", "--budget", "0")
    sweeps_of_it = [partial(sweep, "mine.cpp", count) for count in cores]
    costs = side_by_side(15, lambda: run("./bare", cores=1), *sweeps_of_it)
    show("a bare call, in microseconds", costs[0].seconds / INPUTS * 1e6, "")
    return costs


def around_model(file: str) -> str:
    return MODEL.replace(" solution(", " once(") + (DATA / file).read_text()


def first_sweep() -> None:
    """It also computes the answers, which are the only large file in the cache."""
    Path("model.cpp").write_text(MODEL)
    run(JUDGE, "run", "model.cpp")
    await_precompiled_headers(1)
    compiling = sweep("model.cpp", 2)
    answers = max(Path(os.environ["XDG_CACHE_HOME"]).glob("judge/*"), key=os.path.getsize)
    answers.unlink()
    first = sweep("model.cpp", 2)
    show("the first sweep's peak, in MB", first.peak_mb, f"in {first.seconds:.1f} s", most=100)
    show("the same with its compiler", compiling.peak_mb, f"in {compiling.seconds:.1f} s")


def sweeps() -> None:
    first_sweep()
    twice = around_model("twice.cpp")
    bare, one, two = against_bare_loop(twice, 1, 2)
    show_ratio("one core, against a bare loop", one, bare, most=1.3)
    show_ratio("two cores, times faster than one", one, two, least=1.7)
    ours, theirs = INPUTS / two.seconds, oj_rate(twice)
    rates = f"{ours:,.0f} / {theirs:.0f}"
    show("inputs a second, against oj test", ours / theirs, rates, least=1000)
    show("the judge's peak, in MB", max(one.peak_mb, two.peak_mb), "", most=100)

    bare, one, two = against_bare_loop(MODEL, 1, 2)
    show_ratio("the model answer: one core", one, bare, most=1.25)
    show_ratio("the model answer: two, against one", one, two)

    for label, file in (("a throw", "throws.cpp"), ("first uses", "first_uses.cpp")):
        bare, one = against_bare_loop(around_model(file), 1)
        show_ratio(f"with {label} in each call: one core", one, bare, most=2)


def growth() -> None:
    Path("model.cpp").write_text(MODEL)
    for count in ("1000", "10000"):
        run(JUDGE, "case", "gen", "--count", count, "--file", f"{count}.json")

    def judge(file: str) -> Cost:
        return run(JUDGE, "run", "model.cpp", "--cases", file, "--json")

    judge("10000.json")
    small, large = side_by_side(3, lambda: judge("1000.json"), lambda: judge("10000.json"))
    show_ratio("10,000 cases against 1,000: time", large, small, most=11)
    basis = f"{large.peak_mb:.0f} MB / {small.peak_mb:.0f} MB"
    show("10,000 cases against 1,000: memory", large.peak_mb / small.peak_mb, basis, most=11)


def strength() -> None:
    Path("model.cpp").write_text(MODEL)
    cost = run(JUDGE, "case", "strength", "model.cpp", "--budget", "0")
    show("the model answer's mutants, in seconds", cost.seconds, "from an empty cache", most=60)
