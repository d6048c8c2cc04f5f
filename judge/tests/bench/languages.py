"""Each language with a bench.json: the sweep against a bare loop, `run` against its start-up."""

import json
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from measure import INPUTS, JUDGE, ROOT, Cost, run, show, show_ratio, side_by_side, sweep


@dataclass
class Language:
    folder: Path
    name: str
    top_level_state: str
    state_change: str
    compile: list[str]
    loop: list[str]
    start_up: list[str]  # The least that starting it can take.


def measure_language(language: Language) -> None:
    source = next(language.folder.glob("archery.*"))
    plain, stateful = f"plain{source.suffix}", f"stateful{source.suffix}"
    text = source.read_text()
    loop = source.with_stem("loop").read_text()
    comment = text.split()[0]
    Path(plain).write_text(text)
    Path(stateful).write_text(
        text.replace(f"{comment} TOP", language.top_level_state)
        .replace(f"{comment} CALL", language.state_change)
    )
    Path(f"bare{source.suffix}").write_text(text + loop)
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
    for file in sorted(ROOT.glob("judge/languages/*/tests/bench.json")):
        # The real interpreter, since a version manager's script would slow the baseline.
        text = file.read_text().replace('"PYTHON"', json.dumps(sys.executable))
        language = Language(file.parent, **json.loads(text))
        if shutil.which((language.compile or language.loop)[0]):
            measure_language(language)
        else:
            print(f"{language.name}: skipped, since it is not installed")
