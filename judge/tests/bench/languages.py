"""The other four languages: the sweep against a bare loop, and `run` against their start-up."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from measure import DATA, INPUTS, JUDGE, ROOT, Cost, run, show, show_ratio, side_by_side, sweep


@dataclass
class Language:
    name: str
    extension: str
    top_level_state: str
    state_change: str
    compile: tuple[str, ...]
    loop: tuple[str, ...]
    start_up: tuple[str, ...] = ()  # The least that starting it can take.
    loop_call: str = ""


LANGUAGES = [
    Language("JavaScript", "js", "const seen = [];", "seen.push(n);",
             (), ("node", "bare.js"), ("node", "-e", "")),
    Language("Java", "java", "static int[] seen = new int[11];", "seen[n]++;",
             ("javac", "bare.java", "Empty.java"), ("java", "Loop"), ("java", "Empty")),
    Language("Python", "py", "seen = []", "seen.append(n)",
             (), (sys.executable, "bare.py"), (sys.executable, "-c", ""), "sweep(solution)\n"),
    Language("Swift", "swift", "var seen = [0]", "seen.append(n)",
             ("swiftc", "-O", "bare.swift"), ("./bare",)),
]


def measure_language(language: Language) -> None:
    plain, stateful = f"plain.{language.extension}", f"stateful.{language.extension}"
    text = (DATA / f"solution.{language.extension}").read_text()
    loop = (DATA / f"loop.{language.extension}").read_text()
    comment = text.split()[0]
    Path(plain).write_text(text)
    Path(stateful).write_text(
        text.replace(f"{comment} TOP", language.top_level_state)
        .replace(f"{comment} CALL", language.state_change)
    )
    Path(f"bare.{language.extension}").write_text(text + loop + language.loop_call)
    if language.compile:
        run(*language.compile)
    run(JUDGE, "compare", plain, stateful)

    bare, swept, with_state = side_by_side(
        3, lambda: run(*language.loop, cores=1), lambda: sweep(plain, 1), lambda: sweep(stateful, 1)
    )
    show(f"{language.name}: a bare call, in microseconds", bare.seconds / INPUTS * 1e6, "")
    show_ratio(f"{language.name}: verify, against a bare loop", swept, bare, most=2)
    show_ratio(f"{language.name}: the same, with state", with_state, bare)
    if language.start_up:
        cases = sum(file.read_text().count('"expected"') for file in ROOT.glob("cases/*.json"))

        def start_for_each_case() -> Cost:
            return Cost(sum(run(*language.start_up).seconds for _ in range(cases)), 0)

        starts, judged = side_by_side(3, start_for_each_case, lambda: run(JUDGE, "run", plain))
        show_ratio(f"{language.name}: run, against {cases} starts", judged, starts, most=0.5)


def languages() -> None:
    run(JUDGE, "case", "check")
    Path("Empty.java").write_text("class Empty { public static void main(String[] none) {} }")
    for language in LANGUAGES:
        if shutil.which((language.compile or language.loop)[0]):
            measure_language(language)
        else:
            print(f"{language.name}: skipped, since it is not installed")
