"""Imports a folder of BaekjoonHub pages, and counts how many are read rightly and whole."""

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
class Import:
    page: Path
    folder: Path
    seconds: float
    report: dict[str, Any]

    @property
    def name(self) -> str:
        return self.page.parent.name if self.page.stem == "README" else self.page.stem


def run_new(judge: str, page: Path, folder: Path) -> Import:
    start = time.monotonic()
    done = subprocess.run([judge, "new", folder, "--from", page, "--no-library", "--json"],
                          capture_output=True)
    return Import(page, folder, time.monotonic() - start, json.loads(done.stdout))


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
    below = re.split(r"^\s*\[?입출력 예\S*\s*$", as_pasted(made.page.read_text()), 1, re.M)[-1]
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


def has_false_counterexample(judge: str, made: Import) -> bool:
    """Holds the accepted solutions from beside a page to the first of them."""
    first, *others = map(Path, made.report["solutions"])
    shutil.copy(first, made.folder / f"cases/reference{first.suffix}")
    verify = [judge, "verify", "--problem", str(made.folder), "--budget", "5"]
    return any(subprocess.run([*verify, other], capture_output=True).returncode == 1
               for other in others)


def show(what: str, good: list[Import], of: list[Import], names_the_rest: bool = True) -> None:
    rest = " ".join(made.name for made in of if made not in good and names_the_rest)
    share = f"{len(good) / len(of):.1%}" if of else "none to measure"
    print(f"{what}: {len(good)} of {len(of)} ({share})" + (f"; not: {rest}" if rest else ""))


def measure(judge: str, folder: Path, scratch: Path) -> None:
    pages = sorted(folder.rglob("*.md"))
    every = [run_new(judge, page, scratch / str(i)) for i, page in enumerate(pages)]
    wanted = [made for made in every if "kind of problem" not in str(made.report.get("error"))]
    imported = [made for made in wanted if "error" not in made.report]
    whole = [made for made in imported if not made.report["unread"]]
    show("Pages with a solution function", wanted, every)
    show("Imported, with the right examples", list(filter(has_right_examples, imported)), wanted)
    show("Read whole", whole, wanted, False)
    show("Of those, with nothing assumed",
         [made for made in whole if "assumed" not in str(made.report["inputs"])], whole, False)

    def is_alike(made: Import, text: str, suffix: str) -> bool:
        copy = made.folder.with_suffix(suffix)
        copy.write_text(text)
        again = run_new(judge, copy, Path(f"{copy}.made")).report
        return all(again.get(key) == made.report[key] for key in ("inputs", "examples"))

    for what, convert, suffix in ("saved", as_saved, ".html"), ("pasted", as_pasted, ".txt"):
        alike = [m for m in imported if is_alike(m, convert(m.page.read_text()), suffix)]
        show(f"The same inputs from the page as {what}", alike, imported)

    if (folder / "index.tsv").exists():
        with open(folder / "index.tsv") as index:
            rows = csv.DictReader(index, delimiter="\t")
            stated = {row["problem"]: types_of(row["C++ signature"] or "") for row in rows}
        known = [made for made in imported if stated.get(made.page.stem)]
        show("The site's own C++ types",
             [m for m in known if types_of(m.report["signature"]) == stated[m.page.stem]], known)

    paired = [made for made in whole if len(made.report["solutions"]) > 1]
    show("Accepted solutions that agree",
         [made for made in paired if not has_false_counterexample(judge, made)], paired)
    print(f"Slowest import: {max(made.seconds for made in every) * 1000:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/measure-pages", description=__doc__)
    parser.add_argument("judge", help=argparse.SUPPRESS)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    if not any(arguments.folder.rglob("*.md")):
        parser.error(f"{arguments.folder} holds no .md page")
    with tempfile.TemporaryDirectory() as scratch:
        measure(arguments.judge, arguments.folder, Path(scratch))


if __name__ == "__main__":
    main()
