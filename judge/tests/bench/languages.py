"""Each language with a bench.json: the sweep against a bare loop, `run` against its start-up."""

import json
import shutil
import sys
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from measure import INPUTS, JUDGE, ROOT, Cost, run, show, show_ratio, side_by_side, sweep


@dataclass
class Language:
    folder: Path
    name: str
    # By label: the text for the marks TOP and CALL, and for the end of the file.
    states: dict[str, list[str]]
    compile: list[str]
    loop: list[str]
    start_up: list[str]  # The least that starting it can take.


def measure_edit(language: Language, file: str) -> None:
    text = Path(file).read_text()

    def edit() -> Cost:
        Path(f"edited-{file}").write_text(f"{text}{text.split()[0]} {time.time_ns()}\n")
        return run(JUDGE, "run", f"edited-{file}")

    compiled, edited = side_by_side(3, lambda: run(*language.compile), edit)
    show_ratio(f"{language.name}: an edit, against its compiler", edited, compiled)


def measure_language(language: Language) -> None:
    source = next(language.folder.glob("archery.*"))
    plain = f"plain{source.suffix}"
    text = source.read_text()
    comment = text.split()[0]
    Path(plain).write_text(text)
    stateful = [f"stateful{number}{source.suffix}" for number in range(len(language.states))]
    for file, (top, call, end) in zip(stateful, language.states.values()):
        marked = text.replace(f"{comment} TOP", top).replace(f"{comment} CALL", call)
        Path(file).write_text(marked + end)
    Path(f"bare{source.suffix}").write_text(text + source.with_stem("loop").read_text())
    run(JUDGE, "compare", plain, *stateful)
    if language.compile:
        measure_edit(language, plain)

    sweeps = [partial(sweep, file, 1) for file in (plain, *stateful)]
    bare, swept, *with_state = side_by_side(3, lambda: run(*language.loop, cores=1), *sweeps)
    show(f"{language.name}: a bare call, in microseconds", bare.seconds / INPUTS * 1e6, "")
    show_ratio(f"{language.name}: verify, against a bare loop", swept, bare, most=2)
    for label, cost in zip(language.states, with_state):
        show_ratio(f"{language.name}: {label}, against none", cost, swept, most=1.5)
    if language.start_up:
        cases = sum(file.read_text().count('"expected"') for file in ROOT.glob("cases/*.json"))

        def start_for_each_case() -> Cost:
            return Cost(sum(run(*language.start_up).seconds for _ in range(cases)), 0)

        starts, judged = side_by_side(3, start_for_each_case, lambda: run(JUDGE, "run", plain))
        show_ratio(f"{language.name}: run, against {cases} starts", judged, starts, most=0.5)


def languages() -> None:
    run(JUDGE, "case", "check")
    for file in sorted(ROOT.glob("judge/languages/*/tests/bench.json")):
        # The real interpreter, since a version manager's script would slow the baseline.
        text = file.read_text().replace('"PYTHON"', json.dumps(sys.executable))
        language = Language(file.parent, **json.loads(text))
        if shutil.which((language.compile or language.loop)[0]):
            measure_language(language)
        else:
            print(f"{language.name}: skipped, since it is not installed")
