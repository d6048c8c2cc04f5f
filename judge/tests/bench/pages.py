"""Imports folders of BaekjoonHub pages, and counts how many are read rightly and whole."""

import argparse
import csv
import html
import json
import re
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class Source:
    """One problem, from all the folders that have it."""

    number: int
    level: int
    page: Path
    scripts: list[Path]


@dataclass
class Import:
    source: Source
    folder: Path
    seconds: float
    report: dict[str, Any]


def find_sources(folders: list[Path]) -> list[Source]:
    found: dict[int, Source] = {}
    for page in (page for folder in folders for page in sorted(folder.rglob("*.md"))):
        text = page.read_text(errors="replace")
        link = re.search(r"programmers\.co\.kr/learn/courses/30/lessons/(\d+)", text[:600])
        if not link or "### 문제 설명" not in text:
            continue
        source = found.setdefault(int(link[1]), Source(int(link[1]), -1, page, []))
        if source.level < 0 and (level := re.match(r"# \[(?:level|lv\.?) ?(\d)\]", text, re.I)):
            source.level = int(level[1])
        if page.name == "README.md":
            source.scripts += [f for f in page.parent.iterdir() if f.suffix in (".py", ".js")]
    return sorted(found.values(), key=lambda source: source.number)


def run_new(judge: str, source: Source, text: str, folder: Path) -> Import:
    start = time.monotonic()
    done = subprocess.run([judge, "new", folder, "--from", "-", "--no-library", "--json"],
                          input=text, capture_output=True, text=True)
    return Import(source, folder, time.monotonic() - start, json.loads(done.stdout))


def as_pasted(page: str) -> str:
    """What a browser copies: tabs between cells, no list marks, and no superscripts."""
    text = re.sub(r"\s+", " ", page.partition("### 문제 설명")[2].partition("> 출처")[0])
    text = re.sub(r"</t[dh]> *(?=<t[dh])", "\t", text)
    text = re.sub(r"</?(p|li|ul|br|tr|h\d|pre)\b[^>]*>", "\n", text)
    return html.unescape(re.sub(r"<[^>]*>", "", text))


def as_saved(page: str) -> str:
    statement = page.partition("### 문제 설명")[2].partition("> 출처")[0]
    return f"<html><body><a>메뉴</a><h6>문제 설명</h6><div>{statement}</div></body></html>"


def skeleton(text: str) -> str:
    """Without what may differ between a cell and its value as JSON."""
    return re.sub(r"""\.0+\b|[\s"'“”\\,]""", "", text).lower()


def has_right_examples(made: Import) -> bool:
    """A check that shares no code with the judge: each example is a row of the page, in order."""
    below = re.split(r"^\s*\[?입출력 예\S*\s*$", as_pasted(made.source.page.read_text()), 1, re.M)[-1]
    lines = [line for line in below.splitlines() if line.strip()]
    cases = json.loads((made.folder / "cases/examples.json").read_text())["cases"]
    values = [[*case["input"].values(), case["expected"]] for case in cases]
    wanted = [[skeleton(json.dumps(v, ensure_ascii=False)) for v in row] for row in values]
    if "\t" not in lines[0]:
        shown = skeleton("".join(lines))
        return shown.count("입력:") == len(wanted) and all(
            f"입력:{''.join(row[:-1])}출력:{row[-1]}" in shown for row in wanted)
    end = next((i for i, line in enumerate(lines) if "\t" not in line), len(lines))
    rows = ["|".join(["", *map(skeleton, line.split("\t")), ""]) for line in lines[1:end]]
    return len(rows) == len(wanted) and all(
        "|".join(["", *cells, ""]) in row for cells, row in zip(wanted, rows))


def types_of(signature: str) -> str:
    return re.sub(r"std::|const|&|\w+\s*(?=[,)])|\s", "", signature)


def is_held_out(made: Import) -> bool:
    return made.source.number % 4 == 3


