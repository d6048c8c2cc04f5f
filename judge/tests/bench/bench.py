"""Measures each figure beside its baseline, and exits with 1 if a target is missed."""

import argparse
import contextlib
import os
import sys
import tempfile

from beside_hypothesis import beside_hypothesis
from cpp import edits, growth, strength, sweeps
from first_build import first_build
from growth import orders
from languages import compiled_edits, languages
from large_case import large_case
from library import library
from measure import missed_targets, patience
from repository import repository

PARTS = {
    part.__name__: part
    for part in (
        edits, sweeps, large_case, growth, strength, orders, beside_hypothesis, languages,
        compiled_edits, library, repository, first_build,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument(
        "--quick", action="store_true", help="repeat each measurement for at most 15 s"
    )
    options = parser.parse_args()
    if options.quick:
        patience.seconds = 15
    for name in options.only or PARTS:
        print(f"\n{name}")
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            os.environ["XDG_CACHE_HOME"] = f"{folder}/cache"
            with contextlib.chdir(folder):
                PARTS[name]()
    if missed_targets:
        sys.exit(f"\nMissed: {'; '.join(missed_targets)}")


main()
