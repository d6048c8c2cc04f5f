"""Each language with a bench.json: its sweeps, its `run`, and its edits against its compiler."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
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
    # Targets against the compiler. The last two rows are measured only where they have one.
    most_for_edit: float = 0
    most_for_watched_edit: float = 0
    most_for_30_files: float = 0

    @property
    def source(self) -> Path:
        return next(self.folder.glob("archery.*"))

    def save_new_version(self, stem: str) -> str:
        """Its solution, with a comment that no cache has seen."""
        file, text = stem + self.source.suffix, self.source.read_text()
        Path(file).write_text(f"{text}{text.split()[0]} {time.time_ns()}\n")
        return file

    def compile_bare(self) -> Cost:
        return run(*self.compile)


def installed_languages() -> Iterator[Language]:
    run(JUDGE, "case", "check")
    for file in sorted(ROOT.glob("judge/languages/*/tests/bench.json")):
        # The real interpreter, since a version manager's script would slow the baseline.
        text = file.read_text().replace('"PYTHON"', json.dumps(sys.executable))
        language = Language(file.parent, **json.loads(text))
        if not shutil.which((language.compile or language.loop)[0]):
            print(f"{language.name}: skipped, since it is not installed")
            continue
        source = language.source
        bare = source.read_text() + source.with_stem("loop").read_text()
        Path(f"bare{source.suffix}").write_text(bare)
        yield language


def measure_edit(language: Language) -> None:
    def edit() -> Cost:
        return run(JUDGE, "run", language.save_new_version("edited"))

    edit()
    rounds = 9 if language.most_for_edit else 3
    compiled, edited = side_by_side(rounds, language.compile_bare, edit)
    label = f"{language.name}: an edit, against its compiler"
    show_ratio(label, edited, compiled, most=language.most_for_edit)


def measure_watched_edit(language: Language) -> None:
    """From the save to the verdict, for the first edits of a sitting."""
    cores = sorted(os.sched_getaffinity(0))[:2]
    with subprocess.Popen(
        [JUDGE, "run", language.save_new_version("watched"), "--watch"],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"JUDGE_LANG": "en"},
        preexec_fn=lambda: os.sched_setaffinity(0, cores),
    ) as watching:

        def await_verdict() -> float:
            """Returns when it came, once the judge waits again."""
            said, passed_at = "", 0.0
            for line in watching.stdout or []:
                said += line
                if line.startswith("AC (accepted)"):
                    passed_at = time.perf_counter()
                if line.startswith("Watching"):
                    break
            return passed_at or sys.exit(f"--watch failed:\n{said}")

        def edit() -> Cost:
            start = time.perf_counter()
            language.save_new_version("watched")
            return Cost(await_verdict() - start, 0)

        try:
            await_verdict()
            compiled, edited = side_by_side(7, language.compile_bare, edit)
        finally:
            watching.terminate()
    label = f"{language.name}: an edit under --watch, against the same"
    show_ratio(label, edited, compiled, most=language.most_for_watched_edit)


def measure_30_files(language: Language) -> None:
    files = [language.save_new_version(f"member{number}") for number in range(30)]

    def compile_each() -> Cost:
        return Cost(sum(run(language.compile[0], file).seconds for file in files), 0)

    def compare() -> Cost:
        shutil.rmtree(os.environ["XDG_CACHE_HOME"])
        return run(JUDGE, "compare", *files)

    compiled, compared = side_by_side(3, compile_each, compare)
    label = f"{language.name}: compare of 30, against 30 compiles"
    show_ratio(label, compared, compiled, most=language.most_for_30_files)


def compiled_edits() -> None:
    for language in installed_languages():
        if language.compile:
            measure_edit(language)
        if language.most_for_watched_edit:
            measure_watched_edit(language)
        if language.most_for_30_files:
            measure_30_files(language)


def measure_language(language: Language) -> None:
    source = language.source
    plain = f"plain{source.suffix}"
    text = source.read_text()
    comment = text.split()[0]
    Path(plain).write_text(text)
    stateful = [f"stateful{number}{source.suffix}" for number in range(len(language.states))]
    for file, (top, call, end) in zip(stateful, language.states.values()):
        marked = text.replace(f"{comment} TOP", top).replace(f"{comment} CALL", call)
        Path(file).write_text(marked + end)
    run(JUDGE, "compare", plain, *stateful)
    if language.compile:
        language.compile_bare()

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
    for language in installed_languages():
        measure_language(language)