def solutions_agree(judge: str, made: Import) -> bool:
    """Holds one accepted script to another, and prints any failure for a reader to explain."""
    reference, other = sorted(made.source.scripts, key=lambda file: file.suffix != ".py")[:2]
    shutil.copy(reference, made.folder / f"cases/reference{reference.suffix}")
    done = subprocess.run([judge, "verify", other, "--problem", made.folder, "--budget", "1"],
                          capture_output=True, text=True)
    failed = done.returncode in (1, 2)
    if failed:
        print(f"--- {made.source.number}: {other}\nagainst {reference}\n{done.stdout}{done.stderr}",
              flush=True)
    return not failed


def show(what: str, good: list[Import], of: list[Import], names_the_rest: bool = True) -> None:
    rest = " ".join(str(made.source.number) for made in of if made not in good and names_the_rest)
    share = f"{len(good) / len(of):.1%}" if of else "none to measure"
    print(f"{what}: {len(good)} of {len(of)} ({share})" + (f"; not: {rest}" if rest else ""),
          flush=True)


def show_other_forms(judge: str, imported: list[Import]) -> None:
    def is_alike(made: Import, text: str, suffix: str) -> bool:
        again = run_new(judge, made.source, text, made.folder.with_suffix(suffix)).report
        return all(again.get(key) == made.report[key] for key in ("inputs", "examples"))

    for what, convert in ("saved", as_saved), ("pasted", as_pasted):
        alike = [m for m in imported if is_alike(m, convert(m.source.page.read_text()), f".{what}")]
        show(f"The same inputs from the page as {what}", alike, imported)


def show_types(index: Path, imported: list[Import]) -> None:
    with open(index) as file:
        rows = csv.DictReader(file, delimiter="\t")
        stated = {int(row["problem"]): types_of(row["C++ signature"] or "") for row in rows}
    known = [made for made in imported if stated.get(made.source.number)]
    right = [m for m in known if types_of(m.report["signature"]) == stated[m.source.number]]
    show("The site's own C++ types", right, known)


def measure(arguments: argparse.Namespace, scratch: Path) -> None:
    judge = arguments.judge
    sources = [source for source in find_sources(arguments.folders)
               if source.level >= arguments.level]
    every = [run_new(judge, source, source.page.read_text(), scratch / str(source.number))
             for source in sources]
    wanted = [made for made in every if "kind of problem" not in str(made.report.get("error"))]
    imported = [made for made in wanted if "error" not in made.report]
    whole = [made for made in imported if not made.report["unread"]]
    show("Pages with a solution function of values", wanted, every, False)
    show("Imported", imported, wanted)
    show("Read whole", whole, wanted, False)
    show("Of those, with nothing assumed",
         [made for made in whole if "assumed" not in str(made.report["inputs"])], whole, False)
    harder = [made for made in wanted if made.source.level >= 2]
    for what, group in (("", harder), (", held out", list(filter(is_held_out, harder)))):
        show(f"Read whole, of level 2 and up{what}", [m for m in group if m in whole], group, False)
    print(f"Slowest import: {max(made.seconds for made in every) * 1000:.0f} ms")

    if arguments.verify:
        paired = [made for made in whole if len(made.source.scripts) > 1]
        show("Accepted solutions that agree",
             [made for made in paired if solutions_agree(judge, made)], paired)
        return
    show("The examples are rows of the page", list(filter(has_right_examples, imported)), imported)
    show_other_forms(judge, imported)
    for index in (folder / "index.tsv" for folder in arguments.folders):
        if index.exists():
            show_types(index, imported)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/measure-pages", description=__doc__)
    parser.add_argument("judge", help=argparse.SUPPRESS)
    parser.add_argument("folders", type=Path, nargs="+", metavar="FOLDER")
    parser.add_argument("--level", type=int, default=-1, help="leave out the easier problems")
    parser.add_argument("--verify", action="store_true",
                        help="hold accepted Python and JavaScript files to each other")
    arguments = parser.parse_args()
    if not find_sources(arguments.folders):
        parser.error("these folders hold no page of a Programmers problem")
    with tempfile.TemporaryDirectory() as scratch:
        measure(arguments, Path(scratch))


if __name__ == "__main__":
    main()
